//! Rows with a known split mode, and how their cells fill a grid.

use super::split_mode::{SplitMode, cell_in};
use crate::cell::Cell;
use crate::read::alphabet::{Census, SymbolGrid};
use crate::read::cause::{Cause, Fault, FaultDetails};
use crate::read::legend::{CharacterSet, Legend, Meaning};
use crate::read::partial::{PartialMaze, usual_width};
use crate::read::reading::Reader;
use crate::read::span::Span;
use crate::read::warning::Warning;

pub struct TextTable<'a> {
    /// `lines` are as they appear in the text, and `rows` are the parts of them that hold cells.
    pub lines: Vec<Span<'a>>,
    pub rows: Vec<Span<'a>>,
    pub split_mode: SplitMode,
    pub present: CharacterSet,
    /// Whether the open cells have a character of their own.
    pub has_floor: bool,
}

impl TextTable<'_> {
    /// Checks every row, because scoring sees only the first rows, where a wide maze of blanks may happen to have a
    /// blank in every second column.
    pub fn is_possible(&self) -> bool {
        let is_spread = |row: &Span| row.bytes.iter().skip(1).step_by(2).all(|&byte| byte == b' ');
        self.split_mode != SplitMode::Spread
            || self.has_floor
            || self.rows.iter().all(is_spread) && self.rows.iter().any(|row| row.len() > 2)
    }

    /// The symbols of the first `cols` cells of each row.
    pub fn symbols(&self, cols: usize, census: &mut Census) -> SymbolGrid {
        let mut cells = Vec::with_capacity(self.rows.len() * cols);
        for &row in &self.rows {
            let end = cells.len() + cols;
            cells.extend(self.split_mode.fields(row).take(cols).map(|field| census.add(field)));
            cells.resize(end, b' ');
        }
        SymbolGrid { cols, cells }
    }

    pub fn read(&self, reader: &mut Reader, legend: &Legend, sides: &[u64]) -> Result<PartialMaze, Fault> {
        let widths: Vec<_> = self.rows.iter().map(|&row| self.split_mode.width(row)).collect();
        let cols = self.columns(&widths, sides);
        let first = self.rows.first().copied().ok_or_else(|| FaultDetails::new(Cause::NoMaze, 0..0))?;
        let mut maze = PartialMaze::new(self.rows.len() as u64, cols as u64, first)?;
        let has_star_walls = self.present.has(b'*') && legend.meaning(b'*') == Meaning::Wall;
        let indent = self.indent();
        let mut has_blanks = false;
        for (index, (&row, &width)) in self.rows.iter().zip(&widths).enumerate() {
            has_blanks |= self.put(&mut maze, legend, index as u32, row)?;
            if width == cols {
                continue;
            }
            let is_full_width = self.split_mode.width(self.lines[index].skip(indent)) >= cols;
            // An editor may have trimmed blanks from the end of a row, but Markdown may instead have removed stars.
            if width > cols
                || self.has_floor
                || self.split_mode == SplitMode::Listed
                || has_star_walls && !is_full_width
            {
                return Err(row.ragged(cols, width, has_star_walls));
            }
            if !is_full_width {
                reader.warn(Warning::RowsPadded);
            }
            maze.grid.open_rest_of_row(Cell::new(index as u32, width as u32));
        }
        self.warn_of_assumptions(reader, legend, cols, has_blanks);
        Ok(maze)
    }

    /// The number of bytes before the cells on each line, in a grid whose floor is blank.
    fn indent(&self) -> usize {
        let mut pairs = self.lines.iter().zip(&self.rows);
        pairs
            .find(|(_, row)| !row.is_empty() && self.split_mode.is_positional())
            .map_or(0, |(line, row)| row.at() - line.at())
    }

    #[inline(never)]
    fn columns(&self, widths: &[usize], sides: &[u64]) -> usize {
        let widest = widths.iter().copied().max().unwrap_or(0);
        if !self.has_floor && self.split_mode != SplitMode::Listed {
            // Rows may have lost blanks, so the longest sets the width, unless all the other lines agree on less.
            let indent = self.indent();
            let full_widths: Vec<_> = self.lines.iter().map(|line| self.split_mode.width(line.skip(indent))).collect();
            let length = usual_width(&full_widths);
            let has_one_outlier =
                full_widths.len() > 2 && full_widths.iter().filter(|&&other| other != length).count() == 1;
            return if has_one_outlier { widest.min(length) } else { widest };
        }
        let is_given = |width: &usize| sides.contains(&(*width as u64));
        let common = usual_width(widths);
        widths.iter().copied().find(is_given).filter(|_| !is_given(&common)).unwrap_or(common)
    }

    /// Reads one row, and returns whether it has a blank cell.
    fn put(&self, maze: &mut PartialMaze, legend: &Legend, index: u32, row: Span) -> Result<bool, Fault> {
        if self.split_mode == SplitMode::Packed {
            maze.put(legend, Cell::new(index, 0), row)?;
            return Ok(self.present.has(b' ') && row.contains(b' '));
        }
        if maze.put_spaced(legend, index, row, self.split_mode.gap_in(row)) {
            return Ok(false);
        }
        let mut has_blanks = false;
        for (col, field) in (0..).zip(self.split_mode.fields(row)) {
            let source = cell_in(field).map_err(|field| fault_in(field, legend))?;
            has_blanks |= source.is_empty();
            match source.first().map_or(Meaning::Open, |byte| legend.meaning(byte)) {
                Meaning::Wall => {}
                Meaning::Open => maze.grid.set(Cell::new(index, col), true),
                meaning => maze.mark(meaning, Cell::new(index, col), source)?,
            }
        }
        Ok(has_blanks)
    }

    #[inline(never)]
    fn warn_of_assumptions(&self, reader: &mut Reader, legend: &Legend, cols: usize, has_blanks: bool) {
        match self.split_mode {
            SplitMode::Spread => reader.warn(Warning::ColumnsAreSpacing),
            SplitMode::Wide(cells) => reader.warn(Warning::WideCells { width: cells.width as u32 }),
            SplitMode::Delimited { by, ends_rows } if self.rows.iter().all(|row| row.bytes.last() == Some(&by)) => {
                reader.warn(Warning::LastColumnBlank { is_open: !ends_rows });
            }
            _ => {}
        }
        if self.has_floor && has_blanks && !matches!(self.split_mode, SplitMode::Spread | SplitMode::Wide(_)) {
            reader.warn(Warning::SpacesAreOpen);
        }
        if !self.has_floor && self.split_mode.is_positional() && self.has_margin(cols) {
            reader.warn(Warning::MarginDropped);
        }
        if reader.named_walls().is_empty() && self.present.has(b'1') && legend.meaning(b'1') == Meaning::Wall {
            reader.warn(Warning::OneIsWall { swap_gives_route: false });
        }
        if reader.named_walls().is_empty() && legend.wall_kinds(self.present) > 1 {
            reader.warn(Warning::MixedWalls);
        }
    }

    fn has_margin(&self, cols: usize) -> bool {
        let indent = self.indent();
        indent > 0 || self.lines.iter().all(|line| self.split_mode.width(line.skip(indent)) > cols)
    }
}

/// A field of several characters either has a stray one or has lost the gap between two cells.
fn fault_in(field: Span, legend: &Legend) -> Fault {
    match field.skip(field.run(|byte| legend.meaning(byte) != Meaning::Unknown)) {
        stray if stray.is_empty() => field.fault(Cause::CellsRunTogether),
        stray => stray.unknown_character(),
    }
}
