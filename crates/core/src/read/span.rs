//! A slice of the cleaned text that knows its position, so that any fault can be located.

use crate::read::bytes;
use std::ops::Range;

/// Replaces bytes that the clean-up removed. It counts as white space, but never as an indent or a cell.
pub const ERASED: u8 = 0x0C;

/// Far longer than any row. A longer line is split into pieces, so that examining a line stays cheap.
const MAX_LINE_BYTES: usize = 1 << 22;
const MAX_DIGITS: usize = 8192;

/// Positions in the text are memory addresses, which only `CleanedText` converts to offsets. A span is therefore two
/// words and passes in registers; a third word would make the readers' code much larger. For the same reason, the
/// methods that loop are not inlined.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    pub bytes: &'a [u8],
}

impl<'a> Span<'a> {
    pub fn at(self) -> usize {
        self.bytes.as_ptr().addr()
    }

    pub fn len(self) -> usize {
        self.bytes.len()
    }

    pub fn is_empty(self) -> bool {
        self.bytes.is_empty()
    }

    pub fn end(self) -> usize {
        self.at() + self.len()
    }

    pub fn range(self) -> Range<usize> {
        self.at()..self.end()
    }

    pub fn first(self) -> Option<u8> {
        self.bytes.first().copied()
    }

    pub fn skip(self, count: usize) -> Self {
        let count = count.min(self.len());
        Self { bytes: &self.bytes[count..] }
    }

    pub fn take(self, count: usize) -> Self {
        Self { bytes: &self.bytes[..count.min(self.len())] }
    }

    /// The number of leading bytes that pass the test.
    pub fn run(self, test: impl Fn(u8) -> bool) -> usize {
        self.bytes.iter().take_while(|&&byte| test(byte)).count()
    }

    pub fn trim_start(self) -> Self {
        self.skip(self.indent())
    }

    pub fn trim_end(self) -> Self {
        Self { bytes: self.bytes.trim_ascii_end() }
    }

    #[inline(never)]
    pub fn trim(self) -> Self {
        self.trim_end().trim_start()
    }

    pub fn is_blank(self) -> bool {
        self.indent() == self.len()
    }

    #[inline(never)]
    pub fn indent(self) -> usize {
        // A text may have megabytes of blank lines, which every step has to skip first.
        let is_blank = |chunk: &&[u8; 32]| chunk.iter().fold(true, |all, &byte| all & (byte <= b' '));
        let is_far =
            self.first().is_some_and(|byte| byte <= b' ') && self.bytes.get(31).is_some_and(|&byte| byte <= b' ');
        let far = if is_far { 32 * self.bytes.as_chunks().0.iter().take_while(is_blank).count() } else { 0 };
        far + self.skip(far).run(|byte| byte <= b' ')
    }

    /// The part from an address onward.
    pub fn from(self, at: usize) -> Self {
        self.skip(at.saturating_sub(self.at()))
    }

    /// The part before an address.
    pub fn until(self, end: usize) -> Self {
        self.take(end.saturating_sub(self.at()))
    }

    /// The leading digits, up to `MAX_DIGITS`, which is more than any meaningful number has.
    #[inline(never)]
    pub fn digits(self) -> Self {
        self.take(self.take(MAX_DIGITS).run(|byte| byte.is_ascii_digit()))
    }

    pub fn count(self, test: impl Fn(u8) -> bool) -> usize {
        // Small sums let the compiler count many bytes at once.
        let in_chunk = |chunk: &[u8]| chunk.iter().fold(0_u8, |sum, &byte| sum + u8::from(test(byte)));
        self.bytes.chunks(255).map(|chunk| usize::from(in_chunk(chunk))).sum()
    }

    #[inline(never)]
    pub fn line_breaks(self) -> usize {
        memchr::memchr_iter(b'\n', self.bytes).count()
    }

    /// Whether the span contains only these two bytes.
    pub fn is_made_of(self, one: u8, other: u8) -> bool {
        let (chunks, rest) = self.bytes.as_chunks();
        for chunk in chunks {
            if bytes::match_mask(chunk, one) | bytes::match_mask(chunk, other) != u16::MAX {
                return false;
            }
        }
        rest.iter().all(|&byte| byte == one || byte == other)
    }

