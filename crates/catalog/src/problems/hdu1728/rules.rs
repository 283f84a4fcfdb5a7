//! HDU 1728's limits and output.

use std::ops::RangeInclusive;

/// The values that k may have.
pub const LIMITS: RangeInclusive<u32> = 1..=10;
pub const MAX_CASES: usize = 100;

pub fn line(reached: bool) -> String {
    if reached { "yes" } else { "no" }.to_owned()
}
