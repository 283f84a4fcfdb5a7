//! Watches queues and stacks: standard containers, and hand-written queues in arrays.

use super::memory::{self, Memory, Scalar};
use super::value_type::ValueType;
use crate::log::{Log, Name, TraceEvent, difference};
use std::collections::BTreeMap;
use std::ops::Range;

/// A longer container is either runaway or not yet initialized.
const MAX_ENTRIES: u32 = 100_000;
/// A shorter array is probably a table of the four directions.
const MIN_QUEUE_LENGTH: u32 = 40;
/// Common names for the index of a queue's head.
pub const HEAD_NAMES: [&str; 20] = [
    "head", "front", "first", "begin", "start", "left", "low", "open", "closed", "h", "hh", "he", "hd", "f", "fr", "l",
    "s", "st", "qh", "i",
];

type ContainerEntry = Vec<i32>;

fn splice(log: &mut Log, list: &Name, at: usize, removed: usize, added: &[ContainerEntry]) {
    log.push(TraceEvent::Splice { list: list.clone(), at: at as u32, removed: removed as u32, added: added.to_vec() });
}

pub struct WatchedContainer<'a> {
    name: Name,
    value_type: &'a ValueType,
    pub address: u32,
    scalar_fields: Vec<(u32, Scalar)>,
    stride: u32,
    header: [u32; 3],
    entries: Vec<ContainerEntry>,
}

impl<'a> WatchedContainer<'a> {
    pub fn new(name: &Name, value_type: &'a ValueType, address: u32) -> Option<Self> {
        let (ValueType::Vector(of) | ValueType::Heap(of) | ValueType::Deque(of)) = value_type else { return None };
        let name = name.clone();
        let scalar_fields = of.scalar_fields();
        let stride = of.size();
        (scalar_fields.len() >= 2).then_some(Self {
            name,
            value_type,
            address,
            scalar_fields,
            stride,
            header: [0; 3],
            entries: Vec::new(),
        })
    }

    pub fn update(&mut self, memory: &dyn Memory, log: &mut Log) {
        let (first, count) = memory::vector(memory, self.address, self.stride);
        let is_deque = matches!(self.value_type, ValueType::Deque(_));
        let header = if is_deque { memory::deque(memory, self.address) } else { [first, 0, count] };
        let before = std::mem::replace(&mut self.header, header);
        let length = header[2] as usize;
        if before == header || header[2] > MAX_ENTRIES {
            return;
        }
        let entry = |index: usize| {
            let at = match is_deque {
                true => memory::deque_element(memory, header, self.stride, index as u32),
                false => first.wrapping_add((index as u32).wrapping_mul(self.stride)),
            };
            Vec::from_iter(
                self.scalar_fields.iter().map(|&(offset, scalar)| scalar.integer(memory, at.wrapping_add(offset))),
            )
        };
        // Usually one entry was added or removed at an end, so the rest need not be read.
        let known = self.entries.len();
        let is_heap = matches!(self.value_type, ValueType::Heap(_));
        let keeps = |from: usize, to: usize, count: usize| {
            count > 8
                && !is_heap
                && [0, 1, count - 1].iter().all(|offset| self.entries[from + offset] == entry(to + offset))
        };
        let (at, removed, added) = match () {
            () if length == known + 1 && keeps(0, 0, known) => (known, 0, vec![entry(known)]),
            () if length + 1 == known && keeps(1, 0, length) => (0, 1, Vec::new()),
            () if length + 1 == known && keeps(0, 0, length) => (length, 1, Vec::new()),
            () => {
                let mut entries = Vec::from_iter((0..length).map(entry));
                if is_heap {
                    entries.sort_unstable();
                }
                let Some((at, removed, added)) = difference(&self.entries, &entries) else { return };
                (at, removed, added.to_vec())
            }
        };
        splice(log, &self.name, at, removed, &added);
        self.entries.splice(at..at + removed, added);
    }

    pub fn close(&self, log: &mut Log) {
        if !self.entries.is_empty() {
            splice(log, &self.name, 0, self.entries.len(), &[]);
        }
    }
}

