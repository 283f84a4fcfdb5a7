//! Rows of cells with no judge's frame: finds where each grid begins and ends among titles, numbers and rulers.

mod numbers;
mod rulers;

use super::cause::{Cause, Fault};
use super::clean::{Damage, note};
use super::judge::is_query;
use super::legend::{LONGEST_PROSE, Legend, Meaning};
use super::reading::{Candidate, Form, Reader, Reading};
use super::span::Span;
use super::table;
use super::warning::Warning;
use crate::grid::MAX_SIDE;
use numbers::{Numbers, Preamble};

const MOST_ROWS: usize = MAX_SIDE as usize;
/// What a count, or a line of five numbers, weighs against this form: they belong to the judges' texts.
const JUDGES_OWN: u32 = 3;

pub fn read(reader: Reader, text: Span) -> Option<Candidate> {
    let legend = Legend::any(reader.named_walls());
    let data = legend.after_title(text);
    let has_count = Preamble::read(data).is_ok_and(|(preamble, _)| preamble.count.is_some());
    let start = data.take(1 << 14);
    let has_digit_cells = !start.contains(b'.') && !start.contains(b'*');
    let is_ruled = rulers::below_top(data).is_some();
    let unexplained_in = |line: Span| match Numbers::of(line) {
        Some(_) => 0,
        None if !has_digit_cells && is_query(line) => JUDGES_OWN,
        None => line.count(|byte| !table::is_separator(byte) && legend.meaning(byte) == Meaning::Unknown) as u32,
    };
    let result = Grids { reader, legend: &legend }.read(text);
    let mut candidate = Candidate::new(result, || if is_ruled { 0 } else { start.lines().map(unexplained_in).sum() });
    candidate.unexplained += if has_count { JUDGES_OWN } else { 0 };
    Some(candidate)
}

struct Grids<'a> {
    reader: Reader<'a>,
    legend: &'a Legend,
}

