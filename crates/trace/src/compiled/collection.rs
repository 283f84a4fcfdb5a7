//! What the observer needs of anything that it follows in the program's memory.

use super::memory::{Allocations, Memory};
use crate::log::Log;
use std::ops::Range;

/// The accesses of one step.
#[derive(Default)]
pub struct Accesses {
    pub reads: Vec<Range<u32>>,
    pub writes: Vec<Range<u32>>,
    /// The address of a word, a bit of it, and whether that is written.
    pub bits: Vec<(u32, u32, bool)>,
    /// What the calls that have just returned wrote in their caller's stack frame, such as a result.
    pub results: Vec<Range<u32>>,
}

impl Accesses {
    /// A library loop may write millions of neighbouring words, which are joined as they come.
    pub fn write(&mut self, range: Range<u32>) {
        match self.writes.iter_mut().rev().take(6).find(|known| known.start <= range.end && range.start <= known.end) {
            Some(known) => *known = known.start.min(range.start)..known.end.max(range.end),
            None => self.writes.push(range),
        }
    }

    pub fn is_written(&self, range: &Range<u32>) -> bool {
        self.writes.iter().any(|write| overlaps(write, range))
    }

    pub fn clear(&mut self) {
        self.reads.clear();
        self.writes.clear();
        self.bits.clear();
        self.results.clear();
    }
}

pub fn overlaps(one: &Range<u32>, other: &Range<u32>) -> bool {
    one.start < other.end && other.start < one.end
}

pub fn span(start: u32, length: u32) -> Range<u32> {
    start..start.saturating_add(length)
}

pub struct Context<'a> {
    /// It holds the state after the whole step.
    pub memory: &'a dyn Memory,
    pub allocations: &'a Allocations,
    pub log: &'a mut Log,
}

pub trait Collection {
    /// Logs what a step did to it.
    fn update(&mut self, accesses: &Accesses, context: &mut Context);

    /// Whether the address is in it, so that a variable there is only another name for it or for a part of it.
    fn contains(&self, address: u32) -> bool;

    /// Logs that it has gone out of scope.
    fn close(&self, log: &mut Log);
}
