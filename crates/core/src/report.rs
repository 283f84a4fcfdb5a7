//! The result that programs see: the same from Rust, from `--json` and from JavaScript.

use crate::cell::Cell;
use crate::maze::Maze;
use crate::read::{Form, Reading, Warning};
use crate::route::{Outcome, Route, Rule};
use crate::solve;
use serde::Serialize;

/// The answers for every maze of a text.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Report {
    /// The form that the text was read as.
    pub format: Form,
    warnings: Vec<Warning>,
    /// The answers, in the text's order.
    pub mazes: Vec<MazeReport>,
}

/// The answers for one maze. A route that was not asked for is `None`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MazeReport {
    /// The height, in cells.
    pub rows: u32,
    /// The width, in cells.
    pub cols: u32,
    /// Where every route begins.
    pub start: Cell,
    /// Where every route is headed.
    pub end: Cell,
    /// The most turns allowed, if the maze has a limit.
    pub k: Option<u32>,
    /// The walk with the left hand on the wall.
    pub left: Option<RouteReport>,
    /// The walk with the right hand on the wall.
    pub right: Option<RouteReport>,
    /// A route with the fewest squares.
    pub shortest: Option<RouteReport>,
    /// A route with the fewest turns.
    pub fewest_turns: Option<RouteReport>,
    /// The shortest route with at most `k` turns; `None` where there is no `k`.
    pub within_k: Option<RouteReport>,
}

/// One route.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct RouteReport {
    /// Whether it arrives, or why not.
    pub outcome: Outcome,
    /// Squares walked, with both ends and every revisit; `None` unless it arrives.
    pub squares: Option<u32>,
    /// Changes of heading; `None` unless it arrives.
    pub turns: Option<u32>,
    /// A letter of `NESW` per move. A follower that loops has one lap; other failures have no moves.
    pub moves: String,
    /// May be set on `within_k` above 262,144 cells: within the limit, but perhaps not the shortest such route.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub approximate: bool,
}

impl Report {
    #[doc(hidden)]
    pub fn new(reading: Reading, rules: &[Rule]) -> Self {
        let mazes = reading.mazes.iter().map(|maze| MazeReport::new(maze, rules)).collect();
        Self { format: reading.form, warnings: reading.warnings, mazes }
    }

    /// What was assumed while reading, and what a judge would never send, in English.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.warnings.iter().map(Warning::to_string)
    }
}

impl MazeReport {
    #[doc(hidden)]
    pub fn new(maze: &Maze, rules: &[Rule]) -> Self {
        let route = |rule| rules.contains(&rule).then(|| RouteReport::new(&solve::route(maze, rule)));
        Self {
            rows: maze.grid.rows(),
            cols: maze.grid.cols(),
            start: maze.start,
            end: maze.end,
            k: maze.k,
            left: route(Rule::Left),
            right: route(Rule::Right),
            shortest: route(Rule::Shortest),
            fewest_turns: route(Rule::FewestTurns),
            within_k: maze.k.and_then(|_| route(Rule::WithinK)),
        }
    }
}

impl RouteReport {
    fn new(route: &Route) -> Self {
        let mut letters = vec![0; route.moves.len()];
        for (index, heading) in route.moves.iter().enumerate() {
            letters[index] = heading.letter();
        }
        Self {
            outcome: route.outcome,
            squares: route.arrives().then_some(route.squares),
            turns: route.arrives().then_some(route.turns),
            moves: String::from_utf8(letters).unwrap_or_default(),
            approximate: route.approximate,
        }
    }
}
