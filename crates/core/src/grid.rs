//! Walls and open cells, stored as 8×8 bit tiles.

use crate::cell::Cell;
use serde::{Deserialize, Serialize};

/// The maximum number of rows, and of columns, in a grid.
pub const MAX_SIDE: u32 = 4096;

/// A rectangle of cells. Everything outside it is wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Grid {
    rows: u32,
    cols: u32,
    /// Each tile is eight bytes, one per row, and a set bit is an open cell. Bits outside the rectangle are clear.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    tiles: Vec<u8>,
}

impl Grid {
    /// A grid of walls only. Sides are clamped to `1..=MAX_SIDE`.
    pub fn walled(rows: u32, cols: u32) -> Self {
        let rows = rows.clamp(1, MAX_SIDE);
        let cols = cols.clamp(1, MAX_SIDE);
        Self { rows, cols, tiles: vec![0; (rows.div_ceil(8) * cols.div_ceil(8) * 8) as usize] }
    }

    pub fn open(rows: u32, cols: u32) -> Self {
        let mut grid = Self::walled(rows, cols);
        grid.set_bytes(|_, _| u8::MAX);
        grid
    }

    pub fn from_fn(rows: u32, cols: u32, mut is_open: impl FnMut(Cell) -> bool) -> Self {
        let mut grid = Self::walled(rows, cols);
        for cell in grid.cells() {
            grid.set(cell, is_open(cell));
        }
        grid
    }

    #[inline(always)]
    pub fn rows(&self) -> u32 {
        self.rows
    }

    #[inline(always)]
    pub fn cols(&self) -> u32 {
        self.cols
    }

    pub fn area(&self) -> usize {
        self.rows as usize * self.cols as usize
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    #[inline(always)]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell) && self.byte(cell.row, cell.col / 8) >> (cell.col % 8) & 1 == 1
    }

    /// Does nothing outside the rectangle.
    #[inline]
    pub fn set(&mut self, cell: Cell, open: bool) {
        if self.contains(cell) {
            let index = self.byte_index(cell.row, cell.col / 8);
            let shift = cell.col % 8;
            self.tiles[index] = self.tiles[index] & !(1 << shift) | u8::from(open) << shift;
        }
    }

    /// A cell's index in reading order.
    #[inline(always)]
    pub fn index(&self, cell: Cell) -> usize {
        (cell.row * self.cols + cell.col) as usize
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows * cols).map(move |index| Cell::new(index / cols, index % cols))
    }

    /// The open cells, in reading order. Walls are skipped eight at a time.
    pub(crate) fn open_cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        let across = self.cols.div_ceil(8);
        let byte_positions = (0..self.rows * across).map(move |index| (index / across, index % across));
        let not_walled = byte_positions.filter(|&(row, tile_col)| self.byte(row, tile_col) != 0);
        let cells = not_walled.flat_map(|(row, tile_col)| (0..8).map(move |bit| Cell::new(row, tile_col * 8 + bit)));
        cells.filter(|&cell| self.is_open(cell))
    }

    /// Opens a row from `first` to its end.
    pub(crate) fn open_rest_of_row(&mut self, first: Cell) {
        for tile_col in first.col / 8..self.cols.div_ceil(8) {
            let inside = u8::MAX >> (tile_col * 8 + 8).saturating_sub(self.cols);
            let added = u8::MAX << first.col.saturating_sub(tile_col * 8);
            self.set_byte(first.row, tile_col, self.byte(first.row, tile_col) | added & inside);
        }
    }

    pub fn is_on_border(&self, cell: Cell) -> bool {
        cell.row == 0 || cell.col == 0 || cell.row == self.rows - 1 || cell.col == self.cols - 1
    }

    pub fn is_corner(&self, cell: Cell) -> bool {
        (cell.row == 0 || cell.row == self.rows - 1) && (cell.col == 0 || cell.col == self.cols - 1)
    }

    /// The outermost cells, in reading order.
    pub fn border(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for row in 0..self.rows {
            let stride = if row == 0 || row == self.rows - 1 { 1 } else { (self.cols - 1).max(1) };
            cells.extend((0..self.cols).step_by(stride as usize).map(|col| Cell::new(row, col)));
        }
        cells
    }

    /// The number of tile rows and of tile columns.
    #[inline(always)]
    pub fn tile_counts(&self) -> (u32, u32) {
        (self.rows.div_ceil(8), self.cols.div_ceil(8))
    }

    /// The open cells of one tile, each at bit `8 * row + col`.
    #[inline(always)]
    pub fn tile(&self, tile_row: u32, tile_col: u32) -> u64 {
        u64::from_le_bytes(self.tiles.as_chunks().0[(tile_row * self.cols.div_ceil(8) + tile_col) as usize])
    }

    #[inline(always)]
    pub(crate) fn tile_row(&self, tile_row: u32) -> &[[u8; 8]] {
        let across = self.cols.div_ceil(8) as usize;
        &self.tiles.as_chunks().0[tile_row as usize * across..][..across]
    }

    /// The caller must keep bits outside the rectangle clear.
    pub(crate) fn tile_row_mut(&mut self, tile_row: u32) -> &mut [[u8; 8]] {
        let across = self.cols.div_ceil(8) as usize;
        &mut self.tiles.as_chunks_mut().0[tile_row as usize * across..][..across]
    }

    /// Eight cells of a row, the leftmost in the lowest bit.
    #[inline(always)]
    pub fn byte(&self, row: u32, tile_col: u32) -> u8 {
        self.tiles[self.byte_index(row, tile_col)]
    }

    /// The caller must keep bits beyond the last column clear.
    #[inline(always)]
    pub(crate) fn set_byte(&mut self, row: u32, tile_col: u32, bits: u8) {
        let index = self.byte_index(row, tile_col);
        self.tiles[index] = bits;
    }

    /// Sets every row, eight cells at a time, in reading order.
    pub fn set_bytes(&mut self, mut bits: impl FnMut(u32, u32) -> u8) {
        for row in 0..self.rows {
            for tile_col in 0..self.cols.div_ceil(8) {
                let inside = u8::MAX >> (tile_col * 8 + 8).saturating_sub(self.cols);
                self.set_byte(row, tile_col, bits(row, tile_col) & inside);
            }
        }
    }

    #[inline(always)]
    fn byte_index(&self, row: u32, tile_col: u32) -> usize {
        ((row / 8 * self.cols.div_ceil(8) + tile_col) * 8 + row % 8) as usize
    }
}
