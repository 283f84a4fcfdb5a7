use super::guarantee::Guarantee;
use super::printing::Printing;
use crate::problems::mistake::Mistake;
use crate::problems::outline::ProblemSpec;
use crate::problems::problem::ProblemInfo;
use mazewalk_core::read::Violation;
use std::ops::RangeInclusive;

pub struct SingleMazeProblem {
    pub outline: &'static ProblemSpec,
    pub introduction: ProblemInfo,
    pub sides: RangeInclusive<u32>,
    /// What is said of any other size.
    pub size: Violation,
    /// Besides those that its layout implies.
    pub guarantees: &'static [Guarantee],
    pub printing: Printing,
    pub mistakes: &'static [Mistake],
    pub respelled: Option<&'static SingleMazeProblem>,
}

impl SingleMazeProblem {
    pub(super) fn is_walled(&self) -> bool {
        self.guarantees.contains(&Guarantee::Walled)
    }
}
