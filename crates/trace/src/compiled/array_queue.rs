//! Follows a hand-written queue or stack: an array of structs, or parallel arrays of equal length. Writing an entry adds
//! it. Reading the entry at the head, or lowering the top, removes it.

use super::collection::{Accesses, Context};
use super::memory::Scalar;
use super::value_type::ValueType;
use crate::log::{ContainerInfo, Log, Name, TraceEvent, Value};
use crate::recording::CollectionKind;
use crate::source::words_of;
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

/// A shorter array is probably a table of directions.
const MIN_LENGTH: u32 = 10;
const MAX_COLUMNS: usize = 32;
/// An array from which nothing is taken while it grows this long is no queue.
const MAX_UNTAKEN: usize = 5000;
/// Common names for the index of a queue's head, and for that of a stack's top.
const HEAD_NAMES: [&str; 21] = [
    "head", "front", "first", "begin", "start", "left", "low", "open", "closed", "h", "hh", "he", "hd", "f", "fr", "l",
    "s", "st", "qh", "i", "pop",
];
const TOP_NAMES: [&str; 5] = ["top", "tp", "sp", "tt", "size"];

/// An integer variable that could be a head or a top, before and after a step.
pub struct Cursor {
    pub is_top: bool,
    pub values: [u64; 2],
}

/// Returns whether the variable is named like a top, or `None` if it is not named like a head either.
pub fn is_top_name(name: &str) -> Option<bool> {
    let name = words_of(name).last()?.to_lowercase();
    (TOP_NAMES.contains(&&*name) || HEAD_NAMES.contains(&&*name)).then(|| TOP_NAMES.contains(&&*name))
}

struct Column {
    name: Name,
    start: u32,
    stride: u32,
    scalar: Scalar,
}

pub struct ArrayQueue {
    /// The array's name, or none if its columns are parallel arrays.
    name: Option<Name>,
    /// It is added to the log with its first entry, when all its columns are known.
    number: Option<u32>,
    length: u32,
    columns: Vec<Column>,
    /// The entries by array index, each with a bit mask of the columns written so far.
    entries: BTreeMap<u32, (u32, Vec<Value>)>,
    listed: VecDeque<u32>,
    highest: u32,
    is_popped: bool,
}

