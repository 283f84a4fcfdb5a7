//! The expensive part of showing a maze, as a value that a worker can send back.

use crate::mode::Mode;
use crate::view::View;
use mazewalk_core::solve::{self, EXACT_CELLS, Routes, TradeOff};
use mazewalk_core::{Grid, Maze, Outcome, Rule};
use serde::{Deserialize, Serialize};

/// Up to these sizes, solving takes about one animation frame.
const INSTANT_CELLS: usize = 1_200_000;
const INSTANT_EXACT_CELLS: usize = 16_384;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// The routes that the view needs.
    pub routes: Routes,
    pub trade_offs: Vec<TradeOff>,
    /// The reachable cells, if there is no route.
    pub region: Option<Grid>,
}

impl Solution {
    /// `progress` is called with the fraction of the work done.
    pub fn new(maze: &Maze, view: &View, progress: &dyn Fn(f32)) -> Self {
        let versus = view.versus.unwrap_or(view.lesson);
        let asked = view.problem.mode.rules();
        let needed =
            [&[Rule::Shortest], asked, view.mode.rules(), view.lesson.rules, versus.rules, &view.show].concat();
        let mut routes = Routes::default();
        for (done, &rule) in (1..).zip(&needed) {
            routes.add(maze, rule);
            progress(done as f32 / (needed.len() + 1) as f32);
        }
        let shortest = routes.get(Rule::Shortest);
        let charted = shortest.filter(|_| view.mode == Mode::Turns);
        let trade_offs = charted.map(|shortest| solve::trade_offs(maze, shortest)).unwrap_or_default();
        let is_cut_off = shortest.is_some_and(|route| route.outcome == Outcome::Unreachable);
        Self { routes, trade_offs, region: is_cut_off.then(|| solve::reachable_region(&maze.grid, maze.start)) }
    }

    /// Whether solving this many cells takes longer than a worker's round trip.
    pub fn is_slow(cells: usize, mode: Mode) -> bool {
        cells > if mode == Mode::Turns && cells <= EXACT_CELLS { INSTANT_EXACT_CELLS } else { INSTANT_CELLS }
    }
}
