use mazewalk_core::Maze;
use serde::Serialize;

/// A short problem-specific comment on a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Remark {
    pub id: &'static str,
    pub english: &'static str,
}

/// A kind of maze, with a remark worded to follow "only".
pub type MazeKind = (Remark, fn(&Maze) -> bool);
