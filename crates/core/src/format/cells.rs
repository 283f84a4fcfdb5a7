//! What each character means, and filling a grid from runs of them.

use super::clean::fold_walls;
use super::refusal::{Cause, Fault};
use super::span::{FLOOR, Span};
use crate::cell::Cell;
use crate::grid::{Grid, MAX_SIDE};
use crate::maze::Mark;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Wall,
    Open,
    Start,
    End,
    Unknown,
}

pub struct Legend([Meaning; 256]);

impl Legend {
    pub const POJ: Self = Self::new(b"#", b".", b"S", b"E");
    pub const HDU: Self = Self::new(b"*", b".", b"", b"");
    pub const MOVING_AI: Self = Self::new(b"@OTW", b".GS", b"", b"");

    const fn new(walls: &[u8], open: &[u8], starts: &[u8], ends: &[u8]) -> Self {
        Self([Meaning::Unknown; 256])
            .with(walls, Meaning::Wall)
            .with(open, Meaning::Open)
            .with(starts, Meaning::Start)
            .with(ends, Meaning::End)
    }

    const fn with(mut self, mut characters: &[u8], meaning: Meaning) -> Self {
        while let [first, rest @ ..] = characters {
            self.0[first.to_ascii_lowercase() as usize] = meaning;
            self.0[first.to_ascii_uppercase() as usize] = meaning;
            characters = rest;
        }
        self
    }

    pub fn bare(named_walls: Option<&str>) -> Self {
        const WALLS: &[u8] = b"#*X1";
        let usual = Self::new(WALLS, &[b'.', b'0', b' ', FLOOR], b"S", b"EGT");
        match named_walls.filter(|walls| !walls.is_empty()) {
            Some(walls) => usual.with(WALLS, Meaning::Open).with(&fold_walls(walls), Meaning::Wall),
            None => usual,
        }
    }

    #[inline(always)]
    pub fn meaning(&self, byte: u8) -> Meaning {
        self.0[usize::from(byte)]
    }

    /// A title or a sentence: more letters than walls and floor. The start of a long line is enough to tell.
    pub fn is_prose(&self, line: &[u8]) -> bool {
        let (mut foreign, mut marks, mut ground) = (0, 0, 0);
        for &byte in line[..line.len().min(80)].iter().filter(|&&byte| byte > b' ') {
            match self.meaning(byte) {
                Meaning::Wall | Meaning::Open => ground += 1,
                Meaning::Start | Meaning::End => marks += 1,
                // An `o` may be a post of a drawing. A character outside ASCII counts once.
                Meaning::Unknown if byte.is_ascii_alphabetic() && byte != b'o' || byte >= 0xC0 => foreign += 1,
                Meaning::Unknown => {}
            }
        }
        foreign + marks > ground.max(1) && (foreign > 0 || marks > 2)
    }
}

/// A grid being read.
pub struct Draft {
    pub grid: Grid,
    pub start: Option<Cell>,
    pub end: Option<Cell>,
}

impl Draft {
    /// Refuses a size past the limit, pointing at `source`, before anything is allocated.
    pub fn new(rows: u64, cols: u64, source: Span) -> Result<Self, Fault> {
        let sides = 1..=u64::from(MAX_SIDE);
        if !sides.contains(&rows) || !sides.contains(&cols) {
            return Err(source.fault(Cause::SideLimit));
        }
        Ok(Self { grid: Grid::walled(rows as u32, cols as u32), start: None, end: None })
    }

    /// Reads adjacent characters into a row, from `first` rightward. Any beyond the row's end are checked only.
    pub fn put(&mut self, legend: &Legend, first: Cell, run: Span) -> Result<(), Fault> {
        let room = if first.col.is_multiple_of(8) { self.grid.cols().saturating_sub(first.col) } else { 0 };
        let (eights, _) = run.take(room as usize).bytes.as_chunks();
        let mut col = first.col;
        for eight in eights {
            match pack(legend, eight) {
                Some(bits) => self.grid.set_byte(first.row, col / 8, bits),
                None => {
                    self.put_singly(legend, Cell::new(first.row, col), run.skip((col - first.col) as usize).take(8))?
                }
            }
            col += 8;
        }
        self.put_singly(legend, Cell::new(first.row, col), run.skip(eights.len() * 8))
    }

    fn put_singly(&mut self, legend: &Legend, mut cell: Cell, run: Span) -> Result<(), Fault> {
        for (offset, &byte) in run.bytes.iter().enumerate() {
            match legend.meaning(byte) {
                meaning @ (Meaning::Wall | Meaning::Open) => self.grid.set(cell, meaning == Meaning::Open),
                meaning => self.mark(meaning, cell, run.skip(offset).take(1))?,
            }
            cell.col += 1;
        }
        Ok(())
    }

    pub fn mark(&mut self, meaning: Meaning, cell: Cell, source: Span) -> Result<(), Fault> {
        let (mark, place) = match meaning {
            Meaning::Start => (Mark::Start, &mut self.start),
            Meaning::End => (Mark::End, &mut self.end),
            _ => return Err(unknown_character(source)),
        };
        if place.replace(cell).is_some() {
            return Err(source.fault(Cause::SecondMark { mark }));
        }
        self.grid.set(cell, true);
        Ok(())
    }
}

pub fn unknown_character(at: Span) -> Fault {
    at.take(1).fault(Cause::UnknownCharacter { character: at.first().unwrap_or(b'?').into() })
}

pub fn ragged(row: Span, expected: usize, found: usize) -> Fault {
    row.fault(Cause::RaggedRow { expected: expected as u32, found: found as u32 })
}

/// Eight cells as bits, if all are plain wall or floor.
#[inline(always)]
fn pack(legend: &Legend, eight: &[u8; 8]) -> Option<u8> {
    let [a, b, c, d, e, f, g, h] = *eight;
    let of = |byte, place: u32| (legend.meaning(byte) as u64) << (8 * place);
    let meanings = of(a, 0) | of(b, 1) | of(c, 2) | of(d, 3) | of(e, 4) | of(f, 5) | of(g, 6) | of(h, 7);
    // The product gathers the lowest bit of each byte in the highest byte.
    (meanings & !0x0101_0101_0101_0101 == 0).then_some((meanings.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8)
}
