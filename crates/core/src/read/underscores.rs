//! Drawings in which `_` is the wall below a room and `|` the wall beside it. R×C rooms become a grid of (2R+1)×(2C+1)
//! cells.

use super::cause::{Cause, Fault};
use super::legend::MAX_PROSE_LINES;
use super::partial::PartialMaze;
use super::reading::{Candidate, Reader, Reading};
use super::span::Span;
use super::{alphabet, drawing};
use crate::cell::Cell;
use crate::grid::MAX_SIDE;

fn is_line(byte: u8) -> bool {
    byte == b'_' || byte == b'|'
}

#[inline(never)]
pub fn read(mut reader: Reader, text: Span) -> Option<Candidate> {
    let is_top = |line: &Span| line.contains(b'_') && line.run(|byte| b" _.".contains(&byte)) == line.len();
    let top = text.take(1 << 16).lines().take(MAX_PROSE_LINES).find(is_top)?;
    let mut below = text.from(top.end()).lines().take(MAX_SIDE as usize).peekable();
    let mut lines = vec![top];
    lines.extend(std::iter::from_fn(|| below.next_if(|line| line.contains(b'|'))));
    if let Some(other) = below.next() {
        reader.ignore(other);
    }
    let is_drawing = lines.len() > 1 && lines.last()?.contains(b'_') && reader.named_walls().is_empty();
    is_drawing.then(|| Candidate::new(read_drawing(reader, text.until(top.at()), lines), || 0))
}

#[inline(never)]
fn read_drawing(mut reader: Reader, above: Span, mut lines: Vec<Span>) -> Result<Reading, Fault> {
    let indent = lines.iter().map(|line| line.indent()).min().unwrap_or(0);
    lines.iter_mut().for_each(|line| *line = line.skip(indent));
    let width = lines[1..].iter().map(|line| line.len()).max().unwrap_or(0);
    let is_aligned = |line: &Span, pitch: usize| (0..line.len()).all(|at| line.bytes[at] != b'|' || at % pitch == 0);
    let pitch = (2..=4).find(|&pitch| lines.iter().all(|line| is_aligned(line, pitch)));
    let crooked = lines.iter().find(|line| !is_aligned(line, 2)).unwrap_or(&lines[0]);
    let pitch = pitch.filter(|&pitch| width > pitch).ok_or_else(|| crooked.fault(Cause::CrookedRails))?;
    let rooms = (width - 1).div_ceil(pitch);
    let mut maze = PartialMaze::new(2 * lines.len() as u64 - 1, 2 * rooms as u64 + 1, lines[0])?;
    let legend = alphabet::of_rooms(&mut reader, &lines, is_line).with_open(b"_");
    for (index, line) in lines.iter().enumerate() {
        let below = 2 * index as u32;
        for room in 0..=rooms {
            let col = 2 * room as u32;
            let characters = line.skip(room * pitch + 1).take(pitch - 1);
            // A mark hides the wall below it, which is only known on the last row.
            let is_walled = characters.contains(b'_') || index + 1 == lines.len() && !characters.is_blank();
            maze.grid.set(Cell::new(below, col + 1), room < rooms && !is_walled);
            if index > 0 {
                maze.grid.set(Cell::new(below - 1, col), line.bytes.get(room * pitch) != Some(&b'|'));
                drawing::read_room(&mut reader, &mut maze, &legend, Cell::new(below - 1, col + 1), characters)?;
            }
        }
    }
    drawing::finish(reader, maze, above, lines[0])
}
