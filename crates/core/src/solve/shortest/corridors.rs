//! Dijkstra's method from fork to fork, with a plain walk along the corridors between them.

use crate::cell::Heading::{East, North, South, West};
use crate::cell::Heading;
use crate::grid::Grid;
use crate::maze::Maze;
use crate::route::{Outcome, Route};
use crate::solve::floor::Floor;
use crate::solve::tiles::shift;

/// A longer corridor is taken in pieces, so that a stretch's moves fit a word.
const LONGEST_STRETCH: u32 = 31;
const NONE: u32 = u32::MAX;

/// Whether few open cells are forks, by a sample of the tiles.
pub fn is_mostly_corridors(grid: &Grid) -> bool {
    const INNER_CELLS: u64 = 0x007E_7E7E_7E7E_7E00;
    const SAMPLES: u32 = 32;
    let (down, across) = grid.tile_counts();
    let (mut cells, mut forks) = (0, 0);
    for sample in 0..SAMPLES {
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

/// Follows a corridor from its first cell. Returns the moves and where they lead, unless that is a dead end.
#[inline(always)]
fn walk(floor: &[u8], steps: &[usize; 4], mut at: usize, mut heading: usize, end: usize) -> Option<(u64, usize)> {
    let mut moves = 4 | heading as u64;
    let (mut ahead, mut aside) = (steps[heading], steps[(heading + 1) % 4]);
    while at != end && moves >> (2 * LONGEST_STRETCH) == 0 {
        let (left, right) = (floor[at.wrapping_sub(aside)], floor[at.wrapping_add(aside)]);
        let front = floor[at.wrapping_add(ahead)];
        if left | right != 0 {
            if left + right + front > 1 {
                break;
            }
            (heading, ahead, aside) = match left {
                0 => ((heading + 1) % 4, aside, ahead.wrapping_neg()),
                _ => ((heading + 3) % 4, aside.wrapping_neg(), ahead),
            };
        } else if front == 0 {
            return None;
        }
        moves = moves << 2 | heading as u64;
        at = at.wrapping_add(ahead);
    }
    Some((moves, at))
}

/// Gives up after `most_stretches`, as it keeps them all.
pub fn along_corridors(maze: &Maze, most_stretches: usize) -> Option<Route> {
    let mut floor = Floor::new(&maze.grid);
    let (start, end) = (floor.place(maze.start), floor.place(maze.end));
    let steps = floor.steps();
    let mut stretches = Vec::with_capacity(256);
    stretches.push(Stretch { moves: 1, to: start as u32, before: NONE, next_due: NONE });
    // The stretches that end at each distance, as lists in a ring. Bit `n` says that some end `n` moves from now.
    let (mut due, mut soon, mut distance) = ([NONE; 32], 1_u32, 0);
    due[0] = 0;
    while soon != 0 {
        distance += soon.trailing_zeros();
        soon = soon >> soon.trailing_zeros() & !1;
        let mut next = std::mem::replace(&mut due[distance as usize % 32], NONE);
        while next != NONE {
            let (before, Stretch { moves, to, next_due, .. }) = (next, stretches[next as usize]);
            let fork = to as usize;
            next = next_due;
            if fork == end {
                return Some(route_to(&stretches, before, distance));
            }
            if std::mem::take(&mut floor.cells[fork]) == 0 {
                continue;
            }
            let mut ways = floor.open_ways(fork);
            if moves != 1 {
                ways &= !(1 << ((moves + 2) % 4));
            }
            while ways != 0 {
                let heading = ways.trailing_zeros() as usize % 4;
                ways &= ways - 1;
                if let Some((moves, to)) = walk(&floor.cells, &steps, fork.wrapping_add(steps[heading]), heading, end) {
                    let length = (63 - moves.leading_zeros()) / 2;
                    let next_due = std::mem::replace(&mut due[(distance + length) as usize % 32], stretches.len() as u32);
                    stretches.push(Stretch { moves, to: to as u32, before, next_due });
                    soon |= 1 << length;
                }
            }
        }
        if stretches.len() > most_stretches {
            return None;
        }
    }
    Some(Route::failed(Outcome::Unreachable))
}

fn route_to(stretches: &[Stretch], mut last: u32, length: u32) -> Route {
    let (mut headings, mut left) = ([North].repeat(length as usize), length as usize);
    while last != NONE {
        let Stretch { mut moves, before, .. } = stretches[last as usize];
        while moves != 1 {
            left -= 1;
            headings[left] = Heading::from_index(moves as u8);
            moves >>= 2;
        }
        last = before;
    }
    Route::new(Outcome::Reached, headings)
}
