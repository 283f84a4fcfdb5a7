//! Decides which blank lines are rows, and which blanks beside the rows are cells. Both depend on whether a blank is
//! the floor character.

use super::split_mode::SplitMode;
use crate::read::reading::Reader;
use crate::read::span::Span;
use crate::read::warning::Warning;

/// For a grid with a visible floor character, where no blank line is a row.
#[inline(never)]
pub fn drop_blank_lines(reader: &mut Reader, lines: &mut Vec<Span>) {
    // A spreadsheet saves a blank row as its delimiters alone.
    let is_empty_record = |line: &Span| !line.is_blank() && line.run(|byte| b",; \t".contains(&byte)) == line.len();
    lines.retain(|line| is_empty_record(line).then(|| reader.ignore(*line)).is_none());
    keep_inner(lines, |_, _| false);
    let is_plain_spacing = is_double_spaced(lines) && lines.iter().all(|line| line.is_empty() || !line.is_blank());
    if lines.iter().any(|line| line.is_blank()) && !is_plain_spacing {
        reader.warn(Warning::BlocksJoined);
    }
    lines.retain(|line| !line.is_blank());
}

/// For a grid whose floor is blank, where a row with no wall is a blank line. At the top and the bottom, such a row
/// must be full length.
pub fn keep_blank_rows(reader: &mut Reader, lines: &mut Vec<Span>) {
    let tabs = |line: Span| line.count(|byte| byte == b'\t');
    keep_inner(lines, |blank, row| {
        blank.len() == row.len() || tabs(blank) == tabs(row) && tabs(blank) > 0 && !blank.is_empty()
    });
    if lines.len() > 3 && is_double_spaced(lines) && lines.iter().any(|line| line.is_empty()) {
        reader.warn(Warning::BlocksJoined);
        lines.retain(|line| !line.is_empty());
    }
}

/// Drops blank lines at both ends, except those that `is_row` accepts when compared with the nearest non-blank line.
fn keep_inner(lines: &mut Vec<Span>, is_row: impl Fn(Span, Span) -> bool) {
    for _ in 0..2 {
        if let Some(last) = lines.iter().rposition(|line| !line.is_blank()) {
            let rows = lines[last + 1..].iter().take_while(|&&blank| is_row(blank, lines[last])).count();
            lines.truncate(last + 1 + rows);
        }
        lines.reverse();
    }
}

fn is_double_spaced(lines: &[Span]) -> bool {
    lines.windows(2).all(|pair| pair[0].is_blank() || pair[1].is_blank())
}

/// The part of each line that holds cells.
#[inline(never)]
pub fn without_margins<'a>(lines: &[Span<'a>], split_mode: SplitMode, has_floor: bool) -> Vec<Span<'a>> {
    let indent = lines.iter().filter(|line| !line.is_blank()).map(|line| line.indent()).min().unwrap_or(0);
    let cells = |line: &Span<'a>| match split_mode {
        SplitMode::Delimited { by: b'\t', .. } if has_floor => line.skip(indent),
        SplitMode::Delimited { by: b'\t', .. } => *line,
        _ if split_mode.is_positional() && !has_floor => line.trim_end().skip(indent),
        _ => line.trim(),
    };
    lines.iter().map(cells).collect()
}
