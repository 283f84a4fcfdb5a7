//! Dijkstra's method from fork to fork, with a plain walk along the corridors between them.

use crate::cell::Heading;
use crate::cell::Heading::North;
use crate::maze::Maze;
use crate::route::{Outcome, Route};
use crate::solve::floor::Floor;
use crate::solve::pile::Pile;

/// A longer corridor is taken in pieces, so that a stretch's moves fit a word.
const LONGEST_STRETCH: usize = 31;
const RING: usize = LONGEST_STRETCH + 1;
const NONE: u32 = u32::MAX;
/// On the floor, in place of the ways of the end and of a fork that has been left. Both stop a walk.
const END: u8 = 0x1F;
const WALLED_UP: u8 = 0x10;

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

/// A cell's ways, less the way back for a walk that came in by `heading`.
#[inline(always)]
fn directions_on(directions: u8, heading: usize) -> u8 {
    directions & !WALLED_UP & !(1 << (heading ^ 2))
}

/// Follows the corridor that leaves a fork. Returns the moves and where they lead, unless that is a dead end.
#[inline(always)]
fn walk(floor: &[u8], steps: &[usize; 4], fork: usize, mut heading: usize) -> Option<(u64, usize)> {
    let mut moves = 1;
    let mut at = fork;
    loop {
        let step = steps[heading];
        let straight = 0b0101 << (heading % 2);
        let directions = loop {
            moves = moves << 2 | heading as u64;
            at = at.wrapping_add(step);
            if moves >> (2 * LONGEST_STRETCH) != 0 {
                return Some((moves, at));
            }
            if floor[at] != straight {
                break floor[at];
            }
        };
        let left = (heading + 3) % 4;
        let right = (heading + 1) % 4;
        heading = match directions_on(directions, heading) {
            0 => return None,
            onward if onward == 1 << left => left,
            onward if onward == 1 << right => right,
            _ => return Some((moves, at)),
        };
    }
}

/// Gives up after `most_stretches`, as it keeps them all.
pub fn along_corridors(maze: &Maze, most_stretches: usize) -> Option<Route> {
    let mut floor = Floor::new(&maze.grid);
    let start = floor.place(maze.start);
    let end = floor.place(maze.end);
    let steps = floor.steps();
    floor.directions[end] = END;
    let mut stretches = Pile::new();
    stretches.push(Stretch { moves: 1, to: start as u32, before: NONE, next_due: NONE });
    // The stretches that end at each distance, as lists in a ring. Bit `n` says that some end `n` moves from now.
    let mut due = [NONE; RING];
    let mut soon = 1_u32;
    let mut distance = 0;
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
        let mut directions = match std::mem::replace(&mut floor.directions[to as usize], WALLED_UP) {
            END => return Some(route_to(&stretches, before, distance)),
            directions if before == 0 => directions,
            directions => directions_on(directions, moves as usize % 4),
        };
        while directions != 0 {
            if let Some((moves, to)) =
                walk(&floor.directions, &steps, to as usize, directions.trailing_zeros() as usize % 4)
            {
                let length = moves.ilog2() as usize / 2;
                let next_due = std::mem::replace(&mut due[(distance + length) % RING], stretches.len as u32);
                stretches.push(Stretch { moves, to: to as u32, before, next_due });
                soon |= 1 << length;
            }
            directions &= directions - 1;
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
        last = before;
        length = first;
    }
    Route::new(Outcome::Reached, headings)
}
