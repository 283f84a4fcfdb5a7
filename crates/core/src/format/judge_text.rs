//! The input of POJ 3083 and of HDU 1728. Like the judges' own `scanf`, it goes by words, not lines.

use super::cells::{Draft, Legend, Meaning, ragged};
use super::clean::{Damage, answers_in, note};
use super::marks::misplacement;
use super::refusal::{Cause, Fault};
use super::span::{Span, Words};
use super::{Form, MAX_MAZES, Reader, Reading, Warning};
use crate::cell::Cell;
use crate::grid::MAX_SIDE;
use crate::judge::Judge;
use crate::maze::Mark;

#[derive(Clone, Copy)]
pub struct Opening {
    pub has_count: bool,
    judge: Judge,
}

fn begins_a_row(word: Span) -> bool {
    word.first().is_some_and(|byte| b"#*.SsEe".contains(&byte))
}

/// Judge text opens with two or three numbers and then a row.
pub fn recognise(text: Span) -> Option<Opening> {
    let mut words = text.words();
    let (mut numbers, mut could_be_cells) = (0, true);
    while let Some(word) = words.peek().filter(|word| numbers < 4 && word.number().is_some()) {
        could_be_cells &= word.run(|byte| byte <= b'1') == word.len();
        numbers += 1;
        words.next();
    }
    let row = words.peek();
    let is_digit_grid = could_be_cells && row.is_none_or(|row| row.contains(b'0') || !text.contains(b'.'));
    let has_walls = || text.contains(b'#') || text.contains(b'*');
    let is_tiny_poj = row.is_some_and(|row| row.is("SE") || row.is("ES"));
    if !(2..=3).contains(&numbers) || is_digit_grid && !has_walls() && !is_tiny_poj {
        return None;
    }
    let mut cells = words.take_while(|word| word.number().is_none());
    let telling = cells.find_map(|word| word.bytes.iter().find(|byte| b"#*SsEe".contains(byte)));
    let judge = if matches!(telling, None | Some(b'*')) { Judge::Hdu1728 } else { Judge::Poj3083 };
    Some(Opening { has_count: numbers == 3, judge })
}

pub fn read(mut reader: Reader, text: Span, Opening { has_count, judge }: Opening) -> Result<Reading, Fault> {
    let mut words = text.words();
    let count = if has_count { words.next() } else { None };
    let expected = count.and_then(Span::number).unwrap_or(0);
    if let Some(count) = count.filter(|_| expected > MAX_MAZES as u64) {
        return Err(count.fault(Cause::TooManyMazes));
    }
    loop {
        read_maze(&mut reader, &mut words, judge)?;
        let Some(next) = words.peek() else { break };
        let rest = words.rest.trim_start();
        let has_rows = rest.words().any(|word| word.run(|byte| b"#*.SsEe".contains(&byte)) == word.len());
        if has_rows && next.number().is_some() {
            continue;
        }
        let is_prose = Legend::bare(None).is_prose(rest.rest_of_line().bytes);
        let is_short = (reader.mazes.len() as u64) < expected;
        if has_rows && (is_short || !is_prose) {
            return Err(next.fault(Cause::NoHeader { judge }));
        }
        match answers_in(rest).filter(|_| reader.sample_output.is_none() && !has_rows) {
            Some(output) => reader.sample_output = Some(output),
            None => reader.ignore(next.at),
        }
        break;
    }
    let (expected, found) = (expected as u32, reader.mazes.len() as u32);
    match count {
        None => reader.warn(Warning::NoCount),
        Some(count) if found < expected => return Err(count.fault(Cause::TooFewMazes { expected, found })),
        Some(_) if found > expected => reader.warn(Warning::MoreMazes { expected, found }),
        Some(_) => {}
    }
    Ok(reader.finish(if judge == Judge::Poj3083 { Form::Poj3083 } else { Form::Hdu1728 }))
}

