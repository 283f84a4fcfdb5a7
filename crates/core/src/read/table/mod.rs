//! Converts the rows of one bare grid or array to a maze: it splits them into cells, then gives each symbol a meaning.

mod blanks;
mod split_mode;
mod text_table;
mod wide;

pub use split_mode::{SplitMode, cell_in, first_item, is_quote, is_separator};

use super::alphabet::{self, Census};
use super::cause::{Cause, Fault, FaultDetails};
use super::legend::{CharacterSet, Legend, Meaning};
use super::partial::PartialMaze;
use super::reading::Reader;
use super::span::Span;
use text_table::TextTable;
use wide::WideCells;

/// A split of the rows, and the maze that it gives.
type Attempt<'a> = Result<(TextTable<'a>, PartialMaze), Fault>;

struct Lines<'a> {
    lines: &'a [Span<'a>],
    /// From a size line.
    sides: &'a [u64],
    present: CharacterSet,
    /// An array's split mode, which its syntax gives.
    split_mode: Option<SplitMode>,
}

/// Reads lines, some perhaps blank, with the split mode that fits best. `sides` come from a size line.
pub fn read_lines(reader: &mut Reader, lines: &[Span], sides: &[u64]) -> Result<PartialMaze, Fault> {
    Lines { lines, sides, present: characters_in(lines), split_mode: None }.read(reader)
}

/// Reads rows that hold nothing but cells.
pub fn read_rows(reader: &mut Reader, rows: &[Span], split_mode: SplitMode) -> Result<PartialMaze, Fault> {
    Lines { lines: rows, sides: &[], present: characters_in(rows), split_mode: Some(split_mode) }.read(reader)
}

