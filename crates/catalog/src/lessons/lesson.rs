//! What a lesson must provide, and what it is given.

use super::fact::Fact;
use crate::view::Mode;
use mazewalk_core::frame::Frame;
use mazewalk_core::solve::{self, Routes};
use mazewalk_core::{Grid, Maze, Rule};
use std::cell::OnceCell;

pub trait Lesson: Sync {
    /// Its name in attributes, which is kept for good.
    fn id(&self) -> &'static str;
    /// Where it is offered, its own mode first.
    fn modes(&self) -> &'static [Mode];
    /// The routes that must be solved before it is recorded.
    fn rules(&self) -> &'static [Rule];
    /// If it shows a mistake, the id of the lesson that it differs from by that mistake alone.
    fn mistaken_twin_of(&self) -> Option<&'static str> {
        None
    }
    fn record(&self, solved: &SolvedMaze) -> Box<dyn Recording>;
}

/// One lesson on one maze. It keeps moves, layers or events, not frames, and reaches any step at once.
pub trait Recording {
    fn last_step(&self, solved: &SolvedMaze) -> u32;
    fn moment<'a>(&'a self, solved: &'a SolvedMaze, step: u32) -> Moment<'a>;
}

/// A step: what to draw, and what has just happened.
#[derive(Default)]
pub struct Moment<'a> {
    pub frame: Frame<'a>,
    pub facts: Vec<Fact>,
}

pub struct SolvedMaze {
    pub maze: Maze,
    pub routes: Routes,
    /// With no route, the cells that can be reached.
    pub region: Option<Grid>,
    turn_layers: OnceCell<Layers>,
}

impl SolvedMaze {
    pub fn new(maze: Maze, routes: Routes, region: Option<Grid>) -> Self {
        Self { maze, routes, region, turn_layers: OnceCell::new() }
    }

    /// The fewest turns to each cell.
    pub fn turn_layers(&self) -> &Layers {
        self.turn_layers.get_or_init(|| Layers::new(solve::turn_map(&self.maze.grid, self.maze.start)))
    }
}

/// The layer of each cell, in reading order.
pub struct Layers {
    pub values: Vec<u32>,
    pub last: u32,
}

impl Layers {
    pub fn new(values: Vec<u32>) -> Self {
        // `UNREACHED` wraps to 0.
        let last = values.iter().fold(1, |highest, value| value.wrapping_add(1).max(highest)) - 1;
        Self { values, last }
    }
}
