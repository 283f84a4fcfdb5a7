//! Finds where an array's data begins: after any declaration (`int maze[2][2] =`, `{"maze":`) and any named point.

use super::points::NamedPoint;
use super::syntax::{CONTEXT_BYTES, is_closer, is_key, is_opener, skip_gaps};
use crate::read::span::Span;
use crate::read::table::{self, first_item, is_quote};

#[inline(never)]
pub fn find_data(text: Span) -> Option<Span> {
    first_string(text).or_else(|| first_bracket(text))
}

/// Finds rows written as strings, which need no opening bracket.
fn first_string(text: Span) -> Option<Span> {
    let head = text.take(CONTEXT_BYTES);
    let before_brackets = head.take(head.run(|byte| !is_opener(byte)));
    let mut line_starts = before_brackets.lines().map(|line| text.from(line.trim_start().at()));
    let string = line_starts.find(|&rest| rest.first().is_some_and(is_quote) && !is_key(rest))?;
    (string.take(1 << 14).count(is_quote) > 1).then_some(string)
}

fn first_bracket(text: Span) -> Option<Span> {
    let points = NamedPoint::all_in(text.take(CONTEXT_BYTES));
    let mut is_subscript = false;
    for (offset, &opener) in text.take(CONTEXT_BYTES).bytes.iter().enumerate().filter(|&(_, &byte)| is_opener(byte)) {
        let bracket = text.skip(offset);
        let inside = skip_gaps(text.skip(offset + 1));
        let before = offset.checked_sub(1).map_or(b' ', |before| text.bytes[before]);
        let follows_name = before.is_ascii_alphanumeric() || before == b']' && is_subscript;
        let holds_rows = inside.first().is_some_and(|byte| is_opener(byte) || is_quote(byte));
        is_subscript = opener == b'[' && follows_name && !holds_rows;
        let is_point = points.iter().any(|point| point.source.range().contains(&bracket.at()));
        if !is_subscript && !is_point && holds_data(opener, inside) {
            return Some(bracket);
        }
    }
    None
}

fn holds_data(opener: u8, inside: Span) -> bool {
    match inside.first() {
        None => false,
        Some(byte) if is_opener(byte) || is_quote(byte) && !is_key(inside) => true,
        Some(_) => opener != b'(' && opens_with_digit_cells(inside),
    }
}

fn opens_with_digit_cells(text: Span) -> bool {
    let (item, after) = first_item(text);
    let is_cell = table::cell_in(item).is_ok() && (item.starts_with("0") || item.starts_with("1"));
    is_cell && after.trim_start().first().is_some_and(|byte| is_closer(byte) || b",01".contains(&byte))
}
