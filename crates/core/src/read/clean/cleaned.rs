use super::cleanup_kind::CleanupKind;
use super::fold::Folding;
use crate::read::span::{ERASED, Span};
use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

/// A text with its wrappers, such as quote marks and code fences, removed.
pub struct CleanedText<'a> {
    pub original: &'a str,
    /// The user's wall characters, as they appear in the cleaned text. They are never treated as a margin.
    pub named_walls: Vec<u8>,
    /// The user's characters for the start and the end.
    pub named_marks: Option<[Option<u8>; 2]>,
    /// Characters that rows are written in, which do not make a line a title.
    pub row_symbols: Vec<u8>,
    /// Kept because each takes a replay of the folding, and a text may have 100,000 grids.
    pub(super) original_characters: [OnceCell<char>; 256],
    pub(super) folding: Folding<'a>,
    pub(super) bytes: Cow<'a, [u8]>,
    /// The offsets of the part that holds the mazes.
    pub(super) body: Range<usize>,
    pub repaired: Vec<CleanupKind>,
    /// The start of text that was left out, but may have been meant as input.
    pub ignored: Option<usize>,
    pub sample_output: Option<String>,
}

impl CleanedText<'_> {
    #[inline(never)]
    pub fn body(&self) -> Span<'_> {
        Span { bytes: &self.bytes[self.body.clone()] }
    }

    pub(super) fn offsets(&self, addresses: &Range<usize>) -> Range<usize> {
        let [start, end] = [addresses.start, addresses.end]
            .map(|at| at.saturating_sub(self.bytes.as_ptr().addr()).min(self.bytes.len()));
        start..end
    }

    pub(super) fn narrow_to(&mut self, addresses: &Range<usize>) {
        self.body = self.offsets(addresses);
    }

    /// Every step scans to the first line, so a huge blank prefix is dropped. Its end stays, as blank lines may be
    /// rows.
    pub(super) fn drop_leading_blank_lines(&mut self) {
        const KEPT_BYTES: usize = 1 << 20;
        let blank = self.body().take(self.body().indent().saturating_sub(KEPT_BYTES));
        self.body.start += blank.len();
    }

    /// Erases everything but line breaks. The first erasure may copy the text, which invalidates all addresses.
    pub(super) fn erase(&mut self, addresses: &Range<usize>) {
        let range = self.offsets(addresses);
        self.bytes.to_mut()[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = ERASED);
    }

    /// Erases from each line of the body the part that `choose` returns.
    pub(super) fn erase_from_lines(&mut self, choose: &dyn Fn(Span) -> Span) {
        self.bytes.to_mut();
        let mut done = self.body().at();
        while let Some(line) = self.body().from(done).lines().next() {
            // The line keeps its trailing blanks, because one of them may belong to the margin.
            let line = self.body().from(line.at()).rest_of_line();
            let part = choose(line).range();
            done = line.end();
            self.erase(&part);
        }
    }

    pub fn original_range(&self, addresses: &Range<usize>) -> Range<usize> {
        let range = self.offsets(addresses);
        let source = |at| self.folding.source_of(at);
        let start = source(range.start).start;
        start..if range.is_empty() { start } else { source(range.end - 1).end }
    }

    /// The character that became `symbol`, which occurs at an address. One that came from markup is left as it is.
    pub fn original_character(&self, symbol: u8, at: usize) -> char {
        *self.original_characters[usize::from(symbol)].get_or_init(|| {
            let mut characters = self.original.get(self.original_range(&(at..at + 1))).unwrap_or_default().chars();
            characters.next().filter(|_| characters.next().is_none()).unwrap_or(symbol.into())
        })
    }

    /// The line and the column, both from 1, of an offset in the original text.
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
