//! The lines of numbers above a grid: its size, perhaps with a count of grids before and a start and an end after.

use crate::maze::Mark;
use crate::read::cause::{Cause, Fault};
use crate::read::judge::is_numeric;
use crate::read::numbers::{Numbers, cells, is_of_symbols};
use crate::read::partial::{PartialMaze, numbered_cell};
use crate::read::reading::Reader;
use crate::read::span::Span;
use crate::read::warning::Warning;

/// Enough lines for a count, a size, two points, and a row to compare them with.
const LOOKAHEAD_LINES: usize = 5;

#[derive(Default)]
pub struct Preamble<'a> {
    pub count: Option<Numbers<'a>>,
    size: Option<Numbers<'a>>,
    points: Option<[PreamblePoint<'a>; 2]>,
}

struct PreamblePoint<'a> {
    numbers: [u64; 2],
    line: Span<'a>,
}

impl<'a> Preamble<'a> {
    /// Reads the lines of numbers at the start of `text`, and returns the rest.
    pub fn read(text: Span<'a>) -> Result<(Self, Span<'a>), Fault> {
        let mut lines: Vec<_> = text.lines().take(LOOKAHEAD_LINES).map_while(Numbers::of).collect();
        let Some(row) = likeliest_row(text, &lines) else { return Ok((Self::default(), text)) };
        if let Some(size) = Numbers::on_two_lines(text, &lines, row) {
            lines.splice(..2, [size]);
        }
        let (count, size, below) = match &lines[..] {
            [count, size, below @ ..] if starts_with_count(&lines, row) => (Some(*count), size, below),
            [size, below @ ..] if size.count < 4 && size.is_size_above(row) => (None, size, below),
            _ => return Ok((Self::default(), text)),
        };
        let points = points(below, row);
        let rest = text.from(points.as_ref().map_or(size.line, |[_, end]| end.line).end());
        let rest = rest.skip(rest.rest_of_line().len() + 1);
        match malformed_point(rest, row) {
            Some(line) => Err(line.fault(Cause::StrayNumbers)),
            None => Ok((Self { count, size: Some(*size), points }, rest)),
        }
    }

    pub fn sides(&self) -> Vec<u64> {
        self.size.map(|size| size.sides().to_vec()).unwrap_or_default()
    }

    /// Whether `line` is a line of numbers after the grid. The grid has `rows` rows so far, `row` is its first, and
    /// `below` is the text after `line`.
    pub fn is_ended_by(&self, line: Span, row: Span, rows: usize, below: Span) -> bool {
        let Some(size) = self.size else { return false };
        let Some(numbers) = Numbers::of(line) else { return false };
        let is_complete = size.rows_beside(row) == Some(rows as u64);
        let is_several = numbers.count > 1;
        match (numbers.has_only_cell_digits(), numbers.is_shaped_like(row)) {
            // The line could be a row, so only a closing `0 0` counts as numbers.
            (true, true) => {
                (is_complete || is_of_symbols(row)) && is_several && numbers.is_closing() && below.is_blank()
            }
            (true, false) => is_complete || is_of_symbols(row) && is_several,
            (false, true) => is_complete,
            (false, false) => is_complete || is_several,
        }
    }

    /// Checks the grid against the size line, and sets the start and the end.
    pub fn apply(&self, reader: &mut Reader, maze: &mut PartialMaze) -> Result<(), Fault> {
        let Some(size) = self.size else { return Ok(()) };
        let rows = maze.grid.rows();
        let cols = maze.grid.cols();
        if !size.has_sides(rows, cols) {
            return Err(size.line.fault(Cause::SizeLine { rows, cols }));
        }
        if size.count == 3 {
            reader.warn(Warning::ThirdNumberIgnored);
        }
        let is_from_zero = self.points.iter().flatten().any(|point| point.numbers.contains(&0));
        if is_from_zero {
            reader.warn(Warning::PointsFromZero);
        }
        for (mark, point) in [Mark::Start, Mark::End].into_iter().zip(self.points.iter().flatten()) {
            let [row, col] = point.numbers;
            maze.point(mark, numbered_cell(row, col, u32::from(!is_from_zero)), point.line)?;
        }
        Ok(())
    }
}

/// Picks a grid row to compare the leading `numbers` with. In a grid of digits, the row is one of those lines.
fn likeliest_row<'a>(text: Span<'a>, numbers: &[Numbers<'a>]) -> Option<Span<'a>> {
    let others = || text.lines().take(LOOKAHEAD_LINES).skip(numbers.len());
    let last = || numbers.iter().skip(1).rfind(|line| !line.is_closing()).or(numbers.last()).map(|last| last.line);
    others().find(|&line| !is_numeric(line)).or_else(|| others().next()).or_else(last)
}

/// A single number above a pair is a count and a size, unless it is a size above two points.
fn starts_with_count(lines: &[Numbers], row: Span) -> bool {
    let [count, size, below @ ..] = lines else { return false };
    let is_size_over_points = || points(&lines[1..], row).is_some() && points(below, row).is_none();
    count.count == 1 && (2..4).contains(&size.count) && size.is_size_above(row) && !is_size_over_points()
}

/// Parses a start and an end, written as `ROW COL` twice.
fn points<'a>(lines: &[Numbers<'a>], row: Span) -> Option<[PreamblePoint<'a>; 2]> {
    let is_no_row = |line: &Numbers| !(line.has_only_cell_digits() && line.is_shaped_like(row));
    let point = |numbers: &Numbers<'a>, at: usize| PreamblePoint {
        numbers: [numbers.values()[at], numbers.values()[at + 1]],
        line: numbers.line,
    };
    match lines {
        [start, end, ..] if start.count == 2 && end.count == 2 && (is_no_row(start) || is_no_row(end)) => {
            Some([point(start, 0), point(end, 0)])
        }
        [both, ..] if both.count == 4 && !both.has_only_cell_digits() && !both.is_shaped_like(row) => {
            Some([point(both, 0), point(both, 2)])
        }
        _ => None,
    }
}

/// Finds a malformed point. Above rows that have no digits or are much longer, further numbers can only be points.
fn malformed_point<'a>(text: Span<'a>, row: Span) -> Option<Span<'a>> {
    let is_point = |line: Span| Numbers::of(line).is_some_and(|numbers| numbers.count == 2);
    let is_no_row = |line: Span| is_point(line) || cells(line) != cells(row) || line.contains(b' ');
    let is_above_rows = |line: Span| {
        is_of_symbols(row)
            || is_point(line) && line.words().count() == 2 && cells(row) > 4 && cells(line) + 1 < cells(row)
    };
    let mut lines = text.lines();
    let first =
        lines.next().filter(|&line| is_numeric(line) && line.len() < 12 && is_above_rows(line) && is_no_row(line))?;
    let second = lines
        .next()
        .filter(|line| is_of_symbols(row) && is_point(first) && line.count(|byte| byte.is_ascii_digit()) > 0);
    second.or(Some(first))
}
