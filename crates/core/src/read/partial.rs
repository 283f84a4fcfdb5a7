//! Fills a grid from runs of characters.

use super::bytes::match_mask;
use super::cause::{Cause, Fault, FaultDetails};
use super::legend::{Legend, Meaning};
use super::span::Span;
use crate::cell::Cell;
use crate::grid::{Grid, MAX_SIDE};
use crate::maze::Mark;

/// A maze that is still being read.
pub struct PartialMaze {
    pub grid: Grid,
    /// The start and the end, each with its address in the text.
    marks: [Option<(Cell, usize)>; 2],
}

impl PartialMaze {
    /// Refuses a size past the limit, pointing at `source`, before anything is allocated.
    pub fn new(rows: u64, cols: u64, source: Span) -> Result<Self, Fault> {
        let sides = 1..=u64::from(MAX_SIDE);
        if !sides.contains(&rows) || !sides.contains(&cols) {
            return Err(source.fault(Cause::SideLimit));
        }
        Ok(Self { grid: Grid::walled(rows as u32, cols as u32), marks: [None; 2] })
    }

    /// Reads adjacent characters into a row, from `first` rightward. Characters beyond the row's end are only
    /// validated.
    pub fn put(&mut self, legend: &Legend, first: Cell, run: Span) -> Result<(), Fault> {
        let is_packed = first.col.is_multiple_of(8) && self.grid.contains(first);
        let inside = run.take(if is_packed { (self.grid.cols() - first.col) as usize } else { 0 });
        let cell_at = |offset: usize| Cell::new(first.row, first.col + offset as u32);
        let mut done = if is_packed { self.put_plain(legend, first, inside) } else { 0 };
        for chunk in inside.bytes[done..].as_chunks().0 {
            match pack(legend, chunk) {
                Some(bits) => self.grid.set_byte(first.row, cell_at(done).col / 8, bits),
                None => self.put_singly(legend, cell_at(done), run.skip(done).take(8))?,
            }
            done += 8;
        }
        self.put_singly(legend, cell_at(done), run.skip(done))
    }

    /// Reads sixteen cells at a time while they use one wall and one floor character. Returns the number of cells read.
    fn put_plain(&mut self, legend: &Legend, first: Cell, run: Span) -> usize {
        let found = |meaning| run.take(32).bytes.iter().copied().find(|&byte| legend.meaning(byte) == meaning);
        let floor = found(Meaning::Open);
        let Some(wall) = found(Meaning::Wall).or(floor) else { return 0 };
        let chunks = run.bytes.as_chunks().0;
        let row = first.row as usize % 8;
        let pairs = self.grid.tile_row_mut(first.row / 8)[first.col as usize / 8..].as_chunks_mut().0;
        for (index, chunk) in chunks.iter().enumerate() {
            let open = if let Some(floor) = floor { match_mask(chunk, floor) } else { 0 };
            if open | match_mask(chunk, wall) != u16::MAX {
                return 16 * index;
            }
            let [left, right] = &mut pairs[index];
            [left[row], right[row]] = open.to_le_bytes();
        }
        16 * chunks.len()
    }

    /// The fast path for a full row of plain cells separated by `gap`. Returns whether the row has that form.
    pub fn put_spaced(&mut self, legend: &Legend, row: u32, text: Span, gap: &[u8]) -> bool {
        let cols = self.grid.cols() as usize;
        let step = gap.len() + 1;
        if !(1..=2).contains(&gap.len()) || text.len() + gap.len() != cols * step {
            return false;
        }
        let mut bits = 0;
        let mut is_plain = true;
        let last = gap.len() - 1;
        for (col, piece) in text.bytes.chunks(step).enumerate() {
            let meaning = legend.meaning(piece[0]);
            let has_gap = piece.len() == 1 || piece[1] == gap[0] && piece[step - 1] == gap[last];
            is_plain &= has_gap & (piece[0] > b' ') & matches!(meaning, Meaning::Wall | Meaning::Open);
            bits |= u8::from(meaning == Meaning::Open) << (col % 8);
            if col % 8 == 7 || col == cols - 1 {
                self.grid.set_byte(row, col as u32 / 8, std::mem::take(&mut bits));
            }
        }
        if !is_plain {
            (0..cols.div_ceil(8)).for_each(|tile_col| self.grid.set_byte(row, tile_col as u32, 0));
        }
        is_plain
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

    pub fn cell_of(&self, mark: Mark) -> Option<Cell> {
        self.marks[mark as usize].map(|(cell, _)| cell)
    }

    /// Records a character that is neither wall nor floor.
    pub fn mark(&mut self, meaning: Meaning, cell: Cell, source: Span) -> Result<(), Fault> {
        let mark = match meaning {
            Meaning::Start => Mark::Start,
            Meaning::StartThenEnd if self.cell_of(Mark::Start).is_none() => Mark::Start,
            Meaning::End | Meaning::StartThenEnd => Mark::End,
            _ => return Err(source.unknown_character()),
        };
        if let Some((first, at)) = self.marks[mark as usize].replace((cell, source.at())) {
            // Of the two marks, the one on the border is more likely to be intended.
            let is_first_stray =
                self.grid.contains(cell) && self.grid.is_on_border(cell) && !self.grid.is_on_border(first);
            let (other, at) = if is_first_stray { (cell, at) } else { (first, source.at()) };
            return Err(FaultDetails::new(Cause::SecondMark { mark, other }, at..at + 1));
        }
        self.grid.set(cell, true);
        Ok(())
    }

    /// Records a mark that is given by coordinates.
    pub fn point(&mut self, mark: Mark, cell: Cell, source: Span) -> Result<(), Fault> {
        self.marks[mark as usize] = Some((cell, source.at()));
        misplacement(&self.grid, mark, cell).map_or(Ok(()), |cause| Err(source.fault(cause)))
    }
}

/// The cell that a row and a column name, when they count from `base`.
pub fn numbered_cell(row: u64, col: u64, base: u32) -> Cell {
    let index = |number: u64| (number.min(u64::from(u32::MAX) - 1) as u32).wrapping_sub(base);
    Cell::new(index(row), index(col))
}

/// Why `cell` cannot be the start or the end, if it cannot.
pub fn misplacement(grid: &Grid, mark: Mark, cell: Cell) -> Option<Cause> {
    if !grid.contains(cell) {
        return Some(Cause::Outside { mark, cell, rows: grid.rows(), cols: grid.cols() });
    }
    (!grid.is_open(cell)).then_some(Cause::OnWall { mark, cell })
}

/// The width that most rows have, or else the first row's, so that the row that differs is the one reported.
pub fn usual_width(widths: &[usize]) -> usize {
    let vote = |(leader, lead): (usize, usize), &width: &usize| match lead {
        0 => (width, 1),
        _ if width == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    let (leader, lead) = widths.iter().fold((0, 0), vote);
    if lead == 0 { widths.first().copied().unwrap_or(0) } else { leader }
}

/// Packs eight cells into bits, if all are plain wall or floor.
#[inline(always)]
fn pack(legend: &Legend, chunk: &[u8; 8]) -> Option<u8> {
    let [a, b, c, d, e, f, g, h] = *chunk;
    let of = |byte, index: u32| (legend.meaning(byte) as u64) << (8 * index);
    let meanings = of(a, 0) | of(b, 1) | of(c, 2) | of(d, 3) | of(e, 4) | of(f, 5) | of(g, 6) | of(h, 7);
    // The product gathers the lowest bit of each byte in the highest byte.
    (meanings & !0x0101_0101_0101_0101 == 0).then_some((meanings.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8)
}
