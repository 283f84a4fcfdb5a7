//! The two searches take turns, a round of rays at a time, until they cross.

use super::cast::{BlockRays, Casting};
use super::cells::Cells;
use super::table::{Block, BlockLayout, BlockRound};
use crate::cell::Cell;
use std::hint::black_box;

/// A cell on a ray of each search's last round.
pub struct Meeting {
    pub cell: Cell,
    pub forward: BlockRound,
    pub backward: BlockRound,
    pub forward_is_vertical: bool,
}

/// One search's edge.
struct BlockFront<'a> {
    latest: BlockRound,
    /// What its next round casts, and how long that list is.
    due: &'a mut [BlockRays],
    len: usize,
}

/// No route may have fewer than two turns, so that the first rounds cannot meet.
pub fn meet(layout: BlockLayout, blocks: &mut [Block], start: Cell, end: Cell) -> Option<Meeting> {
    // A round lists a block at most once for each axis, as it casts all along one axis before any along the other.
    let longest = 2 * blocks.len();
    let mut lists = [BlockRays::new(0, false)].repeat(3 * longest);
    let (mut spare, rest) = lists.split_at_mut(longest);
    let (one, other) = rest.split_at_mut(longest);
    // Out of the compiler's sight it stays in memory, and takes no registers from the loop.
    let mut crossed = None;
    let crossed = black_box(&mut crossed);
    let firsts = [(BlockRound::FIRST_FROM_START, start, one), (BlockRound::FIRST_FROM_END, end, other)];
    let [mut front, mut waiting] = firsts.map(|(round, mark, due)| {
        let mut casting = Casting { layout, blocks, round, theirs: round.twin(), next: due, next_len: 0, crossed };
        casting.cast(layout.index(mark), Cells::only(mark), false);
        casting.cast(layout.index(mark), Cells::only(mark), true);
        BlockFront { latest: round, len: casting.next_len, due }
    });
    let (rays, cells) = loop {
        // The narrower front goes next, as it costs less.
        if waiting.len < front.len {
            (front, waiting) = (waiting, front);
        }
        if front.len == 0 {
            return None;
        }
        front.latest = front.latest.next();
        let round = front.latest;
        let theirs = waiting.latest;
        let mut casting = Casting { layout, blocks, round, theirs, next: spare, next_len: 0, crossed };
        for &rays in &front.due[..front.len] {
            if rays.are_vertical() { casting.go_on(rays.index(), true) } else { casting.go_on(rays.index(), false) }
        }
        if let Some(crossing) = *casting.crossed {
            break crossing;
        }
        front.len = casting.next_len;
        (front.due, spare) = (spare, front.due);
    };
    let is_backward = front.latest.is_from_end();
    let (forward, backward) = if is_backward { (waiting.latest, front.latest) } else { (front.latest, waiting.latest) };
    let cell = cells.first(layout.origin(rays.index()));
    Some(Meeting { cell, forward, backward, forward_is_vertical: rays.are_vertical() != is_backward })
}
