//! Compares an output with the expected one.

use super::json::{self, Item};
use serde::Serialize;
use std::ops::Range;

/// LeetCode accepts a fraction that is this close.
const TOLERANCE: f64 = 1e-5;

/// The first words that differ, as ranges of UTF-16 units. One that is missing is an empty range at the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Difference {
    pub found: [usize; 2],
    pub expected: [usize; 2],
}

fn words(text: &str) -> Vec<Range<usize>> {
    let offset = |word: &str| word.as_ptr() as usize - text.as_ptr() as usize;
    text.trim_start_matches('\u{feff}').split_whitespace().map(|word| offset(word)..offset(word) + word.len()).collect()
}

/// The brackets and the plain values, in order.
fn tokens(items: &[Item]) -> Vec<Range<usize>> {
    let of_item = |item: &Item| match &item.items {
        Some(items) => {
            [vec![item.span.start..item.span.start + 1; 1], tokens(items), vec![item.span.end - 1..item.span.end; 1]]
                .concat()
        }
        None => vec![item.span.clone(); 1],
    };
    items.iter().flat_map(of_item).collect()
}

fn is_same_value(one: &str, other: &str) -> bool {
    let are_close = |(one, other): (f64, f64)| (one - other).abs() <= TOLERANCE;
    match one.starts_with(['"', '\'']) {
        true => other.starts_with(['"', '\'']) && one[1..one.len() - 1] == other[1..other.len() - 1],
        false => {
            one.eq_ignore_ascii_case(other)
                || [one, other].iter().any(|word| word.contains('.'))
                    && one.parse().ok().zip(other.parse().ok()).is_some_and(are_close)
        }
    }
}

/// Outputs are compared word by word, or as values if `are_values` and both can be read as such.
pub fn first_difference(found: &str, expected: &str, are_values: bool) -> Option<Difference> {
    let values = json::parse(found).ok().zip(json::parse(expected).ok()).filter(|_| are_values);
    let is_same = if values.is_some() { is_same_value } else { |one: &str, other: &str| one == other };
    let (own, other) =
        values.map_or_else(|| (words(found), words(expected)), |(own, other)| (tokens(&own), tokens(&other)));
    let differs = |&at: &usize| {
        own.get(at)
            .zip(other.get(at))
            .is_none_or(|(own, other)| !is_same(&found[own.clone()], &expected[other.clone()]))
    };
    let at = (0..own.len().max(other.len())).find(differs)?;
    let in_utf16 = |text: &str, span: Option<&Range<usize>>| {
        let span = span.cloned().unwrap_or(text.trim_end().len()..text.trim_end().len());
        [span.start, span.end].map(|end| text[..end].encode_utf16().count())
    };
    Some(Difference { found: in_utf16(found, own.get(at)), expected: in_utf16(expected, other.get(at)) })
}
