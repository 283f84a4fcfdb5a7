//! The clean-up that comes before every reader.
//!
//! Folding replaces characters, and can be replayed to find a place in the original. Every later step only
//! overwrites bytes where they stand, so the steps combine freely and places stay true.

mod fold;
mod margins;
mod statement;

pub use statement::answers_in;

use super::span::{GONE, Span};
use fold::Folding;
use serde::Serialize;
use std::borrow::Cow;
use std::ops::Range;

/// A kind of damage that was mended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Damage {
    FullWidth,
    Typography,
    Markup,
    Statement,
    Comments,
    LineNumbers,
    OneLine,
    SpacedCells,
    Rulers,
}

pub fn note(mended: &mut Vec<Damage>, damage: Damage) {
    if !mended.contains(&damage) {
        mended.push(damage);
    }
}

/// Wrappers are looked for only in texts of up to this many lines, and this deep, which bounds the time.
const WRAPPED_LINES: usize = 1 << 20;
const DEEPEST: usize = 8;

/// A text less what wraps it.
pub struct Cleaned<'a> {
    pub original: &'a str,
    /// The user's wall characters, as they stand in the cleaned text. None of them is ever taken for a margin.
    pub named_walls: Vec<u8>,
    folding: Folding<'a>,
    bytes: Cow<'a, [u8]>,
    /// The offsets of the part that holds the mazes.
    body: Range<usize>,
    pub mended: Vec<Damage>,
    /// Where text begins that may have been meant as input, but was left out.
    pub ignored: Option<usize>,
    pub sample_output: Option<String>,
}

impl<'a> Cleaned<'a> {
    pub fn new(original: &'a str, named_walls: &'a str) -> Self {
        let (mut folding, mut mended) = (Folding::new(original, named_walls), Vec::new());
        // Most large texts are clean, and one quick pass shows it.
        let needs_care = fold::needs_care(original.as_bytes());
        let bytes = if needs_care { Cow::Owned(folding.fold(&mut mended)) } else { Cow::Borrowed(original.as_bytes()) };
        let named_walls = Folding::new(named_walls, named_walls).fold(&mut Vec::new());
        let body = 0..bytes.len();
        let mut cleaned =
            Self { original, named_walls, folding, bytes, body, mended, ignored: None, sample_output: None };
        let has_few_lines = cleaned.bytes.len() < WRAPPED_LINES || cleaned.body().line_breaks() < WRAPPED_LINES;
        // Wrappers nest in any order.
        for _ in 0..DEEPEST {
            cleaned.drop_leading_blank_lines();
            let has_margin = has_few_lines && margins::remove(&mut cleaned, needs_care);
            if !(has_margin || needs_care && statement::narrow(&mut cleaned)) {
                break;
            }
        }
        if needs_care && !cleaned.named_walls.contains(&b'/') {
            margins::remove_remarks(&mut cleaned);
        }
        cleaned
    }

    pub fn body(&self) -> Span<'_> {
        Span { bytes: &self.bytes[self.body.clone()] }
    }

    fn offsets(&self, places: &Range<usize>) -> Range<usize> {
        let [start, end] =
            [places.start, places.end].map(|at| at.saturating_sub(self.bytes.as_ptr().addr()).min(self.bytes.len()));
        start..end
    }

    fn narrow_to(&mut self, places: &Range<usize>) {
        self.body = self.offsets(places);
    }

    /// Each step begins by looking at the first line, and none should have far to go. Lines of blanks may be rows.
    fn drop_leading_blank_lines(&mut self) {
        const ROOM_FOR_ROWS: usize = 1 << 20;
        let blank = self.body().take(self.body().indent().saturating_sub(ROOM_FOR_ROWS));
        self.body.start += blank.len();
    }

    /// Removes all but the line breaks. The first erasure may move the text, and with it every place.
    fn erase(&mut self, places: &Range<usize>) {
        let range = self.offsets(places);
        self.bytes.to_mut()[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = GONE);
    }

    /// Erases from each line of the body the part that `choose` returns.
    fn erase_from_lines(&mut self, choose: &dyn Fn(Span) -> Span) {
        self.bytes.to_mut();
        let mut done = self.body().at();
        while let Some(line) = self.body().from(done).lines().next() {
            // With its trailing blanks, one of which may be the margin's.
            let line = self.body().from(line.at()).rest_of_line();
            let part = choose(line).range();
            done = line.end();
            self.erase(&part);
        }
    }

    pub fn original_range(&self, places: &Range<usize>) -> Range<usize> {
        let (range, source) = (self.offsets(places), |at| self.folding.source_of(at));
        let start = source(range.start).start;
        start..if range.is_empty() { start } else { source(range.end - 1).end }
    }

    /// Both from 1, for an offset in the original.
    pub fn line_and_column(&self, offset: usize) -> (u32, u32) {
        let before = &self.original.as_bytes()[..offset];
        let line_start = memchr::memrchr2(b'\n', b'\r', before).map_or(0, |at| at + 1);
        let before = Span { bytes: before };
        let mut breaks = before.line_breaks();
        if before.contains(b'\r') {
            let after = self.original.as_bytes().iter().skip(1).chain(b" ");
            breaks += before.bytes.iter().zip(after).filter(|&(&one, &next)| one == b'\r' && next != b'\n').count();
        }
        let characters = before.skip(line_start).count(|byte| !(0x80..0xC0).contains(&byte));
        (breaks as u32 + 1, characters as u32 + 1)
    }

    pub fn line_number(&self, at: usize) -> u32 {
        self.line_and_column(self.original_range(&(at..at)).start).0
    }
}
