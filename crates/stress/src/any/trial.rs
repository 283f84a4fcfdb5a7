//! Runs a program on one input, and says what is wrong.

use super::compare::first_difference;
use super::outputs::{agree_on_transpose, joined, may_both_be_right};
use super::shape::{Case, Shape};
use crate::finding::RunEnding;
use crate::machine::{Mailbox, RunResult};
use serde::Serialize;
use std::cell::Cell;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ProgramRole {
    Solution,
    Reference,
    Generator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum SearchPhase {
    Searching { done: usize, of: usize },
    Reducing { characters: usize },
}

/// A request to run one of the programs for at most `seconds`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ProgramRequest {
    pub program: ProgramRole,
    pub input: String,
    pub seconds: f32,
    pub phase: SearchPhase,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Symptom {
    /// The program fails the sample itself, and there is no reference to shrink that with.
    Sample,
    /// The program did not run to its end.
    Ending,
    /// The reference prints something else.
    Differs,
    /// The same, but both outputs may be right.
    MayDiffer,
    /// The program prints something else when it is given one case at a time.
    AfterAnother,
    /// The program prints `output` for `input`, which is the transpose.
    Transpose { input: String, output: String },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Counterexample {
    pub symptom: Symptom,
    pub input: String,
    pub ending: RunEnding,
    /// The output to compare with, if there is one.
    pub expected: String,
    /// The time limit that it was run with.
    pub seconds: f32,
}

/// What is done with an input, besides running the program on it.
#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Nothing,
    Reference,
    Transpose,
    Alone,
}

pub enum Attempt {
    Passed(String),
    /// The reference failed, so the input is probably illegal.
    Rejected,
    Failed(Counterexample),
}

pub struct Tester {
    pub mailbox: Rc<Mailbox<ProgramRequest>>,
    pub are_values: bool,
    pub seconds: Cell<f32>,
    pub phase: Cell<SearchPhase>,
}

impl Tester {
    pub fn new(mailbox: Rc<Mailbox<ProgramRequest>>, are_values: bool, seconds: f32) -> Self {
        Self {
            mailbox,
            are_values,
            seconds: Cell::new(seconds),
            phase: Cell::new(SearchPhase::Searching { done: 0, of: 1 }),
        }
    }

    pub async fn run(&self, program: ProgramRole, input: &str) -> RunResult {
        let request =
            ProgramRequest { program, input: input.to_owned(), seconds: self.seconds.get(), phase: self.phase.get() };
        self.mailbox.run(request).await
    }

    pub async fn output(&self, program: ProgramRole, input: &str) -> Result<String, RunEnding> {
        match self.run(program, input).await.ending {
            RunEnding::Printed { output } => Ok(output),
            ending => Err(ending),
        }
    }

    pub fn is_same(&self, one: &str, other: &str) -> bool {
        first_difference(one, other, self.are_values).is_none()
    }

    /// Returns what the program prints when it is given each case alone.
    pub async fn outputs_alone(&self, shape: &Shape, cases: &[Case]) -> Option<Vec<String>> {
        let mut outputs = Vec::new();
        for case in cases.chunks(1) {
            outputs.push(self.output(ProgramRole::Solution, &shape.write(case)).await.ok()?);
        }
        Some(outputs)
    }

    pub async fn attempt_text(&self, input: String, has_reference: bool) -> Attempt {
        let expected = match has_reference {
            true => self.output(ProgramRole::Reference, &input).await,
            false => Ok(String::new()),
        };
        let Ok(expected) = expected else { return Attempt::Rejected };
        let ending = self.run(ProgramRole::Solution, &input).await.ending;
        let symptom = match &ending {
            RunEnding::Printed { output } if !has_reference || self.is_same(output, &expected) => {
                return Attempt::Passed(output.clone());
            }
            RunEnding::Printed { output } if may_both_be_right(output, &expected) => Symptom::MayDiffer,
            RunEnding::Printed { .. } => Symptom::Differs,
            _ => Symptom::Ending,
        };
        Attempt::Failed(Counterexample { symptom, input, ending, expected, seconds: self.seconds.get() })
    }

    pub async fn attempt(&self, shape: &Shape, cases: &[Case], comparison: Comparison) -> Attempt {
        let input = shape.write(cases);
        let attempt = self.attempt_text(input.clone(), comparison == Comparison::Reference).await;
        let Attempt::Passed(output) = attempt else { return attempt };
        let (symptom, expected) = match comparison {
            Comparison::Transpose => {
                let input = shape.write(&Vec::from_iter(cases.iter().map(|case| shape.transposed(case))));
                match self.attempt_text(input.clone(), false).await {
                    Attempt::Passed(other) if agree_on_transpose(&output, &other) => return Attempt::Passed(output),
                    Attempt::Passed(output) => (Symptom::Transpose { input, output }, String::new()),
                    failed => return failed,
                }
            }
            Comparison::Alone => match self.outputs_alone(shape, cases).await {
                Some(alone) if !self.is_same(&output, &joined(&alone)) && !self.is_same(&output, &alone.concat()) => {
                    (Symptom::AfterAnother, joined(&alone))
                }
                _ => return Attempt::Passed(output),
            },
            Comparison::Nothing | Comparison::Reference => return Attempt::Passed(output),
        };
        Attempt::Failed(Counterexample {
            symptom,
            input,
            ending: RunEnding::Printed { output },
            expected,
            seconds: self.seconds.get(),
        })
    }
}
