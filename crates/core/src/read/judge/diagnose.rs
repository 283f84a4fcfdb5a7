//! Reading word by word fails some distance after a typo. These functions examine the lines to find the typo itself.

use super::JudgeFormat;
use crate::grid::MAX_SIDE;
use crate::read::cause::{Cause, Fault};
use crate::read::legend::{Legend, Meaning};
use crate::read::partial::usual_width;
use crate::read::span::Span;

/// Penalties for a query in a format that has none, and for a missing query in a format that has one.
const STRAY_QUERY_PENALTY: u32 = 3;
const MISSING_QUERY_PENALTY: u32 = 2;

fn cells(line: Span) -> usize {
    line.count(|byte| byte > b' ' && !(0x80..0xC0).contains(&byte))
}

/// Whether a line is a count, a header or a query, possibly with a typo.
pub fn is_numeric(line: Span) -> bool {
    let line = line.take(100);
    line.count(|byte| byte.is_ascii_digit()) * 2 >= cells(line).max(1)
}

pub fn is_query(line: Span) -> bool {
    line.take(100).words().count() == 5 && line.words().all(|word| word.number().is_some())
}

/// The lines of the grid at the start of `text`.
fn rows_in(text: Span) -> Vec<Span> {
    let legend = Legend::any(b"");
    let is_row = |line: &Span| {
        !is_numeric(*line)
            && (line.trim().len() < 4
                || !legend.is_prose(*line)
                || line.contains(b'#')
                || line.contains(b'.') && !line.trim().contains(b' '))
    };
    text.lines().take_while(is_row).take(MAX_SIDE as usize + 1).map(Span::trim).collect()
}

/// Counts the features of the first maze that do not match a format, apart from its size.
pub fn mismatches(text: Span, format: &JudgeFormat, legend: &Legend) -> u32 {
    let text = text.take(1 << 21);
    let is_number = |word: &Span| word.count(|byte| byte.is_ascii_digit()) * 2 > word.len();
    let mut words = text.words().skip(1).skip_while(is_number).peekable();
    let mut mismatches = 0;
    let mut marks = [false; 2];
    let mut end = text.end();
    while let Some(word) = words.next_if(|word| !is_number(word)) {
        mismatches += word.count(|byte| legend.meaning(byte) == Meaning::Unknown) as u32;
        for (mark, meaning) in marks.iter_mut().zip([Meaning::Start, Meaning::End]) {
            *mark |= word.count(|byte| legend.meaning(byte) == meaning) > 0;
        }
        end = word.end();
    }
    let numbers = text.from(end).trim_start().rest_of_line().words().take(7).take_while(is_number).count();
    match (format.has_query(), numbers > 3) {
        (true, true) => mismatches,
        (true, false) => mismatches + MISSING_QUERY_PENALTY - u32::from(numbers == 3),
        (false, has_query) => {
            mismatches + u32::from(!marks[0]) + u32::from(!marks[1]) + STRAY_QUERY_PENALTY * u32::from(has_query)
        }
    }
}

/// Suggests a space between a header's two numbers, if they are written as `5,3`, `5x3` or `53` and fit the grid.
pub fn header(fault: Fault, text: Span, format: &JudgeFormat) -> Fault {
    let line = text.rest_of_line().trim_end();
    let rows = rows_in(text.from(line.end()));
    let first_side = if format.is_width_first() { rows.first().map_or(0, |&row| cells(row)) } else { rows.len() };
    let first = line.digits().take(first_side.max(1).ilog10() as usize + 1);
    let gap = line.from(first.end()).take(line.from(first.end()).run(|byte| !byte.is_ascii_digit()));
    if first.is_empty() || line.from(gap.end()).number().is_none() { fault } else { fault.repaired_by(gap, " ") }
}

/// Moves the fault to the header if the rows agree with each other.
pub fn grid(fault: Fault, header: Span, below: Span, [rows, cols]: [u64; 2], format: &JudgeFormat) -> Fault {
    let lines = rows_in(below);
    let widths: Vec<_> = lines.iter().map(|&line| cells(line)).collect();
    let usual_width = usual_width(&widths);
    let is_located = matches!(fault.cause, Cause::UnknownCharacter { .. } | Cause::SecondMark { .. });
    let outlier = lines.iter().zip(&widths).find(|&(_, &width)| width as u64 != cols);
    match outlier {
        _ if is_located || matches!(fault.cause, Cause::SideLimit) => fault,
        Some(_) if widths.len() as u64 >= rows.min(2) && widths.iter().all(|&width| width == usual_width) => header
            .fault(Cause::HeaderSize { order: format.order(), rows: widths.len() as u32, cols: usual_width as u32 }),
        Some((line, &width)) if lines.len() as u64 == rows && matches!(fault.cause, Cause::TooManyRows { .. }) => {
            line.ragged(cols as usize, width, false)
        }
        _ => fault,
    }
}

/// An S or an E in the grid is not a typo but another judge's convention, so it gets its own cause.
pub fn mark_in_grid(fault: Fault, text: Span, format: &JudgeFormat) -> Fault {
    let span = text.from(fault.range.start).take(1);
    match fault.cause {
        Cause::UnknownCharacter { character: 'S' | 's' | 'E' | 'e' } => {
            span.fault(Cause::MarkInGrid { judge: format.judge }).repaired_by(span, ".")
        }
        _ => fault,
    }
}
