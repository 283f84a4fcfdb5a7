//! A line of numbers, and how to tell it from a row of digits.

use crate::read::span::Span;
use crate::read::table::is_separator;

/// A line of one to four numbers, such as `11 15` or `11x15`.
#[derive(Clone, Copy)]
pub struct Numbers<'a> {
    pub line: Span<'a>,
    values: [u64; 4],
    pub count: usize,
}

/// How many cells a line would have if it were a row of digits.
pub fn cells(line: Span) -> usize {
    line.count(|byte| !is_separator(byte))
}

/// Whether a row shows that its grid is not one of digits.
pub fn is_of_symbols(row: Span) -> bool {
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
            let ends_in_times = gap == rest.len() && rest.first().is_some_and(|byte| !is_separator(byte));
            if ends_in_times {
                return None;
            }
            rest = rest.skip(gap);
        }
        (numbers.count > 0).then_some(numbers)
    }

    /// Joins the first two of `lines` if each is one side of the grid that contains `row`.
    pub fn on_two_lines(text: Span<'a>, lines: &[Self], row: Span) -> Option<Self> {
        let [first @ Self { count: 1, .. }, second @ Self { count: 1, .. }, ..] = lines else { return None };
        let line = text.until(second.line.end()).from(first.line.at());
        let size = Self { line, values: [first.values[0], second.values[0], 0, 0], count: 2 };
        let is_side = |side: &Self| side.line.len() < cells(row).min(5) && side.values[0] > 1;
        (is_side(first) && is_side(second) && size.rows_beside(row).is_some()).then_some(size)
    }

    /// Whether these are a grid's sides, in either order.
    pub fn has_sides(&self, rows: u32, cols: u32) -> bool {
        [[rows, cols], [cols, rows]].iter().any(|sides| sides.map(u64::from) == self.sides())
    }

    pub fn values(&self) -> &[u64] {
        &self.values[..self.count]
    }

    pub fn sides(&self) -> [u64; 2] {
        [self.values[0], self.values[usize::from(self.count > 1)]]
    }

    pub fn has_two_long_sides(&self) -> bool {
        self.count > 1 && self.sides().iter().all(|&side| side > 1)
    }

    pub fn has_only_cell_digits(&self) -> bool {
        self.line.count(|byte| (b'2'..=b'9').contains(&byte)) == 0
    }

    /// The row count that these sides imply: the side that is not the width of `row`.
    pub fn rows_beside(&self, row: Span) -> Option<u64> {
        let [first, second] = self.sides();
        let widths = [cells(row) as u64, row.len() as u64];
        widths.iter().find_map(|&width| (width == second).then_some(first).or((width == first).then_some(second)))
    }

    /// Whether this line could be a row of the same grid as `row`.
    pub fn is_shaped_like(&self, row: Span) -> bool {
        // A row of 0 and 1 may also have a digit for each mark.
        let marks = if cells(row) > 2 { 2 } else { 0 };
        let is_of_digits =
            || (row.contains(b'0') || row.contains(b'1')) && row.count(|byte| (b'2'..=b'9').contains(&byte)) <= marks;
        cells(self.line) == cells(row) && (self.has_only_cell_digits() || cells(row) > 4 || is_of_digits())
    }

    /// Whether this line is the size of the grid that contains `row`, rather than another row, intact or damaged.
    pub fn is_size_above(&self, row: Span) -> bool {
        let fits = self.rows_beside(row).is_some() && self.line.first() != Some(b'0') && !self.sides().contains(&0);
        if !self.has_only_cell_digits() {
            return fits || !self.is_shaped_like(row);
        }
        // For example `10 11`, which cannot be a row in a grid of single digits.
        let is_pair_of_sides = self.count == 2 && self.has_two_long_sides() && row.words().count() != 2;
        fits && !self.is_shaped_like(row) || is_pair_of_sides
    }

    pub fn is_closing(&self) -> bool {
        self.values().iter().all(|&value| value == 0)
    }
}
