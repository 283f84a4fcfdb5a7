//! Ray casting on bit tiles, with one round per turn.
//!
//! Round `t` casts rays from the previous round's cells, perpendicular to the rays that reached them. A cell is "lit"
//! once a ray has passed it, and the cells first lit in round `t` need `t` turns. Two searches can share the tiles,
//! because they do not overlap until they meet.

use super::move_map::UNREACHED;
use super::push_buffer::PushBuffer;
use super::tiles::{Tiling, bit, empty_planes, slide, spill};
use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Heading};
use crate::grid::Grid;

/// A tile's bit planes. The first two are the cells that a horizontal ray, and a vertical ray, has passed. The rest are
/// cells lit by finished rounds: by any round, by the search from the end, and by odd rounds.
type Planes = [u64; 5];

/// One search's frontier.
pub struct Front {
    /// A mask that is all ones for the search from the end.
    backward: u64,
    pub rounds: u32,
    /// Per tile, the cells from which the next round casts horizontally and vertically.
    sources: PushBuffer<(usize, [u64; 2])>,
}

impl Front {
    pub fn new(rays: &Rays, from: Cell, backward: bool) -> Self {
        let mut sources = PushBuffer::new();
        sources.push((rays.tiling.index(from), [bit(from); 2]));
        Self { backward: u64::from(backward).wrapping_neg(), rounds: 0, sources }
    }

    /// The number of tiles in the frontier. Zero means that the search is finished.
    pub fn width(&self) -> usize {
        self.sources.len
    }
}

pub struct Rays {
    tiling: Tiling,
    open: Vec<[u64; 1]>,
    planes: Vec<Planes>,
    /// Scratch space for a round's list of tiles.
    touched: Vec<usize>,
    /// The cell where a ray crossed a ray of the other search, and whether it was vertical.
    pub meeting: Option<(Cell, bool)>,
}

/// The state for casting one round of rays.
struct Round<'a> {
    tiling: Tiling,
    open: &'a [[u64; 1]],
    planes: &'a mut [Planes],
    backward: u64,
    /// The tiles with cells first lit in this round. Only the first `touched_len` are valid.
    touched: &'a mut [usize],
    touched_len: usize,
    meeting: &'a mut Option<(Cell, bool)>,
}

#[cold]
#[inline(never)]
fn meet(meeting: &mut Option<(Cell, bool)>, origin: Cell, cells: u64, vertical: bool) {
    let bit_index = cells.trailing_zeros();
    *meeting = Some((Cell::new(origin.row + bit_index / 8, origin.col + bit_index % 8), vertical));
}

impl Round<'_> {
    #[inline(always)]
    fn light(&mut self, index: usize, cells: u64, vertical: bool) {
        let planes = &mut self.planes[index];
        let [horizontal_lit, vertical_lit, settled, backward, _] = *planes;
        planes[usize::from(vertical)] |= cells;
        self.touched[self.touched_len] = index;
        self.touched_len += usize::from((horizontal_lit | vertical_lit == settled) & (cells & !settled != 0));
        let opposite = cells & settled & (backward ^ self.backward);
        if opposite != 0 {
            meet(self.meeting, self.tiling.origin(index), opposite, vertical);
        }
    }

    /// Continues rays that touch a tile's edge through the following tiles.
    #[inline(always)]
    fn extend(&mut self, mut index: usize, mut cells: u64, heading: Heading) {
        loop {
            index = self.tiling.neighbour(index, heading);
            let [open] = self.open[index];
            if spill(cells, heading) & open == 0 {
                return;
            }
            cells = slide(spill(cells, heading) & open, open, heading);
            self.light(index, cells, heading.is_vertical());
        }
    }

    #[inline(always)]
    fn cast(&mut self, index: usize, sources: u64, one_direction: Heading, other_direction: Heading) {
        let sources = sources & !self.planes[index][usize::from(one_direction.is_vertical())];
        if sources != 0 {
            let [open] = self.open[index];
            let cells = slide(sources, open, one_direction) | slide(sources, open, other_direction);
            self.light(index, cells, one_direction.is_vertical());
            self.extend(index, cells, one_direction);
            self.extend(index, cells, other_direction);
        }
    }
}

/// A callback that receives a tile's index and the cells in it that a round newly lit.
type TileVisitor<'a> = dyn FnMut(usize, u64) + 'a;