/// Whether rows of `#` and `.` would be read as wide cells, unless a size line said otherwise.
pub fn has_wide_cells(rows: &str) -> bool {
    WideCells::of(&Vec::from_iter(Span { bytes: rows.as_bytes() }.lines()), &Legend::any(b"")).is_some()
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

impl<'a> Lines<'a> {
    /// Most grids need only the usual legend, which reads many cells at a time.
    fn read(&self, reader: &mut Reader) -> Result<PartialMaze, Fault> {
        let usual = Legend::of(self.lines, self.present, reader.named_walls());
        let earlier_warnings = reader.warnings.len();
        let attempt = self.with_usual_legend(reader, &usual);
        let is_doubtful = |table: &TextTable| match usual.wall_kinds(self.present) {
            0 => self.present.has(b'0') && self.present.has(b' ') && table.split_mode.is_positional(),
            kinds => kinds > 1 && reader.named_walls().is_empty(),
        };
        let usual_result = match attempt {
            Ok((table, maze)) if !is_doubtful(&table) && reader.cleaned.named_marks.is_none() => return Ok(maze),
            attempt => attempt.map(|(_, maze)| maze),
        };
        let usual_warnings = reader.warnings.split_off(earlier_warnings);
        let split = self.with_any_symbols(reader, &usual);
        reader.warnings.truncate(earlier_warnings);
        match (split, usual_result) {
            (Ok((table, maze)), _) => self.with_inferred_legend(reader, &table, maze.grid.cols() as usize, &usual),
            // A character that the grid is written in is not the fault.
            (Err(fault), Err(usual_fault)) if self.blames_common_character(&usual_fault) => Err(fault),
            (Err(_), usual_result) => {
                reader.warnings.extend(usual_warnings);
                usual_result
            }
        }
    }

    fn count(&self, test: impl Fn(u8) -> bool + Copy) -> usize {
        self.lines.iter().map(|line| line.count(test)).sum()
    }

    fn blames_common_character(&self, fault: &Fault) -> bool {
        let Cause::UnknownCharacter { character } = fault.cause else { return false };
        Legend::is_symbol(character as u8) && self.count(|byte| byte == character as u8) > 2
    }

    fn with_usual_legend(&self, reader: &mut Reader, legend: &Legend) -> Attempt<'a> {
        let has_floor = legend.has_floor(self.present);
        self.attempt(reader, legend, has_floor).or_else(|fault| {
            // One or two stray dots do not mean that the floor character is a dot.
            let is_floor = |byte| byte != b' ' && legend.meaning(byte) == Meaning::Open;
            let is_blank_cell = |pair: &[u8]| pair[0] == pair[1] && is_separator(pair[0]);
            let has_blanks =
                |line: &Span| line.indent() != self.lines[0].indent() || line.bytes.windows(2).any(is_blank_cell);
            let is_stray = has_floor
                && self.split_mode.is_none()
                && self.count(is_floor) <= 2
                && self.lines.iter().any(has_blanks);
            if is_stray { self.attempt(reader, legend, false) } else { Err(fault) }
        })
    }

    /// Splits the rows as if every symbol were a cell. Blanks are the floor if the rows cannot be read without that.
    fn with_any_symbols(&self, reader: &mut Reader, usual: &Legend) -> Attempt<'a> {
        let legend = usual.with_any_symbol();
        let with_floor = self.attempt(reader, &legend, true);
        let has_blank_cells =
            |table: &TextTable| table.rows.iter().any(|&row| table.split_mode.fields(row).any(Span::is_blank));
        let may_lack_floor = !usual.has_floor(self.present) || self.has_blanks_among_packed_cells();
        if !may_lack_floor || with_floor.as_ref().is_ok_and(|(table, _)| !has_blank_cells(table)) {
            return with_floor;
        }
        match self.attempt(reader, &legend, false) {
            // Short rows alone do not show that blanks are cells.
            Ok((table, _)) if !has_blank_cells(&table) => with_floor,
            without_floor => without_floor,
        }
    }

    /// Whether blanks are cells beside a visible floor character, as where a route is drawn with dots.
    fn has_blanks_among_packed_cells(&self) -> bool {
        let are_many = |test: fn(Span) -> bool| {
            let count = self.lines.iter().filter(|&&line| test(line)).count();
            count > 1 && 3 * count >= self.lines.len()
        };
        let is_delimited = self.present.has(b',') || self.present.has(b';');
        !is_delimited
            && are_many(|line| line.words().any(|word| cell_in(word).is_err()))
            && are_many(|line| line.trim().contains(b' '))
    }

    fn with_inferred_legend(
        &self,
        reader: &mut Reader,
        table: &TextTable,
        cols: usize,
        usual: &Legend,
    ) -> Result<PartialMaze, Fault> {
        let mut census = Census::new(reader.cleaned);
        let grid = table.symbols(cols, &mut census);
        let legend = alphabet::of_grid(reader, &census, &grid, usual);
        let symbols = census.described(&legend);
        let result = table.read(reader, &legend, self.sides).map_err(|mut fault| {
            let unknown = || symbols.iter().filter(|symbol| symbol.meaning == Meaning::Unknown);
            if matches!(fault.cause, Cause::UnknownCharacter { .. }) && unknown().any(|symbol| symbol.count > 1) {
                fault.cause = Cause::UnknownAlphabet { characters: unknown().map(|symbol| symbol.character).collect() };
            }
            fault.symbols.clone_from(&symbols);
            fault
        });
        if reader.symbols.is_empty() {
            reader.symbols = symbols;
        }
        result
    }

    fn attempt(&self, reader: &mut Reader, legend: &Legend, has_floor: bool) -> Attempt<'a> {
        let present = self.present;
        let mut lines = self.lines.to_vec();
        if let Some(split_mode) = self.split_mode {
            let table = TextTable { rows: lines.clone(), lines, split_mode, present, has_floor };
            return self.read_table(reader, legend, table);
        }
        if has_floor {
            blanks::drop_blank_lines(reader, &mut lines)
        } else {
            blanks::keep_blank_rows(reader, &mut lines)
        }
        let table = |split_mode| {
            let rows = blanks::without_margins(&lines, split_mode, has_floor);
            TextTable { lines: lines.clone(), rows, split_mode, present, has_floor }
        };
        let modes = SplitMode::possible(present, legend, has_floor);
        let mut tables: Vec<_> = modes.into_iter().map(table).filter(TextTable::is_possible).collect();
        // If gaps separate the cells and the grid reads cleanly, no other mode needs to be scored.
        let has_gaps = |table: &TextTable| has_floor && !table.split_mode.is_positional();
        for index in (0..tables.len().min(2)).take_while(|&index| has_gaps(&tables[index])).collect::<Vec<_>>() {
            if let Ok(maze) = tables[index].read(reader, legend, self.sides) {
                return Ok((tables.swap_remove(index), maze));
            }
        }
        let mismatches = |&index: &usize| match tables.len() {
            1 => 0,
            _ => tables[index].split_mode.mismatches(&tables[index].rows, legend, has_floor),
        };
        let best = (0..tables.len()).min_by_key(mismatches).ok_or_else(|| FaultDetails::new(Cause::NoMaze, 0..0))?;
        self.read_table(reader, legend, tables.swap_remove(best))
    }

    /// Packed characters may be wide cells, unless a size line counts each of them.
    fn read_table(&self, reader: &mut Reader, legend: &Legend, mut table: TextTable<'a>) -> Attempt<'a> {
        let rows = table.rows.len() as u64;
        let cols = table.rows.iter().map(|row| row.len() as u64).max().unwrap_or(0);
        if table.split_mode == SplitMode::Packed && self.sides != [rows, cols] && self.sides != [cols, rows] {
            table.split_mode = WideCells::of(&table.rows, legend).map_or(SplitMode::Packed, SplitMode::Wide);
        }
        table.read(reader, legend, self.sides).map(|maze| (table, maze))
    }
}
