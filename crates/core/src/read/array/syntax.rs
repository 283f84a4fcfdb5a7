//! What the languages' arrays have in common.

use crate::read::span::Span;
use crate::read::table::{first_item, is_quote, is_separator};

/// How far from the array its declaration, its start and its end are looked for.
pub const NEARBY: usize = 400;
/// How far a bracket or a quote is looked for: further than the longest row.
pub const FAR: usize = 1 << 16;

pub fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

pub fn is_closer(byte: u8) -> bool {
    matches!(byte, b']' | b'}' | b')')
}

pub fn is_bracket(byte: u8) -> bool {
    is_opener(byte) || is_closer(byte)
}

/// Whether `text` opens with something like `"maze":`.
pub fn is_key(text: Span) -> bool {
    first_item(text).1.trim_start().starts_with(":")
}

/// Passes separators, the `+` between strings, and Python's remarks: a wall among items would be in quotes.
pub fn skip_gaps(mut text: Span) -> Span {
    loop {
        text = text.skip(text.run(|byte| is_separator(byte) || byte == b'\\'));
        if joins_strings(text) {
            text = text.skip(1);
        } else if is_remark(text) {
            text = text.skip(text.rest_of_line().len());
        } else {
            return text;
        }
    }
}

fn joins_strings(text: Span) -> bool {
    text.starts_with("+") && text.skip(1).trim_start().first().is_none_or(is_quote)
}

fn is_remark(text: Span) -> bool {
    let is_cells = |after: Span| matches!(after.bytes, [] | [b'#' | b'.', ..] | [b'0' | b'1', b',' | b']', ..]);
    text.starts_with("# ") && !is_cells(text.skip(2))
}
