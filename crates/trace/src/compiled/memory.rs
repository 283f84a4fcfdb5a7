//! Reads scalars and libc++ containers from a running program's memory, any of which may be garbage.

use crate::log::Value;
use std::collections::BTreeMap;

pub trait Memory {
    /// The address after its last byte.
    fn end(&self) -> u32;

    /// Returns the four bytes at `address`, or 0 if it is out of bounds.
    fn word(&self, address: u32) -> u32;

    /// Copies the bytes at `address`. Those that are out of bounds are left as they are.
    fn read(&self, address: u32, bytes: &mut [u8]);
}

/// The size of each block that the user's code has allocated, by its address.
pub type Allocations = BTreeMap<u32, u32>;

/// Returns the bytes from `address` to the end of the block that starts there. `new[]` may put a count first.
pub fn allocated_at(allocations: &Allocations, address: u32) -> Option<u32> {
    let (&start, &size) = allocations.range(address.saturating_sub(8)..=address).next_back()?;
    size.checked_sub(address - start)
}

/// A copy of some of the memory, which is much quicker to read than the program's own.
pub struct Excerpt {
    start: u32,
    pub bytes: Vec<u8>,
}

impl Excerpt {
    pub fn of(memory: &dyn Memory, start: u32, length: u32) -> Self {
        let mut bytes = vec![0; length as usize];
        memory.read(start, &mut bytes);
        Self { start, bytes }
    }
}

impl Memory for Excerpt {
    fn end(&self) -> u32 {
        self.start.saturating_add(self.bytes.len() as u32)
    }

    fn word(&self, address: u32) -> u32 {
        let mut bytes = [0; 4];
        self.read(address, &mut bytes);
        u32::from_le_bytes(bytes)
    }

    fn read(&self, address: u32, bytes: &mut [u8]) {
        let own = self.bytes.get(address.wrapping_sub(self.start) as usize..).unwrap_or_default();
        let length = own.len().min(bytes.len());
        bytes[..length].copy_from_slice(&own[..length]);
    }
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

    pub fn read(self, memory: &dyn Memory, address: u32) -> Value {
        self.value(self.bits(memory, address))
    }

    pub fn value(self, bits: u64) -> Value {
        let number = self.number(bits);
        let text = match self {
            Self::Char if (32..127).contains(&bits) => format!("'{}'", bits as u8 as char),
            Self::Char if bits == 0 => return Value::text("'\\0'"),
            Self::Bool => return Value::text(if bits == 0 { "false" } else { "true" }),
            Self::Float(4) => format!("{:?}", number as f32),
            Self::Float(_) => format!("{number:?}"),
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

/// Returns the addresses of the nodes of a `std::set` or `std::map` in order, or of an unordered one, up to `limit`.
pub fn nodes(memory: &dyn Memory, address: u32, is_hashed: bool, limit: u32) -> Vec<u32> {
    let at = |base: u32, offset: u32| memory.word(base.wrapping_add(offset));
    let count = node_count(memory, address, is_hashed).min(limit) as usize;
    if is_hashed {
        return std::iter::successors(Some(at(address, 8)), |&node| Some(at(node, 0))).take(count).collect();
    }
    let mut found = Vec::new();
    let mut ancestors = Vec::new();
    let mut node = at(address, 4);
    while found.len() < count {
        // A red-black tree is never this deep, but garbage may be.
        while node != 0 && ancestors.len() < 64 {
            ancestors.push(node);
            node = at(node, 0);
        }
        let Some(next) = ancestors.pop() else { break };
        found.push(next);
        node = at(next, 4);
    }
    found
}

pub fn node_count(memory: &dyn Memory, address: u32, is_hashed: bool) -> u32 {
    memory.word(address.wrapping_add(if is_hashed { 12 } else { 8 }))
}
