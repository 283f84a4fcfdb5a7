use mazewalk_core::Heading;
use serde::{Deserialize, Serialize};

/// The order in which a search tries the four directions, encoded as two bits for each of the first three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(transparent)]
pub struct Order(u32);

impl Order {
    /// South, north, east, west, as HDU 1728's write-ups have it.
    pub const USUAL: Self = Self(0b10_00_01);
    /// An exclusive upper bound on the orders' numbers.
    pub const NUMBERS: u32 = 64;

    pub fn numbered(number: u32) -> Option<Self> {
        let used = Self(number).directions().iter().fold(0, |used, &direction| used | 1 << direction as u8);
        (number < Self::NUMBERS && used == 0b1111).then_some(Self(number))
    }

    /// Parses four letters such as `ESWN`, in either case.
    pub fn named(letters: &str) -> Option<Self> {
        Self::all().find(|order| letters.as_bytes().eq_ignore_ascii_case(&order.directions().map(Heading::letter)))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::NUMBERS).filter_map(Self::numbered)
    }

    pub fn number(self) -> u32 {
        self.0 % Self::NUMBERS
    }

    pub fn directions(self) -> [Heading; 4] {
        let [first, second, third] = [4, 2, 0].map(|shift| (self.0 >> shift) as u8);
        [first, second, third, first ^ second ^ third].map(Heading::from_index)
    }
}
