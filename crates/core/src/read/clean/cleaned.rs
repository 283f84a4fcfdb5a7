use super::damage::CleanupKind;
use super::fold::Folding;
use crate::read::span::{GONE, Span};
use std::borrow::Cow;
use std::ops::Range;

/// A text less what wraps it.
pub struct CleanedText<'a> {
    pub original: &'a str,
    /// The user's wall characters, as they stand in the cleaned text. None of them is ever taken for a margin.
    pub named_walls: Vec<u8>,
    pub(super) folding: Folding<'a>,
    pub(super) bytes: Cow<'a, [u8]>,
    /// The offsets of the part that holds the mazes.
    pub(super) body: Range<usize>,
    pub repaired: Vec<CleanupKind>,
    /// Where text begins that may have been meant as input, but was left out.
    pub ignored: Option<usize>,
    pub sample_output: Option<String>,
}

impl CleanedText<'_> {
    pub fn body(&self) -> Span<'_> {
        Span { bytes: &self.bytes[self.body.clone()] }
    }

    pub(super) fn offsets(&self, places: &Range<usize>) -> Range<usize> {
        let [start, end] =
            [places.start, places.end].map(|at| at.saturating_sub(self.bytes.as_ptr().addr()).min(self.bytes.len()));
        start..end
    }

    pub(super) fn narrow_to(&mut self, places: &Range<usize>) {
        self.body = self.offsets(places);
    }

    /// Each step begins by looking at the first line, and none should have far to go. Lines of blanks may be rows.
    pub(super) fn drop_leading_blank_lines(&mut self) {
        const ROOM_FOR_ROWS: usize = 1 << 20;
        let blank = self.body().take(self.body().indent().saturating_sub(ROOM_FOR_ROWS));
        self.body.start += blank.len();
    }

    /// Removes all but the line breaks. The first erasure may move the text, and with it every place.
    pub(super) fn erase(&mut self, places: &Range<usize>) {
        let range = self.offsets(places);
        self.bytes.to_mut()[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = GONE);
    }

    /// Erases from each line of the body the part that `choose` returns.
    pub(super) fn erase_from_lines(&mut self, choose: &dyn Fn(Span) -> Span) {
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
        let range = self.offsets(places);
        let source = |at| self.folding.source_of(at);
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
