//! The route with fewest turns, by rays on bit tiles.
//!
//! Round `t` casts rays from the cells of the round before, across the way they were reached. The cells that it
//! lights first are those that need `t` turns.

use super::UNREACHED;
use super::tiles::{Table, bit, slide, spill};
use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Heading};
use crate::grid::Grid;
use crate::maze::Maze;
use crate::route::{Outcome, Route};

#[derive(Clone, Copy)]
struct Tile {
    open: u64,
    /// Cells that a horizontal ray, and that a vertical ray, has passed.
    lit: [u64; 2],
    /// Cells first lit in an odd round, and cells first lit by a vertical ray: enough to walk back.
    odd: u64,
    vertical: u64,
    /// The last round, from 1, in which a cell here was first lit.
    stamp: u32,
}

impl Tile {
    #[inline(always)]
    fn reached(&self) -> u64 {
        self.lit[0] | self.lit[1]
    }
}

struct Rays {
    table: Table<Tile>,
    rounds: u32,
    /// The tiles with cells first lit in the latest round.
    touched: Vec<usize>,
    /// Per tile, the cells from which the next round casts horizontally and vertically.
    sources: Vec<(usize, [u64; 2])>,
}

impl Rays {
    fn new(grid: &Grid, from: Cell) -> Self {
        let table = Table::new(grid, |open| Tile { open, lit: [0; 2], odd: 0, vertical: 0, stamp: 0 });
        let sources = vec![(table.index(from), [bit(from); 2])];
        Self { table, rounds: 0, touched: Vec::new(), sources }
    }

    #[inline(always)]
    fn light(&mut self, index: usize, cells: u64, vertical: bool) {
        let tile = &mut self.table.tiles[index];
        let fresh = cells & !tile.reached();
        tile.lit[usize::from(vertical)] |= cells;
        tile.odd |= fresh & u64::from(self.rounds & 1).wrapping_neg();
        if vertical {
            tile.vertical |= fresh;
        }
        if fresh != 0 && tile.stamp != self.rounds + 1 {
            tile.stamp = self.rounds + 1;
            self.touched.push(index);
        }
    }

    /// Carries rays that touch a tile's edge on through the tiles beyond.
    #[inline(always)]
    fn extend(&mut self, mut index: usize, mut cells: u64, heading: Heading) {
        while spill(cells, heading) != 0 {
            index = self.table.neighbour(index, heading);
            let tile = &self.table.tiles[index];
            let entering = spill(cells, heading) & tile.open;
            if entering == 0 {
                return;
            }
            cells = slide(entering, tile.open, heading);
            self.light(index, cells, heading.is_vertical());
        }
    }

    #[inline(always)]
    fn cast(&mut self, index: usize, sources: u64, one_way: Heading, other_way: Heading) {
        let tile = &self.table.tiles[index];
        let sources = sources & !tile.lit[usize::from(one_way.is_vertical())];
        if sources != 0 {
            let cells = slide(sources, tile.open, one_way) | slide(sources, tile.open, other_way);
            self.light(index, cells, one_way.is_vertical());
            self.extend(index, cells, one_way);
            self.extend(index, cells, other_way);
        }
    }

    /// Runs one round, unless there is nothing left to cast from.
    fn advance(&mut self) -> bool {
        if self.sources.is_empty() {
            return false;
        }
        self.touched.clear();
        for position in 0..self.sources.len() {
            let (index, [horizontal, vertical]) = self.sources[position];
            self.cast(index, horizontal, East, West);
            self.cast(index, vertical, South, North);
        }
        self.sources.clear();
        for &index in &self.touched {
            let [horizontal, vertical] = self.table.tiles[index].lit;
            self.sources.push((index, [vertical & !horizontal, horizontal & !vertical]));
        }
        self.rounds += 1;
        true
    }

    #[inline(always)]
    fn has_reached(&self, cell: Cell) -> bool {
        self.table.of(cell).reached() & bit(cell) != 0
    }

    fn reach(&mut self, end: Cell, most_turns: u32) -> bool {
        while self.rounds <= most_turns && self.advance() {
            if self.has_reached(end) {
                return true;
            }
        }
        false
    }

    /// The way and distance from `at` to the nearest cell that its ray can have come from.
    /// A ray's line holds cells of its own round and of the one before, so parity tells them apart.
    #[inline(always)]
    fn source_of(&self, grid: &Grid, at: Cell) -> Option<(Heading, usize)> {
        let is_odd = |cell: Cell| self.table.of(cell).odd & bit(cell) != 0;
        let ways = if self.table.of(at).vertical & bit(at) != 0 { [North, South] } else { [West, East] };
        let odd = is_odd(at);
        let mut best: Option<(Heading, usize)> = None;
        for way in ways {
            let (mut cell, mut distance) = (at.step(way), 1);
            while grid.is_open(cell) && best.is_none_or(|(_, nearest)| distance < nearest) {
                if is_odd(cell) != odd {
                    best = Some((way, distance));
                }
                (cell, distance) = (cell.step(way), distance + 1);
            }
        }
        best
    }
}

pub fn fewest_turns(maze: &Maze) -> Route {
    let mut rays = Rays::new(&maze.grid, maze.start);
    if !rays.reach(maze.end, u32::MAX) {
        return Route::failed(Outcome::Unreachable);
    }
    let mut moves = Vec::new();
    let mut at = maze.end;
    for turns in (0..rays.rounds).rev() {
        let leg = if turns == 0 { Some(straight_line(at, maze.start)) } else { rays.source_of(&maze.grid, at) };
        let Some((way, distance)) = leg else { unreachable!() };
        for _ in 0..distance {
            moves.push(way.reversed());
            at = at.step(way);
        }
    }
    Route::traced_back(moves)
}

fn straight_line(from: Cell, to: Cell) -> (Heading, usize) {
    let way = match (from.row == to.row, from.col < to.col, from.row < to.row) {
        (true, true, _) => East,
        (true, false, _) => West,
        (false, _, true) => South,
        (false, _, false) => North,
    };
    (way, from.distance(to) as usize)
}

/// HDU 1728's question. It stops after `k` turns and traces no route.
pub fn can_reach_within(maze: &Maze, k: u32) -> bool {
    Rays::new(&maze.grid, maze.start).reach(maze.end, k)
}

/// The turns that each cell needs from `from`, in reading order.
pub fn turn_map(grid: &Grid, from: Cell) -> Vec<u32> {
    let mut map = vec![UNREACHED; grid.area()];
    let mut rays = Rays::new(grid, from);
    let mut recorded = vec![0; rays.table.tiles.len()];
    while rays.advance() {
        for &index in &rays.touched {
            let origin = rays.table.origin(index);
            let mut fresh = rays.table.tiles[index].reached() & !recorded[index];
            recorded[index] |= fresh;
            while fresh != 0 {
                let place = fresh.trailing_zeros();
                map[grid.index(Cell::new(origin.row + place / 8, origin.col + place % 8))] = rays.rounds - 1;
                fresh &= fresh - 1;
            }
        }
    }
    map
}

/// A grid whose open cells are those that can be reached from `from`.
pub fn reachable_region(grid: &Grid, from: Cell) -> Grid {
    let mut rays = Rays::new(grid, from);
    while rays.advance() {}
    let mut region = Grid::walled(grid.rows(), grid.cols());
    region.set_bytes(|row, tile_col| (rays.table.of(Cell::new(row, tile_col * 8)).reached() >> (row % 8 * 8)) as u8);
    region
}
