//! Follows the standard library's queues, stacks, deques and heaps, and a vector that is used as one.

use super::collection::{Accesses, Collection, Context, span};
use super::format::entry_at;
use super::memory::{self, Excerpt, Memory};
use super::value_type::ValueType;
use crate::log::{ContainerInfo, Log, Name, TraceEvent, Value, difference};
use crate::recording::CollectionKind;
use std::ops::Range;
use std::rc::Rc;

/// A longer container is garbage.
const MAX_ENTRIES: u32 = 5_000_000;

type Entry = Vec<Value>;

pub struct WatchedContainer {
    number: u32,
    of: Rc<ValueType>,
    is_deque: bool,
    address: u32,
    header: [u32; 3],
    entries: Vec<Entry>,
    /// For a heap: its bytes, and the entry in each of its slots.
    heap: Option<(Vec<u8>, Vec<Entry>)>,
}

impl WatchedContainer {
    pub fn new(
        name: &Name,
        of: &Rc<ValueType>,
        kind: CollectionKind,
        is_deque: bool,
        address: u32,
        log: &mut Log,
    ) -> Self {
        let named = of.parts().into_iter().filter(|part| !part.name.is_empty());
        let fields = named.map(|part| part.name.trim_start_matches('.').into()).collect();
        let number = log.container_number(ContainerInfo { name: name.clone(), kind, fields, is_guessed: false });
        log.push(TraceEvent::ContainerScope { container: number, is_in_scope: true });
        let heap = (kind == CollectionKind::Heap && !is_deque).then(Default::default);
        Self { number, of: of.clone(), is_deque, address, header: [0; 3], entries: Vec::new(), heap }
    }

    fn buffer(&self) -> Range<u32> {
        span(self.header[0], if self.is_deque { 0 } else { self.header[2].saturating_mul(self.of.size()) })
    }

    fn entry(&self, memory: &dyn Memory, index: usize) -> Entry {
        let address = match self.is_deque {
            true => memory::deque_element(memory, self.header, self.of.size(), index as u32),
            false => self.header[0].wrapping_add((index as u32).wrapping_mul(self.of.size())),
        };
        entry_at(&self.of, memory, address)
    }

    fn splice(&mut self, at: usize, removed: usize, added: Vec<Entry>, log: &mut Log) {
        self.entries.splice(at..at + removed, added.iter().cloned());
        log.push(TraceEvent::Splice { container: self.number, at: at as u32, removed: removed as u32, added });
    }

    /// A heap's entries move, so those of the slots that changed are compared as a whole.
    fn update_heap(&mut self, (bytes, mut slots): (Vec<u8>, Vec<Entry>), context: &mut Context) {
        let now = Excerpt::of(context.memory, self.header[0], self.buffer().len() as u32).bytes;
        let length = self.header[2] as usize;
        let mut removed = slots.split_off(length.min(slots.len()));
        let mut added = Vec::new();
        let stride = self.of.size().max(1) as usize;
        for (slot, _) in now
            .chunks(stride)
            .enumerate()
            .filter(|&(slot, own)| bytes.get(slot * stride..(slot + 1) * stride) != Some(own))
        {
            added.push(self.entry(context.memory, slot));
            match slots.get_mut(slot) {
                Some(known) => removed.push(std::mem::replace(known, added[added.len() - 1].clone())),
                None => slots.push(added[added.len() - 1].clone()),
            }
        }
        for entry in removed {
            match added.iter().position(|other| *other == entry) {
                Some(moved) => drop(added.swap_remove(moved)),
                None => self
                    .entries
                    .iter()
                    .position(|other| *other == entry)
                    .into_iter()
                    .for_each(|at| self.splice(at, 1, Vec::new(), context.log)),
            }
        }
        if !added.is_empty() {
            let is_on_top = added.len() == 1 && slots.first() == added.first();
            self.splice(if is_on_top { 0 } else { self.entries.len() }, 0, added, context.log);
        }
        self.heap = Some((now, slots));
    }
}

impl Collection for WatchedContainer {
    fn update(&mut self, accesses: &Accesses, context: &mut Context) {
        let memory = context.memory;
        let header = match self.is_deque {
            true => memory::deque(memory, self.address),
            false => {
                let (first, count) = memory::vector(memory, self.address, self.of.size());
                [first, 0, count]
            }
        };
        if header == self.header && !accesses.is_written(&self.buffer()) || header[2] > MAX_ENTRIES {
            return;
        }
        let before = std::mem::replace(&mut self.header, header);
        if let Some(heap) = self.heap.take() {
            return self.update_heap(heap, context);
        }
        // Usually one entry was added or removed at an end, so the rest need not be read.
        let length = header[2] as usize;
        let known = self.entries.len();
        let keeps = |from: usize, to: usize, count: usize| {
            count == 0
                || [0, count / 2, count - 1]
                    .iter()
                    .all(|offset| self.entries[from + offset] == self.entry(memory, to + offset))
        };
        let has_same_front = before[1] == header[1];
        let (at, removed, added) = match () {
            () if length == known + 1 && has_same_front && keeps(0, 0, known) => {
                (known, 0, vec![self.entry(memory, known)])
            }
            () if length + 1 == known && has_same_front && keeps(0, 0, length) => (length, 1, Vec::new()),
            () if length + 1 == known && keeps(1, 0, length) => (0, 1, Vec::new()),
            () if length == known + 1 && keeps(0, 1, known) => (0, 0, vec![self.entry(memory, 0)]),
            () => {
                let entries = Vec::from_iter((0..length).map(|index| self.entry(memory, index)));
                let Some((at, removed, added)) = difference(&self.entries, &entries) else { return };
                (at, removed, added.to_vec())
            }
        };
        self.splice(at, removed, added, context.log);
    }

    fn contains(&self, address: u32) -> bool {
        address == self.address
    }

    fn close(&self, log: &mut Log) {
        if !self.entries.is_empty() {
            log.push(TraceEvent::Splice {
                container: self.number,
                at: 0,
                removed: self.entries.len() as u32,
                added: Vec::new(),
            });
        }
        log.push(TraceEvent::ContainerScope { container: self.number, is_in_scope: false });
    }
}
