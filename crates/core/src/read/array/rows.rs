//! Splits an array into rows. Brackets only separate rows, and double brackets separate mazes. Their balance is not
//! checked, because samples are often truncated.

use super::points::NamedPoint;
use super::syntax::{LOOKAHEAD_BYTES, is_bracket, is_closer, is_key, is_opener, skip_gaps};
use crate::grid::MAX_SIDE;
use crate::read::cause::{Cause, Fault};
use crate::read::span::Span;
use crate::read::table::{self, SplitMode, first_item, is_quote, is_separator};

/// The rows of one maze, and how to split them into cells.
pub struct Rows<'a> {
    pub rows: Vec<Span<'a>>,
    pub split_mode: SplitMode,
    /// The next maze's data, or the text after the array.
    pub rest: Span<'a>,
    pub is_last: bool,
}

/// Counts of the brackets since the last row.
#[derive(Default, Clone, Copy)]
struct Brackets {
    closed: u32,
    opened: u32,
}

impl<'a> Rows<'a> {
    pub fn take(text: Span<'a>) -> Result<Self, Fault> {
        let mut found = Self { rows: Vec::new(), split_mode: SplitMode::Listed, rest: text, is_last: true };
        let is_flat = is_flat(text);
        loop {
            let brackets = found.skip_brackets();
            if found.rest.is_empty() {
                return Ok(found);
            }
            if let Some(&last) = found.rows.last() {
                if ends_array(found.rest, brackets, is_flat) {
                    return Ok(found);
                }
                if brackets.closed > 1 && brackets.opened > 1 {
                    return Ok(Self { is_last: false, ..found });
                }
                found.check_next_row(text.until(found.rest.at()).from(last.end()), brackets)?;
            }
            found.take_row(is_flat)?;
        }
    }

    fn skip_brackets(&mut self) -> Brackets {
        let mut brackets = Brackets::default();
        loop {
            self.rest = skip_gaps(self.rest);
            match self.rest.first() {
                Some(byte) if is_opener(byte) => brackets.opened += 1,
                Some(byte) if is_closer(byte) => brackets.closed += 1,
                _ => return brackets,
            }
            self.rest = self.rest.skip(1);
        }
    }

    /// Checks that the next item can begin a row. `gap` is the text between the last row and that item.
    fn check_next_row(&self, gap: Span, Brackets { closed, opened }: Brackets) -> Result<(), Fault> {
        let item = first_item(self.rest).0;
        if self.rows.len() > MAX_SIDE as usize {
            return Err(item.fault(Cause::SideLimit));
        }
        if opened > closed && !gap.contains(b'\n') {
            return Err(gap.skip(gap.run(|byte| !is_opener(byte))).unknown_character());
        }
        let is_outside = if self.split_mode == SplitMode::Packed {
            !self.rest.first().is_some_and(is_quote)
        } else {
            closed > 0 && opened == 0
        };
        if is_outside { Err(item.fault(Cause::OutsideRow)) } else { Ok(()) }
    }

    /// The first row decides whether rows are strings or lists.
    fn take_row(&mut self, is_flat: bool) -> Result<(), Fault> {
        let (item, after) = first_item(self.rest);
        let is_quoted = self.rest.first().is_some_and(is_quote);
        if is_quoted && item.at() == self.rest.at() {
            return Err(item.fault(Cause::OpenQuote));
        }
        if self.rows.is_empty() && is_quoted && table::cell_in(item).is_err() && !item.contains(b',') {
            self.split_mode = SplitMode::Packed;
        }
        let (row, rest) =
            if self.split_mode == SplitMode::Packed { (item, after) } else { split_list(self.rest, is_flat) };
        self.rows.push(row);
        self.rest = rest;
        Ok(())
    }
}

/// A flat array has no brackets inside, so its lines are its rows.
fn is_flat(text: Span) -> bool {
    let openers = text.take(text.run(|byte| is_opener(byte) || byte <= b' '));
    openers.count(is_opener) < 2
        && text.from(openers.end()).take(LOOKAHEAD_BYTES).bytes.iter().all(|&byte| !is_opener(byte))
}

/// Whether the array ends here: a word or a key comes next, and the brackets allow an end.
fn ends_array(rest: Span, Brackets { closed, opened }: Brackets, is_flat: bool) -> bool {
    let is_word = starts_with_word(rest);
    let is_outside_rows = opened == 0 || is_word && NamedPoint::parse_prefix(rest).is_some();
    is_outside_rows && (closed > 0 || is_flat) && (is_word || is_key(rest))
}

/// Whether `text` starts with two letters, a non-ASCII character, or a call such as `.map`.
fn starts_with_word(text: Span) -> bool {
    let item = first_item(text).0;
    match text.first() {
        Some(0x80..) => true,
        Some(b'.') => item.len() > 2,
        Some(byte) => !is_quote(byte) && item.take(2).run(|byte| byte.is_ascii_alphabetic()) == 2,
        None => false,
    }
}

/// Splits after the items that run up to a bracket or a comment, or in a flat array up to the end of the line.
fn split_list(text: Span, is_flat: bool) -> (Span, Span) {
    // Most rows are plain digits up to their bracket.
    let plain = text.take(text.run(|byte| matches!(byte, b'0' | b'1' | b',' | b' ')));
    if text.skip(plain.len()).first().is_some_and(is_closer) {
        let trailing = plain.bytes.iter().rev().take_while(|&&byte| is_separator(byte)).count();
        return (plain.take(plain.len() - trailing), text.skip(plain.len()));
    }
    let mut rest = text;
    let mut end = text.at();
    for _ in 0..=MAX_SIDE {
        let after = first_item(rest).1;
        rest = skip_gaps(after);
        end = after.at();
        let gap = after.until(rest.at());
        let has_comment = gap.len() > 1 && gap.contains(b'#');
        if rest.first().is_none_or(is_bracket) || has_comment || is_flat && gap.contains(b'\n') {
            break;
        }
    }
    (text.until(end), rest)
}
