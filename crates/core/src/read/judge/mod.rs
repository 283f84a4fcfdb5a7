//! A judge's input: an optional count, then mazes under headers. Like the judges' `scanf`, it reads words, not lines.

mod diagnose;
mod format;

use super::cause::{Cause, Fault};
use super::clean::{CleanupKind, answers_in, note};
use super::legend::{Legend, Meaning};
use super::partial::{PartialMaze, numbered_cell};
use super::reading::{Candidate, InputForm, MAX_MAZES, Reader, Reading};
use super::span::{Span, WordSpans};
use super::warning::Warning;
use crate::cell::{Cell, Geometry};
use crate::grid::MAX_SIDE;
use crate::maze::Mark;
pub use diagnose::{is_numeric, is_query};
pub use format::{Header, JudgeFormat, Marks};

/// A number and its span.
type Number<'a> = (u64, Span<'a>);

/// Tries one format with each wall character, and with and without a count, until a candidate is final.
#[inline(never)]
pub fn read(reader: &Reader, text: Span, format: &JudgeFormat, best: &mut Candidate) {
    let data = Legend::any(b"").after_title(text);
    let [with_count, without] = if format.has_count { possible_starts(data) } else { [false, true] };
    for (applies, has_count) in [(with_count, true), (without, false)] {
        for &wall in format.walls {
            if applies && !best.is_final() && (wall == format.walls[0] || data.contains(wall)) {
                best.consider(read_as(reader, [text, data], format, wall, has_count));
            }
        }
    }
}

/// `data` is the text after any title.
fn read_as(reader: &Reader, [text, data]: [Span; 2], format: &JudgeFormat, wall: u8, has_count: bool) -> Candidate {
    let legend = format.legend(wall);
    let mut input =
        JudgeInput { reader: reader.clone(), words: data.words(), format, legend: &legend, wall, query_fault: None };
    if let Some(title) = text.lines().next().filter(|title| title.at() < data.at()) {
        input.reader.ignore(title);
    }
    let read = input.read(has_count);
    // Two complete mazes confirm the format.
    let is_confirmed = input.reader.mazes.len() > 1;
    let unexplained = match &read {
        Ok(()) => 0,
        Err(_) if format.has_count && is_confirmed => 1,
        Err(_) if format.has_count => 1 + diagnose::mismatches(data, format, &legend) + u32::from(!has_count),
        Err(fault) if matches!(fault.cause, Cause::HeaderOrder { .. }) => 0,
        // The bare grid reader locates any other typo equally well, and accepts the sides in either order.
        Err(_) => u32::MAX,
    };
    let result = read.map(|()| Reading { problem: Some(format.id), ..input.reader.finish(InputForm::Judge) });
    Candidate { unexplained, result }
}

/// Whether the text could start with a count and a header, and whether it could start with a header alone.
fn possible_starts(text: Span) -> [bool; 2] {
    let numbers = text.words().take(4).take_while(|word| word.number().is_some()).count();
    let row = text.words().nth(numbers);
    let head = text.until(row.map_or(text.end(), |row| row.at()));
    let could_be_cells = head.take(100).count(|byte| (b'2'..=b'9').contains(&byte)) == 0;
    let start = text.take(1 << 16);
    let is_digit_grid = could_be_cells && row.is_none_or(|row| row.contains(b'0') || !start.contains(b'.'));
    let is_tiny = row.is_some_and(|row| row.is("SE") || row.is("ES"));
    let zeros = start.take(400).words().filter(|word| word.is("0")).count();
    let has_zero_floor = zeros > 3 + 2 * start.take(400).count(|byte| b"#*.".contains(&byte));
    if has_zero_floor || numbers > 1 && is_digit_grid && !start.contains(b'#') && !start.contains(b'*') && !is_tiny {
        return [false; 2];
    }
    // A count or a header with a typo still leaves two short lines.
    let mut lines = text.lines().map(Span::trim);
    let [count, header] = [(); 2].map(|()| lines.next().unwrap_or(text));
    let digits = |line: Span| line.take(12).count(|byte| byte.is_ascii_digit());
    let is_short = count.len() < 8 && count.words().count() == 1 && header.len() < 12;
    let has_header = is_numeric(header) && digits(count) + digits(header) > 1;
    let has_rows =
        lines.take(2).any(|line| line.count(|byte| b"#*.SsEe".contains(&byte)) * 2 > line.count(|byte| byte > b' '));
    let counted = numbers == 3 && count.take(80).words().count() != 2 || is_short && has_header && has_rows;
    [counted, numbers == 2]
}

struct JudgeInput<'a> {
    reader: Reader<'a>,
    words: WordSpans<'a>,
    format: &'a JudgeFormat,
    legend: &'a Legend,
    wall: u8,
    /// The fault of a query that did not end with its line. It is reported as the cause if reading then fails.
    query_fault: Option<Fault>,
}

