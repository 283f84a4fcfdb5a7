//! Helpers for searches on 8×8 bit tiles: moving 64 cells at once, and a table with an entry per tile.

use crate::cell::{Cell, Heading};
use crate::grid::Grid;

pub const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

/// A cell's bit in its tile.
#[inline(always)]
pub fn bit(cell: Cell) -> u64 {
    1 << (cell.row % 8 * 8 + cell.col % 8)
}

/// Moves the cells one step; those that leave the tile are dropped.
#[inline(always)]
pub fn shift(cells: u64, heading: Heading) -> u64 {
    match heading {
        Heading::North => cells >> 8,
        Heading::South => cells << 8,
        Heading::East => (cells & !LAST_COLUMN) << 1,
        Heading::West => (cells & !FIRST_COLUMN) >> 1,
    }
}

/// The cells that `shift` drops, at their positions in the next tile.
#[inline(always)]
pub fn spill(cells: u64, heading: Heading) -> u64 {
    match heading {
        Heading::North => cells << 56,
        Heading::South => cells >> 56,
        Heading::East => (cells & LAST_COLUMN) >> 7,
        Heading::West => (cells & FIRST_COLUMN) << 7,
    }
}

/// Extends the cells in a straight line up to a wall or the tile's edge. The cells must be open.
#[inline(always)]
pub fn slide(mut cells: u64, open: u64, heading: Heading) -> u64 {
    if heading == Heading::East {
        // The carry of an addition propagates along a row's open cells.
        let inner = open & !LAST_COLUMN;
        return cells | open & (inner ^ (inner + (cells & inner)));
    }
    let by = |bits: u64, steps: u32| match heading {
        Heading::North => bits >> (8 * steps),
        Heading::South => bits << (8 * steps),
        Heading::East => bits << steps,
        Heading::West => bits >> steps,
    };
    let mut passable = open & shift(u64::MAX, heading);
    cells |= passable & by(cells, 1);
    passable &= by(passable, 1);
    cells |= passable & by(cells, 2);
    passable &= by(passable, 2);
    cells | passable & by(cells, 4)
}

pub fn empty_planes<const N: usize>(tiles: usize) -> Vec<[u64; N]> {
    vec![[0; N]; tiles]
}

/// Up to this many cells a rule always uses the same method: choosing another would cost more than it saves.
pub const SMALL_GRID_CELLS: usize = 4096;

/// Maps tiles to indices in a table padded with a ring of wall tiles, so that every tile has four neighbours.
#[derive(Clone, Copy)]
pub struct Tiling {
    stride: usize,
}

impl Tiling {
    pub fn of(grid: &Grid) -> Self {
        Self { stride: grid.tile_counts().1 as usize + 1 }
    }

    /// Builds a table of `N` bit planes per tile. The first plane holds the open cells, and the others are empty.
    #[inline(always)]
    pub fn table<const N: usize>(self, grid: &Grid) -> Vec<[u64; N]> {
        let down = grid.tile_counts().0;
        let mut table = empty_planes(self.stride * (down as usize + 2));
        for row in 0..down {
            let tiles = grid.tile_row(row);
            let entries = &mut table[(row as usize + 1) * self.stride..][..tiles.len()];
            for col in 0..tiles.len() {
                entries[col][0] = u64::from_le_bytes(tiles[col]);
            }
        }
        table
    }

    #[inline(always)]
    pub fn index(self, cell: Cell) -> usize {
        (cell.row as usize / 8 + 1) * self.stride + cell.col as usize / 8
    }

    /// A tile's top left cell.
    #[inline(always)]
    pub fn origin(self, index: usize) -> Cell {
        Cell::new((index / self.stride - 1) as u32 * 8, (index % self.stride) as u32 * 8)
    }

    #[inline(always)]
    pub fn neighbour(self, index: usize, heading: Heading) -> usize {
        match heading {
            Heading::North => index - self.stride,
            Heading::South => index + self.stride,
            Heading::East => index + 1,
            Heading::West => index - 1,
        }
    }
}
