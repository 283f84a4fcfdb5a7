//! Turns a JSON, Python or C array into plain rows.

use super::Sheet;
use crate::format::span::{GONE, Span};

fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

fn is_closer(byte: u8) -> bool {
    matches!(byte, b']' | b'}' | b')')
}

fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'')
}

/// Where the data begins: past any declaration, `int maze[2][2] =` or `{"maze":`.
fn find_start(text: Span) -> Option<usize> {
    let head = text.take(400);
    if head.trim_start().first().is_some_and(is_quote) {
        return Some(head.trim_start().at);
    }
    let bracket = head.run(|byte| byte != b'[');
    let assigned = memchr::memchr(b'=', head.bytes).or(memchr::memchr(b':', head.take(bracket).bytes));
    let value = head.skip(assigned.map_or(0, |at| at + 1));
    (0..value.len())
        .map(|offset| text.skip(value.at - text.at + offset))
        .filter(|rest| rest.first().is_some_and(is_opener))
        .find_map(|rest| {
            let next = rest.skip(1).trim_start();
            let (first, second) = (next.first()?, next.skip(1).first()?);
            let is_cell = b"01".contains(&first) && (second <= b' ' || b",].".contains(&second));
            let holds_data = is_opener(first)
                || is_quote(first)
                || first == b'/'
                || first == b'#' && second == b' ' && rest.skip(1).first() <= Some(b' ')
                || is_cell && rest.first() != Some(b'(');
            holds_data.then_some(rest.at)
        })
}

pub fn flatten(sheet: &mut Sheet) {
    let text = sheet.body();
    let Some(start) = find_start(text) else { return };
    let before = text.take(start - text.at).trim();
    let data = text.skip(start - text.at);
    let spaces_are_floor = !data.contains(b'.') && !data.contains(b'0');
    let is_flat = !data.take(400).skip(1).bytes.iter().any(|&byte| is_opener(byte));
    let has_remarks = data.contains(b'0') || data.contains(b'"') || data.contains(b'\'');
    let is_bracketed = data.first().is_some_and(is_opener);
    let title = before.contains(b'\n').then_some(before.at);
    let (limit, bytes) = (data.end(), sheet.bytes.to_mut());
    let (mut at, mut depth) = (start, 0_usize);
    while at < limit {
        let byte = bytes[at];
        let is_punctuation = byte <= b' ' || b",;".contains(&byte) || byte == b'+' && bytes[at - 1] != b'e';
        if depth == 0 && is_bracketed && !is_punctuation && !is_opener(byte) {
            break;
        } else if is_quote(byte) {
            let length = bytes[at + 1..limit].iter().take_while(|&&next| next != byte).count();
            let inside = bytes[at + 1..at + 1 + length].iter_mut();
            inside.filter(|cell| spaces_are_floor && **cell == b' ').for_each(|cell| *cell = b'.');
            bytes[at] = GONE;
            at += length + 1;
            if at < limit {
                bytes[at] = if length > 1 && bytes[at - 1] != b'\n' { b'\n' } else { GONE };
            }
        } else if byte == b'#' && has_remarks && bytes[at + 1..limit].first() == Some(&b' ') {
            // Python's: a wall among these cells would be in quotes.
            let length = bytes[at..limit].iter().take_while(|&&next| next != b'\n').count();
            bytes[at..at + length].fill(GONE);
        } else if is_closer(byte) {
            (bytes[at], depth) = (b'\n', depth.saturating_sub(1));
        } else if is_opener(byte) {
            (bytes[at], depth) = (GONE, depth + 1);
        } else if is_punctuation && !(is_flat && byte == b'\n') {
            bytes[at] = GONE;
        }
        at += 1;
    }
    let end = at.min(limit);
    let rest = Span { at: end, bytes: &bytes[end..limit] };
    let after = rest.skip(rest.run(|byte| byte <= b' ' || is_closer(byte) || b",;".contains(&byte)));
    sheet.ignored = sheet.ignored.or(title).or((!after.is_empty()).then_some(after.at));
    (sheet.body, sheet.was_array) = (start..end, true);
}
