//! A bit set of the cells in a 16×16 block, with operations that move them.

use super::lanes::{
    self, Lanes, add, and, and_not, or, shift_down, shift_up, splat, to_earlier_lanes, to_later_lanes, xor,
};
use crate::cell::{Cell, Heading};
use crate::solve::tiles::bit;
use std::ops::{BitAnd, BitOr, BitXor};

pub const SIDE: u32 = 16;

/// Each lane is a row. Storing even and odd rows separately lets a vertical slide advance two rows per step.
#[derive(Clone, Copy)]
pub struct Cells {
    even: Lanes,
    odd: Lanes,
}

macro_rules! operator {
    ($name:ident, $method:ident, $on_lanes:ident) => {
        impl $name for Cells {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { even: $on_lanes(self.even, other.even), odd: $on_lanes(self.odd, other.odd) }
            }
        }
    };
}

operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(BitXor, bitxor, xor);

impl Cells {
    #[inline(always)]
    pub fn none() -> Self {
        Self { even: splat(0), odd: splat(0) }
    }

    /// Combines four tiles: the upper two and the lower two, left first.
    #[inline(always)]
    pub fn of_tiles(upper: [u64; 2], lower: [u64; 2]) -> Self {
        let left = lanes::from_words(upper[0], lower[0]);
        let right = lanes::from_words(upper[1], lower[1]);
        Self {
            even: or(shift_down(shift_up(left, 8), 8), shift_up(right, 8)),
            odd: or(shift_down(left, 8), shift_up(shift_down(right, 8), 8)),
        }
    }

    /// The set of just this cell, relative to its block.
    pub fn only(cell: Cell) -> Self {
        let mut tiles = [[0; 2]; 2];
        tiles[cell.row as usize / 8 % 2][cell.col as usize / 8 % 2] = bit(cell);
        Self::of_tiles(tiles[0], tiles[1])
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        lanes::any(or(self.even, self.odd))
    }

    /// The first cell of the set, in a block whose top left cell is `origin`. The set must not be empty.
    pub fn first(self, origin: Cell) -> Cell {
        let row = (0..SIDE).find(|&row| self.line(Cell::new(row, 0), false) != 0).unwrap_or(0);
        Cell::new(origin.row + row, origin.col + self.line(Cell::new(row, 0), false).trailing_zeros())
    }

    /// The row or the column that a cell lies in, with its leftmost or topmost cell in the lowest bit.
    #[inline(always)]
    pub fn line(self, through: Cell, vertical: bool) -> u16 {
        if vertical {
            let to_top = SIDE - 1 - through.col % SIDE;
            let even = shift_up(self.even, to_top);
            let odd = shift_up(self.odd, to_top);
            lanes::top_bits_of_bytes(or(shift_down(even, 8), shift_up(shift_down(odd, 8), 8)))
        } else {
            let is_odd = splat((through.row as u16 % 2).wrapping_neg());
            let [upper, lower] = lanes::words(or(and(self.odd, is_odd), and_not(self.even, is_odd)));
            (if through.row % SIDE < 8 { upper } else { lower } >> (through.row % 8 / 2 * 16)) as u16
        }
    }

    /// The cells that a step moves out of this block, at their positions in the next block.
    #[inline(always)]
    pub fn spill(self, heading: Heading) -> Self {
        let Self { even, odd } = self;
        match heading {
            Heading::North => Self { even: splat(0), odd: to_later_lanes(even, 7) },
            Heading::South => Self { even: to_earlier_lanes(odd, 7), odd: splat(0) },
            Heading::East => Self { even: shift_down(even, 15), odd: shift_down(odd, 15) },
            Heading::West => Self { even: shift_up(even, 15), odd: shift_up(odd, 15) },
        }
    }

    /// Moves the cells one step, and adds the entire edge through which cells could enter from the next block.
    #[inline(always)]
    pub fn step_in(self, heading: Heading) -> Self {
        let Self { even, odd } = self;
        let stepped = match heading {
            Heading::North => Self { even: odd, odd: moved(even, heading, 1) },
            Heading::South => Self { even: moved(odd, heading, 1), odd: even },
            Heading::East | Heading::West => Self { even: moved(even, heading, 1), odd: moved(odd, heading, 1) },
        };
        stepped | Self { even: splat(u16::MAX), odd: splat(u16::MAX) }.spill(heading)
    }

    /// Extends the cells in a straight line up to a wall or the block's edge. The cells must be open.
    #[inline(always)]
    pub fn slide(self, open: Self, heading: Heading) -> Self {
        let (even, odd) = match heading {
            Heading::East => (carry(self.even, open.even), carry(self.odd, open.odd)),
            Heading::West => (spread(self.even, open.even, heading), spread(self.odd, open.odd, heading)),
            Heading::South => {
                let odd = spread(or(self.odd, and(self.even, open.odd)), and(open.even, open.odd), heading);
                (or(self.even, and(open.even, moved(odd, heading, 1))), odd)
            }
            Heading::North => {
                let even = spread(or(self.even, and(self.odd, open.even)), and(open.even, open.odd), heading);
                (even, or(self.odd, and(open.odd, moved(even, heading, 1))))
            }
        };
        Self { even, odd }
    }
}

/// Slides east by addition: the carry propagates along a row's open cells.
#[inline(always)]
fn carry(cells: Lanes, open: Lanes) -> Lanes {
    or(cells, and_not(open, add(open, cells)))
}

#[inline(always)]
fn moved(rows: Lanes, heading: Heading, steps: u32) -> Lanes {
    match heading {
        Heading::North => to_earlier_lanes(rows, steps as usize),
        Heading::South => to_later_lanes(rows, steps as usize),
        Heading::East => shift_up(rows, steps),
        Heading::West => shift_down(rows, steps),
    }
}

/// Slides in strides of doubling length.
#[inline(always)]
fn spread(cells: Lanes, open: Lanes, heading: Heading) -> Lanes {
    let (cells, open) = stride(cells, open, heading, 1);
    let (cells, open) = stride(cells, open, heading, 2);
    let (cells, open) = stride(cells, open, heading, 4);
    if heading.is_vertical() { cells } else { stride(cells, open, heading, 8).0 }
}

/// Returns the cells with those that they reach, and the cells that a stride twice as long can reach.
#[inline(always)]
fn stride(cells: Lanes, open: Lanes, heading: Heading, steps: u32) -> (Lanes, Lanes) {
    (or(cells, and(open, moved(cells, heading, steps))), and(open, moved(open, heading, steps)))
}
