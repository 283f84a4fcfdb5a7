//! Settling a maze's start, end and k: from the options, else the text, else the border.

use super::cells::Draft;
use super::refusal::{Cause, Fault};
use super::span::Span;
use super::{MAX_MAZES, Reader, Warning};
use crate::cell::Cell;
use crate::grid::Grid;
use crate::maze::Mark;
use crate::maze::Maze;

/// Why `cell` cannot be the start or the end, if it cannot.
pub fn misplacement(grid: &Grid, mark: Mark, cell: Cell) -> Option<Cause> {
    if !grid.contains(cell) {
        return Some(Cause::Outside { mark, cell, rows: grid.rows(), cols: grid.cols() });
    }
    (!grid.is_open(cell)).then_some(Cause::OnWall { mark, cell })
}

impl Reader<'_> {
    /// Adds a maze whose text begins with `source`.
    pub(super) fn add(&mut self, draft: Draft, k: Option<u32>, source: Span) -> Result<(), Fault> {
        if self.mazes.len() == MAX_MAZES {
            return Err(source.fault(Cause::TooManyMazes));
        }
        let grid = draft.grid;
        let (start, end) = match (self.options.start.or(draft.start), self.options.end.or(draft.end)) {
            (Some(start), Some(end)) => (start, end),
            (start, end) => self.choose_marks(&grid, start, end).ok_or_else(|| source.fault(Cause::NoOpenCell))?,
        };
        if let Some(cause) = misplacement(&grid, Mark::Start, start).or(misplacement(&grid, Mark::End, end)) {
            return Err(source.fault(cause));
        }
        self.mazes.push(Maze { grid, start, end, k: self.options.k.or(k), heading: None });
        Ok(())
    }

    fn choose_marks(&mut self, grid: &Grid, start: Option<Cell>, end: Option<Cell>) -> Option<(Cell, Cell)> {
        let given = start.or(end);
        let is_free = |cell: &Cell| grid.is_open(*cell) && Some(*cell) != given;
        let mut openings = grid.border();
        openings.retain(is_free);
        let (first, last) = match openings[..] {
            [first, last] if given.is_none() => (first, last),
            [only] if given.is_some() => (only, only),
            _ => {
                self.warn(Warning::MarksAtExtremes);
                let first = start.or_else(|| grid.cells().find(is_free)).or(given)?;
                return Some((first, end.or_else(|| grid.cells().rfind(is_free)).unwrap_or(first)));
            }
        };
        self.warn(Warning::MarksAtOpenings);
        Some((start.unwrap_or(first), end.unwrap_or(last)))
    }
}
