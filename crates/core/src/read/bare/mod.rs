//! Bare grids: rows of cells in no judge's format, among titles, numbers and rulers.

mod extent;
mod preamble;
mod rulers;
mod titles;

use super::cause::{Cause, Fault};
use super::clean::{CleanupKind, note};
use super::judge::is_query;
use super::legend::{Legend, Meaning};
use super::numbers::Numbers;
use super::reading::{Candidate, InputForm, Reader, Reading};
use super::span::Span;
use super::table;
use super::warning::Warning;
use extent::MAX_ROWS;
use preamble::Preamble;

/// The penalty for a maze count or a line of five numbers, both of which suggest a judge's input.
const JUDGE_SYNTAX_PENALTY: u32 = 3;

pub fn read(reader: Reader, text: Span) -> Option<Candidate> {
    let legend = Legend::any(reader.named_walls()).with_open(&reader.cleaned.row_symbols);
    let data = legend.after_title(text);
    let has_count = Preamble::read(data).is_ok_and(|(preamble, _)| preamble.count.is_some());
    let result = Grids { reader, legend: &legend }.read(text);
    let is_split = result.as_ref().is_err_and(|fault| matches!(fault.cause, Cause::UnknownAlphabet { .. }));
    let mut candidate = Candidate::new(result, || if is_split { 0 } else { unexplained(&legend, data) });
    candidate.unexplained += if has_count { JUDGE_SYNTAX_PENALTY } else { 0 };
    Some(candidate)
}

/// Counts what the start of `data` contains that does not belong in a bare grid.
fn unexplained(legend: &Legend, data: Span) -> u32 {
    if rulers::below_top(data).is_some() {
        return 0;
    }
    let start = data.take(1 << 14);
    let has_digit_cells = !start.contains(b'.') && !start.contains(b'*');
    let unexplained_in = |line: Span| match Numbers::of(line) {
        Some(_) => 0,
        None if !has_digit_cells && is_query(line) => JUDGE_SYNTAX_PENALTY,
        None => line.count(|byte| !table::is_separator(byte) && legend.meaning(byte) == Meaning::Unknown) as u32,
    };
    start.lines().map(unexplained_in).sum()
}

struct Grids<'a> {
    reader: Reader<'a>,
    legend: &'a Legend,
}

impl Grids<'_> {
    fn read(mut self, text: Span) -> Result<Reading, Fault> {
        let mut rest = titles::skip(&mut self.reader, self.legend, text);
        let mut count = None;
        while !rest.is_blank() && !self.read_last_numbers(rest)? {
            let is_ruled = rulers::below_top(rest).is_some();
            let (preamble, below) = if is_ruled { (Preamble::default(), rest) } else { Preamble::read(rest)? };
            count = count.or(preamble.count);
            let after = self.read_grid(&preamble, below)?;
            rest = titles::skip(&mut self.reader, self.legend, after);
        }
        if self.reader.mazes.is_empty() {
            return Err(text.trim().rest_of_line().fault(Cause::NoMaze));
        }
        if let Some(count) = count {
            self.check_count(count)?;
        }
        Ok(self.reader.finish(InputForm::Grid))
    }

    /// Returns whether `rest` is only a trailer after the last grid: a closing `0 0`, or a sample's answer.
    fn read_last_numbers(&mut self, rest: Span) -> Result<bool, Fault> {
        let is_last_line = |_: &Numbers| !self.reader.mazes.is_empty() && !rest.trim().contains(b'\n');
        let Some(last) = Numbers::of(rest).filter(is_last_line) else { return Ok(false) };
        match last.values() {
            _ if last.is_closing() => {}
            [_answer] => self.reader.ignore(last.line),
            _ => return Err(last.line.fault(Cause::StrayNumbers)),
        }
        Ok(true)
    }

    fn check_count(&mut self, count: Numbers) -> Result<(), Fault> {
        let expected = count.values()[0].min(u32::MAX.into()) as u32;
        let found = self.reader.mazes.len() as u32;
        if found < expected {
            return Err(count.line.fault(Cause::TooFewMazes { expected, found }));
        }
        if found > expected {
            self.reader.warn(Warning::MoreMazes { expected, found });
        }
        Ok(())
    }

    /// Reads the grid at the start of `text`, and returns the text after it.
    fn read_grid<'t>(&mut self, preamble: &Preamble, text: Span<'t>) -> Result<Span<'t>, Fault> {
        let below_ruler = rulers::below_top(text);
        let has_top_ruler = below_ruler.is_some();
        let (mut lines, rest) = extent::split_grid(self.legend, preamble, below_ruler.unwrap_or(text))?;
        if has_top_ruler {
            rulers::remove_bottom(&mut lines);
        }
        if rulers::remove_side(&mut lines, has_top_ruler)? || has_top_ruler {
            note(&mut self.reader.repaired, CleanupKind::Rulers);
        }
        let mut rows = lines.iter().copied().filter(|line| !line.is_blank());
        let first = rows.next().ok_or_else(|| text.trim_start().rest_of_line().fault(Cause::NoMaze))?;
        if rows.next().is_none() && are_rows_run_together(first) {
            note(&mut self.reader.repaired, CleanupKind::OneLine);
            lines = first.words().take(MAX_ROWS + 1).collect();
        }
        let mut maze = table::read_lines(&mut self.reader, &lines, &preamble.sides())?;
        preamble.apply(&mut self.reader, &mut maze)?;
        self.reader.add(maze, None, first.trim())?;
        Ok(rest)
    }
}

/// Whether a line holds several rows separated by spaces, as in an HTML attribute.
fn are_rows_run_together(line: Span) -> bool {
    let Some(first) = line.words().next().filter(|first| first.len() > 1 && first.len() < line.trim().len()) else {
        return false;
    };
    line.words().all(|word| word.len() == first.len() && !word.contains(b',') && table::cell_in(word).is_err())
}
