//! Why a text cannot be read.

use super::alphabet::SymbolInfo;
use super::span::Span;
use crate::cell::Cell;
use crate::maze::Mark;
use serde::Serialize;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Cause {
    #[error("the text is empty")]
    Empty,
    #[error("no maze found: expected a judge's input, or rows of walls and open cells")]
    NoMaze,
    #[error("no problem has that id")]
    UnknownProblem,
    #[error("the text is longer than 64 MiB")]
    TextTooLong,
    #[error("a text may hold at most 100,000 mazes")]
    TooManyMazes,
    #[error("a text's mazes may have at most 67,108,864 cells in all, a row counting as at least 16")]
    TooManyCells,
    #[error("a side must be 1 to 4,096 cells")]
    SideLimit,
    #[error("k must be at most 4,294,967,295")]
    KLimit,
    #[error(
        "this row has {found} cells where {expected} are expected{}",
        if *may_have_lost_stars { "; if Markdown ate its asterisks, copy it from a code block" } else { "" }
    )]
    RaggedRow { expected: u32, found: u32, may_have_lost_stars: bool },
    #[error("the maze ends after {found} of its {expected} rows")]
    TooFewRows { expected: u32, found: u32 },
    #[error("the maze has more than the {expected} rows that its header gives")]
    TooManyRows { expected: u32 },
    #[error("the header's numbers are in the wrong order: {order}; exchange them")]
    HeaderOrder { order: HeaderOrder },
    #[error("the header does not fit the grid below it, which has {rows} rows and {cols} columns: {order}")]
    HeaderSize { order: HeaderOrder, rows: u32, cols: u32 },
    #[error("expected a maze's header, two numbers with a space between them: {order}")]
    NoHeader { order: HeaderOrder },
    #[error("expected the number of mazes")]
    NotACount,
    #[error("these numbers are neither a grid's size, nor a start and an end under one")]
    StrayNumbers,
    #[error("the other rows are numbered in turn, and this one is not")]
    RowNumber,
    #[error("this is outside the brackets or quotes of the array's rows")]
    OutsideRow,
    #[error("this quote is not closed")]
    OpenQuote,
    #[error("the size line does not fit the grid below it, which has {rows} rows and {cols} columns")]
    SizeLine { rows: u32, cols: u32 },
    #[error("expected five numbers after the grid: k x1 y1 x2 y2")]
    NoQuery,
    #[error("the count promises {expected} mazes, but the text has {found}; add the rest or lower the count")]
    TooFewMazes { expected: u32, found: u32 },
    #[error("a second {mark}; a maze has only one, and the other is at {other}")]
    SecondMark { mark: Mark, other: Cell },
    #[error("this maze has no {mark}; {judge} needs one S and one E")]
    NoMark { mark: Mark, judge: &'static str },
    #[error("{judge} has no S or E in its grid: the start and the end are in the line after it")]
    MarkInGrid { judge: &'static str },
    #[error("{} is not a wall, an open cell or a mark here", quoted(*character))]
    UnknownCharacter { character: char },
    #[error("the meaning of {} is unknown; name the characters that are walls", listed(characters))]
    UnknownAlphabet { characters: String },
    #[error("this is an SVG drawing, which cannot be read; a PNG or a screenshot of it can")]
    Svg,
    #[error("this is a PDF file, which cannot be read; a screenshot of the maze can")]
    Pdf,
    #[error("this is a workbook, a document or another ZIP archive; save the maze as CSV or plain text")]
    Zip,
    #[error("these cells have lost the gap between them, which the others have")]
    CellsRunTogether,
    #[error("the {mark}, {cell}, is outside the grid of {rows} rows and {cols} columns")]
    Outside { mark: Mark, cell: Cell, rows: u32, cols: u32 },
    #[error("the {mark}, {cell}, is on a wall")]
    OnWall { mark: Mark, cell: Cell },
    #[error(
        "the {mark}, {cell}, is {}; x is the column and y the row, and with x and y exchanged both points fit",
        if *wall { "on a wall" } else { "outside the grid" }
    )]
    AxesExchanged { mark: Mark, cell: Cell, wall: bool },
    #[error("the maze has no open cell")]
    NoOpenCell,
    #[error("the drawing's posts and rails do not line up here")]
    CrookedRails,
}

/// A character that would corrupt a terminal or a line of text is shown as its code point.
fn quoted(character: char) -> String {
    let is_unprintable =
        character.is_control() || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    if is_unprintable { format!("U+{:04X}", u32::from(character)) } else { format!("'{character}'") }
}

fn listed(characters: &str) -> String {
    const MAX_LISTED: usize = 12;
    let listed = Vec::from_iter(characters.chars().take(MAX_LISTED).map(quoted)).join(", ");
    if characters.chars().count() > MAX_LISTED { listed + " and others" } else { listed }
}

impl Cause {
    /// Whether the file is of a type that holds no maze text, so that no line of it is at fault.
    pub fn is_file_type(&self) -> bool {
        matches!(self, Self::Svg | Self::Pdf | Self::Zip)
    }

    /// Whether the cause applies whichever form the text is read as.
    pub(super) fn is_about_whole_text(&self) -> bool {
        matches!(self, Self::TooManyCells)
    }
}

/// Which side a judge's header gives first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct HeaderOrder {
    pub judge: &'static str,
    pub is_width_first: bool,
}

impl std::fmt::Display for HeaderOrder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let sides =
            if self.is_width_first { "width, then the height" } else { "rows (height), then the columns (width)" };
        write!(f, "{} gives the {sides}", self.judge)
    }
}

/// The replacement text in a repair.
pub enum Patch {
    Text(&'static str),
    CopyOf(Range<usize>),
}

/// A read error. Boxing keeps the many results that carry it small.
pub type Fault = Box<FaultDetails>;

/// A cause, with its range in the cleaned text.
pub struct FaultDetails {
    pub cause: Cause,
    pub range: Range<usize>,
    /// Replacements that might repair the fault, in text order.
    pub repair: Vec<(Range<usize>, Patch)>,
    pub symbols: Vec<SymbolInfo>,
}

impl FaultDetails {
    #[inline(never)]
    pub fn new(cause: Cause, range: Range<usize>) -> Fault {
        Box::new(Self { cause, range, repair: Vec::new(), symbols: Vec::new() })
    }

    fn patched(mut self: Box<Self>, span: Span, patch: Patch) -> Fault {
        self.repair.push((span.range(), patch));
        self
    }

    pub fn repaired_by(self: Box<Self>, span: Span, text: &'static str) -> Fault {
        self.patched(span, Patch::Text(text))
    }

    pub fn repaired_by_exchange(self: Box<Self>, first: Span, second: Span) -> Fault {
        self.patched(first, Patch::CopyOf(second.range())).patched(second, Patch::CopyOf(first.range()))
    }
}

impl Span<'_> {
    pub fn fault(self, cause: Cause) -> Fault {
        FaultDetails::new(cause, self.range())
    }

    /// A fault at the span's first character.
    pub fn unknown_character(self) -> Fault {
        self.take(1).fault(Cause::UnknownCharacter { character: self.first().unwrap_or(b'?').into() })
    }

    pub fn ragged(self, expected: usize, found: usize, has_star_walls: bool) -> Fault {
        let may_have_lost_stars = has_star_walls && found < expected;
        self.fault(Cause::RaggedRow { expected: expected as u32, found: found as u32, may_have_lost_stars })
    }
}
