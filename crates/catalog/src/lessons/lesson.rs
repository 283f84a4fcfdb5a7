//! What a lesson must provide, and what it is given.

use super::fact::Fact;
use super::listing::Listing;
use super::order::Order;
use crate::mode::Mode;
use mazewalk_core::frame::{DrawnRoute, Frame};
use mazewalk_core::solve::{self, Routes};
use mazewalk_core::{Grid, Heading, Maze, Outcome, Rule};
use std::cell::OnceCell;

pub struct Lesson {
    /// Its name in attributes, which is kept for good.
    pub id: &'static str,
    /// Where it is offered, its own mode first.
    pub modes: &'static [Mode],
    /// The routes that must be solved before it is recorded. It is about the first.
    pub rules: &'static [Rule],
    pub ending: Ending,
    /// The id of a lesson that it differs from by one mistake alone.
    pub twin_of: Option<&'static str>,
    pub listing: Listing,
    pub record: fn(&SolvedMaze, Order) -> Box<dyn Playback>,
}

/// What a lesson's last step shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// One step is added to the recording's: the finished answer.
    Answer,
    /// The same, over the numbers that the search wrote.
    AnswerOverCounts,
    /// The recording's last step, which says what it answers and what is right.
    Mistake,
}

/// One lesson on one maze. It keeps moves, layers or events, not frames, and reaches any step at once.
pub trait Playback {
    fn last_step(&self, solved: &SolvedMaze) -> u32;
    fn moment<'a>(&'a self, solved: &'a SolvedMaze, step: u32) -> LessonStep<'a>;
}

/// A step: what to draw, and what has just happened.
#[derive(Default)]
pub struct LessonStep<'a> {
    pub frame: Frame<'a>,
    pub facts: Vec<Fact>,
    /// Names the line of the listing that has just run.
    pub cue: &'static str,
}

pub struct SolvedMaze {
    pub maze: Maze,
    pub routes: Routes,
    /// With no route, the cells that can be reached.
    pub region: Option<Grid>,
    /// How many turns the rays spread to: k, or where none is asked about, as many as the end needs.
    pub limit: u32,
    turn_layers: OnceCell<Layers>,
}

impl SolvedMaze {
    pub fn new(maze: Maze, routes: Routes, region: Option<Grid>, is_unlimited: bool) -> Self {
        let fewest =
            routes.get(Rule::FewestTurns).filter(|route| route.arrives()).map_or(u32::MAX, |route| route.turns);
        let limit = if is_unlimited { fewest } else { maze.turn_limit() };
        Self { maze, routes, region, limit, turn_layers: OnceCell::new() }
    }

    /// The fewest turns to each cell. In a large maze, where every edit would wait for them all, only up to the limit.
    pub fn turn_layers(&self) -> &Layers {
        self.turn_layers.get_or_init(|| {
            let limit = if self.maze.grid.area() > solve::EXACT_CELLS { self.limit } else { u32::MAX };
            let (values, last) = solve::turn_map_within(&self.maze.grid, self.maze.start, limit);
            Layers { values, last }
        })
    }

    /// The first moves of a rule's route, to be drawn.
    pub fn drawn<'a>(&self, rule: Rule, moves: &'a [Heading]) -> DrawnRoute<'a> {
        let mut route = DrawnRoute::new(rule.into(), self.maze.start, moves);
        // Hands that arrive share no wall. Hands that loop may both go round the same one.
        route.pen.hugs = rule == Rule::Right && self.routes.get(rule).is_some_and(|own| own.outcome == Outcome::Loops);
        route
    }
}

/// The layer of each cell, in reading order.
pub struct Layers {
    pub values: Vec<u32>,
    pub last: u32,
}
