//! Legal stress-test inputs for POJ 3083.

use crate::problems::problem::Problem;
use crate::problems::trial::{Trial, TrialInput};
use crate::problems::trials::{
    TrialBuilder, every_grid, every_maze, flipped, pick, random_grid, ring_chain, walled_in, winding,
};
use fastrand::Rng;
use mazewalk_core::{Cell, Grid, Maze, Pattern};

pub fn all(problem: &dyn Problem, rng: &mut Rng, rounds: u32) -> Vec<TrialInput> {
    let side = *problem.sides().end();
    let mut trials = TrialBuilder::new(problem, &tiny(problem), 1000, rng, rounds);
    trials.add_random(problem);
    trials.add(Trial::FullSize, 6, 4, &|rng| random_maze(problem, rng, side, side));
    trials.add(Trial::Long, 6, 4, &|rng| flipped(&long_walk(problem, rng, side), rng));
    trials.add(Trial::Open, 1, 4, &|rng| flipped(&empty_room(side, side, 1, side - 2), rng));
    trials.add(Trial::Rings, 1, 2, &|rng| flipped(&with_side_doors(walled_in(&ring_chain(side - 2))), rng));
    trials.inputs
}

/// Every interior of up to 3×3 cells, with every S and E.
fn tiny(problem: &dyn Problem) -> Vec<Maze> {
    let mut mazes = Vec::new();
    for inside in (1..=3).flat_map(|rows| (1..=3).flat_map(move |cols| every_grid(rows, cols))) {
        let is_open = |at: Cell| inside.is_open(Cell::new(at.row.wrapping_sub(1), at.col.wrapping_sub(1)));
        let grid = Grid::from_fn(inside.rows() + 2, inside.cols() + 2, is_open);
        mazes.extend(every_maze(&grid, &grid.border()).filter(|maze| problem.accepts(maze)));
    }
    mazes
}

pub fn random_maze(problem: &dyn Problem, rng: &mut Rng, rows: u32, cols: u32) -> Maze {
    loop {
        let mut grid = random_grid(rng, rows, cols);
        let border = grid.border();
        border.iter().for_each(|&cell| grid.set(cell, false));
        let maze = Maze::new(grid, pick(rng, &border), pick(rng, &border));
        if problem.accepts(&maze) {
            return maze;
        }
    }
}

fn long_walk(problem: &dyn Problem, rng: &mut Rng, side: u32) -> Maze {
    let pattern = winding(rng);
    let mut maze = problem.generate(pattern, side, side, rng.u32(..));
    if pattern != Pattern::Perfect {
        return maze;
    }
    // With the end beside the start, one hand walks the whole maze twice.
    maze.grid.set(maze.end, false);
    Maze::new(maze.grid, maze.start, Cell::new(maze.start.row + 2, 0))
}

/// Moves the marks from the first and the last column inside the wall out onto it.
fn with_side_doors(Maze { grid, start, end, .. }: Maze) -> Maze {
    let [start, end] = [start, end].map(|at| Cell::new(at.row, if at.col == 1 { 0 } else { at.col + 1 }));
    Maze::new(grid, start, end)
}

/// A maze whose only walls are its border, with S on the left and E on the right.
pub fn empty_room(rows: u32, cols: u32, start_row: u32, end_row: u32) -> Maze {
    let grid = Grid::from_fn(rows, cols, |at| at.row % (rows - 1) != 0 && at.col % (cols - 1) != 0);
    Maze::new(grid, Cell::new(start_row, 0), Cell::new(end_row, cols - 1))
}
