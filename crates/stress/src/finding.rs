//! What the search finds.

use crate::diagnosis::Diagnosis;
use crate::verdict::Verdict;
use mazewalk_catalog::problems::Trial;
use mazewalk_core::{Maze, Worded};
use serde::{Deserialize, Serialize};

/// How a run of the program ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RunEnding {
    Printed {
        output: String,
    },
    /// With what the system and the program said of it.
    Crashed {
        account: String,
    },
    TimedOut,
    Flooded,
    /// Whatever runs the program ran out, where a judge might not have.
    Exhausted {
        resource: ResourceLimit,
    },
}

/// Why a maze could not be tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ResourceLimit {
    Stack,
    Memory,
    Time,
}

/// Why a failing input has several mazes, each of which the program has answered rightly alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MultiMazeCause {
    #[error("each of these mazes passes alone: is state left over?")]
    Stale,
    #[error("each of these mazes passes alone, but the program does not answer them all")]
    Stops,
    #[error("no maze was found that takes so long alone, but together they do")]
    Slow,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Failure {
    pub mazes: Vec<Maze>,
    pub ending: RunEnding,
    /// Present if the program finished.
    #[serde(serialize_with = "Worded::serialize_some")]
    #[cfg_attr(feature = "typescript", tsify(type = "Worded<Verdict> | undefined"))]
    pub verdict: Option<Verdict>,
    #[serde(serialize_with = "Worded::serialize_some")]
    #[cfg_attr(feature = "typescript", tsify(type = "Worded<MultiMazeCause> | undefined"))]
    pub together: Option<MultiMazeCause>,
}

impl Failure {
    /// The place of the maze to look at.
    pub fn index(&self) -> usize {
        let largest = || (0..self.mazes.len()).max_by_key(|&index| self.mazes[index].grid.area());
        let slowest = || largest().filter(|_| self.together == Some(MultiMazeCause::Slow));
        self.verdict.as_ref().and_then(Verdict::maze_at_fault).or_else(slowest).unwrap_or(self.mazes.len() - 1)
    }

    pub fn is_format_error(&self) -> bool {
        self.verdict.as_ref().is_some_and(Verdict::is_format_error)
    }

    /// It may be the same fault.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.ending) == std::mem::discriminant(&other.ending)
            && self.is_format_error() == other.is_format_error()
            // A wrong answer says more than a missing one, and is not given up for that.
            && (self.is_wrong() || !other.is_wrong())
    }

    fn is_wrong(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Wrong { .. }))
    }
}

/// How many of a trial's mazes were answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TrialTally {
    pub trial: Trial,
    pub passed: u32,
    pub of: u32,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Coverage {
    pub tallies: Vec<TrialTally>,
    pub inputs: u32,
    /// How many mazes were given up, and why. The rest were left out to keep to the time.
    pub skipped: Vec<(ResourceLimit, u32)>,
    /// In seconds, of one input.
    pub slowest: f32,
}

impl Coverage {
    pub fn mazes(&self) -> u32 {
        self.tallies.iter().map(|tally| tally.passed).sum()
    }

    pub(crate) fn skip(&mut self, resource: ResourceLimit, mazes: u32) {
        match self.skipped.iter_mut().find(|(known, _)| *known == resource) {
            Some((_, count)) => *count += mazes,
            None => self.skipped.push((resource, mazes)),
        }
    }
}

#[derive(Debug)]
pub enum Finding {
    Passed(Coverage),
    Failed { failure: Failure, trial: Trial, diagnosis: Box<Diagnosis> },
}
