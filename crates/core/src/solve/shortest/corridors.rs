//! Dijkstra's method from fork to fork, with a plain walk along the corridors between them.

use crate::cell::Heading;
use crate::cell::Heading::{East, North, South, West};
use crate::grid::Grid;
use crate::maze::Maze;
use crate::route::{Outcome, Route};
use crate::solve::floor::Floor;
use crate::solve::pile::Pile;
use crate::solve::tiles::shift;

/// A longer corridor is taken in pieces, so that a stretch's moves fit a word.
const LONGEST_STRETCH: usize = 31;
const RING: usize = LONGEST_STRETCH + 1;
const NONE: u32 = u32::MAX;
/// The end on the floor. It is open, and stops a walk that comes beside it, as a fork would.
const END: u8 = 0x11;

/// Whether few open cells are forks, by a sample of the tiles.
pub fn is_mostly_corridors(grid: &Grid) -> bool {
    const INNER_CELLS: u64 = 0x007E_7E7E_7E7E_7E00;
    const SAMPLES: u32 = 32;
    let (down, across) = grid.tile_counts();
    let (mut cells, mut forks) = (0, 0);
    for sample in 0..SAMPLES {
        // One in each band of rows and in each band of columns, off the diagonal.
        let open = grid.tile(sample * down / SAMPLES, sample * 13 % SAMPLES * across / SAMPLES);
        let (north, east, south, west) = (shift(open, North), shift(open, East), shift(open, South), shift(open, West));
        let has_three_ways = north & south & (east | west) | east & west & (north | south);
        cells += (open & INNER_CELLS).count_ones();
        forks += (open & INNER_CELLS & has_three_ways).count_ones();
    }
    forks * 5 < cells
}

/// A walk from one fork to the next.
#[derive(Clone, Copy)]
struct Stretch {
    /// Two bits a move under a leading 1, the last move lowest.
    moves: u64,
    to: u32,
    before: u32,
    /// Another that ends as far from the start.
    next_due: u32,
}

/// Follows the corridor that leaves a fork. Returns the moves and where they lead, unless that is a dead end.
#[inline(always)]
fn walk(floor: &[u8], steps: &[usize; 4], fork: usize, mut heading: usize) -> Option<(u64, usize)> {
    let (mut ahead, mut aside) = (steps[heading], steps[(heading + 1) % 4]);
    let (mut moves, mut at) = (1 << 2 | heading as u64, fork.wrapping_add(ahead));
    if floor[at] == END {
        return Some((moves, at));
    }
    while moves >> (2 * LONGEST_STRETCH) == 0 {
        let (left, right) = (floor[at.wrapping_sub(aside)], floor[at.wrapping_add(aside)]);
        let front = floor[at.wrapping_add(ahead)];
        match left + front + right {
            0 => return None,
            2.. => break,
            _ if front == 1 => {}
            _ if left == 1 => (heading, ahead, aside) = ((heading + 3) % 4, aside.wrapping_neg(), ahead),
            _ => (heading, ahead, aside) = ((heading + 1) % 4, aside, ahead.wrapping_neg()),
        }
        (moves, at) = (moves << 2 | heading as u64, at.wrapping_add(ahead));
    }
    Some((moves, at))
}

/// Gives up after `most_stretches`, as it keeps them all.
pub fn along_corridors(maze: &Maze, most_stretches: usize) -> Option<Route> {
    let mut floor = Floor::new(&maze.grid);
    let (start, end, steps) = (floor.place(maze.start), floor.place(maze.end), floor.steps());
    floor.cells[end] = END;
    let mut stretches = Pile::new();
    stretches.push(Stretch { moves: 1, to: start as u32, before: NONE, next_due: NONE });
    // The stretches that end at each distance, as lists in a ring. Bit `n` says that some end `n` moves from now.
    let (mut due, mut soon, mut distance) = ([NONE; RING], 1_u32, 0);
    due[0] = 0;
    while stretches.len <= most_stretches {
        if soon == 0 {
            return Some(Route::failed(Outcome::Unreachable));
        }
        distance += soon.trailing_zeros() as usize;
        soon >>= soon.trailing_zeros();
        let before = due[distance % RING];
        let Stretch { moves, to, next_due, .. } = stretches.get(before as usize);
        due[distance % RING] = next_due;
        soon ^= u32::from(next_due == NONE);
        // The first to arrive walls the fork up.
        match std::mem::take(&mut floor.cells[to as usize]) {
            0 => continue,
            END => return Some(route_to(&stretches, before, distance)),
            _ => {}
        }
        let way_back = usize::from(moves != 1) << ((moves + 2) % 4);
        let mut ways = floor.open_ways(to as usize) & 0b1111 & !way_back;
        while ways != 0 {
            if let Some((moves, to)) = walk(&floor.cells, &steps, to as usize, ways.trailing_zeros() as usize % 4) {
                let length = moves.ilog2() as usize / 2;
                let next_due = std::mem::replace(&mut due[(distance + length) % RING], stretches.len as u32);
                stretches.push(Stretch { moves, to: to as u32, before, next_due });
                soon |= 1 << length;
            }
            ways &= ways - 1;
        }
    }
    None
}

fn route_to(stretches: &Pile<Stretch>, mut last: u32, mut length: usize) -> Route {
    let mut headings = [North].repeat(length);
    while last != NONE {
        let Stretch { mut moves, before, .. } = stretches.get(last as usize);
        let first = length - moves.ilog2() as usize / 2;
        for place in (first..length).rev() {
            headings[place] = Heading::from_index(moves as u8);
            moves >>= 2;
        }
        (last, length) = (before, first);
    }
    Route::new(Outcome::Reached, headings)
}
