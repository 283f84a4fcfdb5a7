//! Building blocks for the problems' trials.

use super::problem::Problem;
use super::trial::{Trial, TrialInput};
use fastrand::Rng;
use mazewalk_core::solve::{UNREACHED, turn_map};
use mazewalk_core::{Cell, Geometry, Grid, Maze, Pattern, generate};

/// Accumulates the inputs of a problem's trials.
pub struct TrialBuilder<'a> {
    pub inputs: Vec<TrialInput>,
    rng: &'a mut Rng,
    rounds: u32,
}

impl<'a> TrialBuilder<'a> {
    /// Begins with the probe, and with `tiny` in inputs of `per_input` mazes.
    pub fn new(problem: &dyn Problem, tiny: &[Maze], per_input: usize, rng: &'a mut Rng, rounds: u32) -> Self {
        let tiny = tiny.chunks(per_input).map(|mazes| (Trial::Tiny, mazes.to_vec()));
        Self { inputs: [(Trial::Probe, problem.probe())].into_iter().chain(tiny).collect(), rng, rounds }
    }

    pub fn add(&mut self, trial: Trial, inputs: u32, mazes: u32, make: &dyn Fn(&mut Rng) -> Maze) {
        for _ in 0..inputs * self.rounds {
            self.inputs.push((trial, (0..mazes).map(|_| make(self.rng)).collect()));
        }
    }

    /// Adds small mazes, thin mazes, and mixed sizes, which expose leftover state.
    pub fn add_random(&mut self, problem: &dyn Problem) {
        let (min_side, max_side) = problem.sides().into_inner();
        for longest in [6, 10, 20] {
            self.add(Trial::Small, 12, 100, &|rng| random_sized_maze(problem, rng, min_side, longest));
        }
        self.add(Trial::Thin, 2, 100, &|rng| {
            let short = rng.u32(min_side..min_side + 2);
            let long = if rng.bool() { max_side } else { rng.u32(min_side..=max_side) };
            flipped(&problem.random_maze(rng, short, long), rng)
        });
        self.add(Trial::Mixed, 4, 25, &|rng| {
            let longest = if rng.u32(0..4) == 0 { max_side } else { 8 };
            random_sized_maze(problem, rng, min_side, longest)
        });
    }
}

pub fn random_sized_maze(problem: &dyn Problem, rng: &mut Rng, shortest: u32, longest: u32) -> Maze {
    let rows = rng.u32(shortest..=longest);
    let cols = rng.u32(shortest..=longest);
    problem.random_maze(rng, rows, cols)
}

/// An input for a problem setter: legal mazes of mixed kinds, with sides up to `longest`.
pub fn random_input(problem: &dyn Problem, seed: u32, count: usize, longest: u32) -> Vec<Maze> {
    let rng = &mut Rng::with_seed(seed.into());
    (0..count).map(|_| random_sized_maze(problem, rng, (longest / 2).max(*problem.sides().start()), longest)).collect()
}

/// Takes a maze from each seeded trial in turn, the heaviest trial first.
pub fn hard_input(problem: &dyn Problem, seed: u32, count: usize) -> Vec<Maze> {
    let inputs = problem.trials(&mut Rng::with_seed(seed.into()), 1);
    let is_seeded = |inputs: &&[TrialInput]| !matches!(inputs[0].0, Trial::Probe | Trial::Tiny);
    let by_trial = inputs.chunk_by(|one, next| one.0 == next.0).rev().filter(is_seeded);
    let mut sources: Vec<_> = by_trial.map(|inputs| inputs.iter().flat_map(|(_, mazes)| mazes).cycle()).collect();
    // Where an input is one maze, the seed chooses among the three heaviest.
    let first = if problem.format().has_count { 0 } else { seed as usize % 3 };
    let turns = (0..sources.len()).cycle().skip(first).take(count);
    turns.filter_map(|turn| sources[turn].next().cloned()).collect()
}

/// Every grid of this size.
pub fn every_grid(rows: u32, cols: u32) -> impl Iterator<Item = Grid> {
    (0..1_u32 << (rows * cols))
        .map(move |bits| Grid::from_fn(rows, cols, |at| bits >> (at.row * cols + at.col) & 1 == 1))
}

