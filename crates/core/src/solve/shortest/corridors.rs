//! Dijkstra's method from fork to fork, with a plain walk along the corridors between them.

use crate::cell::Heading;
use crate::cell::Heading::North;
use crate::maze::Maze;
use crate::route::{Outcome, Route};
use crate::solve::neighbour_map::NeighbourMap;
use crate::solve::push_buffer::PushBuffer;

/// A longer corridor is split into segments, so that a segment's moves fit in one word.
const MAX_SEGMENT_MOVES: usize = 31;
const BUCKET_COUNT: usize = MAX_SEGMENT_MOVES + 1;
const NONE: u32 = u32::MAX;
/// Markers that replace the directions of the end and of a visited fork in the map. Both stop a walk.
const END: u8 = 0x1F;
const VISITED: u8 = 0x10;

/// A walk from one fork to the next.
#[derive(Clone, Copy)]
struct CorridorSegment {
    /// Two bits per move below a leading 1, with the last move in the lowest bits.
    moves: u64,
    to: u32,
    before: u32,
    /// The next segment that ends at the same distance from the start.
    next_in_bucket: u32,
}

/// A cell's open directions, except the one back, for a walk that entered by `heading`.
#[inline(always)]
fn onward_directions(directions: u8, heading: usize) -> u8 {
    directions & !VISITED & !(1 << (heading ^ 2))
}

/// Follows the corridor that leaves a fork. Returns the moves and where they lead, unless that is a dead end.
#[inline(always)]
fn walk(map: &[u8], steps: &[usize; 4], fork: usize, mut heading: usize) -> Option<(u64, usize)> {
    let mut moves = 1;
    let mut at = fork;
    loop {
        let step = steps[heading];
        let straight = 0b0101 << (heading % 2);
        let directions = loop {
            moves = moves << 2 | heading as u64;
            at = at.wrapping_add(step);
            if moves >> (2 * MAX_SEGMENT_MOVES) != 0 {
                return Some((moves, at));
            }
            if map[at] != straight {
                break map[at];
            }
        };
        let left = (heading + 3) % 4;
        let right = (heading + 1) % 4;
        heading = match onward_directions(directions, heading) {
            0 => return None,
            onward if onward == 1 << left => left,
            onward if onward == 1 << right => right,
            _ => return Some((moves, at)),
        };
    }
}

/// Gives up after `max_segments`, because every segment stays in memory.
pub fn along_corridors(maze: &Maze, max_segments: usize) -> Option<Route> {
    let mut map = NeighbourMap::new(&maze.grid);
    let start = map.index(maze.start);
    let end = map.index(maze.end);
    let steps = map.steps();
    map.directions[end] = END;
    let mut segments = PushBuffer::new();
    segments.push(CorridorSegment { moves: 1, to: start as u32, before: NONE, next_in_bucket: NONE });
    // A circular bucket queue, with a linked list of segments per distance. Bit `n` of `occupied` is set if a segment
    // ends `n` moves beyond the current distance.
    let mut buckets = [NONE; BUCKET_COUNT];
    let mut occupied = 1_u32;
    let mut distance = 0;
    buckets[0] = 0;
    while segments.len <= max_segments {
        if occupied == 0 {
            return Some(Route::failed(Outcome::Unreachable));
        }
        distance += occupied.trailing_zeros() as usize;
        occupied >>= occupied.trailing_zeros();
        let before = buckets[distance % BUCKET_COUNT];
        let CorridorSegment { moves, to, next_in_bucket, .. } = segments.get(before as usize);
        buckets[distance % BUCKET_COUNT] = next_in_bucket;
        occupied ^= u32::from(next_in_bucket == NONE);
        // The first segment to arrive marks the fork as visited.
        let mut directions = match std::mem::replace(&mut map.directions[to as usize], VISITED) {
            END => return Some(route_to(&segments, before, distance)),
            directions if before == 0 => directions,
            directions => onward_directions(directions, moves as usize % 4),
        };
        while directions != 0 {
            if let Some((moves, to)) =
                walk(&map.directions, &steps, to as usize, directions.trailing_zeros() as usize % 4)
            {
                let length = moves.ilog2() as usize / 2;
                let next_in_bucket =
                    std::mem::replace(&mut buckets[(distance + length) % BUCKET_COUNT], segments.len as u32);
                segments.push(CorridorSegment { moves, to: to as u32, before, next_in_bucket });
                occupied |= 1 << length;
            }
            directions &= directions - 1;
        }
    }
    None
}

fn route_to(segments: &PushBuffer<CorridorSegment>, mut last: u32, mut length: usize) -> Route {
    let mut headings = [North].repeat(length);
    while last != NONE {
        let CorridorSegment { mut moves, before, .. } = segments.get(last as usize);
        let first = length - moves.ilog2() as usize / 2;
        for index in (first..length).rev() {
            headings[index] = Heading::from_index(moves as u8);
            moves >>= 2;
        }
        last = before;
        length = first;
    }
    Route::new(Outcome::Reached, headings)
}
