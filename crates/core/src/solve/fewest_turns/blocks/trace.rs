//! Traces the route back from where the searches met, one straight leg at a time.

use super::cells::SIDE;
use super::table::{Block, BlockLayout, BlockRound};
use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Heading};
use crate::solve::fewest_turns::legs::Leg;
use crate::solve::push_buffer::PushBuffer;

const NOT_IN_LINE: u32 = u32::MAX;

/// A row or a column of a block.
#[derive(Clone, Copy)]
struct BlockLine {
    walls: u16,
    corners: u16,
}

impl BlockLine {
    /// The steps from `offset` to the first corner, and to the first wall. Each is `SIDE` if there is none.
    #[inline(always)]
    fn scan(self, offset: u32, direction: Heading) -> (u32, u32) {
        if matches!(direction, East | South) {
            ((self.corners >> offset).trailing_zeros(), (self.walls >> offset).trailing_zeros())
        } else {
            let after = SIDE - 1 - offset;
            ((self.corners << after).leading_zeros(), (self.walls << after).leading_zeros())
        }
    }

    #[inline(always)]
    fn distance_to_corner(self, offset: u32, direction: Heading) -> u32 {
        let (to_corner, to_wall) = self.scan(offset, direction);
        if to_corner < to_wall { to_corner } else { NOT_IN_LINE }
    }
}

pub struct Trace<'a> {
    pub layout: BlockLayout,
    pub blocks: &'a [Block],
}

impl Trace<'_> {
    /// Adds the legs from a cell on a ray of `round` to `mark`, where that search began.
    pub fn add_legs(
        &self,
        mut round: BlockRound,
        mut at: Cell,
        mut vertical: bool,
        mark: Cell,
        legs: &mut PushBuffer<Leg>,
    ) {
        while let Some(previous) = round.previous() {
            legs.push(if vertical {
                self.go_to_corner(previous, &mut at, North, South)
            } else {
                self.go_to_corner(previous, &mut at, West, East)
            });
            round = previous;
            vertical = !vertical;
        }
        legs.push(Leg::between(at, mark));
    }

    /// Moves along a ray to the corner of `round` that it was cast from. That corner is usually in the same block.
    #[inline(always)]
    fn go_to_corner(&self, round: BlockRound, at: &mut Cell, back: Heading, forward: Heading) -> Leg {
        let line = self.line(self.layout.index(*at), round, *at, forward);
        let offset = offset_in_line(*at, forward);
        let mut behind = line.distance_to_corner(offset, back);
        let mut ahead = line.distance_to_corner(offset, forward);
        if behind.min(ahead) == NOT_IN_LINE {
            behind = self.scan_beyond(line, round, *at, back);
            ahead = self.scan_beyond(line, round, *at, forward);
        }
        let moving = if forward.is_vertical() { &mut at.row } else { &mut at.col };
        *moving = if ahead < behind { moving.wrapping_add(ahead) } else { moving.wrapping_sub(behind) };
        Leg { heading: if ahead < behind { forward } else { back }, length: ahead.min(behind) }
    }

    /// The distance to a corner, following `line` out of its block.
    #[inline(always)]
    fn scan_beyond(&self, mut line: BlockLine, round: BlockRound, at: Cell, direction: Heading) -> u32 {
        let entry = if matches!(direction, East | South) { 0 } else { SIDE - 1 };
        let mut index = self.layout.index(at);
        let mut offset = offset_in_line(at, direction);
        let mut distance = 0;
        while line.scan(offset, direction) == (SIDE, SIDE) {
            index = self.layout.neighbour(index, direction);
            distance += SIDE - offset.abs_diff(entry);
            line = self.line(index, round, at, direction);
            offset = entry;
        }
        line.distance_to_corner(offset, direction).saturating_add(distance)
    }

    #[inline(always)]
    fn line(&self, index: usize, round: BlockRound, through: Cell, direction: Heading) -> BlockLine {
        let block = &self.blocks[index];
        let vertical = direction.is_vertical();
        BlockLine {
            walls: !block.open.line(through, vertical),
            corners: block.corners[round.plane()].line(through, vertical),
        }
    }
}

/// A cell's offset along its block's row or column.
#[inline(always)]
fn offset_in_line(cell: Cell, direction: Heading) -> u32 {
    (if direction.is_vertical() { cell.row } else { cell.col }) % SIDE
}
