//! The part of a problem that a figure needs: its input format, mode and output.

use crate::mode::Mode;
use mazewalk_core::read::{JudgeFormat, Marks};
use mazewalk_core::solve::Routes;
use mazewalk_core::{Maze, Route, Rule};

#[derive(Debug)]
pub struct ProblemSpec {
    pub format: &'static JudgeFormat,
    /// The mode in which the answer is drawn.
    pub mode: Mode,
    /// The turn limit, if it is the same in every input.
    pub k: Option<u32>,
    /// Formats one maze's output from the mode's routes, without a final line break.
    pub answer: fn(&Maze, &Routes) -> String,
}

impl ProblemSpec {
    /// Whether the output numbers cells from 0, in which case the rulers do too.
    pub fn counts_from_zero(&self) -> bool {
        self.format.marks == Marks::Corners
    }
}

/// A rule's route, if it arrives.
pub fn arrival(routes: &Routes, rule: Rule) -> Option<&Route> {
    routes.get(rule).filter(|route| route.arrives())
}

/// A count, or -1 for none.
pub fn number(count: Option<u32>) -> String {
    count.map_or("-1".into(), |count| count.to_string())
}
