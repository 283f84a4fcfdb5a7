//! The stress search's steps, in the shapes that JavaScript receives.

use crate::any::{CheckedFact, ProgramRequest, SearchReport};
use crate::diagnosis::Diagnosis;
use crate::finding::{Coverage, Failure, Finding};
use crate::machine::Next;
use crate::runner::RunRequest;
use crate::stress::StressStep;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FailureReport {
    #[serde(flatten)]
    failure: Failure,
    index: usize,
    is_format_error: bool,
    diagnosis: Diagnosis,
}

#[derive(Serialize, Tsify)]
#[tsify(hashmap_as_object)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum StressReply {
    Run { request: RunRequest },
    Passed { coverage: Coverage },
    Failed { failed: Box<FailureReport> },
}

impl From<StressStep> for StressReply {
    fn from(step: StressStep) -> Self {
        match step {
            StressStep::Run(request) => Self::Run { request },
            StressStep::Done(finding) => match *finding {
                Finding::Passed(coverage) => Self::Passed { coverage },
                Finding::Failed { failure, diagnosis, .. } => {
                    let index = failure.index();
                    let is_format_error = failure.is_format_error();
                    Self::Failed {
                        failed: Box::new(FailureReport { failure, index, is_format_error, diagnosis: *diagnosis }),
                    }
                }
            },
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum SearchReply {
    Run { request: ProgramRequest },
    Searched { report: Box<SearchReport> },
    Checked { facts: Vec<CheckedFact> },
}

impl From<Next<ProgramRequest, SearchReport>> for SearchReply {
    fn from(next: Next<ProgramRequest, SearchReport>) -> Self {
        match next {
            Next::Run(request) => Self::Run { request },
            Next::Done(report) => Self::Searched { report },
        }
    }
}

impl From<Next<ProgramRequest, Vec<CheckedFact>>> for SearchReply {
    fn from(next: Next<ProgramRequest, Vec<CheckedFact>>) -> Self {
        match next {
            Next::Run(request) => Self::Run { request },
            Next::Done(facts) => Self::Checked { facts: *facts },
        }
    }
}