/// The next `N` words, which must be numbers, and the stretch that they cover.
fn numbers<'a, const N: usize>(words: &mut Words<'a>, cause: Cause) -> Result<([(u64, Span<'a>); N], Span<'a>), Fault> {
    let all = words.rest.trim_start();
    let mut found = [(0, all); N];
    let mut last = words.rest.take(0);
    for slot in &mut found {
        let word = words.next();
        last = word.unwrap_or(last);
        let Some(value) = word.and_then(Span::number) else { return Err(last.fault(cause)) };
        *slot = (value, last);
    }
    Ok((found, all.take(last.end() - all.at)))
}

fn read_maze(reader: &mut Reader, words: &mut Words, judge: Judge) -> Result<(), Fault> {
    let ([(first, first_word), (second, second_word)], header) = numbers(words, Cause::NoHeader { judge })?;
    let (legend, rows, cols) = match judge {
        Judge::Poj3083 => (&Legend::POJ, second, first),
        Judge::Hdu1728 => (&Legend::HDU, first, second),
    };
    let mut retry = words.clone();
    let mut draft = read_grid(words, legend, Draft::new(rows, cols, header)?, &mut reader.mended).map_err(|fault| {
        let exchanged =
            Draft::new(cols, rows, header).and_then(|draft| read_grid(&mut retry, legend, draft, &mut vec![]));
        if exchanged.is_ok() && !retry.peek().is_some_and(begins_a_row) {
            header.fault(Cause::HeaderOrder { judge }).mended_by(vec![[first_word.range(), second_word.range()]])
        } else {
            fault
        }
    })?;
    if let Some(row) = words.peek().filter(|row| row.bytes.iter().all(|&byte| legend.meaning(byte) != Meaning::Unknown))
    {
        return Err(row.fault(Cause::TooManyRows { expected: rows as u32 }));
    }
    let k = match judge {
        Judge::Hdu1728 => Some(read_query(words, &mut draft)?),
        Judge::Poj3083 if draft.start.is_none() => return Err(header.fault(Cause::NoMark { mark: Mark::Start })),
        Judge::Poj3083 if draft.end.is_none() => return Err(header.fault(Cause::NoMark { mark: Mark::End })),
        Judge::Poj3083 => None,
    };
    reader.add(draft, k, header)
}

fn read_grid(words: &mut Words, legend: &Legend, mut draft: Draft, mended: &mut Vec<Damage>) -> Result<Draft, Fault> {
    let (rows, cols) = (draft.grid.rows(), draft.grid.cols() as usize);
    let run_together = !words.is_at_line_end();
    if run_together {
        note(mended, Damage::OneLine);
    }
    for row in 0..rows {
        let rest = words.rest.trim_start();
        let (mut width, mut pieces) = (0, 0);
        loop {
            let before = words.clone();
            let Some(word) = words.next().filter(|word| word.number().is_none()) else {
                *words = before;
                break;
            };
            draft.put(legend, Cell::new(row, width as u32), word)?;
            (width, pieces) = (width + word.len(), pieces + 1);
            // Spaced cells fill their line. Were the line cut short at the width, a header in the wrong order would fit.
            let complete = width >= cols && (run_together || pieces == 1 && cols > 1);
            if complete || width > MAX_SIDE as usize || words.is_at_line_end() {
                break;
            }
        }
        if pieces == 0 {
            let place = words.peek().unwrap_or(words.rest.take(0));
            return Err(place.fault(Cause::TooFewRows { expected: rows, found: row }));
        }
        if width != cols {
            return Err(ragged(rest.take(words.rest.at - rest.at), cols, width));
        }
        if pieces > 1 {
            note(mended, Damage::SpacedCells);
        }
    }
    Ok(draft)
}

/// Reads `k x1 y1 x2 y2` into the draft's marks, and returns k.
fn read_query(words: &mut Words, draft: &mut Draft) -> Result<u32, Fault> {
    let ([k, x1, y1, x2, y2], query) = numbers(words, Cause::NoQuery)?;
    let index = |number: u64| (number.min(u32::MAX.into()) as u32).wrapping_sub(1);
    let (start, end) = (Cell::new(index(y1.0), index(x1.0)), Cell::new(index(y2.0), index(x2.0)));
    for (mark, cell, x, y) in [(Mark::Start, start, x1.1, y1.1), (Mark::End, end, x2.1, y2.1)] {
        let Some(cause) = misplacement(&draft.grid, mark, cell) else { continue };
        let point = query.take(y.end() - query.at).skip(x.at - query.at);
        if draft.grid.is_open(start.transposed()) && draft.grid.is_open(end.transposed()) {
            let cause = Cause::AxesExchanged { mark, cell, wall: draft.grid.contains(cell) };
            let exchanges = vec![[x1.1.range(), y1.1.range()], [x2.1.range(), y2.1.range()]];
            return Err(point.fault(cause).mended_by(exchanges));
        }
        return Err(point.fault(cause));
    }
    (draft.start, draft.end) = (Some(start), Some(end));
    u32::try_from(k.0).map_err(|_| k.1.fault(Cause::KLimit))
}
