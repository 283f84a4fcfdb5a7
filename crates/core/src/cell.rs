//! Cell positions and directions.

use serde::{Deserialize, Serialize};

/// A position in a grid. Rows and columns count from 0 in Rust, and from 1 once serialized or displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Cell {
    /// Rows above this cell.
    #[serde(with = "from_one")]
    pub row: u32,
    /// Columns left of this cell.
    #[serde(with = "from_one")]
    pub col: u32,
}

impl Cell {
    /// The cell at `row` and `col`, both from 0.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }
}

/// Arithmetic on cells. A trait keeps it out of `Cell`'s own methods, which are published API.
pub trait Geometry {
    /// The neighbouring cell. A step over the top or left edge wraps to a position that no grid contains.
    fn step(self, heading: Heading) -> Self;
    fn distance(self, other: Self) -> u32;
    fn transposed(self) -> Self;
}

impl Geometry for Cell {
    #[inline(always)]
    fn step(self, heading: Heading) -> Self {
        let (down, right) = heading.delta();
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "row {}, column {}", self.row.wrapping_add(1), self.col.wrapping_add(1))
    }
}

mod from_one {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(index: &u32, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(index.wrapping_add(1))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
        Ok(u32::deserialize(deserializer)?.wrapping_sub(1))
    }
}

/// The direction of a move, in clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[inline(always)]
    pub fn from_index(index: u8) -> Self {
        match index & 3 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    /// This heading after some quarter turns clockwise.
    #[inline(always)]
    pub fn turned(self, quarters: u8) -> Self {
        Self::from_index(self as u8 + quarters)
    }

    #[inline(always)]
    pub fn reversed(self) -> Self {
        self.turned(2)
    }

    #[inline(always)]
    pub fn is_vertical(self) -> bool {
        self as u8 & 1 == 0
    }

    /// The change of row and of column.
    #[inline(always)]
    pub fn delta(self) -> (i32, i32) {
        const DELTAS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        DELTAS[self as usize]
    }

    pub fn letter(self) -> u8 {
        b"NESW"[self as usize]
    }
}
