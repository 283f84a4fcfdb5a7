use mazewalk_core::Maze;
use serde::Serialize;

/// A few words of a problem's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Remark {
    pub id: &'static str,
    pub english: &'static str,
}

/// A kind of maze. Its remark goes on after "only".
pub type MazeKind = (Remark, fn(&Maze) -> bool);
