//! Cells of two or three characters, such as `##` or `[x]`, which make a maze look square in a terminal.

use crate::read::legend::{Legend, Meaning};
use crate::read::span::Span;

/// The evidence needed. Each wall edge that starts between two cells counts 1, because it could have started inside one.
const MIN_EVIDENCE: usize = 12;
/// The evidence of a blank floor or of thick side walls, both typical of a printed maze.
const PRINTED_EVIDENCE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub struct WideCells {
    pub width: usize,
    wall: u8,
    floor: u8,
}

impl WideCells {
    /// Returns `None` if the rows are more likely one character a cell.
    pub fn of(rows: &[Span], legend: &Legend) -> Option<Self> {
        if rows.len() < 3 || rows[0].len().max(rows[1].len()) < 6 {
            return None;
        }
        let mut counts = [0_u16; 256];
        rows.iter().take(16).flat_map(|row| row.take(64).bytes).for_each(|&byte| counts[usize::from(byte)] += 1);
        let commonest = |is_wall: bool| {
            let is_candidate =
                |byte: &u8| counts[usize::from(*byte)] > 0 && (legend.meaning(*byte) == Meaning::Wall) == is_wall;
            (0..=u8::MAX).filter(is_candidate).max_by_key(|&byte| counts[usize::from(byte)])
        };
        let wall = commonest(true)?;
        let floor = commonest(false)?;
        [3, 2].into_iter().map(|width| Self { width, wall, floor }).find(|cells| cells.fits(rows))
    }

    /// The character that gives a cell its meaning: the one in brackets, the repeated one, or the one beside floor.
    pub fn symbol_in(self, cell: Span) -> Option<Span> {
        if let [b'[', _, b']'] = cell.bytes {
            return Some(cell.skip(1).take(1));
        }
        let is_padding = |byte| [self.floor, b' ', b'.'].contains(&byte);
        let rest = cell.skip(cell.run(is_padding));
        let Some(symbol) = rest.first() else { return Some(cell.take(1)) };
        let is_filled = match symbol == self.wall {
            true => cell.count(|byte| byte == symbol) == self.width,
            false => rest.run(|byte| byte == symbol || is_padding(byte)) == rest.len(),
        };
        is_filled.then(|| rest.take(1))
    }

    #[inline(never)]
    fn fits(self, rows: &[Span]) -> bool {
        let mut above = Vec::new();
        let mut evidence = 0;
        let mut open_sides = 0;
        // A maze that is enlarged in both directions keeps its cells.
        let mut is_enlarged = true;
        for (index, row) in rows.iter().enumerate() {
            let mut walls = Vec::new();
            for bytes in row.bytes.chunks(self.width) {
                let Some(symbol) = self.symbol_in(Span { bytes }) else { return false };
                walls.push(symbol.first() == Some(self.wall));
            }
            let has_edge = |walls: &[bool], at: usize| walls.get(at).is_some_and(|&wall| wall != walls[at - 1]);
            evidence += (1..walls.len()).filter(|&at| has_edge(&walls, at) && !has_edge(&above, at)).count();
            open_sides += [walls.first(), walls.last()].iter().filter(|&&side| side != Some(&true)).count();
            is_enlarged &= index % self.width == 0 || walls == above;
            above = walls;
        }
        let is_printed = self.floor == b' ' || open_sides <= 2;
        rows[0].starts_with("[")
            || !is_enlarged && evidence + usize::from(is_printed) * PRINTED_EVIDENCE >= MIN_EVIDENCE
    }
}
