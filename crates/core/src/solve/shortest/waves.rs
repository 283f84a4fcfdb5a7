//! A breadth-first search on bit tiles: each wave is the cells that are one move further from the start.

use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Geometry};
use crate::maze::Maze;
use crate::route::{Outcome, Route};
use crate::solve::tiles::{Table, bit, shift, spill};

/// The cells whose row and column add up to an even number. A wave lies on these, or on the others, by turns.
const EVEN_CELLS: u64 = 0xAA55_AA55_AA55_AA55;

#[derive(Clone, Copy, Default)]
struct Tile {
    unvisited: u64,
    /// The cells that have yet to move on.
    waiting: u64,
    /// Of each cell's distance from the start.
    second_bits: u64,
}

/// The wave that is being found.
struct Wave<'a> {
    tiles: &'a mut [Tile],
    colour: u64,
    /// The tiles that it lies in, and how many they are.
    list: &'a mut [u32],
    len: usize,
}

impl Wave<'_> {
    #[inline(always)]
    fn enter(&mut self, index: usize, cells: u64) {
        let tile = &mut self.tiles[index];
        let fresh = cells & tile.unvisited;
        if fresh != 0 {
            tile.unvisited ^= fresh;
            self.list[self.len] = index as u32;
            self.len += usize::from(tile.waiting & self.colour == 0);
            tile.waiting |= fresh;
        }
    }

    /// Moves on a tile's cells of the wave before.
    #[inline(always)]
    fn spread_from(&mut self, index: usize, stride: usize, second_bit: u64) {
        let tile = &mut self.tiles[index];
        let cells = tile.waiting & !self.colour;
        tile.waiting ^= cells;
        tile.second_bits |= cells & second_bit;
        self.enter(index, shift(cells, North) | shift(cells, East) | shift(cells, South) | shift(cells, West));
        self.enter(index - stride, spill(cells, North));
        self.enter(index + 1, spill(cells, East));
        self.enter(index + stride, spill(cells, South));
        self.enter(index - 1, spill(cells, West));
    }
}

#[inline(always)]
fn second_bit(distance: u32) -> u64 {
    u64::from(distance >> 1 & 1).wrapping_neg()
}

pub fn in_waves(maze: &Maze) -> Route {
    let table = Table::new(&maze.grid);
    let mut tiles = vec![Tile::default(); table.len()];
    for (index, tile) in tiles.iter_mut().enumerate() { tile.unvisited = table.open(index); }
    let (first, last) = (table.index(maze.start), table.index(maze.end));
    let mut colour = if EVEN_CELLS & bit(maze.start) != 0 { EVEN_CELLS } else { !EVEN_CELLS };
    let (mut a, mut b) = (vec![0; tiles.len()], vec![0; tiles.len()]);
    let (mut list, mut before) = (&mut a[..], &mut b[..]);
    Wave { tiles: &mut tiles, colour, list, len: 0 }.enter(first, bit(maze.start));
    let (mut distance, mut len) = (0, 1);
    while tiles[last].unvisited & bit(maze.end) != 0 {
        if len == 0 {
            return Route::failed(Outcome::Unreachable);
        }
        (before, list, colour) = (list, before, !colour);
        let mut wave = Wave { tiles: &mut tiles, colour, list, len: 0 };
        for &index in &before[..len] {
            wave.spread_from(index as usize, table.stride, second_bit(distance));
        }
        (distance, len) = (distance + 1, wave.len);
    }
    // A cell's neighbours are one move nearer or one further, which the second bit of their distance tells apart.
    walk_back(maze.end, distance, |cell, distance| {
        maze.grid.is_open(cell) && {
            let Tile { unvisited, waiting, second_bits } = tiles[table.index(cell)];
            (unvisited | waiting | second_bits ^ second_bit(distance)) & bit(cell) == 0
        }
    })
}

/// Keeps straight on where it can.
fn walk_back(mut at: Cell, distance: u32, is_at: impl Fn(Cell, u32) -> bool) -> Route {
    let (mut moves, mut heading) = (vec![North; distance as usize], East);
    for nearer in (0..distance).rev() {
        while !is_at(at.step(heading.reversed()), nearer) {
            heading = heading.turned(1);
        }
        moves[nearer as usize] = heading;
        at = at.step(heading.reversed());
    }
    Route::new(Outcome::Reached, moves)
}
