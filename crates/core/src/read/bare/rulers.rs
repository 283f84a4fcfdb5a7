//! Column and row numbers along a grid's edges.

use crate::read::cause::{Cause, Fault};
use crate::read::span::Span;
use crate::read::table::is_separator;

/// Whether a line has at least three labels that count up from 0, 1 or A, in full or by their last digits.
pub fn is_ruler(line: Span) -> bool {
    let is_gap = |byte: u8| is_separator(byte) || byte == b'|';
    let line = line.skip(line.run(is_gap)).trim_end();
    let Some(first @ (b'0' | b'1' | b'A' | b'a')) = line.first() else { return false };
    let is_spaced = line.skip(1).first().is_some_and(is_gap);
    let mut rest = line;
    let mut labels = 0;
    while !rest.is_empty() {
        let label = rest.take(if is_spaced { rest.run(|byte| !is_gap(byte)) } else { 1 });
        let wanted = u64::from(first - b'0') + labels;
        let is_in_sequence = match label.number() {
            Some(number) => first.is_ascii_digit() && [wanted, wanted % 10].contains(&number),
            None => label.len() == 1 && label.first().map(u64::from) == Some(u64::from(first) + labels),
        };
        if !is_in_sequence {
            return false;
        }
        rest = rest.skip(label.len());
        rest = rest.skip(if is_spaced { rest.run(is_gap) } else { 0 });
        labels += 1;
    }
    labels >= 3
}

/// The text below a ruler at the start of `text`. The ruler may have a line of tens above it and dashes below.
pub fn below_top(text: Span) -> Option<Span> {
    let is_tens = |line: &Span| line.run(|byte| byte <= b' ' || byte.is_ascii_digit()) == line.len();
    let mut lines = text.lines();
    let first = lines.next()?;
    // Above numbered rows, a line of digits is a ruler even if it has a typo.
    let is_damaged = || {
        first.indent() > 0
            && first.count(|byte| byte.is_ascii_digit()) > 1
            && numbering(&Vec::from_iter(lines.clone().take(3))).is_some_and(|(_, highest)| highest > 1)
    };
    let has_tens = is_tens(&first) && first.len() > 9 && lines.clone().next().is_some_and(is_ruler);
    if has_tens {
        lines.next();
    } else if !is_ruler(first) && !is_damaged() {
        return None;
    }
    let is_rule = |line: &Span| line.contains(b'-') && line.run(|byte| b" +-".contains(&byte)) == line.len();
    let mut below = lines.clone();
    Some(if below.next().is_some_and(|line| is_rule(&line)) { below.rest } else { lines.rest })
}

pub fn remove_bottom(lines: &mut Vec<Span>) {
    if let Some(last) = lines.iter().rposition(|line| !line.is_blank()).filter(|&last| is_ruler(lines[last])) {
        lines.truncate(last);
    }
}

/// If all rows but at most one are numbered from 0 or 1, returns the exception and the highest number.
fn numbering<'a>(rows: &[Span<'a>]) -> Option<(Option<Span<'a>>, u64)> {
    [1, 0].into_iter().find_map(|base| {
        let mut outlier = None;
        let mut highest = None;
        for (number, &row) in (base..).zip(rows.iter().filter(|row| !row.is_blank())) {
            if row.trim_start().digits().number() == Some(number) {
                highest = Some(number);
            } else if outlier.replace(row).is_some() {
                return None;
            }
        }
        Some((outlier, highest?))
    })
}

/// Removes row numbers, and returns whether there were any.
#[inline(never)]
pub fn remove_side(lines: &mut Vec<Span>, has_top: bool) -> Result<bool, Fault> {
    let rows = || lines.iter().copied().filter(|line| !line.is_blank());
    // Rows of 0 and 1 can count no higher than 1, or 3 with a digit for each mark.
    let has_other_cells = || rows().all(|row| row.count(|byte| b"#*.".contains(&byte)) > 0);
    match numbering(lines) {
        Some((Some(outlier), highest)) if highest > 3 || highest > 1 && has_top || highest > 2 && has_other_cells() => {
            return Err(outlier.trim().fault(Cause::RowNumber));
        }
        Some((None, highest)) if highest > 1 || has_top && has_other_cells() => {}
        _ => return Ok(false),
    }
    lines.retain(|line| !line.is_blank());
    cut_labels(lines);
    Ok(true)
}

/// Removes each row's number and the punctuation after it. A repeat at the right end goes too, if all rows have one.
fn cut_labels(lines: &mut [Span]) {
    let label_end = |row: &Span| row.indent() + row.trim_start().digits().len();
    let widest = lines.iter().map(label_end).max().unwrap_or(0);
    let is_aligned = lines.iter().all(|row| row.take(widest).skip(label_end(row)).is_blank());
    let is_repeated = |row: &Span| {
        row.words().count() > 2
            && row.words().last().and_then(Span::number) == row.words().next().and_then(Span::number)
    };
    let has_right = lines.iter().all(is_repeated);
    for row in lines {
        let right = row.words().last().filter(|_| has_right).map_or(row.end(), |label| label.at() - 1);
        let cells = row.until(right).skip(if is_aligned { widest } else { label_end(row) });
        let mark =
            [" |", "|", ":", ")", ",", ";", "\t"].into_iter().find(|mark| cells.starts_with(mark)).unwrap_or_default();
        let cells = cells.skip(mark.len());
        *row = cells.skip(usize::from(cells.starts_with(" ")));
    }
}
