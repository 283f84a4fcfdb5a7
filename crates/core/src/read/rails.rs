//! Post-and-rail drawings. R×C rooms become a grid of (2R+1)×(2C+1) cells.

use super::cause::{Cause, Fault};
use super::legend::Legend;
use super::numbers::Numbers;
use super::partial::PartialMaze;
use super::reading::{Candidate, Reader, Reading};
use super::span::Span;
use super::{alphabet, drawing};
use crate::cell::Cell;
use crate::grid::MAX_SIDE;

fn is_post(byte: u8) -> bool {
    byte == b'+' || byte == b'o'
}

fn is_fence(line: Span) -> bool {
    line.trim().first().is_some_and(is_post)
}

#[inline(never)]
pub fn read(reader: Reader, text: Span) -> Option<Candidate> {
    let legend = Legend::any(b"");
    let mut data = legend.after_title(text);
    if let Some(size) = data.lines().next().and_then(Numbers::of) {
        data = data.from(size.line.end());
    }
    let top = data.lines().next()?.trim();
    let is_drawing = is_fence(top) && top.len() > 2 && data.contains(b'-');
    if !is_drawing || !top.bytes.last().is_some_and(|&byte| is_post(byte)) {
        return None;
    }
    // If the user named wall characters, the text may be an ordinary grid instead.
    let has_named_walls = !reader.named_walls().is_empty();
    let result = read_drawing(reader, text.until(data.at()), data, &legend);
    Some(if has_named_walls { Candidate::new(result, || 0) } else { Candidate::certain(result) })
}

fn read_drawing(mut reader: Reader, above: Span, text: Span, legend: &Legend) -> Result<Reading, Fault> {
    let top = text.lines().next().unwrap_or(text);
    let indent = top.len() - top.trim().len();
    let mut rows = Vec::new();
    let mut pitch = usize::MAX;
    for line in text.lines() {
        if legend.is_prose(line) && !line.contains(b'|') && !is_fence(line) {
            reader.ignore(line);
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
    let mut maze = PartialMaze::new(rows.len() as u64, (width / pitch * 2 + 1) as u64, top)?;
    let is_line = if top.contains(b'o') { |byte| b"+-|o".contains(&byte) } else { |byte| b"+-|".contains(&byte) };
    let legend = &alphabet::of_rooms(&mut reader, &rows, is_line);
    for (row, &line) in (0..).zip(&rows) {
        if line.len() > width || row % 2 == 0 && line.len() < width {
            return Err(line.fault(Cause::CrookedRails));
        }
        for col in 0..maze.grid.cols() {
            let (offset, length) = if col % 2 == 0 { (0, 1) } else { (1, pitch - 1) };
            let part = line.skip(col as usize / 2 * pitch + offset).take(length);
            read_part(&mut reader, &mut maze, legend, Cell::new(row, col), part)?;
        }
    }
    drawing::finish(reader, maze, above, top)
}

/// Reads the characters that stand for one cell: a post, a rail, or a room.
fn read_part(
    reader: &mut Reader,
    maze: &mut PartialMaze,
    legend: &Legend,
    cell: Cell,
    part: Span,
) -> Result<(), Fault> {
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
    drawing::read_room(reader, maze, legend, cell, part)
}
