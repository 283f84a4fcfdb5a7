use crate::table::{CellCoords, CellTable, IS_UNSURE, IS_WALL};
use mazewalk_core::Cell;
use mazewalk_core::read::Warning;

/// The grid that was found, and where it lies in the picture.
pub struct Found {
    /// The pixel at which each column and each row begins, and the last one ends.
    pub bounds: [Vec<f32>; 2],
    pub start: Option<Cell>,
    pub end: Option<Cell>,
    table: CellTable,
}

impl Found {
    pub(crate) fn new(bounds: [Vec<f32>; 2], table: CellTable, marks: [Option<CellCoords>; 2]) -> Self {
        let [start, end] = marks.map(|mark| mark.map(|[col, row]| Cell::new(row as u32, col as u32)));
        Self { bounds, start, end: end.filter(|_| end != start), table }
    }

    /// The cells in reading order: 1 for a wall and 0 for an open cell, plus 2 if the cell is unsure.
    pub fn cells(&self) -> Vec<u8> {
        self.table.cells.iter().map(|cell| cell & IS_WALL | u8::from(cell & IS_UNSURE != 0) << 1).collect()
    }

    pub(crate) fn is_wall(&self, position: CellCoords) -> bool {
        self.table.at(position) & IS_WALL != 0
    }

    /// Sets a cell, and clears its unsure flags.
    pub(crate) fn set_wall(&mut self, position: CellCoords, is_wall: bool) {
        *self.table.at_mut(position) = if is_wall { IS_WALL } else { 0 };
    }

    pub fn warning(&self) -> Option<Warning> {
        let count = self.table.count(IS_UNSURE) as u32;
        (count > 0).then_some(Warning::UnsureCells { count })
    }

    /// A bare grid of `#`, `.`, `S` and `E`, so that the rules for a text hold for a picture too.
    pub fn text(&self) -> String {
        let stride = self.table.size[0] + 1;
        let mut text = Vec::with_capacity(stride * self.table.size[1]);
        for row in self.table.rows() {
            text.extend(row.iter().map(|cell| if cell & IS_WALL == 0 { b'.' } else { b'#' }).chain([b'\n']));
        }
        for (mark, character) in [(self.start, b'S'), (self.end, b'E')] {
            if let Some(at) =
                mark.map(|cell| cell.row as usize * stride + cell.col as usize).filter(|&at| text[at] == b'.')
            {
                text[at] = character;
            }
        }
        String::from_utf8(text).unwrap_or_default()
    }
}
