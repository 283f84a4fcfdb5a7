//! The results of a stress search.

use crate::diagnosis::Diagnosis;
use crate::verdict::Verdict;
use mazewalk_catalog::problems::Trial;
use mazewalk_core::{Maze, WithMessage};
use serde::{Deserialize, Serialize};

/// How a run of the program ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RunEnding {
    Printed {
        output: String,
    },
    /// `details` holds the exit status and the program's error output.
    Crashed {
        details: String,
    },
    TimedOut,
    OutputLimit,
    OutOfMemory,
    /// The runner ran out of stack, which a judge might not have done.
    OutOfStack,
}

/// Why a maze could not be tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ResourceLimit {
    Stack,
    Time,
}

/// Why a failing input needs several mazes, each of which passes alone.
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
    /// The verdict, if the program finished.
    #[serde(serialize_with = "WithMessage::serialize_some")]
    #[cfg_attr(feature = "typescript", tsify(type = "WithMessage<Verdict> | undefined"))]
    pub verdict: Option<Verdict>,
    #[serde(serialize_with = "WithMessage::serialize_some")]
    #[cfg_attr(feature = "typescript", tsify(type = "WithMessage<MultiMazeCause> | undefined"))]
    pub together: Option<MultiMazeCause>,
}

/// No correct program runs out of stack on a maze this small, wherever it runs.
pub const SMALL_MAZE_CELLS: usize = 100;

impl Failure {
    /// The index of the maze to show.
    pub fn index(&self) -> usize {
        let largest = || (0..self.mazes.len()).max_by_key(|&index| self.mazes[index].grid.area());
        let slowest = || largest().filter(|_| self.together == Some(MultiMazeCause::Slow));
        self.verdict.as_ref().and_then(Verdict::maze_at_fault).or_else(slowest).unwrap_or(self.mazes.len() - 1)
    }

    pub fn is_format_error(&self) -> bool {
        self.verdict.as_ref().is_some_and(Verdict::is_format_error)
    }

    /// Whether this failure could have the same cause as `other`.
    pub(crate) fn is_same_kind(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.ending) == std::mem::discriminant(&other.ending)
            && self.is_format_error() == other.is_format_error()
            // A wrong answer is more informative than a missing one, so shrinking must not trade it for that.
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
    /// The mazes skipped for each resource limit. Any other untried mazes belong to a trial that was sampled.
    pub skipped: Vec<(ResourceLimit, u32)>,
    /// The time of the slowest input, in seconds.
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
