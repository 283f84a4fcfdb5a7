use mazewalk_core::{Maze, Rule};
use serde::{Deserialize, Serialize};

/// The question that a maze is drawn for. Input and output formats belong to the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// How many squares does each hand walk, and the shortest route?
    Follow,
    /// Can the end be reached within k turns?
    Turns,
    /// What is the fewest number of moves?
    Shortest,
    /// What is the fewest number of turns?
    Straightest,
}

impl Mode {
    /// The routes that answer the mode's question.
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Self::Follow => &[Rule::Left, Rule::Right, Rule::Shortest],
            Self::Turns => &[Rule::WithinK],
            Self::Shortest => &[Rule::Shortest],
            Self::Straightest => &[Rule::FewestTurns],
        }
    }

    pub fn counts_turns(self) -> bool {
        matches!(self, Self::Turns | Self::Straightest)
    }

    /// The mode for a maze with no problem: `Turns` if it has a k.
    pub fn for_limit(k: Option<u32>) -> Self {
        if k.is_some() { Self::Turns } else { Self::Follow }
    }

    /// The k that a maze with none gets in this mode.
    pub fn default_k(self) -> Option<u32> {
        (self == Self::Turns).then_some(Maze::DEFAULT_K)
    }
}
