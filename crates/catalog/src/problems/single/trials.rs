//! Legal stress-test inputs for single-maze problems. Each maze needs its own run, so there are few.

use super::definition::SingleMazeProblem;
use crate::problems::problem::Problem;
use crate::problems::trial::{Trial, TrialInput};
use crate::problems::trials::{
    TrialBuilder, along_the_far_edges, end_at_turns, flipped, open_field, random_grid, random_sized_maze, ring_chain,
    walled_in, winding,
};
use fastrand::Rng;
use mazewalk_core::read::Marks;
use mazewalk_core::{Cell, Grid, Maze};

pub fn all(problem: &SingleMazeProblem, rng: &mut Rng, rounds: u32) -> Vec<TrialInput> {
    let (min_side, max_side) = problem.sides().into_inner();
    let mut trials = TrialBuilder::new(problem, &[], 1, rng, rounds);
    for longest in [4, 7, 10, 16] {
        trials.add(Trial::Small, 75, 1, &|rng| {
            random_sized_maze(problem, rng, min_side, longest.clamp(min_side, max_side))
        });
    }
    if min_side == max_side {
        return trials.inputs;
    }
    if !problem.format().is_square() {
        trials.add(Trial::Thin, 12, 1, &|rng| {
            let short = rng.u32(min_side..min_side + 2);
            flipped(&problem.random_maze(rng, short, max_side), rng)
        });
    }
    let legal = |maze: Maze, rng: &mut Rng| {
        let maze = problem.conform_to_judge(flipped(&maze, rng));
        if problem.accepts(&maze) { maze } else { problem.random_maze(rng, max_side, max_side) }
    };
    trials.add(Trial::FullSize, 4, 1, &|rng| legal(along_the_far_edges(max_side, rng), rng));
    trials.add(Trial::Long, 2, 1, &|rng| legal(problem.generate(winding(rng), max_side, max_side, rng.u32(..)), rng));
    trials.add(Trial::Open, 1, 1, &|rng| {
        let walled_off = open_field(max_side);
        let is_legal = problem.accepts(&problem.conform_to_judge(walled_off.clone()));
        legal(if is_legal { walled_off } else { Maze { grid: Grid::open(max_side, max_side), ..walled_off } }, rng)
    });
    // A larger chain would be no harder, and too large to blame an interpreted program for its time.
    let side = max_side.min(100);
    let chain = if problem.is_walled() { walled_in(&ring_chain(side - 2)) } else { ring_chain(side) };
    trials.add(Trial::Rings, 2, 1, &|rng| legal(chain.clone(), rng));
    trials.inputs
}

pub fn random_maze(problem: &SingleMazeProblem, rng: &mut Rng, (rows, cols): (u32, u32)) -> Maze {
    loop {
        let grid = random_grid(rng, rows, cols);
        let [start, end] = [(); 2].map(|()| Cell::new(rng.u32(0..rows), rng.u32(0..cols)));
        let mut maze = problem.conform_to_judge(Maze::new(grid, start, end));
        if let Some(k) = maze.k.filter(|_| rng.u32(0..10) > 0) {
            maze.end = end_at_turns(&maze, k + rng.u32(0..3) / 2, rng);
        }
        if problem.accepts(&maze) {
            return maze;
        }
    }
}

impl SingleMazeProblem {
    /// A size within the limits that has room for a start and an end.
    pub(super) fn size_near(&self, rows: u32, cols: u32) -> (u32, u32) {
        let (min_side, max_side) = self.sides().into_inner();
        let rows = rows.clamp(min_side, max_side);
        let cols = cols.clamp(min_side, max_side);
        let narrowest = if self.is_walled() { 3 } else { 1 };
        (rows, if self.format().is_square() { rows } else { cols + u32::from(rows.max(cols) == narrowest) })
    }

    /// Gives the maze the border, marks and k that the judge's mazes have.
    pub(super) fn conform_to_judge(&self, Maze { mut grid, mut start, mut end, .. }: Maze) -> Maze {
        let last = Cell::new(grid.rows() - 1, grid.cols() - 1);
        if self.is_walled() {
            grid.border().into_iter().for_each(|at| grid.set(at, false));
            [start, end] =
                [start, end].map(|at| Cell::new(at.row.clamp(1, last.row - 1), at.col.clamp(1, last.col - 1)));
        }
        match self.format().marks {
            Marks::Corners => (start, end) = (Cell::new(0, 0), last),
            // With identical letters, the first in reading order is read back as the start.
            Marks::Letters(first, second) if first == second && grid.index(start) > grid.index(end) => {
                (start, end) = (end, start);
            }
            _ => {}
        }
        Maze { k: self.spec.k, ..Maze::new(grid, start, end) }
    }
}