struct QueueColumn {
    start: u32,
    stride: u32,
    scalar: Scalar,
}

/// A hand-written queue: an array of structs, or parallel arrays of equal length. Writing an entry adds it, and reading
/// the head removes it.
pub struct ArrayQueue {
    name: Name,
    length: u32,
    /// Whether the elements are single numbers, in which case parallel arrays may join this queue.
    has_scalar_elements: bool,
    columns: Vec<QueueColumn>,
    /// The entries by array index, each with a bit mask of the columns written so far.
    entries: BTreeMap<u32, (u32, ContainerEntry)>,
    listed: Vec<u32>,
    highest: u32,
}

impl ArrayQueue {
    /// Returns `None` if the variable cannot be a queue, or has joined one of `others` as a column.
    pub fn new(name: &Name, value_type: &ValueType, address: u32, others: &mut [Self]) -> Option<Self> {
        let ValueType::Array { of, length: length @ MIN_QUEUE_LENGTH.. } = value_type else { return None };
        let scalar_fields = of.scalar_fields().into_iter().filter(|(_, scalar)| *scalar != Scalar::Char);
        let columns = Vec::from_iter(scalar_fields.map(|(offset, scalar)| QueueColumn {
            start: address.wrapping_add(offset),
            stride: of.size(),
            scalar,
        }));
        let has_scalar_elements = columns.len() == 1;
        let length = *length;
        if let Some(other) = others.iter_mut().find(|other| {
            has_scalar_elements && other.has_scalar_elements && other.length == length && other.columns.len() < 8
        }) {
            other.columns.extend(columns);
            return None;
        }
        (1..=32).contains(&columns.len()).then(|| Self {
            name: name.clone(),
            length,
            has_scalar_elements,
            columns,
            entries: BTreeMap::new(),
            listed: Vec::new(),
            highest: 0,
        })
    }

    fn touched(&self, range: &Range<u32>) -> impl Iterator<Item = (usize, u32)> {
        self.columns.iter().enumerate().filter_map(|(number, column)| {
            let index = range.start.saturating_sub(column.start).div_ceil(column.stride);
            let is_inside = index < self.length && range.contains(&column.start.wrapping_add(index * column.stride));
            (is_inside && range.len() <= column.stride.max(8) as usize).then_some((number, index))
        })
    }

    pub fn write(&mut self, memory: &dyn Memory, range: &Range<u32>, log: &mut Log) {
        for (number, index) in Vec::from_iter(self.touched(range)) {
            // A write far below the previous one means that the queue was reset.
            if index + 1 < self.highest && !self.entries.contains_key(&index) {
                self.close(log);
                self.entries.clear();
                self.listed.clear();
            }
            self.highest = index;
            let read =
                |column: &QueueColumn| column.scalar.integer(memory, column.start.wrapping_add(index * column.stride));
            let (written, entry) = self.entries.entry(index).or_default();
            let before = std::mem::replace(entry, self.columns.iter().map(read).collect());
            *written |= 1 << number;
            match self.listed.binary_search(&index) {
                Ok(at) if before != *entry => splice(log, &self.name, at, 1, std::slice::from_ref(entry)),
                Err(at) if written.count_ones() >= 2 => {
                    splice(log, &self.name, at, 0, std::slice::from_ref(entry));
                    self.listed.insert(at, index);
                }
                _ => {}
            }
        }
    }

    /// `is_head` distinguishes popping the head from reading an entry that is still being built.
    pub fn read(&mut self, range: &Range<u32>, is_head: impl Fn(u32) -> bool, log: &mut Log) {
        let Some((_, index)) = self.touched(range).next() else { return };
        if self.listed.first() == Some(&index) && is_head(index) {
            self.listed.remove(0);
            self.entries.remove(&index);
            splice(log, &self.name, 0, 1, &[]);
        }
    }

    pub fn close(&self, log: &mut Log) {
        if !self.listed.is_empty() {
            splice(log, &self.name, 0, self.listed.len(), &[]);
        }
    }
}
