//! Queues and stacks: the library's, and those that a program keeps in arrays of its own.

use super::memory::{self, Memory, Scalar};
use super::shape::ValueType;
use crate::log::{Log, Name, TraceEvent, difference};
use std::collections::BTreeMap;
use std::ops::Range;

/// A longer list is a runaway, or not made yet.
const MOST_ENTRIES: u32 = 100_000;
/// An array that is shorter holds the four ways.
const SHORTEST_ARRAY: u32 = 40;
/// What programs call the index of the entry that is taken next.
pub const HEADS: [&str; 20] = [
    "head", "front", "first", "begin", "start", "left", "low", "open", "closed", "h", "hh", "he", "hd", "f", "fr", "l",
    "s", "st", "qh", "i",
];

type ContainerEntry = Vec<i32>;

fn splice(log: &mut Log, list: &Name, at: usize, removed: usize, added: &[ContainerEntry]) {
    log.push(TraceEvent::Splice { list: list.clone(), at: at as u32, removed: removed as u32, added: added.to_vec() });
}

pub struct WatchedContainer<'a> {
    name: Name,
    shape: &'a ValueType,
    pub address: u32,
    numbers: Vec<(u32, Scalar)>,
    stride: u32,
    header: [u32; 3],
    entries: Vec<ContainerEntry>,
}

impl<'a> WatchedContainer<'a> {
    pub fn new(name: &Name, shape: &'a ValueType, address: u32) -> Option<Self> {
        let (ValueType::Vector(of) | ValueType::Heap(of) | ValueType::Deque(of)) = shape else { return None };
        let name = name.clone();
        let numbers = of.numbers();
        let stride = of.size();
        (numbers.len() >= 2).then_some(Self {
            name,
            shape,
            address,
            numbers,
            stride,
            header: [0; 3],
            entries: Vec::new(),
        })
    }

    pub fn look(&mut self, memory: &dyn Memory, log: &mut Log) {
        let (first, count) = memory::vector(memory, self.address, self.stride);
        let is_deque = matches!(self.shape, ValueType::Deque(_));
        let header = if is_deque { memory::deque(memory, self.address) } else { [first, 0, count] };
        let before = std::mem::replace(&mut self.header, header);
        let length = header[2] as usize;
        if before == header || header[2] > MOST_ENTRIES {
            return;
        }
        let entry = |index: usize| {
            let at = match is_deque {
                true => memory::deque_element(memory, header, self.stride, index as u32),
                false => first.wrapping_add((index as u32).wrapping_mul(self.stride)),
            };
            Vec::from_iter(self.numbers.iter().map(|&(offset, scalar)| scalar.whole(memory, at.wrapping_add(offset))))
        };
        // Mostly one entry has come or gone at an end, and the rest need not be read.
        let known = self.entries.len();
        let is_heap = matches!(self.shape, ValueType::Heap(_));
        let keeps = |from: usize, to: usize, count: usize| {
            count > 8
                && !is_heap
                && [0, 1, count - 1].iter().all(|place| self.entries[from + place] == entry(to + place))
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

struct Column {
    start: u32,
    stride: u32,
    scalar: Scalar,
}

/// An array of structs, or arrays of one length side by side. An entry comes as it is written, and goes as it is read.
pub struct ArrayQueue {
    name: Name,
    length: u32,
    /// Its elements are single numbers, so other arrays may belong with it.
    is_plain: bool,
    columns: Vec<Column>,
    /// By their places in the array, each with which of its numbers have been written.
    entries: BTreeMap<u32, (u32, ContainerEntry)>,
    listed: Vec<u32>,
    highest: u32,
}

impl ArrayQueue {
    /// Returns it unless it has joined one of `others`, or is no such array.
    pub fn new(name: &Name, shape: &ValueType, address: u32, others: &mut [Self]) -> Option<Self> {
        let ValueType::Array { of, length: length @ SHORTEST_ARRAY.. } = shape else { return None };
        let numbers = of.numbers().into_iter().filter(|(_, scalar)| *scalar != Scalar::Letter);
        let columns = Vec::from_iter(numbers.map(|(offset, scalar)| Column {
            start: address.wrapping_add(offset),
            stride: of.size(),
            scalar,
        }));
        let is_plain = columns.len() == 1;
        let length = *length;
        if let Some(other) = others
            .iter_mut()
            .find(|other| is_plain && other.is_plain && other.length == length && other.columns.len() < 8)
        {
            other.columns.extend(columns);
            return None;
        }
        let (entries, listed) = Default::default();
        (1..=32).contains(&columns.len()).then(|| Self {
            name: name.clone(),
            length,
            is_plain,
            columns,
            entries,
            listed,
            highest: 0,
        })
    }

    fn touched(&self, range: &Range<u32>) -> impl Iterator<Item = (usize, u32)> {
        self.columns.iter().enumerate().filter_map(|(number, column)| {
            let place = range.start.saturating_sub(column.start).div_ceil(column.stride);
            let is_inside = place < self.length && range.contains(&column.start.wrapping_add(place * column.stride));
            (is_inside && range.len() <= column.stride.max(8) as usize).then_some((number, place))
        })
    }

    pub fn write(&mut self, memory: &dyn Memory, range: &Range<u32>, log: &mut Log) {
        for (number, place) in Vec::from_iter(self.touched(range)) {
            // Writing far down the array, it begins again.
            if place + 1 < self.highest && !self.entries.contains_key(&place) {
                self.close(log);
                (self.entries, self.listed) = Default::default();
            }
            self.highest = place;
            let read = |column: &Column| column.scalar.whole(memory, column.start.wrapping_add(place * column.stride));
            let (written, entry) = self.entries.entry(place).or_default();
            let before = std::mem::replace(entry, self.columns.iter().map(read).collect());
            *written |= 1 << number;
            match self.listed.binary_search(&place) {
                Ok(at) if before != *entry => splice(log, &self.name, at, 1, std::slice::from_ref(entry)),
                Err(at) if written.count_ones() >= 2 => {
                    splice(log, &self.name, at, 0, std::slice::from_ref(entry));
                    self.listed.insert(at, place);
                }
                _ => {}
            }
        }
    }

    /// `is_head` tells the entry that is taken from the one that is being made.
    pub fn read(&mut self, range: &Range<u32>, is_head: impl Fn(u32) -> bool, log: &mut Log) {
        let Some((_, place)) = self.touched(range).next() else { return };
        if self.listed.first() == Some(&place) && is_head(place) {
            self.listed.remove(0);
            self.entries.remove(&place);
            splice(log, &self.name, 0, 1, &[]);
        }
    }

    pub fn close(&self, log: &mut Log) {
        if !self.listed.is_empty() {
            splice(log, &self.name, 0, self.listed.len(), &[]);
        }
    }
}
