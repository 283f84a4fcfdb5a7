//! The lines of numbers above a grid: its size, perhaps with a count of grids before and a start and an end after.

use crate::maze::Mark;
use crate::read::cause::{Cause, Fault};
use crate::read::judge::is_numeric;
use crate::read::partial::{PartialMaze, numbered_cell};
use crate::read::reading::Reader;
use crate::read::span::Span;
use crate::read::table::is_separator;
use crate::read::warning::Warning;

/// A line of one to four numbers, such as `11 15` or `11x15`.
#[derive(Clone, Copy)]
pub struct Numbers<'a> {
    pub line: Span<'a>,
    values: [u64; 4],
    count: usize,
}

/// How many cells a line would have if it were a row of digits.
fn cells(line: Span) -> usize {
    line.count(|byte| !is_separator(byte))
}

/// Whether a row shows that its grid is not one of digits.
fn is_of_symbols(row: Span) -> bool {
    !row.contains(b'0') && !row.contains(b'1') && row.count(|byte| b"#*.Xx%+".contains(&byte)) > 0
}

impl<'a> Numbers<'a> {
    pub fn of(line: Span<'a>) -> Option<Self> {
        let mut numbers = Self { line: line.trim(), values: [0; 4], count: 0 };
        let mut rest = numbers.line;
        while !rest.is_empty() {
            let digits = rest.digits();
            *numbers.values.get_mut(numbers.count)? = digits.number().filter(|_| digits.len() < 25)?;
            numbers.count += 1;
            rest = rest.skip(digits.len());
            let gap = rest.run(|byte| is_separator(byte) || b"xX".contains(&byte));
            rest = rest.skip(if gap < rest.len() || is_separator(rest.first().unwrap_or(b' ')) {
                gap
            } else {
                return None;
            });
        }
        (numbers.count > 0).then_some(numbers)
    }

    pub fn values(&self) -> &[u64] {
        &self.values[..self.count]
    }

    fn sides(&self) -> [u64; 2] {
        [self.values[0], self.values[usize::from(self.count > 1)]]
    }

    fn has_only_cell_digits(&self) -> bool {
        self.line.count(|byte| (b'2'..=b'9').contains(&byte)) == 0
    }

    /// The side that is not the width of this row.
    fn rows_beside(&self, row: Span) -> Option<u64> {
        let ([first, second], widths) = (self.sides(), [cells(row) as u64, row.len() as u64]);
        widths.iter().find_map(|&width| (width == second).then_some(first).or((width == first).then_some(second)))
    }

    /// Whether it could be a row of the same grid as `row`.
    fn is_shaped_like(&self, row: Span) -> bool {
        let is_of_digits =
            || (row.contains(b'0') || row.contains(b'1')) && row.count(|byte| (b'2'..=b'9').contains(&byte)) == 0;
        cells(self.line) == cells(row) && (self.has_only_cell_digits() || is_of_digits())
    }

    /// Whether it is the size of a grid that has this row, and not another row, whole or spoiled.
    fn is_size_above(&self, row: Span) -> bool {
        let fits = self.rows_beside(row).is_some() && self.line.first() != Some(b'0');
        if !self.has_only_cell_digits() {
            return fits || !self.is_shaped_like(row);
        }
        let are_long = self.count > 1 && self.sides().iter().all(|&side| side > 1) && row.words().count() != self.count;
        fits && !self.is_shaped_like(row) || are_long && self.count == 2
    }

    pub fn is_closing(&self) -> bool {
        self.values().iter().all(|&value| value == 0)
    }
}

#[derive(Default)]
pub struct Preamble<'a> {
    pub count: Option<Numbers<'a>>,
    size: Option<Numbers<'a>>,
    points: Vec<(u64, u64, Span<'a>)>,
}

