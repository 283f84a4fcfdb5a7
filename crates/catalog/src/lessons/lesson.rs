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
    /// The lesson's name in attributes, which must never change.
    pub id: &'static str,
    /// The modes that offer the lesson, its own mode first.
    pub modes: &'static [Mode],
    /// The routes that must be solved before recording. The first is the lesson's subject.
    pub rules: &'static [Rule],
    pub ending: LessonEnding,
    pub unit: StepUnit,
    /// The id of the correct lesson from which this one differs by a single mistake.
    pub twin_of: Option<&'static str>,
    pub listing: Listing,
    pub record: fn(&SolvedMaze, Order) -> Box<dyn Playback>,
}

/// What one step of a lesson is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepUnit {
    Move,
    Layer,
    /// A cell is taken from a queue, or a neighbour is tried.
    Neighbour,
    /// A call begins or returns.
    Call,
}

/// What a lesson's last step shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonEnding {
    /// An added step with the finished answer.
    Answer,
    /// An added step with the finished answer, drawn over the search's counts.
    AnswerOverCounts,
    /// The recording's own last step, which compares the search's answer with the correct one.
    Mistake,
}

/// One lesson on one maze. It stores moves, layers or events rather than frames, and can seek to any step.
pub trait Playback {
    fn last_step(&self, solved: &SolvedMaze) -> u32;
    fn lesson_step<'a>(&'a self, solved: &'a SolvedMaze, step: u32) -> LessonStep<'a>;
    /// How many cells have been seen after each step. A follower counts a cell each time.
    fn cells_seen(&self, solved: &SolvedMaze) -> Vec<u32>;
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
    /// The reachable cells, if there is no route.
    pub region: Option<Grid>,
    /// The number of turns that the rays spread to: k, or as many as the end needs if the problem has no limit.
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

    /// The fewest turns to each cell. A large maze is computed only up to `limit`, to keep edits fast.
    pub fn turn_layers(&self) -> &Layers {
        self.turn_layers.get_or_init(|| {
            let limit = if self.maze.grid.area() > solve::EXACT_CELLS { self.limit } else { u32::MAX };
            let (values, last) = solve::turn_map_within(&self.maze.grid, self.maze.start, limit);
            Layers { values, last }
        })
    }

    /// Prepares the first moves of a rule's route for drawing.
    pub fn drawn<'a>(&self, rule: Rule, moves: &'a [Heading]) -> DrawnRoute<'a> {
        let mut route = DrawnRoute::new(rule.into(), self.maze.start, moves);
        // Followers that arrive share no wall, but two that loop may circle the same one.
        route.pen.is_close_to_wall =
            rule == Rule::Right && self.routes.get(rule).is_some_and(|own| own.outcome == Outcome::Loops);
        route
    }
}

/// The layer of each cell, in reading order.
pub struct Layers {
    pub values: Vec<u32>,
    pub last: u32,
}
