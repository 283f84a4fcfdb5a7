//! Rays on bit tiles, a turn at a time.
//!
//! Round `t` casts rays from the cells of the round before, across the way they were reached. The cells that it
//! lights first are those that need `t` turns. Two searches can share the tiles, as they stay apart until they meet.

use super::UNREACHED;
use super::tiles::{Layout, Pile, bit, slide, spill};
use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Heading};
use crate::grid::Grid;

/// A tile's planes. The first two are the open cells that no horizontal ray, and that no vertical ray, has passed.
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
        sources.push_if(true, (rays.layout.index(from), [bit(from); 2]));
        Self { backward: u64::from(backward).wrapping_neg(), rounds: 0, sources }
    }

    /// No width means that there is nothing left to light.
    pub fn width(&self) -> usize {
        self.sources.len
    }
}

pub struct Rays<'a> {
    grid: &'a Grid,
    layout: Layout,
    planes: Vec<[u64; 4]>,
    /// For `Round`, and all 0 between rounds.
    lit_before: Vec<usize>,
    /// Where a ray has crossed one of the other search, and whether it was vertical.
    pub meeting: Option<(Cell, bool)>,
}

/// The casting of one round's rays.
struct Round<'a> {
    layout: Layout,
    planes: &'a mut [[u64; 4]],
    /// Its settings, each as all ones or all zeros.
    odd: u64,
    backward: u64,
    /// The tiles with cells first lit in this round, as a list from the latest back to `NO_TILE`.
    latest: usize,
    lit_before: &'a mut [usize],
    /// A tile, the other search's cells that were lit in it, and whether by a vertical ray.
    meeting: &'a mut (usize, u64, bool),
}

const NO_TILE: usize = usize::MAX;

impl Round<'_> {
    #[cfg_attr(not(figure), inline(always))]
    fn light(&mut self, index: usize, cells: u64, vertical: bool) {
        let planes = &mut self.planes[index];
        let fresh = cells & planes[usize::from(!vertical)];
        let theirs = (cells ^ fresh) & (planes[BACKWARD] ^ self.backward);
        planes[usize::from(vertical)] ^= cells;
        planes[ODD_ROUND] |= fresh & self.odd;
        planes[BACKWARD] |= fresh & self.backward;
        let is_new = usize::from((fresh != 0) & (self.lit_before[index] == 0)).wrapping_neg();
        self.lit_before[index] |= self.latest & is_new;
        self.latest ^= (self.latest ^ index) & is_new;
        if theirs != 0 {
            *self.meeting = (index, theirs, vertical);
        }
    }

    /// Carries rays that touch a tile's edge on through the tiles beyond.
    #[cfg_attr(not(figure), inline(always))]
    fn extend(&mut self, mut index: usize, mut cells: u64, heading: Heading) {
        loop {
            index = self.layout.neighbour(index, heading);
            let clear = self.planes[index][usize::from(heading.is_vertical())];
            if spill(cells, heading) & clear == 0 {
                return;
            }
            cells = slide(spill(cells, heading) & clear, clear, heading);
            self.light(index, cells, heading.is_vertical());
        }
    }

    #[cfg_attr(not(figure), inline(always))]
    fn cast(&mut self, index: usize, sources: u64, one_way: Heading, other_way: Heading) {
        let clear = self.planes[index][usize::from(one_way.is_vertical())];
        if sources & clear != 0 {
            let cells = slide(sources & clear, clear, one_way) | slide(sources & clear, clear, other_way);
            self.light(index, cells, one_way.is_vertical());
            self.extend(index, cells, one_way);
            self.extend(index, cells, other_way);
        }
    }
}

/// Hears of a tile's top left cell, and of the cells in it that the round's search has reached in rounds like it.
type TileVisitor<'a> = dyn FnMut(usize, u64) + 'a;

