//! Rays on bit tiles, a turn at a time.
//!
//! Round `t` casts rays from the cells of the round before, across the way they were reached. The cells that it
//! lights first are those that need `t` turns. Two searches can share the tiles, as they stay apart until they meet.

use super::UNREACHED;
use super::tiles::{Pile, Table, bit, slide, spill};
use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Heading};
use crate::grid::Grid;

/// A tile's planes. The first two are the cells that a horizontal ray, and that a vertical ray, has passed.
const ODD_ROUND: usize = 2;
const BACKWARD: usize = 3;

/// One search's edge.
pub struct Front {
    /// All ones for the search from the end.
    backward: u64,
    pub rounds: u32,
    /// Per tile, the cells from which the next round casts horizontally and vertically.
    sources: Pile<(usize, [u64; 2])>,
}

impl Front {
    pub fn new(rays: &Rays, from: Cell, backward: bool) -> Self {
        let mut sources = Pile::new();
        sources.push_if(true, (rays.table.index(from), [bit(from); 2]));
        Self { backward: u64::from(backward).wrapping_neg(), rounds: 0, sources }
    }

    /// No width means that there is nothing left to light.
    pub fn width(&self) -> usize {
        self.sources.len
    }
}

pub struct Rays {
    table: Table,
    planes: Vec<[u64; 4]>,
    /// The tiles with cells first lit in this round, and a flag for each tile that is among them.
    touched: Pile<usize>,
    is_touched: Vec<bool>,
    /// Where a ray has crossed one of the other search, and whether it was vertical.
    pub meeting: Option<(Cell, bool)>,
}

type TileVisitor<'a> = dyn FnMut(&Rays, usize) + 'a;

/// A round's settings, each as all ones or all zeros.
#[derive(Clone, Copy)]
struct Round {
    odd: u64,
    backward: u64,
}

impl Rays {
    pub fn new(grid: &Grid) -> Self {
        let table = Table::new(grid);
        let planes = table.planes();
        Self { is_touched: vec![false; planes.len()], planes, table, touched: Pile::new(), meeting: None }
    }

    #[inline(always)]
    fn light(&mut self, round: Round, index: usize, cells: u64, vertical: bool) {
        let planes = &mut self.planes[index];
        let reached = planes[0] | planes[1];
        let (fresh, theirs) = (cells & !reached, cells & reached & (planes[BACKWARD] ^ round.backward));
        planes[usize::from(vertical)] |= cells;
        planes[ODD_ROUND] |= fresh & round.odd;
        planes[BACKWARD] |= fresh & round.backward;
        self.touched.push_if((fresh != 0) & !self.is_touched[index], index);
        self.is_touched[index] |= fresh != 0;
        if theirs != 0 {
            self.meeting = Some((self.cell_at(index, theirs), vertical));
        }
    }

    /// The first of some cells in a tile.
    fn cell_at(&self, index: usize, cells: u64) -> Cell {
        let (origin, place) = (self.table.origin(index), cells.trailing_zeros());
        Cell::new(origin.row + place / 8, origin.col + place % 8)
    }

    /// Carries rays that touch a tile's edge on through the tiles beyond.
    #[inline(always)]
    fn extend(&mut self, round: Round, mut index: usize, mut cells: u64, heading: Heading) {
        loop {
            index = self.table.neighbour(index, heading);
            let open = self.table.open(index);
            if spill(cells, heading) & open == 0 {
                return;
            }
            cells = slide(spill(cells, heading) & open, open, heading);
            self.light(round, index, cells, heading.is_vertical());
        }
    }

    #[inline(always)]
    fn cast(&mut self, round: Round, index: usize, sources: u64, one_way: Heading, other_way: Heading) {
        let sources = sources & !self.planes[index][usize::from(one_way.is_vertical())];
        if sources != 0 {
            let open = self.table.open(index);
            let cells = slide(sources, open, one_way) | slide(sources, open, other_way);
            self.light(round, index, cells, one_way.is_vertical());
            self.extend(round, index, cells, one_way);
            self.extend(round, index, cells, other_way);
        }
    }

    /// Runs one round, and tells `on_tile` of each tile in which it lit something.
    pub fn advance(&mut self, front: &mut Front, mut on_tile: Option<&mut TileVisitor>) {
        let round = Round { odd: u64::from(front.rounds & 1).wrapping_neg(), backward: front.backward };
        while let Some((index, [horizontal, vertical])) = front.sources.pop() {
            self.cast(round, index, horizontal, East, West);
            self.cast(round, index, vertical, South, North);
        }
        while let Some(index) = self.touched.pop() {
            self.is_touched[index] = false;
            let [horizontal, vertical, _, backward] = self.planes[index];
            let lit_once = (horizontal ^ vertical) & !(backward ^ round.backward);
            front.sources.push_if(lit_once != 0, (index, [lit_once & vertical, lit_once & horizontal]));
            if let Some(on_tile) = &mut on_tile {
                on_tile(self, index);
            }
        }
        front.rounds += 1;
    }

    #[inline(always)]
    fn reached(&self, index: usize) -> u64 {
        self.planes[index][0] | self.planes[index][1]
    }

    pub fn has_reached(&self, cell: Cell) -> bool {
        self.reached(self.table.index(cell)) & bit(cell) != 0
    }

    /// Whether a reached cell is this search's, from a round of this one's parity.
    #[inline(always)]
    pub fn is_from(&self, front: &Front, round: u32, cell: Cell) -> bool {
        let planes = &self.planes[self.table.index(cell)];
        let unlike = (planes[BACKWARD] ^ front.backward) | (planes[ODD_ROUND] ^ u64::from(round & 1).wrapping_neg());
        unlike & bit(cell) == 0
    }
}

/// The turns that each cell needs from `from`, in reading order.
pub fn turn_map(grid: &Grid, from: Cell) -> Vec<u32> {
    let mut map = vec![UNREACHED; grid.area()];
    let mut rays = Rays::new(grid);
    let mut front = Front::new(&rays, from, false);
    let mut recorded = vec![0; rays.planes.len()];
    while front.width() > 0 {
        let turns = front.rounds;
        let mut record = |rays: &Rays, index: usize| {
            let first = grid.index(rays.table.origin(index));
            let mut fresh = rays.reached(index) & !recorded[index];
            recorded[index] |= fresh;
            while fresh != 0 {
                let place = fresh.trailing_zeros();
                map[first + (place / 8 * grid.cols() + place % 8) as usize] = turns;
                fresh &= fresh - 1;
            }
        };
        rays.advance(&mut front, Some(&mut record));
    }
    map
}

/// A grid whose open cells are those that can be reached from `from`.
pub fn reachable_region(grid: &Grid, from: Cell) -> Grid {
    let mut rays = Rays::new(grid);
    let mut front = Front::new(&rays, from, false);
    while front.width() > 0 {
        rays.advance(&mut front, None);
    }
    let mut region = Grid::walled(grid.rows(), grid.cols());
    region.set_bytes(|row, tile_col| {
        (rays.reached(rays.table.index(Cell::new(row, tile_col * 8))) >> (row % 8 * 8)) as u8
    });
    region
}
