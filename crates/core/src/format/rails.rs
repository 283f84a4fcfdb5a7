//! Post-and-rail drawings. R×C rooms become a grid of (2R+1)×(2C+1) cells.

use super::cells::{Draft, Legend, Meaning, unknown_character};
use super::refusal::{Cause, Fault};
use super::span::Span;
use super::{Form, Reader, Reading, Warning};
use crate::cell::Cell;
use crate::grid::MAX_SIDE;

fn is_post(byte: u8) -> bool {
    byte == b'+' || byte == b'o'
}

fn is_fence(line: Span) -> bool {
    line.trim().first().is_some_and(is_post)
}

pub fn recognises(text: Span) -> bool {
    let first = text.rest_of_line().trim();
    is_fence(first) && first.bytes.last().is_some_and(|&byte| is_post(byte)) && first.len() > 2 && text.contains(b'-')
}

pub fn read(mut reader: Reader, text: Span) -> Result<Reading, Fault> {
    let legend = Legend::bare(None);
    let top = text.lines().next().unwrap_or(text);
    let indent = top.len() - top.trim().len();
    let (mut rows, mut pitch) = (Vec::new(), usize::MAX);
    for line in text.lines() {
        if legend.is_prose(line.bytes) && !line.contains(b'|') && !is_fence(line) {
            reader.ignore(line.at);
            break;
        }
        if rows.len() > MAX_SIDE as usize {
            return Err(line.fault(Cause::SideLimit));
        }
        if is_fence(line) {
            pitch = pitch.min(line.trim().skip(1).run(|byte| !is_post(byte)) + 1);
            // A row of rooms with no wall at all is a blank line.
            if rows.len() % 2 == 1 {
                rows.push(line.take(0));
            }
        }
        if is_fence(line) != (rows.len() % 2 == 0) || !line.take(indent).trim().is_empty() {
            return Err(line.fault(Cause::CrookedRails));
        }
        rows.push(line.skip(indent));
    }
    let width = top.len() - indent;
    if rows.len() % 2 == 0 || rows.len() < 3 || pitch < 2 || width % pitch != 1 {
        return Err(rows.last().filter(|_| rows.len() % 2 == 0).unwrap_or(&top).fault(Cause::CrookedRails));
    }
    let mut draft = Draft::new(rows.len() as u64, (width / pitch * 2 + 1) as u64, top)?;
    for (row, &line) in (0..).zip(&rows) {
        if line.len() > width || row % 2 == 0 && line.len() < width {
            return Err(line.fault(Cause::CrookedRails));
        }
        for col in 0..draft.grid.cols() {
            let (offset, length) = if col % 2 == 0 { (0, 1) } else { (1, pitch - 1) };
            let part = line.skip(col as usize / 2 * pitch + offset).take(length);
            read_part(&mut reader, &mut draft, &legend, Cell::new(row, col), part)?;
        }
    }
    reader.add(draft, None, top)?;
    Ok(reader.finish(Form::Rails))
}

/// Reads the characters that stand for one cell: a post, a rail, or a room.
fn read_part(reader: &mut Reader, draft: &mut Draft, legend: &Legend, cell: Cell, part: Span) -> Result<(), Fault> {
    let wall: &[u8] = match (cell.row % 2, cell.col % 2) {
        (0, 0) => b"+o-|",
        (0, _) => b"-",
        (_, 0) => b"|",
        _ => b"",
    };
    if !part.is_empty() && part.run(|byte| wall.contains(&byte)) == part.len() {
        return Ok(());
    }
    if cell.row.is_multiple_of(2) && cell.col.is_multiple_of(2) || part.bytes.iter().any(|byte| b"+-|".contains(byte)) {
        return Err(part.fault(Cause::CrookedRails));
    }
    draft.grid.set(cell, true);
    for (offset, &byte) in part.bytes.iter().enumerate() {
        match legend.meaning(byte) {
            Meaning::Open => {}
            Meaning::Wall => return Err(unknown_character(part.skip(offset))),
            Meaning::End if draft.end.is_some() => reader.warn(Warning::SeveralEnds),
            meaning => draft.mark(meaning, cell, part.skip(offset).take(1))?,
        }
    }
    Ok(())
}
