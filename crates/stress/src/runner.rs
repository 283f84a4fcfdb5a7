//! Requests runs, and tracks their answers and time.

use crate::finding::{Failure, RunEnding};
use crate::machine::Mailbox;
use crate::verdict::{Verdict, judge_output, parse_samples};
use mazewalk_catalog::problems::{Problem, Sample, Trial};
use mazewalk_core::Maze;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Time limits, in seconds of the program's running time.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Limits {
    /// The limit for one input.
    pub run: f32,
    /// The budget for all trials, which skip inputs to meet it. With `None`, every input is tried.
    pub trying: Option<f32>,
    /// The budget for shrinking, after which the smallest failing input so far is reported.
    pub shrinking: f32,
    /// A timeout on a maze with more cells than this skips the maze, since a correct program may be that slow here.
    #[serde(rename = "timedCells")]
    pub timed_cells: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Phase {
    Trying { trial: Trial, done: usize, of: usize },
    Shrinking { mazes: usize },
    Diagnosing,
}

/// A request to run the program for at most `seconds`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RunRequest {
    pub input: String,
    pub phase: Phase,
    pub seconds: f32,
}

pub struct TrialRunner {
    pub problem: &'static dyn Problem,
    pub limits: Limits,
    /// Every answer so far that is known to belong to its maze.
    pub samples: RefCell<Vec<Sample>>,
    mailbox: Rc<Mailbox<RunRequest>>,
    /// The problem in the input variant that the program is given, for the caller to read.
    variant: Rc<Cell<&'static dyn Problem>>,
}

impl TrialRunner {
    pub fn new(variant: Rc<Cell<&'static dyn Problem>>, limits: Limits, mailbox: Rc<Mailbox<RunRequest>>) -> Self {
        Self { problem: variant.get(), limits, samples: RefCell::default(), mailbox, variant }
    }

    /// Switches to another input variant, keeping the time spent.
    pub fn with_problem(self, problem: &'static dyn Problem) -> Self {
        self.variant.set(problem);
        Self { problem, samples: RefCell::default(), ..self }
    }

    pub fn stopwatch(&self) -> impl Fn() -> f32 {
        self.mailbox.stopwatch()
    }

    pub async fn request_run(&self, input: &str, phase: Phase, seconds: f32) -> RunEnding {
        self.mailbox.run(RunRequest { input: input.to_owned(), phase, seconds }).await.ending
    }

    pub async fn attempt(&self, mazes: &[Maze], phase: Phase, seconds: f32) -> Option<Failure> {
        let ending = self.request_run(&self.problem.input(mazes), phase, seconds).await;
        let verdict = match &ending {
            RunEnding::Printed { output } => {
                let verdict = judge_output(self.problem, mazes, output);
                if matches!(verdict, Verdict::Right | Verdict::LetterCase { .. } | Verdict::Wrong { unanswered: 0, .. })
                {
                    let is_unbiased = !matches!(phase, Phase::Shrinking { .. });
                    self.samples.borrow_mut().extend(parse_samples(self.problem, mazes, output, is_unbiased));
                }
                Some(verdict)
            }
            _ => None,
        };
        (verdict != Some(Verdict::Right)).then(|| Failure { mazes: mazes.to_vec(), ending, verdict, together: None })
    }
}
