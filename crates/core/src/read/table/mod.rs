//! Converts the rows of one bare grid or array to a maze.

mod blanks;
mod split_mode;

pub use split_mode::{SplitMode, cell_in, first_item, is_quote, is_separator};

use super::cause::{Cause, Fault, FaultDetails};
use super::legend::{CharacterSet, Legend, Meaning, WALLS};
use super::partial::{PartialMaze, usual_width};
use super::reading::Reader;
use super::span::Span;
use super::warning::Warning;
use crate::cell::Cell;

struct TextTable<'a> {
    /// `lines` are as they appear in the text, and `rows` are the parts of them that hold cells.
    lines: &'a [Span<'a>],
    rows: Vec<Span<'a>>,
    split_mode: SplitMode,
    present: CharacterSet,
    legend: &'a Legend,
    has_floor: bool,
}

/// Reads lines, some perhaps blank, with the split mode that fits best. `sides` come from a size line.
pub fn read_lines(reader: &mut Reader, lines: &[Span], sides: &[u64]) -> Result<PartialMaze, Fault> {
    let present = characters_in(lines);
    let legend = &Legend::of(lines, present, reader.named_walls());
    let has_floor = legend.has_floor(present);
    read_with(reader, lines.to_vec(), sides, present, legend, has_floor).or_else(|fault| {
        // One or two stray dots do not mean that the floor character is a dot.
        let is_floor = |byte| byte != b' ' && legend.meaning(byte) == Meaning::Open;
        let is_blank_cell = |pair: &[u8]| pair[0] == pair[1] && is_separator(pair[0]);
        let has_blanks =
            || lines.iter().any(|line| line.indent() != lines[0].indent() || line.bytes.windows(2).any(is_blank_cell));
        let is_stray = has_floor && lines.iter().map(|line| line.count(is_floor)).sum::<usize>() <= 2 && has_blanks();
        if is_stray { read_with(reader, lines.to_vec(), sides, present, legend, false) } else { Err(fault) }
    })
}

/// Most rows contain only the wall and floor characters of an earlier row, so a fast test skips them.
fn characters_in(rows: &[Span]) -> CharacterSet {
    let mut distinct_rows = Vec::new();
    let mut known = None;
    for &row in rows {
        if !known.is_some_and(|(one, other)| row.is_made_of(one, other)) {
            distinct_rows.push(row);
            let pair = |one| Some((one, row.skip(row.run(|byte| byte == one)).first()?));
            known = row.first().and_then(pair).or(known);
        }
    }
    CharacterSet::of(&distinct_rows)
}

fn read_with(
    reader: &mut Reader,
    mut lines: Vec<Span>,
    sides: &[u64],
    present: CharacterSet,
    legend: &Legend,
    has_floor: bool,
) -> Result<PartialMaze, Fault> {
    if has_floor {
        blanks::drop_blank_lines(reader, &mut lines)
    } else {
        blanks::keep_blank_rows(reader, &mut lines)
    }
    let table = |split_mode| TextTable {
        lines: &lines,
        rows: blanks::without_margins(&lines, split_mode, has_floor),
        split_mode,
        present,
        legend,
        has_floor,
    };
    let mut tables: Vec<_> =
        SplitMode::possible(present, legend, has_floor).into_iter().map(table).filter(TextTable::is_possible).collect();
    // If gaps separate the cells and the grid reads cleanly, no other mode needs to be scored.
    let has_gaps =
        |table: &&TextTable| has_floor && matches!(table.split_mode, SplitMode::Words | SplitMode::Delimited { .. });
    if let Some(maze) = tables.iter().take(2).take_while(has_gaps).find_map(|table| table.read(reader, sides).ok()) {
        return Ok(maze);
    }
    if tables.len() > 1 {
        let best =
            (0..tables.len()).min_by_key(|&at| tables[at].split_mode.mismatches(&tables[at].rows, legend, has_floor));
        tables.swap(0, best.unwrap_or(0));
    }
    tables.first().ok_or_else(|| FaultDetails::new(Cause::NoMaze, 0..0))?.read(reader, sides)
}

/// Reads rows that hold nothing but cells.
pub fn read_rows(reader: &mut Reader, rows: &[Span], split_mode: SplitMode) -> Result<PartialMaze, Fault> {
    let present = characters_in(rows);
    let legend = &Legend::of(rows, present, reader.named_walls());
    TextTable { lines: rows, rows: rows.to_vec(), split_mode, present, legend, has_floor: legend.has_floor(present) }
        .read(reader, &[])
}

