//! The clean-up that comes before every reader.
//!
//! Folding replaces characters, and can be replayed to find a place in the original. Every later step only
//! overwrites bytes where they stand, so the steps combine freely and places stay true.

mod array;
mod blank_rows;
mod fold;
mod margins;
mod statement;

pub use fold::fold_walls;
pub use statement::answers_in;

use super::span::{GONE, Span};
use serde::Serialize;
use std::borrow::Cow;
use std::ops::Range;

/// A kind of damage that was mended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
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
}

pub fn note(mended: &mut Vec<Damage>, damage: Damage) {
    if !mended.contains(&damage) {
        mended.push(damage);
    }
}

pub struct Sheet<'a> {
    pub original: &'a str,
    named_walls: &'a str,
    bytes: Cow<'a, [u8]>,
    /// The part of `bytes` that holds the mazes.
    body: Range<usize>,
    pub mended: Vec<Damage>,
    /// Where text begins that may have been meant as input, but was left out.
    pub ignored: Option<usize>,
    pub sample_output: Option<String>,
    pub was_array: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(original: &'a str, named_walls: &'a str) -> Self {
        let mut sheet = Self {
            original,
            named_walls,
            bytes: Cow::Borrowed(original.as_bytes()),
            body: 0..original.len(),
            mended: Vec::new(),
            ignored: None,
            sample_output: None,
            was_array: false,
        };
        // Most large texts are clean, and one quick pass shows it.
        let needs_care = fold::first_unusual(original.as_bytes()).is_some();
        if needs_care {
            sheet.bytes = Cow::Owned(fold::fold(original, named_walls, &mut sheet.mended));
            sheet.body = 0..sheet.bytes.len();
        }
        blank_rows::keep(&mut sheet);
        // Wrappers nest in any order. The bound keeps the time linear.
        for _ in 0..8 {
            sheet.drop_leading_blank_lines();
            let changed = margins::remove(&mut sheet, needs_care) || needs_care && statement::narrow(&mut sheet);
            if !changed {
                break;
            }
        }
        if needs_care {
            margins::remove_remarks(&mut sheet);
            array::flatten(&mut sheet);
        }
        sheet
    }

    pub fn body(&self) -> Span<'_> {
        Span { at: self.body.start, bytes: &self.bytes[self.body.clone()] }
    }

    /// Each step begins by looking at the first line, and none should have far to go.
    fn drop_leading_blank_lines(&mut self) {
        let blank = self.body().take(self.body().run(|byte| byte <= b' '));
        self.body.start += blank.bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    }

    /// Removes all but the line breaks in `range`.
    fn erase(&mut self, range: Range<usize>) {
        self.bytes.to_mut()[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = GONE);
    }

    /// Erases from each line of the body the part that `choose` returns.
    fn erase_from_lines(&mut self, choose: &dyn Fn(Span) -> Span) {
        let mut done = 0;
        while let Some(line) = self.body().skip(done).lines().next() {
            let (part, end) = (choose(line).range(), line.end());
            done = end - self.body.start;
            self.erase(part);
        }
    }

    pub fn original_range(&self, range: &Range<usize>) -> Range<usize> {
        let source = |at| fold::source_of(self.original, self.named_walls, at);
        let start = source(range.start).start;
        start..if range.is_empty() { start } else { source(range.end - 1).end }
    }

    /// Both from 1, for an offset in the original.
    pub fn line_and_column(&self, offset: usize) -> (u32, u32) {
        let (mut line, mut column, mut previous) = (1, 1, 0);
        for &byte in &self.original.as_bytes()[..offset] {
            match byte {
                b'\n' if previous == b'\r' => {}
                b'\n' | b'\r' => (line, column) = (line + 1, 1),
                0x80..0xC0 => {}
                _ => column += 1,
            }
            previous = byte;
        }
        (line, column)
    }

    pub fn line_number(&self, at: usize) -> u32 {
        self.line_and_column(self.original_range(&(at..at)).start).0
    }
}
