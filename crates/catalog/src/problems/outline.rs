//! What a figure needs of a problem: how it is read, what is drawn, and what is printed.

use crate::mode::Mode;
use mazewalk_core::read::{JudgeFormat, Marks};
use mazewalk_core::solve::Routes;
use mazewalk_core::{Maze, Route, Rule};

#[derive(Debug)]
pub struct ProblemSpec {
    pub format: &'static JudgeFormat,
    /// The mode in which its answer is drawn.
    pub mode: Mode,
    /// The most turns allowed, where that is the same in every input.
    pub k: Option<u32>,
    /// The output for one maze, without the last line break, from the routes of its mode.
    pub answer: fn(&Maze, &Routes) -> String,
}

impl ProblemSpec {
    /// Its output names cells, from 0, and so do its rulers.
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
