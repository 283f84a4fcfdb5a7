//! Legal inputs made to hurt. Each is a run of its own, so there are few.

use super::definition::SingleMazeProblem;
use crate::problems::problem::Problem;
use crate::problems::trial::{Trial, TrialInput};
use crate::problems::trials::{
    TrialBuilder, along_the_far_edges, end_at_turns, flipped, open_field, random_grid, sized, winding,
};
use fastrand::Rng;
use mazewalk_core::read::Marks;
use mazewalk_core::{Cell, Grid, Maze};

pub fn all(problem: &SingleMazeProblem, rng: &mut Rng, rounds: u32) -> Vec<TrialInput> {
    let (least, most) = problem.sides().into_inner();
    let mut trials = TrialBuilder::new(problem, &[], 1, rng, rounds);
    for longest in [4, 7, 10, 16] {
        trials.add(Trial::Small, 75, 1, &|rng| sized(problem, rng, least, longest.clamp(least, most)));
    }
    if least == most {
        return trials.inputs;
    }
    if !problem.format().is_square() {
        trials.add(Trial::Thin, 12, 1, &|rng| {
            let short = rng.u32(least..least + 2);
            flipped(&problem.random_maze(rng, short, most), rng)
        });
    }
    let legal = |maze: Maze, rng: &mut Rng| {
        let maze = problem.conformed(flipped(&maze, rng));
        if problem.accepts(&maze) { maze } else { problem.random_maze(rng, most, most) }
    };
    trials.add(Trial::FullSize, 4, 1, &|rng| legal(along_the_far_edges(most, rng), rng));
    trials.add(Trial::Long, 2, 1, &|rng| legal(problem.generate(winding(rng), most, most, rng.u32(..)), rng));
    trials.add(Trial::Open, 1, 1, &|rng| {
        let walled_off = open_field(most);
        let is_legal = problem.accepts(&problem.conformed(walled_off.clone()));
        legal(if is_legal { walled_off } else { Maze { grid: Grid::open(most, most), ..walled_off } }, rng)
    });
    trials.inputs
}

pub fn random_maze(problem: &SingleMazeProblem, rng: &mut Rng, (rows, cols): (u32, u32)) -> Maze {
    loop {
        let grid = random_grid(rng, rows, cols);
        let [start, end] = [(); 2].map(|()| Cell::new(rng.u32(0..rows), rng.u32(0..cols)));
        let mut maze = problem.conformed(Maze::new(grid, start, end));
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
        let (least, most) = self.sides().into_inner();
        let rows = rows.clamp(least, most);
        let cols = cols.clamp(least, most);
        let narrowest = if self.is_walled() { 3 } else { 1 };
        (rows, if self.format().is_square() { rows } else { cols + u32::from(rows.max(cols) == narrowest) })
    }

    /// The maze with the border, the marks and the k that the judge's all have.
    pub(super) fn conformed(&self, Maze { mut grid, mut start, mut end, .. }: Maze) -> Maze {
        let last = Cell::new(grid.rows() - 1, grid.cols() - 1);
        if self.is_walled() {
            grid.border().into_iter().for_each(|at| grid.set(at, false));
            [start, end] =
                [start, end].map(|at| Cell::new(at.row.clamp(1, last.row - 1), at.col.clamp(1, last.col - 1)));
        }
        match self.format().marks {
            Marks::Corners => (start, end) = (Cell::new(0, 0), last),
            // As it would be read back.
            Marks::Letters(first, second) if first == second && grid.index(start) > grid.index(end) => {
                (start, end) = (end, start);
            }
            _ => {}
        }
        Maze { k: self.outline.k, ..Maze::new(grid, start, end) }
    }
}
