//! Problems with one maze per input, which are defined by data alone.

mod definition;
mod guarantee;
mod mistakes;
mod output_format;
mod trials;

pub use definition::SingleMazeProblem;
pub use guarantee::Guarantee;
pub use mistakes::{FEWEST_MOVES, FEWEST_TURNS, WITHIN_K};
pub use output_format::{NUMBER, OutputFormat, YES_OR_NO};

use super::mistake::Mistake;
use super::problem::{Problem, ProblemInfo, violated};
use super::remark::{MazeKind, Remark};
use super::route_error::Walk;
use super::sample::Sample;
use super::spec::ProblemSpec;
use super::trial::TrialInput;
use fastrand::Rng;
use mazewalk_core::read::Violation;
use mazewalk_core::solve::can_reach_within;
use mazewalk_core::{Cell, Grid, Maze, Pattern, Rule, generate};
use std::ops::RangeInclusive;

const ONE_MAZE: Violation = Violation {
    id: "one-maze",
    english: "this judge sends one maze in an input",
    chinese: "这道题的每份输入只有一个迷宫。",
};

const KINDS: &[MazeKind] = &[
    (Remark { id: "no-route", english: "when there is no route at all" }, |maze| !can_reach_within(maze, u32::MAX)),
    (Remark { id: "no-turn", english: "when a straight line leads to the end" }, |maze| can_reach_within(maze, 0)),
];

impl Problem for SingleMazeProblem {
    fn spec(&self) -> &'static ProblemSpec {
        self.spec
    }

    fn info(&self) -> &ProblemInfo {
        &self.info
    }

    fn input_variant(&self) -> Option<&'static dyn Problem> {
        Some(self.input_variant?)
    }

    fn sides(&self) -> RangeInclusive<u32> {
        self.sides.clone()
    }

    fn violations(&self, maze: &Maze, index: usize) -> Vec<Violation> {
        let rows = maze.grid.rows();
        let cols = maze.grid.cols();
        let fits =
            self.sides.contains(&rows) && self.sides.contains(&cols) && (rows == cols || !self.format().is_square());
        let mut violations = violated(&[(!fits, self.size), (index > 0, ONE_MAZE)]);
        let guarantees = Guarantee::implied_by(self.spec).chain(self.guarantees.iter().copied());
        // An oversized maze already has a warning, so the searches are skipped.
        violations.extend(
            guarantees.filter_map(|guarantee| guarantee.violation().filter(|_| fits && !guarantee.holds(maze))),
        );
        violations
    }

    fn accepts(&self, maze: &Maze) -> bool {
        let mut unconfirmed = self.guarantees.iter().filter(|guarantee| guarantee.violation().is_none());
        self.violations(maze, 0).is_empty() && unconfirmed.all(|guarantee| guarantee.holds(maze))
    }

    fn generate(&self, pattern: Pattern, rows: u32, cols: u32, seed: u32) -> Maze {
        let (rows, cols) = self.size_near(rows, cols);
        let rng = &mut Rng::with_seed(seed.into());
        let mut maze = self.conform_to_judge(generate(pattern, rows, cols, seed, false));
        while !self.accepts(&maze) || !can_reach_within(&maze, u32::MAX) {
            maze = self.random_maze(rng, rows, cols);
        }
        maze
    }

    fn blank(&self) -> Maze {
        let (rows, cols) = self.size_near(9, 13);
        self.conform_to_judge(Maze::new(Grid::open(rows, cols), Cell::new(0, 0), Cell::new(rows - 1, cols - 1)))
    }

    fn group_answers(&self, words: Vec<String>) -> Vec<String> {
        (self.output_format.group_answers)(words)
    }

    fn walk(&self, maze: &Maze, found: &str) -> Option<Walk> {
        self.output_format.walk?(maze, found)
    }

    fn claims_impossible_route(&self, maze: &Maze, found: &str, _: Rule) -> bool {
        let cost = |answer| (self.output_format.cost)(answer).unwrap_or(u32::MAX);
        cost(found) < cost(&self.answer(maze))
    }

    fn remark(&self, Sample { maze, found, .. }: &Sample) -> Option<Remark> {
        let is_backwards = self.walk(maze, &(self.output_format.reversed)(found))?.route_error.is_none();
        is_backwards.then_some(Remark { id: "backwards", english: "read from last to first, your route is right" })
    }

    fn kinds(&self) -> &'static [MazeKind] {
        KINDS
    }

    fn probe(&self) -> Vec<Maze> {
        <dyn Problem>::example(self)
    }

    fn trials(&self, rng: &mut Rng, rounds: u32) -> Vec<TrialInput> {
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
