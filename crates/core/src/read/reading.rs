//! The options and the results of reading, and the state that all the readers share.

use super::alphabet::SymbolInfo;
use super::cause::{Cause, Fault};
use super::clean::{CleanedText, CleanupKind};
use super::partial::{PartialMaze, misplacement};
use super::span::Span;
use super::warning::Warning;
use crate::cell::Cell;
use crate::grid::Grid;
use crate::maze::{Mark, Maze};
use serde::{Deserialize, Serialize};

pub const MAX_MAZES: usize = 100_000;
/// The limit on cells in all of a text's mazes. Short rows are padded, so the text's length is no bound.
pub const MAX_CELLS: usize = 1 << 26;
/// A shorter row counts as this many cells, because it takes as long to read.
const MIN_ROW_CELLS: usize = 16;

/// The kind of input that a text was read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum InputForm {
    Judge,
    Grid,
    Array,
    Rails,
    MovingAi,
    Picture,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct NamedMarks {
    pub start: Option<char>,
    pub end: Option<char>,
}

/// Settings that override what the text says, in every maze.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct Options {
    pub start: Option<Cell>,
    pub end: Option<Cell>,
    pub k: Option<u32>,
    /// The characters that are walls in a bare grid or an array. Any other that is no mark is then open.
    pub walls: Option<String>,
    /// The characters of the start and the end there, in place of any that would be inferred.
    pub marks: Option<NamedMarks>,
    /// The index, from 0, of the only maze that `start` and `end` apply to.
    pub case: Option<usize>,
    /// The id of the format to try first. A format with no count is tried only if it is named here.
    pub problem: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub form: InputForm,
    /// The problem's id, if the text is a judge's input.
    pub problem: Option<&'static str>,
    /// At least one maze.
    pub mazes: Vec<Maze>,
    pub warnings: Vec<Warning>,
    pub repaired: Vec<CleanupKind>,
    /// The expected output, where the text came with one.
    pub sample_output: Option<String>,
    /// The characters of the first grid whose alphabet is not a usual one.
    pub symbols: Vec<SymbolInfo>,
}

/// The result of reading a text as one form, and how many things that form fails to explain.
pub struct Candidate {
    pub unexplained: u32,
    pub result: Result<Reading, Fault>,
}

impl Candidate {
    /// A candidate for a form that cannot be confused with any other.
    pub fn certain(result: Result<Reading, Fault>) -> Self {
        Self { unexplained: 0, result }
    }

    /// A failed result counts as one unexplained thing, plus `others`.
    pub fn new(result: Result<Reading, Fault>, others: impl FnOnce() -> u32) -> Self {
        Self { unexplained: if result.is_ok() { 0 } else { 1 + others() }, result }
    }

    /// A placeholder that any real candidate beats.
    pub fn none(text: Span) -> Self {
        Self { unexplained: u32::MAX, result: Err(text.fault(Cause::NoMaze)) }
    }

    pub fn consider(&mut self, other: Self) {
        if other.unexplained < self.unexplained {
            *self = other;
        }
    }

    /// Whether no other form could do better.
    pub fn is_final(&self) -> bool {
        self.unexplained == 0 || self.result.as_ref().is_err_and(|fault| fault.cause.is_about_whole_text())
    }
}

/// The cleaned text, the options, and what one candidate has read so far.
#[derive(Clone)]
pub struct Reader<'a> {
    pub cleaned: &'a CleanedText<'a>,
    pub options: &'a Options,
    pub mazes: Vec<Maze>,
    pub repaired: Vec<CleanupKind>,
    pub sample_output: Option<String>,
    pub symbols: Vec<SymbolInfo>,
    pub warnings: Vec<Warning>,
    ignored: Option<usize>,
    cells: usize,
}

impl<'a> Reader<'a> {
    pub fn new(cleaned: &'a CleanedText<'a>, options: &'a Options) -> Self {
        let repaired = cleaned.repaired.clone();
        let sample_output = cleaned.sample_output.clone();
        let ignored = cleaned.ignored;
        Self {
            cleaned,
            options,
            mazes: Vec::new(),
            repaired,
            sample_output,
            symbols: Vec::new(),
            warnings: Vec::new(),
            ignored,
            cells: 0,
        }
    }

    pub fn named_walls(&self) -> &'a [u8] {
        &self.cleaned.named_walls
    }

    /// Keeps the first warning of each kind.
    #[inline(never)]
    pub fn warn(&mut self, warning: Warning) {
        if !self.warnings.iter().any(|given| std::mem::discriminant(given) == std::mem::discriminant(&warning)) {
            self.warnings.push(warning);
        }
    }

    /// Records skipped text, so that the user gets a warning.
    pub fn ignore(&mut self, text: Span) {
        self.ignored = Some(self.ignored.map_or(text.at(), |earlier| earlier.min(text.at())));
    }

    /// Adds a maze whose text begins with `source`. Its marks come from the options, else the text, else the border.
    pub fn add(&mut self, maze: PartialMaze, k: Option<u32>, source: Span) -> Result<(), Fault> {
        self.cells += maze.grid.rows() as usize * (maze.grid.cols() as usize).max(MIN_ROW_CELLS);
        if self.mazes.len() == MAX_MAZES || self.cells > MAX_CELLS {
            return Err(source.fault(if self.cells > MAX_CELLS { Cause::TooManyCells } else { Cause::TooManyMazes }));
        }
        let is_selected = self.options.case.is_none_or(|case| case == self.mazes.len());
        let given = |option: Option<Cell>, mark| option.filter(|_| is_selected).or(maze.cell_of(mark));
        let (start, end) = match (given(self.options.start, Mark::Start), given(self.options.end, Mark::End)) {
            (Some(start), Some(end)) => (start, end),
            (start, end) => self.choose_marks(&maze.grid, start, end).ok_or_else(|| source.fault(Cause::NoOpenCell))?,
        };
        let grid = maze.grid;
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
                let first = start.or_else(|| grid.open_cells().find(is_free)).or(given)?;
                return Some((first, end.or_else(|| grid.open_cells().rfind(is_free)).unwrap_or(first)));
            }
        };
        self.warn(Warning::MarksAtOpenings);
        Some((start.unwrap_or(first), end.unwrap_or(last)))
    }

    pub fn finish(self, form: InputForm) -> Reading {
        let Self { cleaned, mazes, mut warnings, repaired, sample_output, symbols, ignored, .. } = self;
        if let Some(at) = ignored {
            warnings.insert(0, Warning::TextIgnored { line: cleaned.line_number(at) });
        }
        Reading { form, problem: None, mazes, warnings, repaired, sample_output, symbols }
    }
}
