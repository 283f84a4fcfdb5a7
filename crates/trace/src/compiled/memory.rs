//! Reads scalars and libc++ containers from a running program's memory, any of which may be garbage.

use crate::log::Value;

pub trait Memory {
    /// Returns the four bytes at `address`, or 0 if it is out of bounds.
    fn word(&self, address: u32) -> u32;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Signed(u32),
    Unsigned(u32),
    Char,
    Bool,
    Float(u32),
}

impl Scalar {
    pub fn size(self) -> u32 {
        match self {
            Self::Signed(size) | Self::Unsigned(size) | Self::Float(size) => size,
            Self::Char | Self::Bool => 1,
        }
    }

    pub fn bits(self, memory: &dyn Memory, address: u32) -> u64 {
        let high = if self.size() >= 8 { memory.word(address.wrapping_add(4)) } else { 0 };
        (u64::from(high) << 32 | u64::from(memory.word(address))) & u64::MAX >> (64 - 8 * self.size().clamp(1, 8))
    }

    fn number(self, bits: u64) -> f64 {
        let unused = 64 - 8 * self.size().clamp(1, 8);
        match self {
            Self::Float(4) => f32::from_bits(bits as u32).into(),
            Self::Float(_) => f64::from_bits(bits),
            Self::Signed(_) | Self::Char => ((bits << unused) as i64 >> unused) as f64,
            Self::Unsigned(_) | Self::Bool => bits as f64,
        }
    }

    /// Reads the value as the nearest `i32`.
    pub fn integer(self, memory: &dyn Memory, address: u32) -> i32 {
        self.number(self.bits(memory, address)) as i32
    }

    pub fn value(self, bits: u64) -> Value {
        let number = self.number(bits);
        let text = match self {
            Self::Char if (32..127).contains(&bits) => format!("'{}'", bits as u8 as char),
            Self::Bool => (bits != 0).to_string(),
            Self::Float(_) => format!("{:?}", number as f32),
            _ if f64::from(number as i32) == number => return Value::Integer(number as i32),
            Self::Signed(_) => (bits as i64).to_string(),
            _ => bits.to_string(),
        };
        Value::Text(text.into())
    }
}

/// Returns the address of a `std::vector`'s first element, and its length.
pub fn vector(memory: &dyn Memory, address: u32, stride: u32) -> (u32, u32) {
    let begin = memory.word(address);
    let end = memory.word(address.wrapping_add(4));
    (begin, end.saturating_sub(begin) / stride.max(1))
}

/// Returns the address and length of a `std::string`'s characters. Up to ten are stored inline, which the header's last
/// byte indicates.
pub fn string(memory: &dyn Memory, address: u32) -> (u32, u32) {
    match memory.word(address.wrapping_add(8)) >> 24 {
        length @ ..128 => (address, length.min(10)),
        _ => (memory.word(address), memory.word(address.wrapping_add(4))),
    }
}

/// Returns the changing part of a `std::deque`: the address of its block list, its first element's position in the
/// blocks, and its length.
pub fn deque(memory: &dyn Memory, address: u32) -> [u32; 3] {
    [4, 16, 20].map(|offset| memory.word(address.wrapping_add(offset)))
}

pub fn deque_element(memory: &dyn Memory, [blocks, start, _]: [u32; 3], stride: u32, index: u32) -> u32 {
    let per_block = if stride < 256 { 4096 / stride.max(1) } else { 16 };
    let position = start.wrapping_add(index);
    memory
        .word(blocks.wrapping_add((position / per_block).wrapping_mul(4)))
        .wrapping_add((position % per_block).wrapping_mul(stride))
}