impl TextTable<'_> {
    /// Checks every row, because scoring sees only the first rows, where a wide maze of blanks may happen to have a
    /// blank in every second column.
    fn is_possible(&self) -> bool {
        let is_spread = |row: &Span| row.bytes.iter().skip(1).step_by(2).all(|&byte| byte == b' ');
        self.split_mode != SplitMode::Spread
            || self.has_floor
            || self.rows.iter().all(is_spread) && self.rows.iter().any(|row| row.len() > 2)
    }

    fn read(&self, reader: &mut Reader, sides: &[u64]) -> Result<PartialMaze, Fault> {
        let widths: Vec<_> = self.rows.iter().map(|&row| self.split_mode.width(row)).collect();
        let cols = self.columns(&widths, sides);
        let first = self.rows.first().copied().ok_or_else(|| FaultDetails::new(Cause::NoMaze, 0..0))?;
        let mut maze = PartialMaze::new(self.rows.len() as u64, cols as u64, first)?;
        let has_star_walls = self.present.has(b'*') && self.legend.meaning(b'*') == Meaning::Wall;
        let indent = self.indent();
        let mut has_blanks = false;
        for (index, (&row, &width)) in self.rows.iter().zip(&widths).enumerate() {
            has_blanks |= self.put(&mut maze, index as u32, row)?;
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
        self.warn_of_assumptions(reader, cols, has_blanks);
        Ok(maze)
    }

    /// The number of bytes before the cells on each line, in a grid whose floor is blank.
    fn indent(&self) -> usize {
        let mut pairs = self.lines.iter().zip(&self.rows);
        pairs
            .find(|(_, row)| !row.is_empty() && matches!(self.split_mode, SplitMode::Packed | SplitMode::Spread))
            .map_or(0, |(line, row)| row.at() - line.at())
    }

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
    fn put(&self, maze: &mut PartialMaze, index: u32, row: Span) -> Result<bool, Fault> {
        if self.split_mode == SplitMode::Packed {
            maze.put(self.legend, Cell::new(index, 0), row)?;
            return Ok(self.present.has(b' ') && row.contains(b' '));
        }
        if maze.put_spaced(self.legend, index, row, self.split_mode.gap_in(row)) {
            return Ok(false);
        }
        let mut has_blanks = false;
        for (col, field) in (0..).zip(self.split_mode.fields(row)) {
            let source = cell_in(field).map_err(|field| self.fault_in(field))?;
            has_blanks |= source.is_empty();
            match source.first().map_or(Meaning::Open, |byte| self.legend.meaning(byte)) {
                Meaning::Wall => {}
                Meaning::Open => maze.grid.set(Cell::new(index, col), true),
                meaning => maze.mark(meaning, Cell::new(index, col), source)?,
            }
        }
        Ok(has_blanks)
    }

    /// A field of several characters either has a stray one or has lost the gap between two cells.
    fn fault_in(&self, field: Span) -> Fault {
        match field.skip(field.run(|byte| self.legend.meaning(byte) != Meaning::Unknown)) {
            stray if stray.is_empty() => field.fault(Cause::CellsRunTogether),
            stray => stray.unknown_character(),
        }
    }

    fn warn_of_assumptions(&self, reader: &mut Reader, cols: usize, has_blanks: bool) {
        match self.split_mode {
            SplitMode::Spread => reader.warn(Warning::ColumnsAreSpacing),
            SplitMode::Delimited { by, ends_rows } if self.rows.iter().all(|row| row.bytes.last() == Some(&by)) => {
                reader.warn(Warning::LastColumnBlank { is_open: !ends_rows });
            }
            _ => {}
        }
        if self.has_floor && has_blanks && self.split_mode != SplitMode::Spread {
            reader.warn(Warning::SpacesAreOpen);
        }
        if !self.has_floor && matches!(self.split_mode, SplitMode::Packed | SplitMode::Spread) && self.has_margin(cols)
        {
            reader.warn(Warning::MarginDropped);
        }
        // The sign of an exponent is no wall.
        let is_used = |&&wall: &&u8| {
            self.present.has(wall)
                && self.legend.meaning(wall) == Meaning::Wall
                && (wall != b'+' || !self.present.has(b'0'))
        };
        if reader.named_walls().is_empty() && self.present.has(b'1') {
            reader.warn(Warning::OneIsWall { swap_gives_route: false });
        }
        if reader.named_walls().is_empty() && WALLS.iter().filter(is_used).count() > 1 {
            reader.warn(Warning::MixedWalls);
        }
    }

    fn has_margin(&self, cols: usize) -> bool {
        let indent = self.indent();
        indent > 0 || self.lines.iter().all(|line| self.split_mode.width(line.skip(indent)) > cols)
    }
}
