//! Hadlock's method on bit tiles.
//!
//! A route's length is the Manhattan distance plus two for each move away from the end. So each round floods every cell
//! that moves toward the end can reach, and then allows one more move away.

use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Geometry, Heading};
use crate::maze::Maze;
use crate::route::{Outcome, Route};
use crate::solve::push_buffer::PushBuffer;
use crate::solve::tiles::{FIRST_COLUMN, Tiling, bit, shift, spill};

struct HadlockTile {
    unvisited: u64,
    /// The two bits of the heading by which each cell was entered.
    low: u64,
    high: u64,
}

impl HadlockTile {
    /// Marks the unvisited cells among `cells` as visited, and returns them.
    #[inline(always)]
    fn enter(&mut self, cells: u64, heading: Heading) -> u64 {
        let fresh = cells & self.unvisited;
        self.unvisited ^= fresh;
        if heading as u8 & 1 != 0 {
            self.low |= fresh;
        }
        if heading as u8 & 2 != 0 {
            self.high |= fresh;
        }
        fresh
    }

    /// Makes one move inside the tile. Vertical entries always win ties, which keeps routes from zigzagging.
    #[inline(always)]
    fn step(&mut self, cells: u64, allowed: &Moves) -> u64 {
        self.enter(shift(cells & allowed.south, South), South)
            | self.enter(shift(cells & allowed.north, North), North)
            | self.enter(shift(cells & allowed.east, East), East)
            | self.enter(shift(cells & allowed.west, West), West)
    }
}

/// For each heading, the cells of a tile that may move in that direction.
struct Moves {
    north: u64,
    east: u64,
    south: u64,
    west: u64,
}

impl Moves {
    const ANY: Self = Self { north: u64::MAX, east: u64::MAX, south: u64::MAX, west: u64::MAX };

    #[inline(always)]
    fn toward(end: Cell, origin: Cell) -> Self {
        let rows_above = |row: u32| !u64::MAX.unbounded_shl(8 * row.saturating_sub(origin.row));
        let cols_before = |col: u32| FIRST_COLUMN * ((1 << col.saturating_sub(origin.col).min(8)) - 1);
        Self {
            north: !rows_above(end.row + 1),
            east: cols_before(end.col),
            south: rows_above(end.row),
            west: !cols_before(end.col + 1),
        }
    }
}

/// How many rounds, and how many floods of a tile, the search may take before it gives up.
pub struct SearchBudget {
    pub rounds: usize,
    pub floods: usize,
}

#[inline(always)]
fn spend(left: &mut usize) -> Option<()> {
    *left = left.checked_sub(1)?;
    Some(())
}

struct HadlockSearch<'a> {
    tiling: Tiling,
    tiles: &'a mut [[u64; 3]],
    /// Cells visited in this round that are not yet expanded. A stack makes the search dive toward the end.
    frontier: PushBuffer<(usize, u64)>,
}

impl HadlockSearch<'_> {
    /// Runs `visit` on one tile, stores the changes, and returns its result.
    #[inline(always)]
    fn in_tile(&mut self, index: usize, visit: impl FnOnce(&mut HadlockTile) -> u64) -> u64 {
        let [unvisited, low, high] = self.tiles[index];
        let mut tile = HadlockTile { unvisited, low, high };
        let cells = visit(&mut tile);
        self.tiles[index] = [tile.unvisited, tile.low, tile.high];
        cells
    }

    #[inline(always)]
    fn cross(&mut self, index: usize, cells: u64, heading: Heading) {
        let next = self.tiling.neighbour(index, heading);
        let fresh = self.in_tile(next, |tile| tile.enter(spill(cells, heading), heading));
        self.frontier.push_if(fresh != 0, (next, fresh));
    }

    #[inline(always)]
    fn cross_edges(&mut self, index: usize, cells: u64, allowed: &Moves) {
        self.cross(index, cells & allowed.south, South);
        self.cross(index, cells & allowed.north, North);
        self.cross(index, cells & allowed.east, East);
        self.cross(index, cells & allowed.west, West);
    }

    /// Whether the end can be reached, or `None` if the budget runs out.
    fn reach(&mut self, end: Cell, mut budget: SearchBudget) -> Option<bool> {
        let end_index = self.tiling.index(end);
        let mut settled = PushBuffer::new();
        while self.frontier.len > 0 {
            while let Some((index, mut fresh)) = self.frontier.pop() {
                spend(&mut budget.floods)?;
                let toward = Moves::toward(end, self.tiling.origin(index));
                let flooded = self.in_tile(index, |tile| {
                    let mut flooded = 0;
                    while fresh != 0 {
                        flooded |= fresh;
                        fresh = tile.step(fresh, &toward);
                    }
                    flooded
                });
                if index == end_index && flooded & bit(end) != 0 {
                    return Some(true);
                }
                self.cross_edges(index, flooded, &toward);
                settled.push((index, flooded));
            }
            spend(&mut budget.rounds)?;
            while let Some((index, cells)) = settled.pop() {
                let fresh = self.in_tile(index, |tile| tile.step(cells, &Moves::ANY));
                self.frontier.push_if(fresh != 0, (index, fresh));
                self.cross_edges(index, cells, &Moves::ANY);
            }
        }
        Some(false)
    }
}

pub fn hadlock(maze: &Maze, budget: SearchBudget) -> Option<Route> {
    let tiling = Tiling::of(&maze.grid);
    let first = tiling.index(maze.start);
    let mut search = HadlockSearch { tiling, tiles: &mut tiling.table(&maze.grid), frontier: PushBuffer::new() };
    search.in_tile(first, |tile| tile.enter(bit(maze.start), North));
    search.frontier.push((first, bit(maze.start)));
    if !search.reach(maze.end, budget)? {
        return Some(Route::failed(Outcome::Unreachable));
    }
    let mut moves = PushBuffer::new();
    let mut at = maze.end;
    while at != maze.start {
        let [_, low, high] = search.tiles[tiling.index(at)];
        let heading = Heading::from_index(u8::from(low & bit(at) != 0) + 2 * u8::from(high & bit(at) != 0));
        moves.push(heading);
        at = at.step(heading.reversed());
    }
    Some(Route::traced_back(moves.into_vec()))
}
