//! Finds where a grid ends: at a line of numbers, or at a gap or a title before another grid.

use super::preamble::Preamble;
use super::titles::is_title;
use crate::grid::MAX_SIDE;
use crate::read::cause::{Cause, Fault};
use crate::read::legend::{Legend, MAX_PROSE_LINES, Meaning, has_letters};
use crate::read::numbers::Numbers;
use crate::read::span::Span;

pub const MAX_ROWS: usize = MAX_SIDE as usize;

/// Returns the lines of the grid at the start of `text`, and the text after them. Blank lines are kept, because they
/// may be open rows.
#[inline(never)]
pub fn split_grid<'t>(
    legend: &Legend,
    preamble: &Preamble,
    text: Span<'t>,
) -> Result<(Vec<Span<'t>>, Span<'t>), Fault> {
    let mut lines = Vec::<Span>::new();
    let mut rows = 0;
    let mut first = None::<Span>;
    let mut last = text.take(0);
    // Marks are counted only at a gap, and only back to the previous gap.
    let mut marks = MarkCounts::default();
    let mut counted_to = text.at();
    for line in text.whole_lines() {
        if line.is_blank() {
            lines.extend((lines.len() < 2 * MAX_ROWS + rows).then_some(line));
            continue;
        }
        if let Some(first) = first {
            let rest = text.from(line.at());
            if preamble.is_ended_by(line, first, lines.len(), text.from(line.end())) {
                return Ok((lines, rest));
            }
            let is_after_gap = trailing_blanks(&lines).any(|blank| blank.len() != last.len());
            let is_title = is_title(legend, line, || Some(last.trim().len()));
            if is_after_gap || is_title {
                marks.add(legend, text.until(last.end()).from(counted_to));
                counted_to = last.end();
                if begins_another(legend, rest, marks) {
                    let separator = remove_gap(&mut lines, last);
                    return Ok((lines, text.from(separator.unwrap_or(line).at())));
                }
            }
            if is_title {
                return Err(first_unknown(legend, line).unknown_character());
            }
        }
        if rows > MAX_ROWS {
            return Err(line.fault(Cause::SideLimit));
        }
        lines.push(line);
        first = first.or(Some(line));
        last = line;
        rows += 1;
    }
    Ok((lines, text.skip(text.len())))
}

fn trailing_blanks<'a, 't>(lines: &'a [Span<'t>]) -> impl Iterator<Item = &'a Span<'t>> {
    lines.iter().rev().take_while(|line| line.is_blank())
}

/// Removes and returns the empty line between two grids. Lines of spaces on either side of it may be rows.
fn remove_gap<'t>(lines: &mut Vec<Span<'t>>, last_row: Span) -> Option<Span<'t>> {
    let index = lines.iter().rposition(|line| line.is_empty()).filter(|&index| lines[index].at() > last_row.at());
    let separator = index.map(|index| lines[index]);
    lines.truncate(index.unwrap_or(lines.len() - trailing_blanks(lines).count()));
    separator
}

fn first_unknown<'t>(legend: &Legend, line: Span<'t>) -> Span<'t> {
    let known = line.run(|byte| byte <= b' ' || legend.meaning(byte) != Meaning::Unknown);
    if known < line.len() { line.skip(known) } else { line }
}

#[derive(Default, Clone, Copy)]
struct MarkCounts {
    starts: usize,
    ends: usize,
}

impl MarkCounts {
    fn of(legend: &Legend, text: Span) -> Self {
        let mut marks = Self::default();
        for &byte in text.bytes.chunks(32).filter(|chunk| has_letters(chunk)).flatten() {
            // C marks both the start and the end.
            let is_second_c = byte.eq_ignore_ascii_case(&b'C') && marks.starts > marks.ends;
            match legend.meaning(byte) {
                Meaning::Start if !is_second_c => marks.starts += 1,
                Meaning::Start | Meaning::End => marks.ends += 1,
                _ => {}
            }
        }
        marks
    }

    fn add(&mut self, legend: &Legend, text: Span) {
        let more = Self::of(legend, text);
        self.starts += more.starts;
        self.ends += more.ends;
    }
}

/// Whether `text` begins a new grid: it has its own size line, or repeats a start or an end counted in `above`.
#[inline(never)]
fn begins_another(legend: &Legend, text: Span, above: MarkCounts) -> bool {
    let Some(row) = text.lines().take(MAX_PROSE_LINES).find(|&line| !legend.is_prose(line)) else { return true };
    let block = text.from(row.at()).whole_lines().take_while(|&line| !line.is_empty() && !legend.is_prose(line));
    let end = block.take(MAX_ROWS).last().map_or(row.end(), Span::end);
    let below = MarkCounts::of(legend, text.until(end).from(row.at()));
    let is_sized = Numbers::of(row).is_some_and(|numbers| numbers.has_two_long_sides());
    // One C on each side is a single maze's start and end. A single row with an end is more likely a typo than a maze.
    let are_lone_cs = above.ends + below.ends == 0 && row.contains(b'C');
    let has_second_start = above.starts > 0 && below.starts > 0 && !are_lone_cs;
    let has_second_end = above.ends > 0 && below.ends > 0 && end > row.end();
    is_sized || has_second_start || has_second_end
}
