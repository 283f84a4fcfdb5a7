//! A byte a cell, for the solvers that walk from one cell to the next.

use super::tiles::FIRST_COLUMN;
use crate::cell::Cell;
use crate::grid::Grid;

/// The rows inside a wall, so that each neighbour is a fixed step away. An open cell is 1.
pub struct Floor {
    pub cells: Vec<u8>,
    stride: usize,
}

impl Floor {
    pub fn new(grid: &Grid) -> Self {
        let (down, across) = grid.tile_counts();
        let eights_across = across as usize + 1;
        let mut cells = vec![0; eights_across * 8 * (down as usize * 8 + 2)];
        let eights = cells.as_chunks_mut().0;
        for tile_row in 0..down {
            let tiles = grid.tile_row(tile_row);
            for row in 0..8 {
                let first = (tile_row as usize * 8 + row + 1) * eights_across;
                for col in 0..tiles.len() {
                    let bits = tiles[col][row];
                    eights[first + col] =
                        if cfg!(figure) { spread(bits) } else { SPREAD[usize::from(bits)] }.to_le_bytes();
                }
            }
        }
        Self { cells, stride: eights_across * 8 }
    }

    pub fn place(&self, cell: Cell) -> usize {
        (cell.row as usize + 1) * self.stride + cell.col as usize
    }

    /// What a move adds to a place, by its heading. The sum wraps.
    pub fn steps(&self) -> [usize; 4] {
        [self.stride.wrapping_neg(), 1, self.stride, usize::MAX]
    }

    /// A bit for each heading in which the neighbour is open.
    #[inline(always)]
    pub fn open_ways(&self, at: usize) -> usize {
        let is_open = |place: usize| usize::from(self.cells[place]);
        is_open(at - self.stride) | is_open(at + 1) << 1 | (is_open(at + self.stride) << 2 | is_open(at - 1) << 3)
    }
}

/// Eight bits as eight bytes. The lowest stays out of the product, in which it would carry.
#[inline(always)]
const fn spread(bits: u8) -> u64 {
    (((bits as u64 & !1) * 0x0002_0408_1020_4081) | bits as u64) & FIRST_COLUMN
}

/// The same as a table, which is quicker and larger.
static SPREAD: [u64; 256] = {
    let (mut table, mut bits) = ([0; 256], 0);
    while bits < 256 {
        table[bits] = spread(bits as u8);
        bits += 1;
    }
    table
};
