//! Tests over a fake memory, laid out by hand as 32-bit libc++ would.

mod arrays;
mod containers;
mod memory;
mod rewrite;

use super::memory::{Memory, Scalar};
use super::value_type::ValueType;
use crate::log::{Log, TraceEvent};

const INT: ValueType = ValueType::Scalar(Scalar::Signed(4));

struct FakeMemory(Vec<u8>);

impl FakeMemory {
    fn new() -> Self {
        Self(vec![0; 1 << 14])
    }

    /// A mix of plausible pointers, small numbers and arbitrary words.
    fn garbage(rng: &mut fastrand::Rng) -> Self {
        let word = |_| [rng.u32(0..2048), rng.u32(0..16), rng.u32(..), u32::MAX - rng.u32(0..16)][rng.usize(0..4)];
        Self((0..512).map(word).flat_map(u32::to_le_bytes).collect())
    }

    fn set_bytes(&mut self, address: u32, bytes: &[u8]) {
        self.0[address as usize..][..bytes.len()].copy_from_slice(bytes);
    }

    fn set_words(&mut self, address: u32, words: &[u32]) {
        self.set_bytes(address, &Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes())));
    }
}

impl Memory for FakeMemory {
    fn word(&self, address: u32) -> u32 {
        self.0.get(address as usize..).and_then(<[u8]>::first_chunk).map_or(0, |&bytes| u32::from_le_bytes(bytes))
    }
}

fn array(of: ValueType, length: u32) -> ValueType {
    ValueType::Array { of: of.into(), length }
}

fn vector(of: ValueType) -> ValueType {
    ValueType::Vector(of.into())
}

/// `struct { int r, c; }`.
fn point() -> ValueType {
    ValueType::Struct { fields: vec![(".r".into(), 0, INT), (".c".into(), 4, INT)], size: 8 }
}

/// Returns the element accesses and splices that `action` logs, as text.
fn logged(action: impl FnOnce(&mut Log)) -> Vec<String> {
    let mut log = Log::new(1);
    action(&mut log);
    log.push(TraceEvent::Step(1));
    let describe = |event: &TraceEvent| match event {
        TraceEvent::Touch { table, index: [row, col, ..], value: Some(value), access } => {
            Some(format!("{access:?} {table} {row},{col} = {value}"))
        }
        TraceEvent::Splice { at, removed, added, .. } => Some(format!("at {at} remove {removed} add {added:?}")),
        _ => None,
    };
    log.steps().flat_map(|step| step.events).filter_map(describe).collect()
}
