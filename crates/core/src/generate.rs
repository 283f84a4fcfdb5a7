//! Seeded maze generators.

use crate::cell::{Cell, Geometry, Heading};
use crate::grid::Grid;
use crate::maze::Maze;
use crate::solve::can_reach_within;
use fastrand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Pattern {
    Perfect,
    Braided,
    Rooms,
    Scattered,
    Spiral,
}

impl Pattern {
    pub const ALL: [Self; 5] = [Self::Perfect, Self::Braided, Self::Rooms, Self::Scattered, Self::Spiral];
}

/// Generates a solvable maze. The end is on the border, except in a spiral without `has_exit`.
pub fn generate(pattern: Pattern, rows: u32, cols: u32, seed: u32, has_exit: bool) -> Maze {
    let mut grid = Grid::walled(rows, cols);
    let rows = grid.rows();
    let cols = grid.cols();
    let rng = &mut Rng::with_seed(seed.into());
    let mut maze = if rows < 3 || cols < 3 {
        Maze::new(Grid::open(rows, cols), Cell::new(0, 0), Cell::new(rows - 1, cols - 1))
    } else {
        match pattern {
            Pattern::Perfect => {
                carve_tree(&mut grid, rng);
                stretch_rooms(&mut grid, rng);
            }
            Pattern::Braided => {
                carve_braid(&mut grid, rng);
                widen_last_corridors(&mut grid);
            }
            Pattern::Rooms => carve_rooms(&mut grid, rng),
            Pattern::Scattered => grid = Grid::from_fn(rows, cols, |_| rng.u32(0..4) > 0),
            Pattern::Spiral => return carve_spiral(grid, rng, has_exit),
        }
        grid.border().into_iter().for_each(|cell| grid.set(cell, false));
        Maze::new(grid, Cell::new(1, 0), Cell::new((rows - 3) | 1, cols - 1))
    };
    connect(&mut maze);
    maze
}

fn is_inner(grid: &Grid, cell: Cell) -> bool {
    grid.contains(cell) && !grid.is_on_border(cell)
}

// Only `u32` ranges are drawn, so that a seed gives the same maze in WebAssembly as natively.
fn pick(rng: &mut Rng, mut directions: impl Iterator<Item = Heading> + Clone) -> Option<Heading> {
    let count = directions.clone().count() as u32;
    (count > 0).then(|| directions.nth(rng.u32(0..count) as usize))?
}

/// Carves a depth-first spanning tree on the cells whose row and column are odd.
fn carve_tree(grid: &mut Grid, rng: &mut Rng) {
    let mut at = Cell::new(1, 1);
    let mut trail = Vec::<Heading>::new();
    grid.set(at, true);
    loop {
        let is_new = |direction: &Heading| {
            is_inner(grid, at.step(*direction).step(*direction)) && !grid.is_open(at.step(*direction).step(*direction))
        };
        if let Some(direction) = pick(rng, Heading::ALL.into_iter().filter(is_new)) {
            grid.set(at.step(direction), true);
            at = at.step(direction).step(direction);
            grid.set(at, true);
            trail.push(direction);
        } else if let Some(direction) = trail.pop() {
            at = at.step(direction.reversed()).step(direction.reversed());
        } else {
            return;
        }
    }
}

/// Carves a tree, then opens a wall at every dead end.
fn carve_braid(grid: &mut Grid, rng: &mut Rng) {
    carve_tree(grid, rng);
    for at in grid.cells().filter(|at| at.row % 2 == 1 && at.col % 2 == 1) {
        let walls = Heading::ALL.into_iter().filter(|&direction| !grid.is_open(at.step(direction)));
        if walls.clone().count() == 3
            && let Some(direction) =
                pick(rng, walls.filter(|&direction| grid.is_open(at.step(direction).step(direction))))
        {
            grid.set(at.step(direction), true);
        }
    }
}

/// Rooms lie at odd coordinates, so an even side leaves a spare line inside the border. Returns each cell of that line,
/// with the direction of the rooms beside it.
fn spare_cells(grid: &Grid) -> Vec<(Cell, Heading)> {
    let rows = grid.rows();
    let cols = grid.cols();
    let column = (1..rows - 1).filter(|_| cols.is_multiple_of(2)).map(|row| (Cell::new(row, cols - 2), Heading::West));
    let row = (1..cols - 1).filter(|_| rows.is_multiple_of(2)).map(|col| (Cell::new(rows - 2, col), Heading::North));
    column.chain(row).collect()
}

