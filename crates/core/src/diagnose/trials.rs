//! Legal inputs made to hurt.

use super::probe::probe;
use crate::cell::Cell;
use crate::generate::{Pattern, generate};
use crate::grid::Grid;
use crate::judge::Judge;
use crate::maze::Maze;
use crate::solve::{UNREACHED, fewest_turns, turn_map};
use fastrand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trial {
    #[error("the probe")]
    Probe,
    #[error("every tiny maze")]
    Tiny,
    #[error("small mazes")]
    Small,
    #[error("thin mazes")]
    Thin,
    #[error("mixed sizes in one input")]
    Mixed,
    #[error("full-size mazes")]
    FullSize,
    #[error("very long walks")]
    Long,
    #[error("open grids, for time")]
    Open,
}

/// The inputs to try, small ones first. `rounds` scales the seeded part.
pub fn trials(judge: Judge, seed: u32, rounds: u32) -> Vec<(Trial, Vec<Maze>)> {
    let rng = &mut Rng::with_seed(seed.into());
    let (least, most) = judge.sides().into_inner();
    let mut inputs = vec![(Trial::Probe, probe(judge))];
    let per_input = if judge == Judge::Hdu1728 { Judge::MOST_MAZES } else { 1000 };
    inputs.extend(tiny(judge).chunks(per_input).map(|mazes| (Trial::Tiny, mazes.to_vec())));
    if judge == Judge::Hdu1728 {
        inputs
            .push((Trial::Small, Judge::K.flat_map(|k| [k, k + 1].map(|turns| staircase(turns).with_k(k))).collect()));
    }
    let mut add = |trial, repeats: u32, count: u32, make: &mut dyn FnMut(&mut Rng) -> Maze| {
        inputs.extend((0..repeats * rounds).map(|_| (trial, (0..count).map(|_| make(rng)).collect())));
    };
    let asked = |maze, rng: &mut Rng| if judge == Judge::Hdu1728 { near_limit(maze, rng) } else { maze };
    for longest in [6, 10, 20] {
        add(Trial::Small, 12, 100, &mut |rng| asked(random_maze(judge, rng, least, longest), rng));
    }
    add(Trial::Thin, 2, 100, &mut |rng| {
        let (short, long) = (rng.u32(least..least + 2), if rng.bool() { most } else { rng.u32(least..=most) });
        asked(flipped(&marked(judge, short, long, rng), rng), rng)
    });
    add(Trial::Mixed, 4, 25, &mut |rng| {
        let longest = if rng.u32(0..4) == 0 { most } else { 8 };
        asked(random_maze(judge, rng, least, longest), rng)
    });
    add(Trial::FullSize, 6, 4, &mut |rng| match judge {
        Judge::Poj3083 => marked(judge, most, most, rng),
        Judge::Hdu1728 => flipped(&along_the_far_edges(most, rng), rng),
    });
    add(Trial::Long, 6, 4, &mut |rng| {
        let pattern = [Pattern::Perfect, Pattern::Spiral, Pattern::Braided][rng.u32(0..3) as usize];
        let mut maze = generate(pattern, most, most, rng.u32(..), Some(judge));
        // With the end beside the start, one hand walks the whole maze twice.
        let beside = Cell::new(maze.start.row + 2, 0);
        if judge == Judge::Poj3083 && pattern == Pattern::Perfect {
            maze.grid.set(maze.end, false);
            maze = Maze::new(maze.grid, maze.start, beside);
        }
        asked(flipped(&maze, rng), rng)
    });
    add(Trial::Open, 1, 4, &mut |rng| flipped(&open_field(judge, most), rng));
    inputs
}

/// A judge's input for a problem setter: legal mazes of mixed kinds, with sides up to `longest`.
pub fn random_input(judge: Judge, seed: u32, count: usize, longest: u32) -> Vec<Maze> {
    let rng = &mut Rng::with_seed(seed.into());
    let make = |_| {
        let maze = random_maze(judge, rng, (longest / 2).max(*judge.sides().start()), longest);
        if judge == Judge::Hdu1728 { near_limit(maze, rng) } else { maze }
    };
    (0..count).map(make).collect()
}

/// HDU: every grid of up to 9 cells, with every start and end. POJ: every inside of up to 3×3, with every S and E.
fn tiny(judge: Judge) -> Vec<Maze> {
    let sizes = (1..=4).flat_map(|rows| (1..=4).map(move |cols| (rows, cols))).filter(|(rows, cols)| rows * cols <= 9);
    let mut mazes = Vec::new();
    for (rows, cols) in sizes.filter(|&(rows, cols)| judge == Judge::Hdu1728 || rows.max(cols) <= 3) {
        for bits in 0..1_u32 << (rows * cols) {
            let is_open = |row: u32, col: u32| row < rows && col < cols && bits >> (row * cols + col) & 1 == 1;
            let (grid, places): (_, Vec<_>) = if judge == Judge::Hdu1728 {
                let grid = Grid::from_fn(rows, cols, |at| is_open(at.row, at.col));
                let places = grid.cells().filter(|&at| grid.is_open(at)).collect();
                (grid, places)
            } else {
                let grid =
                    Grid::from_fn(rows + 2, cols + 2, |at| is_open(at.row.wrapping_sub(1), at.col.wrapping_sub(1)));
                let places = grid.border();
                (grid, places)
            };
            for (&start, &end) in places.iter().flat_map(|start| places.iter().map(move |end| (start, end))) {
                let maze = Maze::new(grid.clone(), start, end);
                if judge == Judge::Hdu1728 {
                    let turns = fewest_turns(&maze).turns.max(1);
                    mazes.extend((turns.max(2) - 1..=turns).map(|k| maze.clone().with_k(k)));
                } else if judge.accepts(&maze) {
                    mazes.push(maze);
                }
            }
        }
    }
    mazes
}

