//! Lines of words above, between and below grids.

use super::rulers;
use crate::read::legend::{Legend, MAX_PROSE_LINES};
use crate::read::reading::Reader;
use crate::read::span::Span;

/// A damaged row must not be mistaken for a title, so a line as long as its neighbour counts as a row.
pub fn is_title(legend: &Legend, line: Span, neighbour: impl FnOnce() -> Option<usize>) -> bool {
    let line = line.trim();
    let has_cells = || !line.contains(b' ') && line.take(200).count(|byte| b"#*.%+01X".contains(&byte)) > 0;
    let is_as_long = |row: usize| row == line.len() || line.len() < 5 && row.abs_diff(line.len()) == 1;
    legend.is_prose(line) && !(has_cells() && neighbour().is_some_and(is_as_long))
}

/// Skips the titles at the start of `text`, and records them as ignored. Gives up after `MAX_PROSE_LINES`.
pub fn skip<'t>(reader: &mut Reader, legend: &Legend, mut text: Span<'t>) -> Span<'t> {
    let mut lines = text.lines();
    for skipped in 0.. {
        let Some(line) = lines.next() else { break };
        if skipped == MAX_PROSE_LINES {
            return text.skip(text.len());
        }
        let next_length = || lines.clone().next().map(|next| next.trim().len());
        if !is_title(legend, line, next_length) || rulers::is_ruler(line) {
            break;
        }
        reader.ignore(line);
        text = lines.rest;
    }
    text
}