/// Every maze on this grid with its start and its end among `cells`.
pub fn every_maze<'a>(grid: &'a Grid, cells: &'a [Cell]) -> impl Iterator<Item = Maze> + 'a {
    cells.iter().flat_map(move |&start| cells.iter().map(move |&end| Maze::new(grid.clone(), start, end)))
}

/// Scattered walls, or one of the patterns.
pub fn random_grid(rng: &mut Rng, rows: u32, cols: u32) -> Grid {
    let walls = rng.u32(5..40);
    match Pattern::ALL.get(rng.u32(0..16) as usize) {
        Some(&pattern) => generate(pattern, rows, cols, rng.u32(..), false).grid,
        None => Grid::from_fn(rows, cols, |_| rng.u32(0..100) >= walls),
    }
}

/// A pattern that makes for long walks.
pub fn winding(rng: &mut Rng) -> Pattern {
    pick(rng, &[Pattern::Perfect, Pattern::Spiral, Pattern::Braided])
}

/// The highest count in a map.
pub fn max_count(map: &[u32]) -> u32 {
    map.iter().copied().filter(|&count| count != UNREACHED).max().unwrap_or(0)
}

/// Picks a cell that needs `turns` turns, or else the most that any cell needs.
pub fn end_at_turns(Maze { grid, start, .. }: &Maze, turns: u32, rng: &mut Rng) -> Cell {
    let map = turn_map(grid, *start);
    let turns = turns.min(max_count(&map));
    pick(rng, &Vec::from_iter(grid.cells().filter(|&cell| map[grid.index(cell)] == turns)))
}

/// A maze whose straightest route runs along the border, so that the last row or column matters in every reflection.
pub fn along_the_far_edges(side: u32, rng: &mut Rng) -> Maze {
    let last = side - 1;
    let grid = Grid::from_fn(side, side, |at| at.row == last || at.col == last || at.row == 0 || rng.u32(0..3) > 0);
    Maze::new(grid, Cell::new(0, 0), Cell::new(last, 0))
}

/// A maze whose end is walled off, so that a search must try everything.
pub fn open_field(side: u32) -> Maze {
    let last = side - 1;
    let grid = Grid::from_fn(side, side, |at| at.row + at.col != 2 * last - 1);
    Maze::new(grid, Cell::new(0, 0), Cell::new(last, last))
}

/// A chain of 3×3 rings that winds through a square of at most this side. Both ways round a ring are equally good, so
/// a search that goes on from a cell each time it arrives there takes exponential time.
pub fn ring_chain(side: u32) -> Maze {
    let last = (side + 1) / 4 * 4 - 2;
    let far_end = |row: u32| if (row / 4).is_multiple_of(2) { last } else { 0 };
    let grid = Grid::from_fn(last + 1, last + 1, |at| match at.row % 4 {
        1 => at.col % 4 != 1,
        3 => at.col == far_end(at.row),
        _ => at.col % 4 != 3,
    });
    Maze::new(grid, Cell::new(1, 0), Cell::new(last - 1, far_end(last)))
}

/// The maze inside a wall.
pub fn walled_in(Maze { grid, start, end, .. }: &Maze) -> Maze {
    let is_open = |at: Cell| grid.is_open(Cell::new(at.row.wrapping_sub(1), at.col.wrapping_sub(1)));
    let [start, end] = [start, end].map(|at| Cell::new(at.row + 1, at.col + 1));
    Maze::new(Grid::from_fn(grid.rows() + 2, grid.cols() + 2, is_open), start, end)
}

/// Only `u32` ranges are drawn, so that a seed gives the same mazes in WebAssembly as natively.
pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.u32(0..items.len() as u32) as usize]
}

/// One of the eight reflections and rotations.
pub fn flipped(maze: &Maze, rng: &mut Rng) -> Maze {
    let rows = maze.grid.rows();
    let cols = maze.grid.cols();
    let [upside_down, mirrored, transposed] = [(); 3].map(|()| rng.bool());
    let map = |Cell { row, col }| {
        let cell =
            Cell::new(if upside_down { rows - 1 - row } else { row }, if mirrored { cols - 1 - col } else { col });
        if transposed { cell.transposed() } else { cell }
    };
    let mut grid = if transposed { Grid::walled(cols, rows) } else { Grid::walled(rows, cols) };
    maze.grid.cells().for_each(|cell| grid.set(map(cell), maze.grid.is_open(cell)));
    Maze { grid, start: map(maze.start), end: map(maze.end), ..*maze }
}
