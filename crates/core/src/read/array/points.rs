//! A start or an end given beside the array, such as `start = [1, 5]`.

use super::syntax::is_closer;
use crate::cell::Cell;
use crate::maze::Mark;
use crate::read::partial::numbered_cell;
use crate::read::span::Span;
use crate::read::table::{is_quote, is_separator};

const NAMES: [(&str, Mark); 4] =
    [("start", Mark::Start), ("destination", Mark::End), ("end", Mark::End), ("target", Mark::End)];

pub struct NamedPoint<'a> {
    pub mark: Mark,
    pub cell: Cell,
    pub source: Span<'a>,
}

impl<'a> NamedPoint<'a> {
    /// Parses the point at the start of `text`.
    pub fn parse_prefix(text: Span<'a>) -> Option<Self> {
        let (name, mark) = NAMES.into_iter().find(|(name, _)| text.starts_with(name))?;
        let value = after_sign(text.skip(name.len()), b"=:")?;
        let row = after_sign(value, b"[{(")?.digits();
        let col = after_sign(text.from(row.end()), b",")?.digits();
        let closer = text.from(col.end()).trim_start();
        let cell = numbered_cell(row.number()?, col.number()?, 0);
        closer.first().is_some_and(is_closer).then(|| Self { mark, cell, source: text.until(closer.at() + 1) })
    }

    pub fn all_in(text: Span<'a>) -> Vec<Self> {
        let begins_word = |&offset: &usize| offset == 0 || !text.bytes[offset - 1].is_ascii_alphanumeric();
        (0..text.len()).filter(begins_word).filter_map(|offset| Self::parse_prefix(text.skip(offset))).collect()
    }

    /// Skips the points and the punctuation at the start of `text`.
    pub fn skip_all(mut text: Span<'a>) -> Span<'a> {
        loop {
            text = text.skip(text.run(|byte| is_separator(byte) || is_closer(byte) || is_quote(byte)));
            let Some(point) = Self::parse_prefix(text) else { return text };
            text = text.from(point.source.end());
        }
    }
}

/// The text after one of `signs`, if a sign comes next, ignoring blanks and quotes.
fn after_sign<'a>(text: Span<'a>, signs: &[u8]) -> Option<Span<'a>> {
    let text = text.skip(text.run(|byte| byte <= b' ' || is_quote(byte)));
    signs.contains(&text.first()?).then(|| text.skip(1).trim_start())
}