/// Fills a spare line without making a loop: rooms grow into it, and a door between two rooms takes either side.
fn stretch_rooms(grid: &mut Grid, rng: &mut Rng) {
    let is_room = |at: Cell| at.row % 2 == 1 && at.col % 2 == 1;
    let corner = Cell::new(grid.rows() - 2, grid.cols() - 2);
    for (spare, inward) in spare_cells(grid) {
        let beside = spare.step(inward);
        if is_room(beside) {
            grid.set(spare, true);
        } else if spare != corner && grid.is_open(beside) && rng.bool() {
            grid.set(spare, true);
            grid.set(beside, false);
        }
    }
}

/// Fills a spare line without making a dead end.
fn widen_last_corridors(grid: &mut Grid) {
    for (spare, inward) in spare_cells(grid) {
        grid.set(spare, grid.is_open(spare.step(inward)));
    }
}

/// Carves square rooms, with a door wherever a braided maze of the rooms has one.
fn carve_rooms(grid: &mut Grid, rng: &mut Rng) {
    let rows = grid.rows();
    let cols = grid.cols();
    let pitch = (rows.min(cols) / 3).clamp(3, 16);
    let down = ((rows - 1) / pitch).max(1);
    let across = ((cols - 1) / pitch).max(1);
    let is_partition = |index: u32, rooms: u32| index.is_multiple_of(pitch) && index / pitch < rooms;
    *grid = Grid::from_fn(rows, cols, |at| !is_partition(at.row, down) && !is_partition(at.col, across));
    let mut plan = Grid::walled(2 * down + 1, 2 * across + 1);
    carve_braid(&mut plan, rng);
    for door in plan.cells().filter(|&at| at.row % 2 != at.col % 2 && is_inner(&plan, at)) {
        if plan.is_open(door) || rng.bool() {
            let mut coordinate = |index: u32| index / 2 * pitch + index % 2 * rng.u32(1..pitch);
            grid.set(Cell::new(coordinate(door.row), coordinate(door.col)), true);
        }
    }
}

/// Carves one corridor that winds inward. With an exit on the border, the coil is a dead end beside the route.
fn carve_spiral(mut grid: Grid, rng: &mut Rng, has_exit: bool) -> Maze {
    let rows = grid.rows();
    let cols = grid.cols();
    let (mut facing, turn) = if rng.bool() { (Heading::East, 1) } else { (Heading::South, 3) };
    let mut at = Cell::new(1, 1);
    let start = at.step(facing.reversed());
    let outlet = if turn == 1 { Cell::new(rows - 2, cols - 1) } else { Cell::new(rows - 1, cols - 2) };
    loop {
        grid.set(at, true);
        let is_clear = |direction: &Heading| {
            let next = at.step(*direction);
            let is_spare = (next.row | 1) >= rows - 1 || (next.col | 1) >= cols - 1;
            is_inner(&grid, next)
                && !is_spare
                && [0, 1, 3].iter().all(|&quarters| !grid.is_open(next.step(direction.turned(quarters))))
        };
        let Some(direction) = [facing, facing.turned(turn)].into_iter().find(is_clear) else { break };
        at = at.step(direction);
        facing = direction;
    }
    widen_last_corridors(&mut grid);
    Maze::new(grid, start, if has_exit { outlet } else { at })
}

/// Digs inward from both marks, doubling the depth until a route exists.
fn connect(maze: &mut Maze) {
    let rows = maze.grid.rows();
    let cols = maze.grid.cols();
    let mut depth = 1;
    while !can_reach_within(maze, u32::MAX) {
        for dug in 1..=depth {
            maze.grid.set(Cell::new(maze.start.row, dug.min(cols - 2)), true);
            maze.grid.set(Cell::new(maze.end.row, (cols - 1).saturating_sub(dug).max(1)), true);
        }
        if depth >= cols {
            (1..rows - 1).for_each(|row| maze.grid.set(Cell::new(row, 1), true));
        }
        depth *= 2;
    }
}