impl ArrayQueue {
    /// Returns `None` if the array cannot be a queue, or has joined one of `others` as a column.
    pub fn new<'a>(
        name: &Name,
        of: &ValueType,
        length: u32,
        address: u32,
        mut others: impl Iterator<Item = &'a mut Self>,
    ) -> Option<Self> {
        let scalars =
            of.scalars().into_iter().filter(|(field, _, scalar)| *scalar != Scalar::Char || field.starts_with('.'));
        let columns = Vec::from_iter(scalars.map(|(field, offset, scalar)| Column {
            name: if field.is_empty() { name.clone() } else { field.trim_start_matches('.').into() },
            start: address.wrapping_add(offset),
            stride: of.size(),
            scalar,
        }));
        if length < MIN_LENGTH || !(1..=MAX_COLUMNS).contains(&columns.len()) {
            return None;
        }
        let name = (columns.len() > 1).then(|| name.clone());
        let joins = |other: &&mut Self| {
            name.is_none()
                && other.name.is_none()
                && other.number.is_none()
                && other.length == length
                && other.columns.len() < 8
        };
        if let Some(other) = others.find(joins) {
            other.columns.extend(columns);
            return None;
        }
        Some(Self {
            name,
            number: None,
            length,
            columns,
            entries: BTreeMap::new(),
            listed: VecDeque::new(),
            highest: 0,
            is_popped: false,
        })
    }

    fn touched(&self, range: &Range<u32>) -> impl Iterator<Item = (usize, u32)> {
        self.columns.iter().enumerate().filter_map(|(number, column)| {
            let index = range.start.saturating_sub(column.start).div_ceil(column.stride);
            let is_inside =
                index < self.length && range.contains(&column.start.wrapping_add(index.wrapping_mul(column.stride)));
            (is_inside && range.len() <= column.stride as usize).then_some((number, index))
        })
    }

    fn splice(&mut self, at: usize, removed: usize, added: Option<Vec<Value>>, log: &mut Log) {
        let container = *self.number.get_or_insert_with(|| {
            let fields = Vec::from_iter(self.columns.iter().map(|column| column.name.clone()));
            let name = self.name.clone().unwrap_or_else(|| fields.join(", ").into());
            let container =
                log.container_number(ContainerInfo { name, kind: CollectionKind::Queue, fields, is_guessed: true });
            log.push(TraceEvent::ContainerScope { container, is_in_scope: true });
            container
        });
        log.push(TraceEvent::Splice {
            container,
            at: at as u32,
            removed: removed as u32,
            added: added.into_iter().collect(),
        });
    }

    fn take(&mut self, at: usize, log: &mut Log) {
        self.listed.remove(at).and_then(|index| self.entries.remove(&index));
        self.is_popped = true;
        self.splice(at, 1, None, log);
    }

    fn write(&mut self, number: usize, index: u32, context: &mut Context) {
        // A write far below the previous one means that the queue was reset.
        if index + 1 < self.highest
            && !self.entries.contains_key(&index)
            && self.listed.back().is_none_or(|&last| last > index)
        {
            self.clear(context.log);
        }
        self.highest = index;
        let read = |column: &Column| {
            column.scalar.read(context.memory, column.start.wrapping_add(index.wrapping_mul(column.stride)))
        };
        let entry = Vec::from_iter(self.columns.iter().map(read));
        let (written, known) = self.entries.entry(index).or_default();
        let is_changed = std::mem::replace(known, entry.clone()) != entry;
        *written |= 1 << number;
        match self.listed.binary_search(&index) {
            Ok(at) if is_changed => self.splice(at, 1, Some(entry), context.log),
            Err(at) if written.count_ones() >= 2 => {
                self.listed.insert(at, index);
                self.splice(at, 0, Some(entry), context.log);
            }
            _ => {}
        }
    }

    fn clear(&mut self, log: &mut Log) {
        if !self.listed.is_empty() {
            self.splice(0, self.listed.len(), None, log);
        }
        self.entries.clear();
        self.listed.clear();
    }

    pub fn update(&mut self, accesses: &Accesses, cursors: &[Cursor], context: &mut Context) {
        if self.columns.len() < 2 {
            return;
        }
        // Reading an entry that is still being built does not take it, so a variable must have its index.
        let is_head = |index: u32| cursors.iter().any(|cursor| !cursor.is_top && cursor.values.contains(&index.into()));
        for range in &accesses.reads {
            let index = self.touched(range).next().map(|(_, index)| index);
            if index.is_some_and(is_head) && self.listed.front() == index.as_ref() {
                self.take(0, context.log);
            }
        }
        let lowers = |last: u64, cursor: &Cursor| {
            cursor.is_top && cursor.values[0] == cursor.values[1].wrapping_add(1) && cursor.values.contains(&last)
        };
        if self.listed.back().is_some_and(|&last| cursors.iter().any(|cursor| lowers(last.into(), cursor))) {
            self.take(self.listed.len() - 1, context.log);
        }
        for range in &accesses.writes {
            Vec::from_iter(self.touched(range))
                .into_iter()
                .for_each(|(number, index)| self.write(number, index, context));
        }
        if !self.is_popped && self.entries.len() > MAX_UNTAKEN {
            self.clear(context.log);
            self.length = 0;
        }
    }

    pub fn close(&mut self, log: &mut Log) {
        self.clear(log);
        if let Some(container) = self.number {
            log.push(TraceEvent::ContainerScope { container, is_in_scope: false });
        }
    }
}
