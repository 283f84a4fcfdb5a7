//! Casts one round of rays. Everything is inlined, because a call would spill the loop's registers.

use super::cells::Cells;
use super::table::{Block, BlockLayout, BlockRound};
use crate::cell::Heading;
use crate::cell::Heading::{East, North, South, West};

/// A block, and whether its rays are vertical.
#[derive(Clone, Copy)]
pub struct BlockRays(u32);

impl BlockRays {
    #[inline(always)]
    pub fn new(index: usize, vertical: bool) -> Self {
        Self(index as u32 * 2 + u32::from(vertical))
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize / 2
    }

    #[inline(always)]
    pub fn are_vertical(self) -> bool {
        self.0 % 2 == 1
    }
}

pub struct Casting<'a> {
    pub layout: BlockLayout,
    pub blocks: &'a mut [Block],
    pub round: BlockRound,
    /// The other search's latest round.
    pub opposite: BlockRound,
    /// The rays that the next round casts. Only the first `next_len` are valid.
    pub next: &'a mut [BlockRays],
    pub next_len: usize,
    /// Rays that have crossed the other search, and the cells where they did.
    pub crossed: &'a mut Option<(BlockRays, Cells)>,
}

impl Casting<'_> {
    /// Casts from the corners that the previous round found.
    #[inline(always)]
    pub fn cast_from_corners(&mut self, index: usize, vertical: bool) {
        self.cast(index, self.blocks[index].corners[self.round.plane_before()], vertical);
    }

    #[inline(always)]
    pub fn cast(&mut self, index: usize, sources: Cells, vertical: bool) {
        let (one_direction, other_direction) = if vertical { (South, North) } else { (East, West) };
        let unlit = self.blocks[index].unlit[usize::from(vertical)];
        let sources = sources & unlit;
        let cells = sources.slide(unlit, one_direction) | sources.slide(unlit, other_direction);
        self.light(index, cells, vertical);
        self.extend(index, cells, one_direction);
        self.extend(index, cells, other_direction);
    }

    /// Continues rays that touch a block's edge through the following blocks.
    #[inline(always)]
    fn extend(&mut self, mut index: usize, mut cells: Cells, heading: Heading) {
        loop {
            index = self.layout.neighbour(index, heading);
            let unlit = self.blocks[index].unlit[usize::from(heading.is_vertical())];
            let entries = cells.spill(heading) & unlit;
            if !entries.any() {
                return;
            }
            cells = entries.slide(unlit, heading);
            self.light(index, cells, heading.is_vertical());
        }
    }

    #[inline(always)]
    fn light(&mut self, index: usize, cells: Cells, vertical: bool) {
        let block = &mut self.blocks[index];
        let along = usize::from(vertical);
        let across = usize::from(!vertical);
        let crossings = cells & block.corners[self.opposite.plane()];
        if crossings.any() {
            *self.crossed = Some((BlockRays::new(index, vertical), crossings));
        }
        let fresh = cells & block.unlit[across];
        let corners = &mut block.corners[self.round.plane()];
        // A block is listed only once, when it gets its first corner that needs a perpendicular ray.
        let is_listed = (*corners & block.unlit[across]).any();
        *corners = *corners | fresh;
        block.unlit[along] = block.unlit[along] ^ cells;
        self.next[self.next_len] = BlockRays::new(index, !vertical);
        self.next_len += usize::from(fresh.any() & !is_listed);
    }
}
