//! Changes that a person makes to a maze.

use crate::cell::Cell;
use crate::grid::Grid;
use crate::maze::{Mark, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Stroke {
    Line,
    Rectangle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Paint {
        stroke: Stroke,
        from: Cell,
        to: Cell,
        open: bool,
    },
    /// Moves a mark. The mark cannot go onto a wall, except along a walled border, where its door moves with it.
    Drag(Mark, Cell),
    /// Puts a mark on a cell, and opens that cell.
    Place(Mark, Cell),
    Clear,
    Border,
}

impl Maze {
    /// Applies an edit. The start and the end stay open, even where a wall is painted over them.
    pub fn edited(mut self, edit: Edit) -> Self {
        let rows = self.grid.rows();
        let cols = self.grid.cols();
        let inside = |cell: Cell| Cell::new(cell.row.min(rows - 1), cell.col.min(cols - 1));
        match edit {
            Edit::Paint { stroke, from, to, open } => {
                let from = inside(from);
                let to = inside(to);
                let corners = match stroke {
                    Stroke::Line => &[from, to][..],
                    Stroke::Rectangle => &[from, Cell::new(from.row, to.col), to, Cell::new(to.row, from.col), from],
                };
                corners.windows(2).for_each(|side| paint_line(&mut self.grid, side[0], side[1], open));
            }
            Edit::Drag(mark, to) => self.move_mark(mark, inside(to), true),
            Edit::Place(mark, to) => self.move_mark(mark, inside(to), false),
            Edit::Clear => self.grid = Grid::open(rows, cols),
            Edit::Border => self.grid.border().into_iter().for_each(|cell| self.grid.set(cell, false)),
        }
        self.with_open_marks()
    }

    pub(crate) fn with_open_marks(self) -> Self {
        Self { k: self.k, heading: self.heading, ..Self::new(self.grid, self.start, self.end) }
    }

    /// Restores which mark is the start and which the end, after editing a text that writes both the same way.
    pub fn with_roles_of(self, before: &Self) -> Self {
        let is_backward = |maze: &Self| (maze.start.row, maze.start.col) > (maze.end.row, maze.end.col);
        let is_exchanged = match (
            self.start == before.start || self.end == before.end,
            self.start == before.end || self.end == before.start,
        ) {
            (true, _) => false,
            (_, true) => true,
            _ => is_backward(&self) != is_backward(before),
        };
        if is_exchanged { Self { start: self.end, end: self.start, ..self } } else { self }
    }

    fn move_mark(&mut self, mark: Mark, to: Cell, is_dragged: bool) {
        let is_walled_in = self.is_walled_in();
        let makes_door = is_walled_in && self.grid.is_on_border(to);
        if is_dragged && !makes_door && !self.grid.is_open(to) {
            return;
        }
        let from = std::mem::replace(if mark == Mark::Start { &mut self.start } else { &mut self.end }, to);
        if is_walled_in && self.grid.is_on_border(from) && (is_dragged || makes_door) {
            self.grid.set(from, false);
        }
    }

    /// Whether the border is a wall with doors in it. A few gaps besides the marks do not change that.
    pub(crate) fn is_walled_in(&self) -> bool {
        let border = self.grid.border();
        let gaps = border.iter().filter(|&&at| self.grid.is_open(at) && at != self.start && at != self.end).count();
        border.len() < self.grid.area() && gaps * 10 < border.len()
    }
}

/// Consecutive cells share a side, so that an erased line is a walkable corridor.
fn paint_line(grid: &mut Grid, from: Cell, to: Cell, open: bool) {
    let down = from.row.abs_diff(to.row);
    let across = from.col.abs_diff(to.col);
    let closer = |at: u32, goal: u32| if at < goal { at + 1 } else { at - 1 };
    let mut at = from;
    grid.set(at, open);
    while at != to {
        let rows_done = at.row.abs_diff(from.row);
        let cols_done = at.col.abs_diff(from.col);
        if (2 * cols_done + 1) * down < (2 * rows_done + 1) * across {
            at.col = closer(at.col, to.col);
        } else {
            at.row = closer(at.row, to.row);
        }
        grid.set(at, open);
    }
}