    #[inline(never)]
    pub fn contains(self, byte: u8) -> bool {
        memchr::memchr(byte, self.bytes).is_some()
    }

    /// Compares without regard to case.
    pub fn starts_with(self, prefix: &str) -> bool {
        self.take(prefix.len()).is(prefix)
    }

    /// Compares without regard to case.
    #[inline(never)]
    pub fn is(self, word: &str) -> bool {
        self.bytes.eq_ignore_ascii_case(word.as_bytes())
    }

    /// The value of a run of digits; one too large for a `u64` saturates.
    #[inline(never)]
    pub fn number(self) -> Option<u64> {
        let digit = |sum: u64, &byte: &u8| {
            byte.is_ascii_digit().then(|| sum.saturating_mul(10).saturating_add(u64::from(byte - b'0')))
        };
        self.take(MAX_DIGITS).bytes.iter().try_fold(0, digit).filter(|_| !self.is_empty())
    }

    /// The text up to the first line break.
    #[inline(never)]
    pub fn rest_of_line(self) -> Self {
        // Setting up `memchr` costs more than scanning a short line.
        let near = self.take(8).run(|byte| byte != b'\n');
        self.take(if near < 8 {
            near
        } else {
            memchr::memchr(b'\n', self.take(MAX_LINE_BYTES).bytes).unwrap_or(MAX_LINE_BYTES)
        })
    }

    /// The line without the margin that the clean-up erased.
    #[inline(never)]
    fn without_margin(self) -> Self {
        match self.indent() {
            0 => self,
            indent => self.skip(memchr::memrchr(ERASED, self.take(indent).bytes).map_or(0, |at| at + 1)),
        }
    }

    /// Every line, including blank ones, with leading and trailing spaces, because any of them may be cells.
    pub fn whole_lines(mut self) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let line = (!self.is_empty()).then(|| self.rest_of_line())?;
            self = self.skip(line.len() + 1);
            let line = line.without_margin();
            Some(if line.bytes.last() == Some(&ERASED) { line.trim_end() } else { line })
        })
    }

    /// The lines that are not blank, with their indents but no trailing space.
    pub fn lines(self) -> Lines<'a> {
        Lines { rest: self }
    }

    /// The runs between white space.
    pub fn words(self) -> WordSpans<'a> {
        WordSpans { rest: self }
    }
}

#[derive(Clone)]
pub struct Lines<'a> {
    pub rest: Span<'a>,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Span<'a>;

    fn next(&mut self) -> Option<Span<'a>> {
        let blank = self.rest.take(self.rest.indent());
        self.rest = self.rest.skip(blank.bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1));
        let line = self.rest.rest_of_line();
        self.rest = self.rest.skip(line.len() + 1);
        Some(line.trim_end().without_margin()).filter(|line| !line.is_empty())
    }
}

#[derive(Clone)]
pub struct WordSpans<'a> {
    pub rest: Span<'a>,
}

impl<'a> WordSpans<'a> {
    pub fn peek(&self) -> Option<Span<'a>> {
        self.clone().next()
    }

    pub fn is_at_line_end(&self) -> bool {
        matches!(self.rest.skip(self.rest.run(|byte| byte <= b' ' && byte != b'\n')).first(), None | Some(b'\n'))
    }
}

impl<'a> Iterator for WordSpans<'a> {
    type Item = Span<'a>;

    fn next(&mut self) -> Option<Span<'a>> {
        let rest = self.rest.trim_start();
        // Rows are long words, so skip eight bytes at a time while none is a space or below.
        let has_space = |word: u64| word.wrapping_sub(0x2121_2121_2121_2121) & !word & 0x8080_8080_8080_8080 != 0;
        let chunks = rest.bytes.as_chunks().0.iter();
        let mut length = 8 * chunks.take_while(|&&word| !has_space(u64::from_le_bytes(word))).count();
        length += rest.skip(length).run(|byte| byte > b' ');
        self.rest = rest.skip(length);
        (length > 0).then(|| rest.take(length))
    }
}