impl<'a> JudgeInput<'a> {
    fn read(&mut self, has_count: bool) -> Result<(), Fault> {
        let count = has_count.then(|| self.numbers::<1>(Cause::NotACount)).transpose()?.map(|([count], _)| count);
        if let Some((_, word)) = count.filter(|&(count, _)| count > MAX_MAZES as u64) {
            return Err(word.fault(Cause::TooManyMazes));
        }
        let expected = count.map_or(0, |(count, _)| count as u32);
        loop {
            let more = self.read_maze().and_then(|()| self.has_more(expected));
            if !more.map_err(|fault| self.query_fault.take().unwrap_or(fault))? {
                break;
            }
        }
        let found = self.reader.mazes.len() as u32;
        match count {
            None if self.format.has_count => self.reader.warn(Warning::NoCount),
            Some((_, word)) if found < expected => return Err(word.fault(Cause::TooFewMazes { expected, found })),
            Some(_) if found > expected => self.reader.warn(Warning::MoreMazes { expected, found }),
            _ => {}
        }
        if Some(&self.wall) != self.format.walls.first() {
            let judge = self.format.judge;
            let wall = self.format.walls[0].into();
            let found = self.wall.into();
            self.reader.warn(Warning::OtherWall { judge, wall, found });
        }
        Ok(())
    }

    /// Whether another maze follows. Any other text is the sample's output, a closing line of zeros, or ignored.
    fn has_more(&mut self, expected: u32) -> Result<bool, Fault> {
        let rest = self.words.rest.trim_start();
        let Some(next) = self.words.peek() else { return Ok(false) };
        let is_row = |word: Span| word.run(|byte| b"#*.SsEe".contains(&byte)) == word.len() || self.is_row(word);
        let is_short = self.reader.mazes.len() < expected as usize;
        let has_rows =
            rest.words().take(1000).any(is_row) || is_short && rest.words().take(3).any(|word| word.contains(b'.'));
        if has_rows && (next.number().is_some() || is_short || !Legend::any(b"").is_prose(rest.rest_of_line())) {
            return Ok(true);
        }
        let line = rest.rest_of_line();
        if !self.format.has_query() && diagnose::is_query(line) && !self.words.rest.starts_with(" ") {
            return Err(line.fault(Cause::NoHeader { order: self.format.order() }));
        }
        let is_closing = self.format.has_count && rest.trim().len() < 8 && rest.words().all(|word| word.is("0"));
        match answers_in(rest, !self.format.has_count).filter(|_| self.reader.sample_output.is_none() && !has_rows) {
            _ if is_closing => {}
            Some(output) => self.reader.sample_output = Some(output),
            None => self.reader.ignore(next),
        }
        Ok(false)
    }

    fn is_row(&self, word: Span) -> bool {
        word.run(|byte| self.legend.meaning(byte) != Meaning::Unknown) == word.len()
    }

