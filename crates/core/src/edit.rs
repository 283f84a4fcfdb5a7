//! Changes that a person makes to a maze.

use crate::cell::Cell;
use crate::grid::Grid;
use crate::maze::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Stroke {
    Line,
    Rectangle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Paint { stroke: Stroke, from: Cell, to: Cell, open: bool },
    MoveStart(Cell),
    MoveEnd(Cell),
    Resize { rows: u32, cols: u32 },
    Clear,
    Border,
}

impl Maze {
    /// Start and end stay open: a wall goes round them, and they do not move onto one.
    pub fn edited(mut self, edit: Edit) -> Self {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let inside = |cell: Cell| Cell::new(cell.row.min(rows - 1), cell.col.min(cols - 1));
        match edit {
            Edit::Paint { stroke, from, to, open } => {
                let (from, to) = (inside(from), inside(to));
                let corners = match stroke {
                    Stroke::Line => &[from, to][..],
                    Stroke::Rectangle => &[from, Cell::new(from.row, to.col), to, Cell::new(to.row, from.col), from],
                };
                corners.windows(2).for_each(|side| paint_line(&mut self.grid, side[0], side[1], open));
            }
            Edit::MoveStart(cell) if self.grid.is_open(cell) => self.start = cell,
            Edit::MoveEnd(cell) if self.grid.is_open(cell) => self.end = cell,
            Edit::MoveStart(_) | Edit::MoveEnd(_) => {}
            Edit::Resize { rows: new_rows, cols: new_cols } => {
                let mut grid = Grid::walled(new_rows, new_cols);
                grid.set_bytes(|row, tile_col| {
                    let added = u8::MAX.unbounded_shl(cols.saturating_sub(tile_col * 8));
                    if row < rows && tile_col * 8 < cols { self.grid.byte(row, tile_col) | added } else { u8::MAX }
                });
                self.grid = grid;
            }
            Edit::Clear => self.grid = Grid::open(rows, cols),
            Edit::Border => self.grid.border().into_iter().for_each(|cell| self.grid.set(cell, false)),
        }
        Self { k: self.k, heading: self.heading, ..Self::new(self.grid, self.start, self.end) }
    }
}

/// Each cell shares a side with the one before, so an erased line can be walked along.
fn paint_line(grid: &mut Grid, from: Cell, to: Cell, open: bool) {
    let (down, across) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let closer = |at: u32, goal: u32| if at < goal { at + 1 } else { at - 1 };
    let mut at = from;
    grid.set(at, open);
    while at != to {
        let (rows_done, cols_done) = (at.row.abs_diff(from.row), at.col.abs_diff(from.col));
        if (2 * cols_done + 1) * down < (2 * rows_done + 1) * across {
            at.col = closer(at.col, to.col);
        } else {
            at.row = closer(at.row, to.row);
        }
        grid.set(at, open);
    }
}
