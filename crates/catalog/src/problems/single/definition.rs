use super::guarantee::Guarantee;
use super::output_format::OutputFormat;
use crate::problems::mistake::Mistake;
use crate::problems::problem::ProblemInfo;
use crate::problems::spec::ProblemSpec;
use mazewalk_core::read::Violation;
use std::ops::RangeInclusive;

pub struct SingleMazeProblem {
    pub spec: &'static ProblemSpec,
    pub info: ProblemInfo,
    pub sides: RangeInclusive<u32>,
    /// The violation for a size outside `sides`.
    pub size: Violation,
    /// The guarantees beyond those that the input format implies.
    pub guarantees: &'static [Guarantee],
    pub output_format: OutputFormat,
    pub mistakes: &'static [Mistake],
    pub input_variant: Option<&'static SingleMazeProblem>,
}

impl SingleMazeProblem {
    pub(super) fn is_walled(&self) -> bool {
        self.guarantees.contains(&Guarantee::Walled)
    }
}