fn random_maze(judge: Judge, rng: &mut Rng, shortest: u32, longest: u32) -> Maze {
    let (rows, cols) = (rng.u32(shortest..=longest), rng.u32(shortest..=longest));
    marked(judge, rows, cols, rng)
}

/// Scattered walls or one of the patterns, with start and end anywhere that the judge allows.
fn marked(judge: Judge, rows: u32, cols: u32, rng: &mut Rng) -> Maze {
    loop {
        let walls = rng.u32(5..40);
        let mut grid = match Pattern::ALL.get(rng.u32(0..16) as usize) {
            Some(&pattern) => generate(pattern, rows, cols, rng.u32(..), None).grid,
            None => Grid::from_fn(rows, cols, |_| rng.u32(0..100) >= walls),
        };
        let places = if judge == Judge::Poj3083 { grid.border() } else { grid.cells().collect() };
        if judge == Judge::Poj3083 {
            places.iter().for_each(|&cell| grid.set(cell, false));
        }
        let mut place = || places[rng.u32(0..places.len() as u32) as usize];
        let maze = Maze::new(grid, place(), place());
        if judge.accepts(&maze) {
            return maze;
        }
    }
}

/// Moves the end to where it needs exactly k turns, or one more. Now and then it stays, or is the start.
fn near_limit(mut maze: Maze, rng: &mut Rng) -> Maze {
    let map = turn_map(&maze.grid, maze.start);
    let deepest = map.iter().copied().filter(|&turns| turns != UNREACHED).max().unwrap_or(0);
    let k = rng.u32(1..=deepest.clamp(1, *Judge::K.end()));
    let wanted = (k + rng.u32(0..3) / 2).min(deepest);
    let ends: Vec<_> = maze.grid.cells().filter(|&cell| map[maze.grid.index(cell)] == wanted).collect();
    maze.end = match rng.u32(0..20) {
        0 => maze.start,
        1 | 2 => maze.end,
        _ => ends[rng.u32(0..ends.len() as u32) as usize],
    };
    maze.with_k(k)
}

/// One corridor with exactly this many turns.
fn staircase(turns: u32) -> Maze {
    let end = Cell::new(turns.div_ceil(2), turns / 2 + 1);
    let grid = Grid::from_fn(end.row + 1, end.col + 1, |at| at.col == at.row || at.col == at.row + 1);
    Maze::new(grid, Cell::new(0, 0), end)
}

/// One of the eight reflections and rotations.
fn flipped(maze: &Maze, rng: &mut Rng) -> Maze {
    let (rows, cols, [upside_down, mirrored, transposed]) =
        (maze.grid.rows(), maze.grid.cols(), [(); 3].map(|()| rng.bool()));
    let map = |Cell { row, col }| {
        let cell =
            Cell::new(if upside_down { rows - 1 - row } else { row }, if mirrored { cols - 1 - col } else { col });
        if transposed { cell.transposed() } else { cell }
    };
    let mut grid = if transposed { Grid::walled(cols, rows) } else { Grid::walled(rows, cols) };
    maze.grid.cells().for_each(|cell| grid.set(map(cell), maze.grid.is_open(cell)));
    Maze { grid, start: map(maze.start), end: map(maze.end), ..*maze }
}

/// The only way within k runs along the border, so that in each reflection the last row or column counts.
fn along_the_far_edges(side: u32, rng: &mut Rng) -> Maze {
    let last = side - 1;
    let grid = Grid::from_fn(side, side, |at| at.row == last || at.col == last || at.row == 0 || rng.u32(0..3) > 0);
    Maze::new(grid, Cell::new(0, 0), Cell::new(last, 0)).with_k(rng.u32(1..=2))
}

/// HDU's end is walled off, so that a search must try everything.
fn open_field(judge: Judge, side: u32) -> Maze {
    let last = side - 1;
    match judge {
        Judge::Hdu1728 => {
            let grid = Grid::from_fn(side, side, |at| at.row + at.col != 2 * last - 1);
            Maze::new(grid, Cell::new(0, 0), Cell::new(last, last)).with_k(*Judge::K.end())
        }
        Judge::Poj3083 => {
            let grid = Grid::from_fn(side, side, |at| at.row % last != 0 && at.col % last != 0);
            Maze::new(grid, Cell::new(1, 0), Cell::new(last - 1, last))
        }
    }
}
