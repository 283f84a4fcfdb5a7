//! Array syntax that all the languages share.

use crate::read::span::Span;
use crate::read::table::{first_item, is_quote, is_separator};

/// How many bytes around the array are searched for its declaration, its start and its end.
pub const CONTEXT_BYTES: usize = 400;
/// How many bytes are searched for a bracket or a quote. The limit exceeds the longest row.
pub const LOOKAHEAD_BYTES: usize = 1 << 16;

pub fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

pub fn is_closer(byte: u8) -> bool {
    matches!(byte, b']' | b'}' | b')')
}

pub fn is_bracket(byte: u8) -> bool {
    is_opener(byte) || is_closer(byte)
}

/// Whether `text` starts with something like `"maze":`.
pub fn is_key(text: Span) -> bool {
    first_item(text).1.trim_start().starts_with(":")
}

/// Skips separators, the `+` between strings, and Python comments. A `#` that is a wall would be in quotes.
pub fn skip_gaps(mut text: Span) -> Span {
    loop {
        text = text.skip(text.run(|byte| is_separator(byte) || byte == b'\\'));
        if joins_strings(text) {
            text = text.skip(1);
        } else if is_comment(text) {
            text = text.skip(text.rest_of_line().len());
        } else {
            return text;
        }
    }
}

fn joins_strings(text: Span) -> bool {
    text.starts_with("+") && text.skip(1).trim_start().first().is_none_or(is_quote)
}

fn is_comment(text: Span) -> bool {
    let is_cells = |after: Span| matches!(after.bytes, [] | [b'#' | b'.', ..] | [b'0' | b'1', b',' | b']', ..]);
    text.starts_with("# ") && !is_cells(text.skip(2))
}
