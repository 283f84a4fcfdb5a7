//! The classification of each cell, as bit flags.

use std::ops::Range;

pub const IS_WALL: u8 = 1;
/// The cell is partly wall and partly floor, or a shade between the two.
pub const IS_MIXED: u8 = 2;
/// The cell is covered by something, or was not drawn.
pub const IS_HIDDEN: u8 = 4;
/// The cell is filled with green or red.
pub const IS_MARK: u8 = 8;
/// The cell has something small drawn in it.
pub const IS_INKED: u8 = 16;
/// The cell is nearer to wall or to floor, but has the shade of neither.
pub const IS_OFF_TONE: u8 = 32;
pub const IS_UNSURE: u8 = IS_MIXED | IS_HIDDEN;

/// A range of columns and a range of rows.
pub type Area = [Range<usize>; 2];

/// A column and a row.
pub type CellCoords = [usize; 2];

/// Every position in a grid of this size, in reading order.
pub fn positions([cols, rows]: [usize; 2]) -> impl Iterator<Item = CellCoords> + Clone {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| [col, row]))
}

/// An x, y pair with `on_axis` at index `axis`.
pub fn pair<T>(axis: usize, on_axis: T, other: T) -> [T; 2] {
    if axis == 0 { [on_axis, other] } else { [other, on_axis] }
}

pub fn fraction(part: usize, whole: usize) -> f32 {
    part as f32 / whole.max(1) as f32
}

pub struct CellTable {
    pub size: [usize; 2],
    pub cells: Vec<u8>,
}

impl CellTable {
    #[inline(always)]
    pub fn at(&self, [col, row]: CellCoords) -> u8 {
        self.cells[row * self.size[0] + col]
    }

    pub fn at_mut(&mut self, [col, row]: CellCoords) -> &mut u8 {
        &mut self.cells[row * self.size[0] + col]
    }

    pub fn is_wall(&self, position: CellCoords) -> bool {
        self.at(position) & IS_WALL != 0
    }

    pub fn whole(&self) -> Area {
        self.size.map(|count| 0..count)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> + Clone {
        self.cells.chunks_exact(self.size[0])
    }

    pub fn count(&self, flags: u8) -> usize {
        self.cells.iter().filter(|&cell| cell & flags != 0).count()
    }

    /// Part of a column, for axis 0, or of a row.
    pub fn line(&self, axis: usize, index: usize, along: &Range<usize>) -> impl Iterator<Item = u8> {
        along.clone().map(move |other| self.at(pair(axis, index, other)))
    }

    pub fn within(&self, [cols, rows]: &Area) -> Self {
        let parts: Vec<_> = self.rows().take(rows.end).skip(rows.start).map(|row| &row[cols.clone()]).collect();
        Self { size: [cols.len(), rows.len()], cells: parts.concat() }
    }

    /// For each column and each row, the number of cells that differ from their neighbour in the previous one.
    pub fn changes(&self) -> [Vec<u32>; 2] {
        let differ = |one: &u8, other: &u8| u32::from((one ^ other) & IS_WALL);
        let [mut across, mut down] = self.size.map(|count| vec![0; count]);
        for row in self.rows() {
            across[1..]
                .iter_mut()
                .zip(row.iter().zip(&row[1..]))
                .for_each(|(sum, (one, other))| *sum += differ(one, other));
        }
        for (sum, (above, row)) in down[1..].iter_mut().zip(self.rows().zip(self.rows().skip(1))) {
            *sum = above.iter().zip(row).map(|(one, other)| differ(one, other)).sum();
        }
        [across, down]
    }
}