impl Grids<'_> {
    fn read(mut self, text: Span) -> Result<Reading, Fault> {
        let (mut rest, mut count) = (self.skip_titles(text), None);
        while !rest.is_blank() {
            if let Some(last) =
                Numbers::of(rest).filter(|_| !self.reader.mazes.is_empty() && !rest.trim().contains(b'\n'))
            {
                match last.values() {
                    _ if last.is_closing() => {}
                    [_answer] => self.reader.ignore(last.line),
                    _ => return Err(last.line.fault(Cause::StrayNumbers)),
                }
                break;
            }
            let ruled = rulers::below_top(rest);
            let (preamble, below) = if ruled.is_some() { (Preamble::default(), rest) } else { Preamble::read(rest)? };
            count = count.or(preamble.count);
            let after = self.read_grid(&preamble, below)?;
            rest = self.skip_titles(after);
        }
        let found = self.reader.mazes.len() as u32;
        match count.map(|count| (count.values()[0].min(u32::MAX.into()) as u32, count.line)) {
            _ if found == 0 => return Err(text.trim().rest_of_line().fault(Cause::NoMaze)),
            Some((expected, line)) if found < expected => {
                return Err(line.fault(Cause::TooFewMazes { expected, found }));
            }
            Some((expected, _)) if found > expected => self.reader.warn(Warning::MoreMazes { expected, found }),
            _ => {}
        }
        Ok(self.reader.finish(Form::Grid))
    }

    /// A damaged row must not pass for a title, so a line as long as the row beside it is taken for one.
    fn is_title(&self, line: Span, neighbour: impl FnOnce() -> Option<usize>) -> bool {
        let line = line.trim();
        let could_be_row = || !line.contains(b' ') && line.take(200).count(|byte| b"#*.%+01".contains(&byte)) > 0;
        self.legend.is_prose(line)
            && !(could_be_row()
                && neighbour()
                    .is_some_and(|row| row.abs_diff(line.len()) <= 1 && (row == line.len() || line.len() < 5)))
    }

    fn skip_titles<'t>(&mut self, mut text: Span<'t>) -> Span<'t> {
        let mut lines = text.lines();
        for passed in 0.. {
            let Some(line) = lines.next() else { break };
            if passed == LONGEST_PROSE {
                return text.skip(text.len());
            }
            if !self.is_title(line, || lines.clone().next().map(|next| next.trim().len())) || rulers::is_ruler(line) {
                break;
            }
            self.reader.ignore(line);
            text = lines.rest;
        }
        text
    }

    /// Reads the grid that opens `text`, and returns what follows it.
    fn read_grid<'t>(&mut self, preamble: &Preamble, text: Span<'t>) -> Result<Span<'t>, Fault> {
        let below_ruler = rulers::below_top(text);
        let (mut lines, rest) = self.gather(preamble, below_ruler.unwrap_or(text))?;
        if below_ruler.is_some() {
            let bottom = lines.iter().rposition(|line| !line.is_blank()).filter(|&last| rulers::is_ruler(lines[last]));
            lines.truncate(bottom.unwrap_or(lines.len()));
        }
        if rulers::remove_side(&mut lines, below_ruler.is_some())? || below_ruler.is_some() {
            note(&mut self.reader.mended, Damage::Rulers);
        }
        let Some(&first) = lines.iter().find(|line| !line.is_blank()) else {
            return Err(text.trim_start().rest_of_line().fault(Cause::NoMaze));
        };
        if lines.iter().filter(|line| !line.is_blank()).count() == 1 && are_rows_run_together(first) {
            note(&mut self.reader.mended, Damage::OneLine);
            lines = first.words().take(MOST_ROWS + 1).collect();
        }
        let mut maze = table::read_lines(&mut self.reader, &lines, &preamble.sides())?;
        preamble.apply(&mut self.reader, &mut maze)?;
        self.reader.add(maze, None, first.trim())?;
        Ok(rest)
    }

    /// The lines of the grid that opens `text`, blank ones too, and what follows them.
    fn gather<'t>(&self, preamble: &Preamble, text: Span<'t>) -> Result<(Vec<Span<'t>>, Span<'t>), Fault> {
        let (mut lines, mut rows) = (Vec::<Span>::new(), 0);
        let (mut first, mut last) = (None::<Span>, text.take(0));
        // The marks in the lines up to an offset. They are counted only when a gap is met.
        let (mut marks, mut counted) = ([0; 2], text.at);
        for line in text.whole_lines() {
            if line.is_blank() {
                lines.extend((lines.len() < 2 * MOST_ROWS + rows).then_some(line));
                continue;
            }
            let rest = text.from(line.at);
            if let Some(first) = first {
                let is_after_gap =
                    lines.iter().rev().take_while(|line| line.is_blank()).any(|blank| blank.len() != last.len());
                let is_title = self.is_title(line, || Some(last.trim().len()));
                let is_last_line = || text.from(line.end()).is_blank();
                if Numbers::of(line)
                    .is_some_and(|numbers| preamble.is_ended_by(&numbers, first, lines.len(), is_last_line()))
                {
                    return Ok((lines, rest));
                }
                if is_after_gap || is_title {
                    let own = self.marks_in(text.until(last.end()).from(counted));
                    (marks, counted) = ([marks[0] + own[0], marks[1] + own[1]], last.end());
                    if self.begins_another(rest, marks) {
                        // An empty line parts the two. Lines of blanks on either side of it may be their rows.
                        let parting =
                            lines.iter().rposition(|line| line.is_empty()).filter(|&at| lines[at].at > last.at);
                        let rest = parting.map_or(rest, |at| text.from(lines[at].at));
                        lines
                            .truncate(parting.unwrap_or(
                                lines.len() - lines.iter().rev().take_while(|line| line.is_blank()).count(),
                            ));
                        return Ok((lines, rest));
                    }
                }
                if is_title {
                    return Err(line
                        .skip(
                            line.run(|byte| byte <= b' ' || self.legend.meaning(byte) != Meaning::Unknown) % line.len(),
                        )
                        .unknown_character());
                }
            }
            if rows > MOST_ROWS {
                return Err(line.fault(Cause::SideLimit));
            }
            lines.push(line);
            (first, last, rows) = (first.or(Some(line)), line, rows + 1);
        }
        Ok((lines, text.skip(text.len())))
    }

    /// How many starts and how many ends.
    fn marks_in(&self, text: Span) -> [usize; 2] {
        let mut marks = [0; 2];
        for &byte in text.bytes.iter().filter(|&&byte| byte >= b'A') {
            match self.legend.meaning(byte) {
                Meaning::Start if byte & !0x20 == b'C' => marks[usize::from(marks[0] > marks[1])] += 1,
                Meaning::Start => marks[0] += 1,
                Meaning::End => marks[1] += 1,
                _ => {}
            }
        }
        marks
    }

    /// Whether `text` holds no more rows of a grid that has these marks: its next rows have a start or an end again.
    fn begins_another(&self, text: Span, marks: [usize; 2]) -> bool {
        let Some(row) = text.lines().take(LONGEST_PROSE).find(|&line| !self.legend.is_prose(line)) else { return true };
        let block = text.from(row.at).whole_lines().take_while(|&line| !line.is_empty() && !self.legend.is_prose(line));
        let end = block.take(MOST_ROWS).last().map_or(row.end(), Span::end);
        let [starts, ends] = self.marks_in(text.until(end).from(row.at));
        let is_sized = Numbers::of(row)
            .is_some_and(|numbers| numbers.values().len() > 1 && numbers.values()[..2].iter().all(|&side| side > 1));
        // A lone C on each side is one maze's start and end. A lone row with an end is likelier a slip than a maze.
        let has_second_start = marks[0] > 0 && starts > 0 && (marks[1] + ends > 0 || !row.contains(b'C'));
        let has_second_end = marks[1] > 0 && ends > 0 && end > row.end();
        is_sized || has_second_start || has_second_end
    }
}

/// Rows parted by spaces, as in an attribute.
fn are_rows_run_together(line: Span) -> bool {
    let Some(first) = line.words().next().filter(|first| first.len() > 1 && first.len() < line.trim().len()) else {
        return false;
    };
    line.words().all(|word| word.len() == first.len() && !word.contains(b',') && table::cell_in(word).is_err())
}
