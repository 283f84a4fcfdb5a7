//! Alternates the two searches, one round of rays at a time, until they cross.

use super::cast::{BlockRays, Casting};
use super::cells::Cells;
use super::table::{Block, BlockLayout, BlockRound};
use crate::cell::Cell;
use std::hint::black_box;

/// A cell that lies on a last-round ray of both searches.
pub struct Meeting {
    pub cell: Cell,
    pub forward: BlockRound,
    pub backward: BlockRound,
    pub forward_is_vertical: bool,
}

/// One search's frontier.
struct BlockFront<'a> {
    latest: BlockRound,
    /// The rays that the next round casts. Only the first `len` are valid.
    pending: &'a mut [BlockRays],
    len: usize,
}

/// Requires that every route has at least two turns, so that the first rounds cannot meet.
pub fn meet(layout: BlockLayout, blocks: &mut [Block], start: Cell, end: Cell) -> Option<Meeting> {
    // A round lists a block at most once for each axis, as it casts all along one axis before any along the other.
    let capacity = 2 * blocks.len();
    let mut lists = [BlockRays::new(0, false)].repeat(3 * capacity);
    let (mut spare, rest) = lists.split_at_mut(capacity);
    let (one, other) = rest.split_at_mut(capacity);
    // `black_box` keeps this variable in memory, so that it takes no registers from the loop.
    let mut crossed = None;
    let crossed = black_box(&mut crossed);
    let firsts = [(BlockRound::FIRST_FROM_START, start, one), (BlockRound::FIRST_FROM_END, end, other)];
    let [mut front, mut waiting] = firsts.map(|(round, mark, pending)| {
        let mut casting =
            Casting { layout, blocks, round, opposite: round.counterpart(), next: pending, next_len: 0, crossed };
        casting.cast(layout.index(mark), Cells::only(mark), false);
        casting.cast(layout.index(mark), Cells::only(mark), true);
        BlockFront { latest: round, len: casting.next_len, pending }
    });
    let (rays, cells) = loop {
        // The smaller frontier goes next, because it costs less.
        if waiting.len < front.len {
            (front, waiting) = (waiting, front);
        }
        if front.len == 0 {
            return None;
        }
        front.latest = front.latest.next();
        let round = front.latest;
        let opposite = waiting.latest;
        let mut casting = Casting { layout, blocks, round, opposite, next: spare, next_len: 0, crossed };
        for &rays in &front.pending[..front.len] {
            if rays.are_vertical() {
                casting.cast_from_corners(rays.index(), true)
            } else {
                casting.cast_from_corners(rays.index(), false)
            }
        }
        if let Some(crossing) = *casting.crossed {
            break crossing;
        }
        front.len = casting.next_len;
        (front.pending, spare) = (spare, front.pending);
    };
    let is_backward = front.latest.is_from_end();
    let (forward, backward) = if is_backward { (waiting.latest, front.latest) } else { (front.latest, waiting.latest) };
    let cell = cells.first(layout.origin(rays.index()));
    Some(Meeting { cell, forward, backward, forward_is_vertical: rays.are_vertical() != is_backward })
}