impl<'a> Preamble<'a> {
    /// Reads the lines of numbers that open `text`, and returns the rest.
    pub fn read(text: Span<'a>) -> Result<(Self, Span<'a>), Fault> {
        let lines: Vec<_> = text.lines().take(5).map_while(Numbers::of).collect();
        let others = || text.lines().take(5).skip(lines.len());
        let last_row =
            || lines.iter().skip(1).rfind(|numbers| !numbers.is_closing()).or(lines.last()).map(|last| last.line);
        let Some(row) = others().find(|&line| !is_numeric(line)).or_else(|| others().next()).or_else(last_row) else {
            return Ok((Self::default(), text));
        };
        let (count, size, below) = match &lines[..] {
            // One number over two more is a count over a size, unless two points follow it.
            [count, size, below @ ..]
                if count.count == 1
                    && (2..4).contains(&size.count)
                    && size.is_size_above(row)
                    && Self::points(&lines[1..], row).is_none_or(|_| Self::points(below, row).is_some()) =>
            {
                (Some(*count), size, below)
            }
            [size, below @ ..] if size.count < 4 && size.is_size_above(row) => (None, size, below),
            _ => return Ok((Self::default(), text)),
        };
        let points = Self::points(below, row).unwrap_or_default();
        let end = points.last().map_or(size.line, |point| point.2).end();
        let rest = text.from(end);
        let rest = rest.skip(rest.rest_of_line().len() + 1);
        // Above rows that have no digits, more numbers can only be points, one of them spoiled.
        let mut strays = rest.lines().take(2).filter(|_| is_of_symbols(row));
        let is_point = |line: &Span| Numbers::of(*line).is_some_and(|numbers| numbers.count == 2);
        let is_stray = |line: &Span| {
            is_numeric(*line)
                && line.len() < 12
                && (is_point(line) || cells(*line) != cells(row) || line.contains(b' '))
        };
        match (strays.next().filter(is_stray), strays.next()) {
            (Some(first), second) => {
                let is_spoiled = |second: &Span| is_point(&first) && second.count(|byte| byte.is_ascii_digit()) > 0;
                Err(second.filter(is_spoiled).unwrap_or(first).fault(Cause::StrayNumbers))
            }
            _ => Ok((Self { count, size: Some(*size), points }, rest)),
        }
    }

    /// A start and an end, as `ROW COL` twice.
    fn points(lines: &[Numbers<'a>], row: Span) -> Option<Vec<(u64, u64, Span<'a>)>> {
        let is_point = |line: &Numbers| !(line.has_only_cell_digits() && line.is_shaped_like(row));
        let point = |numbers: &Numbers<'a>, at: usize| (numbers.values[at], numbers.values[at + 1], numbers.line);
        match lines {
            [start, end, ..] if start.count == 2 && end.count == 2 && (is_point(start) || is_point(end)) => {
                Some(vec![point(start, 0), point(end, 0)])
            }
            [both, ..] if both.count == 4 && !both.has_only_cell_digits() && !both.is_shaped_like(row) => {
                Some(vec![point(both, 0), point(both, 2)])
            }
            _ => None,
        }
    }

    pub fn sides(&self) -> Vec<u64> {
        self.size.map(|size| size.sides().to_vec()).unwrap_or_default()
    }

    /// Whether a line of numbers comes after the grid, which has `rows` so far, the first of them `row`.
    pub fn is_ended_by(&self, numbers: &Numbers, row: Span, rows: usize, is_last_line: bool) -> bool {
        let Some(size) = self.size else { return false };
        let is_complete = size.rows_beside(row) == Some(rows as u64);
        match numbers.has_only_cell_digits() {
            true if numbers.is_shaped_like(row) => {
                (is_complete || is_of_symbols(row)) && is_last_line && numbers.is_closing() && numbers.count > 1
            }
            true => is_complete || is_of_symbols(row) && numbers.count > 1,
            false => is_complete || !numbers.is_shaped_like(row) && numbers.count > 1,
        }
    }

    /// Holds the grid to its size, and marks the points on it.
    pub fn apply(&self, reader: &mut Reader, maze: &mut PartialMaze) -> Result<(), Fault> {
        let Some(size) = self.size else { return Ok(()) };
        let (rows, cols) = (maze.grid.rows(), maze.grid.cols());
        if ![[rows, cols], [cols, rows]].iter().any(|sides| sides.map(u64::from) == size.sides()) {
            return Err(size.line.fault(Cause::SizeLine { rows, cols }));
        }
        if size.count == 3 {
            reader.warn(Warning::ThirdNumberIgnored);
        }
        for (mark, &(row, col, line)) in [Mark::Start, Mark::End].into_iter().zip(&self.points) {
            maze.point(mark, numbered_cell(row, col, 1), line)?;
        }
        Ok(())
    }
}
