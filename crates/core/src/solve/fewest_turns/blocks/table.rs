//! The search state of each block.

use super::cells::{Cells, SIDE};
use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Heading};
use crate::grid::Grid;

#[derive(Clone, Copy)]
pub struct Block {
    pub open: Cells,
    /// The cells that no horizontal ray, and no vertical ray, has passed yet. A cell between two walls needs no ray on
    /// that axis.
    pub unlit: [Cells; 2],
    /// The cells at which a ray could turn, by the `plane` of the round that first lit them.
    pub corners: [Cells; 4],
}

impl Block {
    #[inline(always)]
    fn set_open(&mut self, open: Cells) {
        self.open = open;
        self.unlit[0] = open & (open.step_in(East) | open.step_in(West));
        self.unlit[1] = open & (open.step_in(South) | open.step_in(North));
    }
}

/// A round of one of the two searches. Rounds from the start have even numbers, and rounds from the end odd ones.
#[derive(Clone, Copy)]
pub struct BlockRound(u32);

impl BlockRound {
    pub const FIRST_FROM_START: Self = Self(0);
    pub const FIRST_FROM_END: Self = Self(1);

    #[inline(always)]
    pub fn is_from_end(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline(always)]
    pub fn next(self) -> Self {
        Self(self.0 + 2)
    }

    #[inline(always)]
    pub fn previous(self) -> Option<Self> {
        if self.0 < 2 { None } else { Some(Self(self.0 - 2)) }
    }

    /// A ray's line holds corners of its own round and of the previous one, so two planes per search distinguish them.
    #[inline(always)]
    pub fn plane(self) -> usize {
        self.0 as usize % 4
    }

    #[inline(always)]
    pub fn plane_before(self) -> usize {
        self.plane() ^ 2
    }

    /// The other search's round with the same number of turns.
    pub fn counterpart(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Maps blocks to indices in a table padded with a ring of walls, so that every block has four neighbours.
#[derive(Clone, Copy)]
pub struct BlockLayout {
    stride: usize,
}

impl BlockLayout {
    pub fn of(grid: &Grid) -> Self {
        Self { stride: grid.cols().div_ceil(SIDE) as usize + 1 }
    }

    pub fn table(self, grid: &Grid) -> Vec<Block> {
        let down = grid.rows().div_ceil(SIDE);
        let mut table = Vec::with_capacity(self.stride * (down as usize + 2));
        let none = Cells::none();
        table.resize(self.stride, Block { open: none, unlit: [none; 2], corners: [none; 4] });
        // Each row begins as a copy of the walls above the grid, and is filled while it is in the cache.
        for row in 0..down {
            table.extend_from_within(..self.stride);
            let blocks = &mut table[(row as usize + 1) * self.stride..];
            let upper = grid.tile_row(2 * row);
            let lower = if 2 * row + 1 < grid.tile_counts().0 { grid.tile_row(2 * row + 1) } else { &[] };
            for (col, block) in blocks.iter_mut().enumerate() {
                block.set_open(Cells::of_tiles(pair(upper, col), pair(lower, col)));
            }
        }
        table.extend_from_within(..self.stride);
        table
    }

    #[inline(always)]
    pub fn index(self, cell: Cell) -> usize {
        (cell.row / SIDE + 1) as usize * self.stride + (cell.col / SIDE) as usize
    }

    /// A block's top left cell.
    pub fn origin(self, index: usize) -> Cell {
        Cell::new((index / self.stride - 1) as u32 * SIDE, (index % self.stride) as u32 * SIDE)
    }

    #[inline(always)]
    pub fn neighbour(self, index: usize, heading: Heading) -> usize {
        match heading {
            North => index - self.stride,
            South => index + self.stride,
            East => index + 1,
            West => index - 1,
        }
    }
}

/// A block's two tiles from a row of tiles. Tiles beyond the row's end are all wall.
#[inline(always)]
fn pair(tiles: &[[u8; 8]], block: usize) -> [u64; 2] {
    [tile(tiles, 2 * block), tile(tiles, 2 * block + 1)]
}

#[inline(always)]
fn tile(tiles: &[[u8; 8]], col: usize) -> u64 {
    if col < tiles.len() { u64::from_le_bytes(tiles[col]) } else { 0 }
}
