//! Mazes drawn with box-drawing characters. R×C rooms become a grid of (2R+1)×(2C+1) cells.

use super::cause::{Cause, Fault};
use super::legend::Meaning;
use super::partial::PartialMaze;
use super::reading::{Candidate, Reader, Reading};
use super::span::Span;
use super::{alphabet, drawing};
use crate::cell::{Cell, Heading};
use crate::grid::MAX_SIDE;

/// For each character from U+2500, a hexadecimal digit with a bit for each heading in which a line leaves it.
const ARMS: &[u8; 128] = b"AA55AA55AA556666CCCC3333999977777777DDDDDDDDEEEEEEEEBBBBBBBBFFFFFFFFFFFFFFFFAA55\
                           A5666CCC333999777DDDEEEBBBFFF6C9300081248124A5A5";
/// Flags a symbol as a line, in a bit above the arms that no ASCII character sets.
const LINE: u8 = 0x80;
const VERTICAL: u8 = 0b0101;
const HORIZONTAL: u8 = 0b1010;
/// In characters. A wider space between two walls is a hall of many cells, not one room.
const MAX_ROOM_SIDE: usize = 6;

/// A line's characters, each as a one-byte symbol with its span in the text.
fn symbols(mut line: Span) -> impl Iterator<Item = (u8, Span)> {
    std::iter::from_fn(move || {
        let (symbol, length) = match *line.bytes {
            [0xE2, page @ 0x94..=0x95, last, ..] => {
                let digit = ARMS[usize::from(page & 1) * 64 + usize::from(last & 63)];
                (LINE | char::from(digit).to_digit(16)? as u8, 3)
            }
            [byte, ..] => (byte.min(0x7F), 1),
            [] => return None,
        };
        let source = line.take(length);
        line = line.skip(length);
        Some((symbol, source))
    })
}

#[inline(never)]
fn is_drawn(line: &Span) -> bool {
    symbols(line.trim_start()).take(8).any(|(symbol, _)| symbol >= LINE)
}

fn has_arms(symbol: u8, arms: u8) -> bool {
    symbol >= LINE && symbol & arms != 0
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}

pub fn read(mut reader: Reader, text: Span) -> Option<Candidate> {
    let top = text.lines().take(100).find(is_drawn).filter(|_| reader.named_walls().is_empty())?;
    let mut lines: Vec<_> = text.from(top.at()).whole_lines().take(MAX_SIDE as usize + 1).map(Span::trim_end).collect();
    lines.truncate(lines.iter().rposition(is_drawn)? + 1);
    if let Some(below) = text.from(lines.last()?.end()).lines().next() {
        reader.ignore(below);
    }
    // A single line is only a title's underline.
    (lines.len() > 1).then(|| Candidate::new(BoxDrawing::new(lines).read(reader, text.until(top.at())), || 0))
}

struct BoxDrawing<'a> {
    lines: Vec<Span<'a>>,
    symbols: Vec<Vec<u8>>,
    /// The height and the width, in characters.
    size: [usize; 2],
}

impl<'a> BoxDrawing<'a> {
    fn new(mut lines: Vec<Span<'a>>) -> Self {
        let indent = lines.iter().filter(|line| !line.is_empty()).map(|line| line.indent()).min().unwrap_or(0);
        lines.iter_mut().for_each(|line| *line = line.skip(indent));
        let symbols: Vec<Vec<u8>> =
            lines.iter().map(|&line| symbols(line).map(|(symbol, _)| symbol).collect()).collect();
        Self { size: [lines.len(), symbols.iter().map(Vec::len).max().unwrap_or(0)], lines, symbols }
    }

    fn at(&self, y: usize, x: usize) -> u8 {
        self.symbols.get(y).and_then(|line| line.get(x)).copied().unwrap_or(b' ')
    }

    /// The distance between posts, down and across. `None` if each character is a cell.
    fn pitch(&self) -> Option<[usize; 2]> {
        let mut pitch = self.size.map(|side| side - 1);
        let mut characters = Vec::new();
        for (y, line) in self.symbols.iter().enumerate() {
            if line.iter().any(|&symbol| symbol >= LINE && symbol != LINE | VERTICAL) {
                pitch[0] = gcd(pitch[0], y);
            }
            for (x, &symbol) in line.iter().enumerate().filter(|&(_, &symbol)| symbol != b' ') {
                if symbol >= LINE && symbol != LINE | HORIZONTAL && pitch[1] > 1 {
                    pitch[1] = gcd(pitch[1], x);
                } else if symbol < LINE && characters.len() < 8 {
                    characters.push([y, x]);
                }
            }
        }
        let is_in_post = |[y, x]: &[usize; 2]| y % pitch[0] == 0 && x % pitch[1] == 0;
        let is_one_hall = pitch[1] > 2 && pitch[1] == self.size[1] - 1;
        let are_rooms = !is_one_hall
            && pitch.iter().all(|side| (1..=MAX_ROOM_SIDE).contains(side))
            && !characters.iter().any(is_in_post);
        are_rooms.then_some(pitch)
    }

    /// Posts are walls and rooms are open. The cell between two posts is a wall if a line joins them.
    fn is_wall(&self, Cell { row, col }: Cell, pitch: [usize; 2]) -> bool {
        let y = row as usize / 2 * pitch[0];
        let x = col as usize / 2 * pitch[1];
        let joins = |direction: Heading, between: u8, gap: usize| match gap {
            1 => has_arms(self.at(y, x), 1 << direction as u8),
            _ => has_arms(between, 1 << direction as u8 | 1 << direction.reversed() as u8),
        };
        match (row % 2, col % 2) {
            (0, 0) => true,
            (0, _) => joins(Heading::East, self.at(y, x + pitch[1] / 2), pitch[1]),
            (_, 0) => joins(Heading::South, self.at(y + pitch[0] / 2, x), pitch[0]),
            _ => false,
        }
    }

    fn read(&self, mut reader: Reader, above: Span) -> Result<Reading, Fault> {
        let top = self.lines[0];
        if self.size[1] > MAX_ROOM_SIDE * MAX_SIDE as usize {
            return Err(top.fault(Cause::SideLimit));
        }
        let pitch = self.pitch();
        let index = |axis: usize, offset: usize| {
            pitch.map_or(offset, |pitch| offset / pitch[axis] * 2 + usize::from(!offset.is_multiple_of(pitch[axis])))
                as u32
        };
        let [rows, cols] = [0, 1].map(|axis| u64::from(index(axis, self.size[axis] - 1)) + 1);
        let mut maze = PartialMaze::new(rows, cols, top)?;
        for cell in maze.grid.cells() {
            let symbol = || self.at(cell.row as usize, cell.col as usize);
            maze.grid.set(cell, !pitch.map_or_else(|| symbol() >= LINE, |pitch| self.is_wall(cell, pitch)));
        }
        let legend = alphabet::of_rooms(&mut reader, &self.lines, |_| false);
        for (y, &line) in self.lines.iter().enumerate() {
            for (x, (_, source)) in symbols(line).enumerate().filter(|(_, (symbol, _))| *symbol < LINE) {
                match legend.meaning(source.bytes[0]) {
                    Meaning::Open => {}
                    meaning => maze.mark(meaning, Cell::new(index(0, y), index(1, x)), source)?,
                }
            }
        }
        drawing::finish(reader, maze, above, top)
    }
}
