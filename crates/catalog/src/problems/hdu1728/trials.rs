//! Legal stress-test inputs for HDU 1728.

use super::rules::{LIMITS, MAX_CASES};
use crate::problems::problem::Problem;
use crate::problems::trial::{Trial, TrialInput};
use crate::problems::trials::{
    TrialBuilder, along_the_far_edges, end_at_turns, every_grid, every_maze, flipped, max_count, open_field,
    random_grid, ring_chain, winding,
};
use fastrand::Rng;
use mazewalk_core::solve::{fewest_turns, turn_map};
use mazewalk_core::{Cell, Grid, Maze};

pub fn all(problem: &dyn Problem, rng: &mut Rng, rounds: u32) -> Vec<TrialInput> {
    let side = *problem.sides().end();
    let mut trials = TrialBuilder::new(problem, &tiny(), MAX_CASES, rng, rounds);
    let at_each_limit = LIMITS.flat_map(|k| [k, k + 1].map(|turns| staircase(turns).with_k(k)));
    trials.inputs.push((Trial::Small, at_each_limit.collect()));
    trials.add_random(problem);
    trials.add(Trial::FullSize, 6, 4, &|rng| flipped(&along_the_far_edges(side, rng), rng).with_k(rng.u32(1..=2)));
    trials.add(Trial::Long, 6, 4, &|rng| {
        let maze = problem.generate(winding(rng), side, side, rng.u32(..));
        near_limit(flipped(&maze, rng), rng)
    });
    trials.add(Trial::Open, 1, 4, &|rng| flipped(&open_field(side), rng).with_k(*LIMITS.end()));
    trials.add(Trial::Rings, 1, 2, &|rng| flipped(&ring_chain(side), rng).with_k(*LIMITS.end()));
    trials.inputs
}

/// Every grid of up to 9 cells, with every start and end, and with k just enough and one too few.
fn tiny() -> Vec<Maze> {
    let sizes = (1..=4).flat_map(|rows| (1..=4).map(move |cols| (rows, cols))).filter(|(rows, cols)| rows * cols <= 9);
    let mut mazes = Vec::new();
    for grid in sizes.flat_map(|(rows, cols)| every_grid(rows, cols)) {
        let cells: Vec<_> = grid.cells().filter(|&at| grid.is_open(at)).collect();
        for maze in every_maze(&grid, &cells) {
            let turns = fewest_turns(&maze).turns.max(1);
            mazes.extend((turns.max(2) - 1..=turns).map(|k| maze.clone().with_k(k)));
        }
    }
    mazes
}

pub fn random_maze(rng: &mut Rng, rows: u32, cols: u32) -> Maze {
    let grid = random_grid(rng, rows, cols);
    let [start, end] = [(); 2].map(|()| Cell::new(rng.u32(0..rows), rng.u32(0..cols)));
    near_limit(Maze::new(grid, start, end), rng)
}

/// Moves the end to a cell that needs exactly k or k + 1 turns. Occasionally the end stays, or moves to the start.
fn near_limit(mut maze: Maze, rng: &mut Rng) -> Maze {
    let max_count = max_count(&turn_map(&maze.grid, maze.start));
    let k = rng.u32(1..=max_count.clamp(1, *LIMITS.end()));
    let wanted = k + rng.u32(0..3) / 2;
    maze.end = match rng.u32(0..20) {
        0 => maze.start,
        1 | 2 => maze.end,
        _ => end_at_turns(&maze, wanted, rng),
    };
    maze.with_k(k)
}

/// One corridor with exactly this many turns.
fn staircase(turns: u32) -> Maze {
    let end = Cell::new(turns.div_ceil(2), turns / 2 + 1);
    let grid = Grid::from_fn(end.row + 1, end.col + 1, |at| at.col == at.row || at.col == at.row + 1);
    Maze::new(grid, Cell::new(0, 0), end)
}
