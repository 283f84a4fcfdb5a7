//! How a maze is being looked at.

use crate::lessons::{self, LessonId};
use mazewalk_core::{Maze, Rule};
use serde::{Deserialize, Serialize};

/// What is drawn, and which question is asked. What is read and printed is a problem's business.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// How many squares does each hand walk, and the shortest route?
    Follow,
    /// Can the end be reached within k turns?
    Turns,
}

impl Mode {
    /// The routes that answer its question.
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Self::Follow => &[Rule::Left, Rule::Right, Rule::Shortest],
            Self::Turns => &[Rule::WithinK],
        }
    }

    /// For a maze that comes with nothing else: a k asks about turns.
    pub fn for_limit(k: Option<u32>) -> Self {
        if k.is_some() { Self::Turns } else { Self::Follow }
    }

    /// The k that a maze with none gets in this mode.
    pub fn default_k(self) -> Option<u32> {
        (self == Self::Turns).then_some(Maze::DEFAULT_K)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct View {
    pub mode: Mode,
    pub show: Vec<Rule>,
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub lesson: LessonId,
    /// A step of the lesson; without one, the finished answer.
    pub step: Option<u32>,
}

impl View {
    pub fn of(mode: Mode) -> Self {
        Self::showing(mode.rules().to_vec())
    }

    /// The mode and the lesson that go with these routes.
    pub fn showing(show: Vec<Rule>) -> Self {
        let is_about_turns = show.contains(&Rule::WithinK) || show.contains(&Rule::FewestTurns);
        let mode = if is_about_turns { Mode::Turns } else { Mode::Follow };
        Self { mode, lesson: lessons::usual(mode, &show), show, step: None }
    }
}
