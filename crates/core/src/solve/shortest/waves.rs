//! A breadth-first search on bit tiles: each wave is the cells that are one move further from the start.

use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Geometry};
use crate::maze::Maze;
use crate::route::{Outcome, Route};
use crate::solve::tiles::{Tiling, bit, shift, spill};

/// The cells whose row and column add up to an even number. Waves alternate between these cells and the others.
const EVEN_CELLS: u64 = 0xAA55_AA55_AA55_AA55;

/// Three bit planes: unvisited cells, cells not yet expanded, and the second bit of each cell's distance.
type Tile = [u64; 3];

/// The wave that is being built.
struct Wave<'a> {
    tiles: &'a mut [Tile],
    parity_mask: u64,
    /// The tiles that contain the wave. Only the first `len` are valid.
    list: &'a mut [usize],
    len: usize,
}

impl Wave<'_> {
    #[inline(always)]
    fn enter(&mut self, index: usize, cells: u64) {
        let [unvisited, waiting, _] = &mut self.tiles[index];
        let fresh = cells & *unvisited;
        if fresh != 0 {
            self.list[self.len] = index;
            self.len += usize::from(*waiting & self.parity_mask == 0);
            *unvisited ^= fresh;
            *waiting |= fresh;
        }
    }

    /// Expands a tile's cells from the previous wave.
    #[inline(always)]
    fn spread_from(&mut self, tiling: Tiling, index: usize, second_bit: u64) {
        let [_, waiting, second_bits] = &mut self.tiles[index];
        let cells = *waiting & !self.parity_mask;
        *waiting ^= cells;
        *second_bits |= cells & second_bit;
        self.enter(index, shift(cells, North) | shift(cells, East) | shift(cells, South) | shift(cells, West));
        self.enter(tiling.neighbour(index, North), spill(cells, North));
        self.enter(tiling.neighbour(index, East), spill(cells, East));
        self.enter(tiling.neighbour(index, South), spill(cells, South));
        self.enter(tiling.neighbour(index, West), spill(cells, West));
    }
}

#[inline(always)]
fn second_bit(distance: u32) -> u64 {
    u64::from(distance >> 1 & 1).wrapping_neg()
}

pub fn in_waves(maze: &Maze) -> Route {
    let tiling = Tiling::of(&maze.grid);
    let tiles: &mut [Tile] = &mut tiling.table(&maze.grid);
    let first = tiling.index(maze.start);
    let last = tiling.index(maze.end);
    let mut parity_mask = if EVEN_CELLS & bit(maze.start) != 0 { EVEN_CELLS } else { !EVEN_CELLS };
    let mut lists = vec![0; 2 * tiles.len()];
    let (mut list, mut before) = lists.split_at_mut(tiles.len());
    Wave { tiles, parity_mask, list, len: 0 }.enter(first, bit(maze.start));
    let mut distance = 0;
    let mut len = 1;
    while tiles[last][0] & bit(maze.end) != 0 {
        if len == 0 {
            return Route::failed(Outcome::Unreachable);
        }
        (before, list, parity_mask) = (list, before, !parity_mask);
        let mut wave = Wave { tiles, parity_mask, list, len: 0 };
        for &index in &before[..len] {
            wave.spread_from(tiling, index, second_bit(distance));
        }
        distance += 1;
        len = wave.len;
    }
    // A cell's neighbours are one move nearer or one further, and the second bit of the distance tells which.
    walk_back(maze.end, distance, |cell, distance| {
        maze.grid.is_open(cell) && {
            let [unvisited, waiting, second_bits] = tiles[tiling.index(cell)];
            (unvisited | waiting | second_bits ^ second_bit(distance)) & bit(cell) == 0
        }
    })
}

/// Traces the route back from the end, going straight where possible.
fn walk_back(mut at: Cell, distance: u32, is_at: impl Fn(Cell, u32) -> bool) -> Route {
    let mut moves = [North].repeat(distance as usize);
    let mut heading = East;
    for nearer in (0..distance).rev() {
        while !is_at(at.step(heading.reversed()), nearer) {
            heading = heading.turned(1);
        }
        moves[nearer as usize] = heading;
        at = at.step(heading.reversed());
    }
    Route::new(Outcome::Reached, moves)
}
