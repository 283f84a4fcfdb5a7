//! What a figure needs of a problem: how it is read, what is drawn, and what is printed.

use super::OUTLINES;
use crate::view::Mode;
use mazewalk_core::read::{JudgeFormat, Marks};
use mazewalk_core::solve::Routes;
use mazewalk_core::{Maze, Route, Rule};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(Debug)]
pub struct Outline {
    pub format: &'static JudgeFormat,
    /// The mode in which its answer is drawn.
    pub mode: Mode,
    /// The most turns allowed, where that is the same in every input.
    pub k: Option<u32>,
    /// The output for one maze, without the last line break, from the routes of its mode.
    pub answer: fn(&Maze, &Routes) -> String,
}

impl Outline {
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

/// One of the registered problems. It is serialized as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProblemId(usize);

impl ProblemId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..OUTLINES.len()).map(Self)
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|problem| problem.format.id == id)
    }

    /// The first that has this mode.
    pub fn usual(mode: Mode) -> Self {
        Self::all().find(|problem| problem.mode == mode).unwrap_or(Self(0))
    }

    /// One of the two that the lessons are written for, and that need not be named.
    pub fn is_main(self) -> bool {
        self.0 < 2
    }

    pub fn number(self) -> usize {
        self.0
    }
}

impl std::ops::Deref for ProblemId {
    type Target = Outline;

    fn deref(&self) -> &Self::Target {
        OUTLINES[self.0]
    }
}

impl Serialize for ProblemId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.format.id)
    }
}

impl<'de> Deserialize<'de> for ProblemId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("no such problem"))
    }
}
