//! Each cell's open neighbours as one byte, for the solvers that walk cell by cell.

use super::tiles::{Tiling, shift, spill};
use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Heading};
use crate::grid::Grid;

/// Each neighbour is at a fixed offset. The layout is column-major, because a tile has a column's bits a byte apart.
pub struct NeighbourMap {
    /// For each cell, a bit for each heading in which the neighbour is open.
    pub directions: Vec<u8>,
    stride: usize,
}

impl NeighbourMap {
    pub fn new(grid: &Grid) -> Self {
        let tiling = Tiling::of(grid);
        let (down, across) = grid.tile_counts();
        // An odd column length keeps neighbouring columns from competing for the same cache set.
        let open = tiling.table(grid);
        let column = down as usize | 1;
        let mut directions = vec![0; column * 64 * across as usize];
        let chunks = directions.as_chunks_mut().0;
        for tile_col in 0..across {
            for tile_row in 0..down {
                let index = tiling.index(Cell::new(tile_row * 8, tile_col * 8));
                let north = may_move(&open, tiling, index, North);
                let east = may_move(&open, tiling, index, East);
                let south = may_move(&open, tiling, index, South);
                let west = may_move(&open, tiling, index, West);
                // Three interleavings turn one word per heading into one word per column.
                let low = interleave(north, east, 1);
                let high = interleave(south, west, 1);
                let even = interleave(low[0], high[0], 2);
                let odd = interleave(low[1], high[1], 2);
                let first = tile_col as usize * 8 * column + tile_row as usize;
                put_two_columns(chunks, first, column, even[0]);
                put_two_columns(chunks, first + column, column, odd[0]);
                put_two_columns(chunks, first + 2 * column, column, even[1]);
                put_two_columns(chunks, first + 3 * column, column, odd[1]);
            }
        }
        Self { directions, stride: column * 8 }
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.col as usize * self.stride + cell.row as usize
    }

    /// The change of index for a move in each heading, to be added with wrapping.
    pub fn steps(&self) -> [usize; 4] {
        [usize::MAX, self.stride, 1, self.stride.wrapping_neg()]
    }
}

/// The cells of a tile whose neighbour in `direction` is open.
#[inline(always)]
fn may_move(open: &[[u64; 1]], tiling: Tiling, index: usize, direction: Heading) -> u64 {
    shift(open[index][0], direction.reversed())
        | spill(open[tiling.neighbour(index, direction)][0], direction.reversed())
}

/// Splits two words into groups of `width` bits. Returns their even groups interleaved, and their odd groups
/// interleaved.
#[inline(always)]
fn interleave(one: u64, other: u64, width: u32) -> [u64; 2] {
    let even = u64::MAX / ((1 << width) + 1);
    [one & even | (other & even) << width, one >> width & even | other & !even]
}

/// The high half of each byte belongs four columns to the right of the low half.
#[inline(always)]
fn put_two_columns(chunks: &mut [[u8; 8]], index: usize, column: usize, halves: u64) {
    let [left, right] = interleave(halves, 0, 4);
    chunks[index] = left.to_le_bytes();
    chunks[index + 4 * column] = right.to_le_bytes();
}
