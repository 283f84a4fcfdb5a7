//! Boxes of subscripts.

use crate::log::{ArrayInfo, Fill, Index, MAX_RANK, subscripts};

/// The lowest and the highest subscript in each dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub low: Index,
    pub high: Index,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { low: [i32::MAX; MAX_RANK], high: [i32::MIN; MAX_RANK] }
    }
}

impl Bounds {
    pub fn of_element(index: Index) -> Self {
        Self { low: index, high: index }
    }

    pub fn of_array(info: &ArrayInfo) -> Self {
        Self { low: [0; MAX_RANK], high: info.size.map(|size| size - 1) }
    }

    /// A fill that removes elements reaches any subscript, because a key may be negative.
    pub fn of_fill(fill: &Fill, info: &ArrayInfo) -> Self {
        let given = subscripts(&fill.index);
        let everything = Self { low: [i32::MIN; MAX_RANK], high: [i32::MAX; MAX_RANK] };
        let mut bounds = if fill.value.is_some() { Self::of_array(info) } else { everything };
        bounds.low[..given.len()].copy_from_slice(given);
        bounds.high[..given.len()].copy_from_slice(given);
        bounds.high[given.len() - 1] = given[given.len() - 1].saturating_add_unsigned(fill.count - 1);
        bounds
    }

    pub fn include(&mut self, other: &Self) {
        for axis in 0..MAX_RANK {
            self.low[axis] = self.low[axis].min(other.low[axis]);
            self.high[axis] = self.high[axis].max(other.high[axis]);
        }
    }

    pub fn length(&self, axis: usize) -> u64 {
        (i64::from(self.high[axis]) - i64::from(self.low[axis]) + 1).max(0) as u64
    }

    pub fn volume(&self, rank: usize) -> u64 {
        (0..rank).fold(1, |volume, axis| volume.saturating_mul(self.length(axis)))
    }
}
