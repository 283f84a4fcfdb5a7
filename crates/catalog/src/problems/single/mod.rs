//! A problem with one maze per input, which needs only to be described.

mod mistakes;
mod printing;
mod promise;
mod trials;

pub use mistakes::{FEWEST_MOVES, FEWEST_TURNS, WITHIN_K};
pub use printing::{NUMBER, Printing, YES_OR_NO};
pub use promise::Promise;

use super::diagnosis::Sample;
use super::mistake::Mistake;
use super::observation::{Kind, Remark};
use super::outline::Outline;
use super::problem::{Introduction, Problem, broken};
use super::stumble::Walk;
use super::trials::Input;
use fastrand::Rng;
use mazewalk_core::read::Breach;
use mazewalk_core::solve::can_reach_within;
use mazewalk_core::{Cell, Grid, Maze, Pattern, Rule, generate};
use std::ops::RangeInclusive;

const ONE_MAZE: Breach = Breach {
    id: "one-maze",
    english: "this judge sends one maze in an input",
    chinese: "这道题的每份输入只有一个迷宫。",
};

const KINDS: &[Kind] = &[
    (Remark { id: "no-route", english: "when there is no route at all" }, |maze| !can_reach_within(maze, u32::MAX)),
    (Remark { id: "no-turn", english: "when a straight line leads to the end" }, |maze| can_reach_within(maze, 0)),
];

pub struct Single {
    pub outline: &'static Outline,
    pub introduction: Introduction,
    pub sides: RangeInclusive<u32>,
    /// What is said of any other size.
    pub size: Breach,
    /// Besides those that its layout implies.
    pub promises: &'static [Promise],
    pub printing: Printing,
    pub mistakes: &'static [Mistake],
    pub respelled: Option<&'static Single>,
}

impl Single {
    fn is_walled(&self) -> bool {
        self.promises.contains(&Promise::Walled)
    }
}

impl Problem for Single {
    fn outline(&self) -> &'static Outline {
        self.outline
    }

    fn introduction(&self) -> &Introduction {
        &self.introduction
    }

    fn respelled(&self) -> Option<&'static dyn Problem> {
        Some(self.respelled?)
    }

    fn sides(&self) -> RangeInclusive<u32> {
        self.sides.clone()
    }

    fn breaches(&self, maze: &Maze, index: usize) -> Vec<Breach> {
        let (rows, cols) = (maze.grid.rows(), maze.grid.cols());
        let fits =
            self.sides.contains(&rows) && self.sides.contains(&cols) && (rows == cols || !self.format().is_square());
        let mut breaches = broken(&[(!fits, self.size), (index > 0, ONE_MAZE)]);
        let promises = Promise::implied_by(self.outline).chain(self.promises.iter().copied());
        // An oversized maze has its warning already, and is spared the searches.
        breaches.extend(promises.filter_map(|promise| promise.breach().filter(|_| fits && !promise.holds(maze))));
        breaches
    }

    fn accepts(&self, maze: &Maze) -> bool {
        let mut unconfirmed = self.promises.iter().filter(|promise| promise.breach().is_none());
        self.breaches(maze, 0).is_empty() && unconfirmed.all(|promise| promise.holds(maze))
    }

    fn generate(&self, pattern: Pattern, rows: u32, cols: u32, seed: u32) -> Maze {
        let ((rows, cols), rng) = (self.size_near(rows, cols), &mut Rng::with_seed(seed.into()));
        let mut maze = self.conformed(generate(pattern, rows, cols, seed, false));
        while !self.accepts(&maze) || !can_reach_within(&maze, u32::MAX) {
            maze = self.random_maze(rng, rows, cols);
        }
        maze
    }

    fn blank(&self) -> Maze {
        let (rows, cols) = self.size_near(9, 13);
        self.conformed(Maze::new(Grid::open(rows, cols), Cell::new(0, 0), Cell::new(rows - 1, cols - 1)))
    }

    fn answers_among(&self, words: Vec<String>) -> Vec<String> {
        (self.printing.answers_among)(words)
    }

    fn walk(&self, maze: &Maze, found: &str) -> Option<Walk> {
        self.printing.walk?(maze, found)
    }

    fn is_too_good(&self, maze: &Maze, found: &str, _: Rule) -> bool {
        let cost = |answer| (self.printing.cost)(answer).unwrap_or(u32::MAX);
        cost(found) < cost(&self.answer(maze))
    }

    fn remark(&self, Sample { maze, found, .. }: &Sample) -> Option<Remark> {
        let is_backwards = self.walk(maze, &(self.printing.reversed)(found))?.stumble.is_none();
        is_backwards.then_some(Remark { id: "backwards", english: "read from last to first, your route is right" })
    }

    fn kinds(&self) -> &'static [Kind] {
        KINDS
    }

    fn probe(&self) -> Vec<Maze> {
        <dyn Problem>::example(self)
    }

    fn trials(&self, rng: &mut Rng, rounds: u32) -> Vec<Input> {
        trials::all(self, rng, rounds)
    }

    fn random_maze(&self, rng: &mut Rng, rows: u32, cols: u32) -> Maze {
        trials::random_maze(self, rng, self.size_near(rows, cols))
    }

    fn is_fixed_wall(&self, maze: &Maze, wall: Cell) -> bool {
        self.is_walled() && maze.grid.is_on_border(wall)
    }

    fn mistakes(&self) -> &'static [Mistake] {
        self.mistakes
    }
}
