//! The route with fewest squares, by Hadlock's method on bit tiles.
//!
//! A route's length is the city-block distance plus two for each move away from the end. So each round floods
//! all that moves toward the end can reach, and then allows one more move away.

use super::tiles::{FIRST_COLUMN, Table, bit, shift, spill};
use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Heading};
use crate::maze::Maze;
use crate::route::{Outcome, Route};

#[derive(Clone, Copy)]
struct Tile {
    unvisited: u64,
    /// The two bits of the heading by which each cell was entered.
    low: u64,
    high: u64,
}

impl Tile {
    /// Visits those of `cells` that are new, and returns them.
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

    /// One move inside the tile. Vertical entries always win ties, which keeps routes from zigzagging.
    #[inline(always)]
    fn step(&mut self, cells: u64, allowed: &Moves) -> u64 {
        self.enter(shift(cells & allowed.south, South), South)
            | self.enter(shift(cells & allowed.north, North), North)
            | self.enter(shift(cells & allowed.east, East), East)
            | self.enter(shift(cells & allowed.west, West), West)
    }
}

/// For each heading, the cells of a tile that may move that way.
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

struct Search {
    table: Table<Tile>,
    /// Cells visited in this round that have yet to move on. Last in, first out: that dives for the end.
    frontier: Vec<(usize, u64)>,
}

impl Search {
    #[inline(always)]
    fn cross(&mut self, index: usize, cells: u64, heading: Heading) {
        let arriving = spill(cells, heading);
        if arriving != 0 {
            let next = self.table.neighbour(index, heading);
            let fresh = self.table.tiles[next].enter(arriving, heading);
            if fresh != 0 {
                self.frontier.push((next, fresh));
            }
        }
    }

    #[inline(always)]
    fn cross_edges(&mut self, index: usize, cells: u64, allowed: &Moves) {
        self.cross(index, cells & allowed.south, South);
        self.cross(index, cells & allowed.north, North);
        self.cross(index, cells & allowed.east, East);
        self.cross(index, cells & allowed.west, West);
    }

    fn reach(&mut self, end: Cell) -> bool {
        let end_index = self.table.index(end);
        let mut settled = Vec::new();
        while !self.frontier.is_empty() {
            while let Some((index, mut fresh)) = self.frontier.pop() {
                let toward = Moves::toward(end, self.table.origin(index));
                let mut tile = self.table.tiles[index];
                let mut flooded = 0;
                while fresh != 0 {
                    flooded |= fresh;
                    fresh = tile.step(fresh, &toward);
                }
                self.table.tiles[index] = tile;
                if index == end_index && flooded & bit(end) != 0 {
                    return true;
                }
                self.cross_edges(index, flooded, &toward);
                settled.push((index, flooded));
            }
            for &(index, cells) in &settled {
                let fresh = self.table.tiles[index].step(cells, &Moves::ANY);
                if fresh != 0 {
                    self.frontier.push((index, fresh));
                }
                self.cross_edges(index, cells, &Moves::ANY);
            }
            settled.clear();
        }
        false
    }
}

pub fn shortest(maze: &Maze) -> Route {
    let mut table = Table::new(&maze.grid, |open| Tile { unvisited: open, low: 0, high: 0 });
    let first = table.index(maze.start);
    table.tiles[first].enter(bit(maze.start), North);
    let mut search = Search { table, frontier: vec![(first, bit(maze.start))] };
    if !search.reach(maze.end) {
        return Route::failed(Outcome::Unreachable);
    }
    let mut moves = Vec::new();
    let mut at = maze.end;
    while at != maze.start {
        let tile = search.table.of(at);
        let heading = Heading::from_index(u8::from(tile.low & bit(at) != 0) + 2 * u8::from(tile.high & bit(at) != 0));
        moves.push(heading);
        at = at.step(heading.reversed());
    }
    Route::traced_back(moves)
}
