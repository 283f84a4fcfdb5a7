//! Facts about a wrong answer, each checked by running the program.

use super::generate::Generator;
use super::outputs::joined;
use super::regularity::Model;
use super::report::SearchSettings;
use super::shape::{Case, NumberRole, Shape, infer};
use super::trial::{ProgramRequest, ProgramRole, Tester};
use crate::machine::Machine;
use fastrand::Rng;
use serde::Serialize;
use std::collections::BTreeSet;

/// The other inputs on which a fact must hold too.
const OTHER_INPUTS: usize = 30;
/// An output that is one of these comes out right by chance too often.
const COMMON_ANSWERS: [&str; 8] = ["yes", "no", "true", "false", "0", "1", "-1", "impossible"];
const MAX_CASES: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum CheckedFact {
    /// Without `count` lines, the output is right. The first is `text`, at `offset` in UTF-16 units.
    ExtraLines {
        count: usize,
        text: String,
        offset: usize,
    },
    /// The output is right when the sizes, or else the coordinates, change places. `numbers` are the first two that do.
    Exchanged {
        sizes: bool,
        numbers: [String; 2],
    },
    SameOutput {
        inputs: usize,
    },
    /// The last case of `together` is right `alone`. The earlier cases print `printed` UTF-16 units.
    AfterAnother {
        case: usize,
        printed: usize,
        together: String,
        alone: String,
    },
}

pub type FailureCheck = Machine<ProgramRequest, Vec<CheckedFact>>;

fn extra_lines(found: &str, expected: &str) -> Option<CheckedFact> {
    let mut wanted = expected.lines().filter(|line| !line.trim().is_empty()).peekable();
    let mut offset = 0;
    let mut extra = Vec::new();
    for line in found.split_inclusive('\n') {
        if !line.trim().is_empty() && wanted.next_if(|own| own.split_whitespace().eq(line.split_whitespace())).is_none()
        {
            extra.push((line.trim(), offset));
        }
        offset += line.encode_utf16().count();
    }
    let &(text, offset) = extra.first().filter(|_| wanted.peek().is_none())?;
    Some(CheckedFact::ExtraLines { count: extra.len(), text: text.to_owned(), offset })
}

fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_ascii_digit())
}

struct Checker<'a> {
    tester: &'a Tester,
    settings: &'a SearchSettings,
    model: Model,
    cases: Vec<Case>,
}

impl Checker<'_> {
    fn other_cases(&self) -> Vec<Case> {
        let mut generator =
            Generator { model: &self.model, kept: self.model.regularities.clone(), rng: Rng::with_seed(1) };
        (0..OTHER_INPUTS).filter_map(|at| generator.case(2..=5, (at % 3 == 0).then_some(at / 3))).collect()
    }

    async fn prints(&self, input: &str, wanted: &str) -> bool {
        self.tester.output(ProgramRole::Solution, input).await.is_ok_and(|output| self.tester.is_same(&output, wanted))
    }

    fn exchanged(&self, cases: &[Case], sizes: bool) -> String {
        let shape = &self.model.shape;
        let mut cases = cases.to_vec();
        for case in cases.iter_mut().filter(|_| !sizes) {
            shape.points(case).iter().for_each(|point| shape.move_point(case, point, [point.cell[1], point.cell[0]]));
        }
        if sizes { shape.exchanging(NumberRole::Rows, NumberRole::Cols).write(&cases) } else { shape.write(&cases) }
    }

    async fn exchange(&self, sizes: bool) -> Option<CheckedFact> {
        let SearchSettings { expected, has_reference, .. } = self.settings;
        let shape = &self.model.shape;
        let input = self.exchanged(&self.cases, sizes);
        let is_telling = *has_reference || !COMMON_ANSWERS.contains(&&*expected.trim().to_lowercase());
        (is_telling && input != shape.write(&self.cases) && self.prints(&input, expected).await).then_some(())?;
        for case in self.other_cases().chunks(1).filter(|_| *has_reference) {
            if let Ok(wanted) = self.tester.output(ProgramRole::Reference, &shape.write(case)).await {
                self.prints(&self.exchanged(case, sizes), &wanted).await.then_some(())?;
            }
        }
        let own = shape.write(&self.cases);
        let (one, other) = numbers_in(&own).zip(numbers_in(&input)).find(|(one, other)| one != other)?;
        Some(CheckedFact::Exchanged { sizes, numbers: [one, other].map(String::from) })
    }

    async fn same_output(&self, found: &str) -> Option<CheckedFact> {
        let shape = &self.model.shape;
        let inputs = self.other_cases().into_iter().map(|case| shape.write(&vec![case; self.cases.len()]));
        let inputs = BTreeSet::from_iter(inputs.chain(self.settings.samples.iter().cloned()));
        for input in &inputs {
            self.prints(input, found).await.then_some(())?;
        }
        (inputs.len() > OTHER_INPUTS / 2).then_some(CheckedFact::SameOutput { inputs: inputs.len() })
    }

    async fn after_another(&self) -> Option<CheckedFact> {
        let Self { tester, cases, model: Model { shape, .. }, .. } = self;
        (2..=MAX_CASES).contains(&cases.len()).then_some(())?;
        let alone = tester.outputs_alone(shape, cases).await?;
        tester.is_same(&joined(&alone), &self.settings.expected).then_some(())?;
        for case in 1..cases.len() {
            let together = shape.write(&cases[..=case]);
            if !self.prints(&together, &joined(&alone[..=case])).await {
                let before = tester.output(ProgramRole::Solution, &shape.write(&cases[..case])).await.ok()?;
                let printed = before.trim_end().encode_utf16().count();
                let alone = shape.write(&cases[case..=case]);
                return Some(CheckedFact::AfterAnother { case: case + 1, printed, together, alone });
            }
        }
        None
    }
}

/// The first of the samples is the input on which the program printed `found`, and not what is expected.
pub fn check_failure(settings: SearchSettings, found: String) -> FailureCheck {
    Machine::start(|mailbox| async move {
        if let Some(fact) = extra_lines(&found, &settings.expected) {
            return vec![fact];
        }
        let tester = Tester::new(mailbox, settings.are_values, settings.run_seconds);
        // The other samples are larger, and so say more of the shape.
        let samples = Vec::from_iter(settings.samples.iter().rev().cloned());
        let read = |shape: Shape| Some((shape.read(settings.samples.first()?)?, shape));
        let Some((cases, shape)) = infer(&samples, &settings.source).into_iter().find_map(read) else {
            return Vec::new();
        };
        let checker = Checker { tester: &tester, settings: &settings, model: Model::new(shape, &samples), cases };
        let causes = [checker.after_another().await, checker.exchange(false).await, checker.exchange(true).await];
        match Vec::from_iter(causes.into_iter().flatten()) {
            facts if facts.is_empty() => checker.same_output(&found).await.into_iter().collect(),
            facts => facts,
        }
    })
}
