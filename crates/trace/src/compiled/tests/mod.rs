//! Tests over a fake memory, laid out by hand as 32-bit libc++ would.

mod arrays;
mod conditions;
mod containers;
mod memory;
mod rewrite;

use super::collection::{Accesses, Context};
use super::memory::{Allocations, Memory, Scalar};
use super::value_type::{Field, ValueType};
use crate::Plan;
use crate::log::{Fill, Log, NO_INDEX, Touch, TraceEvent, Value, subscripts};
use crate::source::SourceLines;
use std::ops::Range;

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
    fn end(&self) -> u32 {
        self.0.len() as u32
    }

    fn word(&self, address: u32) -> u32 {
        self.0.get(address as usize..).and_then(<[u8]>::first_chunk).map_or(0, |&bytes| u32::from_le_bytes(bytes))
    }

    fn read(&self, address: u32, bytes: &mut [u8]) {
        bytes.iter_mut().zip(self.0.iter().skip(address as usize)).for_each(|(byte, own)| *byte = *own);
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
    let field = |(name, offset): (&str, u32)| Field { name: name.into(), offset, value_type: INT };
    ValueType::Struct { fields: [(".r", 0), (".c", 4)].map(field).into(), size: 8 }
}

fn writes(range: Range<u32>) -> Accesses {
    Accesses { writes: vec![range; 1], ..Accesses::default() }
}

fn reads(range: Range<u32>) -> Accesses {
    Accesses { reads: vec![range; 1], ..Accesses::default() }
}

/// A memory and the log of what is done to it.
struct Bench {
    memory: FakeMemory,
    allocations: Allocations,
    log: Log,
}

impl Bench {
    fn new() -> Self {
        let log = Log::new(Plan::new("", &SourceLines::new("step", false)));
        Self { memory: FakeMemory::new(), allocations: Allocations::new(), log }
    }

    /// Returns the result of `action`, and as text the accesses, fills and splices that it logs.
    fn step<T>(&mut self, action: impl FnOnce(&mut Context) -> T) -> (T, Vec<String>) {
        let result = action(&mut Context { memory: &self.memory, allocations: &self.allocations, log: &mut self.log });
        self.log.push(TraceEvent::Step(1));
        let name = |array: &u32| format!("a{}", self.log.arrays[*array as usize].field);
        let text = |value: &Option<Value>| value.as_ref().map_or(String::new(), |value| format!(" = {value}"));
        let describe = |event: &TraceEvent| match event {
            TraceEvent::Touch(Touch { array, index, access, value }) => {
                Some(format!("{access:?} {}{:?}{}", name(array), subscripts(index), text(value)))
            }
            TraceEvent::Fill(Fill { array, index, count, value, .. }) if index[0] > NO_INDEX + 1 => {
                Some(format!("Fill {count} of {}{:?}{}", name(array), subscripts(index), text(value)))
            }
            TraceEvent::Splice { at, removed, added, .. } => {
                let added = Vec::from_iter(added.iter().map(|entry| Vec::from_iter(entry.iter().map(Value::code))));
                Some(format!("at {at} remove {removed} add {added:?}"))
            }
            _ => None,
        };
        (result, self.log.steps().last().into_iter().flat_map(|step| step.events).filter_map(describe).collect())
    }
}
