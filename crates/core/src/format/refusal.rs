//! Why a text cannot be read, and where.

use super::clean::Sheet;
use crate::cell::Cell;
use crate::judge::Judge;
use crate::maze::Mark;
use serde::Serialize;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Cause {
    #[error("the text is empty")]
    Empty,
    #[error("no maze found: expected a judge's input, or rows of walls and open cells")]
    NoMaze,
    #[error("the text is longer than 64 MiB")]
    TextTooLong,
    #[error("a text may hold at most 100,000 mazes")]
    TooManyMazes,
    #[error("a side must be 1 to 4,096 cells")]
    SideLimit,
    #[error("k must be at most 4,294,967,295")]
    KLimit,
    #[error("this row has {found} cells where {expected} are expected{}", hint(found < expected, LOST_CELLS))]
    RaggedRow { expected: u32, found: u32 },
    #[error("the maze ends after {found} of its {expected} rows")]
    TooFewRows { expected: u32, found: u32 },
    #[error("the maze has more than the {expected} rows that its header gives")]
    TooManyRows { expected: u32 },
    #[error("the header's numbers are in the wrong order: {}; exchange them", header_order(*judge))]
    HeaderOrder { judge: Judge },
    #[error("expected a maze's header: {}", header_order(*judge))]
    NoHeader { judge: Judge },
    #[error("the size line does not fit the grid below it, which has {rows} rows and {cols} columns")]
    SizeLine { rows: u32, cols: u32 },
    #[error("expected five numbers after the grid: k x1 y1 x2 y2")]
    NoQuery,
    #[error("the count promises {expected} mazes, but the text has {found}; add the rest or lower the count")]
    TooFewMazes { expected: u32, found: u32 },
    #[error("a second {mark}; a maze has only one")]
    SecondMark { mark: Mark },
    #[error("this maze has no {mark}; POJ 3083 needs one S and one E")]
    NoMark { mark: Mark },
    #[error("{character:?} is not a wall, an open cell or a mark here")]
    UnknownCharacter { character: char },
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

const LOST_CELLS: &str = "; if Markdown ate its asterisks, copy it from a code block";

fn hint(applies: bool, text: &str) -> &str {
    if applies { text } else { "" }
}

fn header_order(judge: Judge) -> &'static str {
    match judge {
        Judge::Poj3083 => "POJ 3083 gives the width, then the height",
        Judge::Hdu1728 => "HDU 1728 gives the rows (height), then the columns (width)",
    }
}

/// A text that cannot be read without guessing. It displays as the line and the cause, in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct Refusal {
    /// The line of the original text, from 1.
    pub line: u32,
    /// The character in that line, from 1.
    pub column: u32,
    /// How many characters are at fault.
    #[doc(hidden)]
    pub length: u32,
    #[doc(hidden)]
    pub cause: Cause,
    /// The whole text with the obvious mend made, where there is one.
    #[doc(hidden)]
    pub mended: Option<String>,
}

impl Refusal {
    #[doc(hidden)]
    pub fn of_whole_text(cause: Cause) -> Self {
        Self { line: 1, column: 1, length: 0, cause, mended: None }
    }
}

/// A refusal whose place is still an offset in the cleaned text.
pub struct Fault {
    pub cause: Cause,
    place: Range<usize>,
    /// Pairs of words, in the text's order, whose exchange mends it.
    exchanges: Vec<[Range<usize>; 2]>,
}

impl Fault {
    pub fn new(cause: Cause, place: Range<usize>) -> Self {
        Self { cause, place, exchanges: Vec::new() }
    }

    pub fn mended_by(self, exchanges: Vec<[Range<usize>; 2]>) -> Self {
        Self { exchanges, ..self }
    }

    pub fn locate(self, sheet: &Sheet) -> Refusal {
        let text = sheet.original;
        let between = |from: usize, to: usize| text.get(from..to).unwrap_or_default();
        let place = sheet.original_range(&self.place);
        let (line, column) = sheet.line_and_column(place.start);
        let mut faulty = between(place.start, place.end).chars().take_while(|&c| c != '\n' && c != '\r');
        let cause = match self.cause {
            Cause::UnknownCharacter { character } => {
                Cause::UnknownCharacter { character: faulty.clone().next().unwrap_or(character) }
            }
            cause => cause,
        };
        let mended = (!self.exchanges.is_empty()).then(|| {
            let (mut mended, mut copied) = (String::with_capacity(text.len()), 0);
            for [first, second] in &self.exchanges {
                let (first, second) = (sheet.original_range(first), sheet.original_range(second));
                let pieces = [copied..first.start, second.clone(), first.end..second.start, first];
                mended.extend(pieces.map(|piece| between(piece.start, piece.end)));
                copied = second.end;
            }
            mended + between(copied, text.len())
        });
        Refusal { line, column, length: faulty.by_ref().count() as u32, cause, mended }
    }
}
