//! A stretch of the cleaned text that knows where it lies, so that any fault can be pointed at.

use super::refusal::{Cause, Fault};
use std::ops::Range;

/// Stands where the clean-up removed something. It is white space, but never an indent or a cell.
pub const GONE: u8 = 0x0C;

/// Stands where the clean-up found that a space is an open cell. No UTF-8 text has this byte.
pub const FLOOR: u8 = 0xFF;

#[derive(Clone, Copy)]
pub struct Span<'a> {
    pub at: usize,
    pub bytes: &'a [u8],
}

impl<'a> Span<'a> {
    pub fn len(self) -> usize {
        self.bytes.len()
    }

    pub fn is_empty(self) -> bool {
        self.bytes.is_empty()
    }

    pub fn end(self) -> usize {
        self.at + self.len()
    }

    pub fn range(self) -> Range<usize> {
        self.at..self.end()
    }

    pub fn first(self) -> Option<u8> {
        self.bytes.first().copied()
    }

    pub fn skip(self, count: usize) -> Self {
        let count = count.min(self.len());
        Self { at: self.at + count, bytes: &self.bytes[count..] }
    }

    pub fn take(self, count: usize) -> Self {
        Self { at: self.at, bytes: &self.bytes[..count.min(self.len())] }
    }

    /// How many bytes at the front pass the test.
    pub fn run(self, test: impl Fn(u8) -> bool) -> usize {
        self.bytes.iter().take_while(|&&byte| test(byte)).count()
    }

    pub fn trim_start(self) -> Self {
        self.skip(self.len() - self.bytes.trim_ascii_start().len())
    }

    pub fn trim(self) -> Self {
        Self { at: self.at, bytes: self.bytes.trim_ascii_end() }.trim_start()
    }

    pub fn contains(self, byte: u8) -> bool {
        memchr::memchr(byte, self.bytes).is_some()
    }

    /// Compares without regard to case.
    pub fn starts_with(self, prefix: &str) -> bool {
        self.take(prefix.len()).is(prefix)
    }

    /// Compares without regard to case.
    pub fn is(self, word: &str) -> bool {
        self.bytes.eq_ignore_ascii_case(word.as_bytes())
    }

    /// The value of a run of digits; one too large for a `u64` saturates.
    pub fn number(self) -> Option<u64> {
        let digit = |sum: u64, &byte: &u8| {
            byte.is_ascii_digit().then(|| sum.saturating_mul(10).saturating_add(u64::from(byte - b'0')))
        };
        self.bytes.iter().try_fold(0, digit).filter(|_| !self.is_empty())
    }

    /// All up to the first line break.
    pub fn rest_of_line(self) -> Self {
        self.take(memchr::memchr(b'\n', self.bytes).unwrap_or(self.len()))
    }

    /// The lines that are not blank, with their indents but no trailing space.
    pub fn lines(self) -> Lines<'a> {
        Lines { rest: self }
    }

    /// The runs between white space.
    pub fn words(self) -> Words<'a> {
        Words { rest: self }
    }

    pub fn fault(self, cause: Cause) -> Fault {
        Fault::new(cause, self.range())
    }
}

#[derive(Clone)]
pub struct Lines<'a> {
    pub rest: Span<'a>,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Span<'a>;

    fn next(&mut self) -> Option<Span<'a>> {
        while !self.rest.is_empty() {
            let line = self.rest.rest_of_line();
            self.rest = self.rest.skip(line.len() + 1);
            let line = line.take(line.bytes.trim_ascii_end().len());
            if !line.is_empty() {
                let margin = line.take(line.run(|byte| byte <= b' '));
                return Some(line.skip(margin.bytes.iter().rposition(|&byte| byte == GONE).map_or(0, |at| at + 1)));
            }
        }
        None
    }
}

#[derive(Clone)]
pub struct Words<'a> {
    pub rest: Span<'a>,
}

impl<'a> Words<'a> {
    pub fn peek(&self) -> Option<Span<'a>> {
        self.clone().next()
    }

    pub fn is_at_line_end(&self) -> bool {
        matches!(self.rest.skip(self.rest.run(|byte| byte <= b' ' && byte != b'\n')).first(), None | Some(b'\n'))
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Span<'a>;

    fn next(&mut self) -> Option<Span<'a>> {
        let rest = self.rest.trim_start();
        // Rows are long words, so pass over eight bytes at a time while none is a space or below.
        let has_space = |eight: u64| eight.wrapping_sub(0x2121_2121_2121_2121) & !eight & 0x8080_8080_8080_8080 != 0;
        let eights = rest.bytes.as_chunks().0.iter();
        let mut length = 8 * eights.take_while(|&&eight| !has_space(u64::from_le_bytes(eight))).count();
        length += rest.skip(length).run(|byte| byte > b' ');
        self.rest = rest.skip(length);
        (length > 0).then(|| rest.take(length))
    }
}