    /// The next `N` words, which must be numbers, and the span that they cover.
    fn numbers<const N: usize>(&mut self, cause: Cause) -> Result<([Number<'a>; N], Span<'a>), Fault> {
        let all = self.words.rest.trim_start();
        let mut last = self.words.rest.take(0);
        let mut found = [(0, all); N];
        for (index, slot) in found.iter_mut().enumerate() {
            let is_on_new_line = index > 0 && self.words.is_at_line_end();
            let word = self.words.next();
            let Some(value) = word.and_then(Span::number) else {
                return Err(word.filter(|_| !is_on_new_line).unwrap_or(last).fault(cause));
            };
            last = word.unwrap_or(last);
            *slot = (value, last);
        }
        Ok((found, all.until(last.end())))
    }

    /// The header's two numbers, and the span that they cover. A square's side is returned twice.
    fn read_header(&mut self) -> Result<([Number<'a>; 2], Span<'a>), Fault> {
        let format = self.format;
        let text = self.words.rest.trim_start();
        let cause = Cause::NoHeader { order: format.order() };
        match format.header {
            Header::Absent(side) => Ok(([(side.into(), text.take(0)); 2], text.take(0))),
            Header::Side => self.numbers(cause).map(|([side], header)| ([side; 2], header)),
            _ if format.has_count => self.numbers(cause).map_err(|fault| diagnose::header(fault, text, format)),
            _ => self.numbers(cause),
        }
    }

    fn read_maze(&mut self) -> Result<(), Fault> {
        let format = self.format;
        let text = self.words.rest.trim_start();
        let ([first, second], header) = self.read_header()?;
        let (rows, cols) = if format.is_width_first() { (second.0, first.0) } else { (first.0, second.0) };
        let points = match format.marks {
            Marks::Points => Some(self.numbers(Cause::StrayNumbers)?.0.map(|(number, _)| number)),
            Marks::Corners => Some([1, 1, rows, cols]),
            _ => None,
        };
        let has_short_line = || text.rest_of_line().words().nth(cols as usize).is_none();
        let is_in_lines = if header.is_empty() { has_short_line() } else { self.words.is_at_line_end() };
        let below = self.words.clone();
        let mut maze = self
            .read_grid([rows, cols], header, is_in_lines)
            .map_err(|fault| {
                self.words = below.clone();
                match self.read_grid([cols, rows], header, is_in_lines) {
                    Ok(_) => header
                        .fault(Cause::HeaderOrder { order: format.order() })
                        .repaired_by_exchange(first.1, second.1),
                    Err(_) if is_in_lines && format.has_count => {
                        diagnose::grid(fault, header, below.rest, [rows, cols], format)
                    }
                    Err(_) => fault,
                }
            })
            .map_err(|fault| diagnose::mark_in_grid(fault, text, format))?;
        self.query_fault = None;
        if let Some([row, col, end_row, end_col]) = points {
            maze.point(Mark::Start, numbered_cell(row, col, 1), header)?;
            maze.point(Mark::End, numbered_cell(end_row, end_col, 1), header)?;
        }
        let k = format.has_query().then(|| self.read_query(&mut maze, is_in_lines)).transpose()?;
        match [Mark::Start, Mark::End].into_iter().find(|&mark| maze.cell_of(mark).is_none()) {
            Some(mark) => Err(header.fault(Cause::NoMark { mark, judge: format.judge })),
            None => self.reader.add(maze, k, header),
        }
    }

    fn read_grid(&mut self, [rows, cols]: [u64; 2], header: Span, is_in_lines: bool) -> Result<PartialMaze, Fault> {
        let mut maze = PartialMaze::new(rows, cols, header)?;
        let rows = rows as u32;
        let cols = cols as usize;
        let run_together = !is_in_lines;
        let has_digit_cells = self.format.floor.is_ascii_digit();
        let mut has_spaces = false;
        if run_together {
            note(&mut self.reader.repaired, CleanupKind::OneLine);
        }
        for row in 0..rows {
            let rest = self.words.rest.trim_start();
            let is_spaced = !run_together && cols > 1 && rest.skip(1).starts_with(" ");
            if let Some(line) = is_spaced
                .then(|| rest.rest_of_line().trim_end())
                .filter(|&line| maze.put_spaced(self.legend, row, line, b" "))
            {
                self.words.rest = rest.from(line.end());
                has_spaces = true;
                continue;
            }
            let mut width = 0;
            let mut pieces = 0;
            loop {
                let before = self.words.clone();
                let Some(word) = self
                    .words
                    .next()
                    .filter(|word| has_digit_cells || word.number().is_none() || pieces > 0 && !run_together)
                else {
                    self.words = before;
                    break;
                };
                maze.put(self.legend, Cell::new(row, width as u32), word)?;
                width += word.len();
                pieces += 1;
                // Spaced cells are read to the end of the line. Stopping at the width would let a swapped header fit.
                let complete = width >= cols && (run_together || pieces == 1 && cols > 1);
                if complete || width > MAX_SIDE as usize || self.words.is_at_line_end() {
                    break;
                }
            }
            if pieces == 0 {
                return Err(header.fault(Cause::TooFewRows { expected: rows, found: row }));
            }
            if width != cols {
                return Err(rest.until(self.words.rest.at()).ragged(cols, width, self.wall == b'*'));
            }
            has_spaces |= pieces > 1;
        }
        if has_spaces && !self.format.is_spaced {
            note(&mut self.reader.repaired, CleanupKind::SpacedCells);
        }
        match self.words.peek().filter(|&word| self.is_row(word)) {
            Some(word)
                if run_together || has_digit_cells || !is_numeric(self.words.rest.from(word.at()).rest_of_line()) =>
            {
                Err(header.fault(Cause::TooManyRows { expected: rows }))
            }
            _ => Ok(maze),
        }
    }

    /// Reads `k x1 y1 x2 y2` into the maze's marks, and returns k.
    fn read_query(&mut self, maze: &mut PartialMaze, is_in_lines: bool) -> Result<u32, Fault> {
        let line = self.words.rest.trim_start().take(200).rest_of_line().trim_end();
        let read = self.numbers(Cause::NoQuery);
        if is_in_lines
            && !line.is_empty()
            && (read.as_ref().is_err_and(|fault| fault.range.start > line.end())
                || read.is_ok() && !self.words.is_at_line_end())
        {
            self.query_fault = Some(line.fault(Cause::NoQuery));
        }
        let ([k, x1, y1, x2, y2], query) = read?;
        let start = numbered_cell(y1.0, x1.0, 1);
        let end = numbered_cell(y2.0, x2.0, 1);
        for (mark, cell, x, y) in [(Mark::Start, start, x1.1, y1.1), (Mark::End, end, x2.1, y2.1)] {
            let point = query.until(y.end()).from(x.at());
            maze.point(mark, cell, point).map_err(|fault| {
                if !maze.grid.is_open(start.transposed()) || !maze.grid.is_open(end.transposed()) {
                    return fault;
                }
                let cause = Cause::AxesExchanged { mark, cell, wall: maze.grid.contains(cell) };
                point.fault(cause).repaired_by_exchange(x1.1, y1.1).repaired_by_exchange(x2.1, y2.1)
            })?;
        }
        u32::try_from(k.0).map_err(|_| k.1.fault(Cause::KLimit))
    }
}