impl<'a> Rays<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let layout = Layout::of(grid);
        let planes = layout.table(grid, 2);
        Self { grid, layout, lit_before: vec![0; planes.len()], planes, meeting: None }
    }

    /// Runs one round, and tells `on_tile` of each tile in which it lit something.
    pub fn advance(&mut self, front: &mut Front, mut on_tile: Option<&mut TileVisitor>) {
        let mut meeting = (0, 0, false);
        let mut round = Round {
            layout: self.layout,
            lit_before: &mut self.lit_before[..self.planes.len()],
            planes: &mut self.planes,
            odd: u64::from(front.rounds & 1).wrapping_neg(),
            backward: front.backward,
            latest: NO_TILE,
            meeting: &mut meeting,
        };
        while let Some((index, [horizontal, vertical])) = front.sources.pop() {
            round.cast(index, horizontal, East, West);
            round.cast(index, vertical, South, North);
        }
        let mut index = round.latest;
        while index != NO_TILE {
            let [horizontal, vertical, _, backward] = round.planes[index];
            let lit_once = (horizontal ^ vertical) & !(backward ^ front.backward);
            front.sources.push_if(lit_once != 0, (index, [lit_once & horizontal, lit_once & vertical]));
            if let Some(on_tile) = &mut on_tile {
                on_tile(index, horizontal & vertical);
            }
            index = std::mem::take(&mut round.lit_before[index]);
        }
        front.rounds += 1;
        if let (index, cells @ 1.., vertical) = meeting {
            let (origin, place) = (self.layout.origin(index), cells.trailing_zeros());
            self.meeting = Some((Cell::new(origin.row + place / 8, origin.col + place % 8), vertical));
        }
    }

    /// The reached cells of the tile that holds `cell`.
    #[inline(always)]
    fn reached_near(&self, cell: Cell) -> u64 {
        let [horizontal, vertical, ..] = self.planes[self.layout.index(cell)];
        self.grid.tile(cell.row / 8, cell.col / 8) & !(horizontal & vertical)
    }

    pub fn has_reached(&self, cell: Cell) -> bool {
        self.reached_near(cell) & bit(cell) != 0
    }

    /// How far along a ray's line the nearest cell lies that is this search's, from a round of this one's parity.
    #[cfg_attr(not(figure), inline(always))]
    pub fn distance_to_round(&self, front: &Front, round: u32, from: Cell, way: Heading) -> u32 {
        let mut distance = 1;
        loop {
            let cell = ahead(from, way, distance);
            if !self.grid.is_open(cell) {
                return u32::MAX;
            }
            let [.., odd, backward] = self.planes[self.layout.index(cell)];
            let unlike = (backward ^ front.backward) | (odd ^ u64::from(round & 1).wrapping_neg());
            let line = slide(bit(cell), self.grid.tile(cell.row / 8, cell.col / 8), way);
            let from_nearest = slide(line & !unlike, line, way);
            distance += (line ^ from_nearest).count_ones();
            if from_nearest != 0 {
                return distance;
            }
        }
    }
}

#[inline(always)]
pub fn ahead(from: Cell, way: Heading, distance: u32) -> Cell {
    let (down, right) = way.delta();
    let moved = |place: u32, step: i32| place.wrapping_add_signed(step * distance as i32);
    Cell::new(moved(from.row, down), moved(from.col, right))
}

/// The turns that each cell needs from `from`, in reading order.
pub fn turn_map(grid: &Grid, from: Cell) -> Vec<u32> {
    let mut map = vec![UNREACHED; grid.area()];
    let mut rays = Rays::new(grid);
    let mut front = Front::new(&rays, from, false);
    let (layout, cols) = (rays.layout, grid.cols() as usize);
    let mut unrecorded = layout.table::<1>(grid, 1);
    while front.width() > 0 {
        let turns = front.rounds;
        let mut record = |index: usize, unreached: u64| {
            let (map, turns, cols) = (&mut map[grid.index(layout.origin(index))..], turns, cols);
            let mut fresh = std::mem::replace(&mut unrecorded[index][0], unreached) ^ unreached;
            while fresh != 0 {
                let place = fresh.trailing_zeros() as usize;
                map[place / 8 * cols + place % 8] = turns;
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
    for row in 0..grid.tile_counts().0 {
        for (col, tile) in (0..).zip(region.tile_row_mut(row)) {
            *tile = rays.reached_near(Cell::new(row * 8, col * 8)).to_le_bytes();
        }
    }
    region
}