impl Rays {
    pub fn new(grid: &Grid) -> Self {
        let tiling = Tiling::of(grid);
        let open = tiling.table(grid);
        Self { tiling, planes: empty_planes(open.len()), touched: vec![0; open.len()], open, meeting: None }
    }

    /// Runs one round, and calls `on_tile` for each tile with newly lit cells.
    pub fn advance(&mut self, front: &mut Front, mut on_tile: Option<&mut TileVisitor>) {
        let mut round = Round {
            tiling: self.tiling,
            open: &self.open[..self.planes.len()],
            backward: front.backward,
            touched: &mut self.touched[..self.planes.len()],
            touched_len: 0,
            planes: &mut self.planes,
            meeting: &mut self.meeting,
        };
        for &(index, [horizontal, vertical]) in front.sources.take_all() {
            round.cast(index, horizontal, East, West);
            round.cast(index, vertical, South, North);
        }
        let is_odd = u64::from(front.rounds & 1).wrapping_neg();
        for &index in &round.touched[..round.touched_len] {
            let [horizontal, vertical, settled, backward, odd] = &mut round.planes[index];
            let fresh = (*horizontal | *vertical) ^ *settled;
            *settled |= fresh;
            *backward |= fresh & round.backward;
            *odd |= fresh & is_odd;
            let sources = [fresh & !*horizontal, fresh & !*vertical];
            front.sources.push_if(sources[0] | sources[1] != 0, (index, sources));
            if let Some(on_tile) = &mut on_tile {
                on_tile(index, fresh);
            }
        }
        front.rounds += 1;
    }

    /// The reached cells of the tile that holds `cell`.
    #[inline(always)]
    fn reached_near(&self, cell: Cell) -> u64 {
        let [_, _, settled, ..] = self.planes[self.tiling.index(cell)];
        settled
    }

    pub fn has_reached(&self, cell: Cell) -> bool {
        self.reached_near(cell) & bit(cell) != 0
    }

    /// The distance along a ray's line to the nearest cell that this search lit in a round with the parity of `round`.
    #[inline(always)]
    pub fn distance_to_round(&self, front: &Front, round: u32, from: Cell, direction: Heading) -> u32 {
        let mut index = self.tiling.index(from);
        let mut entry = bit(from);
        let mut excluded = bit(from);
        let mut distance = 0;
        while entry != 0 {
            let [.., backward, odd] = self.planes[index];
            let wanted = !(backward ^ front.backward | odd ^ u64::from(round & 1).wrapping_neg());
            let line = slide(entry, self.open[index][0], direction);
            let found = line & wanted & !excluded;
            if found != 0 {
                return distance + (line ^ slide(found, line, direction)).count_ones();
            }
            distance += line.count_ones();
            index = self.tiling.neighbour(index, direction);
            entry = spill(line, direction) & self.open[index][0];
            excluded = 0;
        }
        u32::MAX
    }
}

/// The turns that each cell needs from `from`, in reading order.
pub fn turn_map(grid: &Grid, from: Cell) -> Vec<u32> {
    turn_map_within(grid, from, u32::MAX).0
}

/// Like `turn_map`, for the cells that need at most `limit` turns. Also returns the highest value in the map.
pub fn turn_map_within(grid: &Grid, from: Cell, limit: u32) -> (Vec<u32>, u32) {
    // Zeroing and filling are quicker than `vec!` with a value.
    let mut map = vec![0; grid.area()];
    map.fill(UNREACHED);
    let mut rays = Rays::new(grid);
    let mut front = Front::new(&rays, from, false);
    let tiling = rays.tiling;
    let cols = grid.cols() as usize;
    let mut highest = 0;
    while front.width() > 0 && front.rounds <= limit {
        let turns = front.rounds;
        let mut record = |index: usize, mut fresh: u64| {
            highest = if fresh == 0 { highest } else { turns };
            // Local copies keep the loop from reloading these values after each store.
            let map = &mut map[grid.index(tiling.origin(index))..];
            #[expect(clippy::redundant_locals)]
            let turns = turns;
            #[expect(clippy::redundant_locals)]
            let cols = cols;
            while fresh != 0 {
                let bit_index = fresh.trailing_zeros() as usize;
                map[bit_index / 8 * cols + bit_index % 8] = turns;
                fresh &= fresh - 1;
            }
        };
        rays.advance(&mut front, Some(&mut record));
    }
    (map, highest)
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
