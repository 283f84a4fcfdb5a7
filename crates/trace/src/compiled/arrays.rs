//! Follows an array of any number of dimensions, each of which may be fixed, a vector, a string or a pointer.

use super::collection::{Accesses, Collection, Context, overlaps, span};
use super::format::value_at;
use super::memory::{self, Allocations, Excerpt, Memory, Scalar};
use super::value_type::{Field, ValueType};
use crate::log::{
    AccessKind, ArrayInfo, ArrayKind, Fill, Index, Log, MAX_RANK, NO_INDEX, Name, Touch, TraceEvent, UNINITIALISED,
    Value, padded, subscripts,
};
use std::collections::BTreeMap;
use std::ops::Range;

/// A write of more elements than this at once fills the array.
const MAX_WRITTEN_ELEMENTS: u32 = 4;
const CHUNK_BYTES: u32 = 1 << 16;

/// One dimension.
struct Level {
    value_type: ValueType,
    /// The size of an element, in bits.
    stride: u64,
    /// The length, if the elements lie in the value itself.
    inline_length: Option<u32>,
}

/// The elements of the part of the array whose subscripts begin with `index`, where they have memory of their own.
#[derive(Clone, Copy)]
struct Block {
    index: Index,
    start: u32,
    count: u32,
}

pub struct WatchedArray {
    root: Range<u32>,
    levels: Vec<Level>,
    /// The fields of an element, each with the number of its array in the log.
    fields: Vec<(Field, u32)>,
    blocks: BTreeMap<Index, Block>,
    /// The blocks' indices by their addresses.
    starts: BTreeMap<u32, Index>,
    /// Whether a whole part has been logged in this step, so that the writes that built it are no news.
    is_rebuilt: bool,
}

/// What lies in a range of memory.
enum Found {
    /// Elements of the dimension after `index`, from `start` on, which may be whole rows.
    Elements { index: Vec<i32>, start: u32, range: Range<u32> },
    /// The vector, string or pointer with these subscripts.
    Header { index: Vec<i32>, address: u32 },
}

/// Returns the dimensions of a type, and the type of its elements.
fn levels_of(value_type: &ValueType) -> (Vec<Level>, ValueType) {
    let mut levels = Vec::new();
    let mut value_type = value_type.clone();
    while levels.len() < MAX_RANK {
        let (of, inline_length) = match &value_type {
            ValueType::Array { of, length } => ((**of).clone(), Some(*length)),
            ValueType::Vector(of) => ((**of).clone(), None),
            ValueType::Pointer(of) if of.size() > 0 => ((**of).clone(), None),
            ValueType::String => (ValueType::Scalar(Scalar::Char), None),
            ValueType::Bits => (ValueType::Scalar(Scalar::Bool), None),
            ValueType::BitSet { length } => (ValueType::Scalar(Scalar::Bool), Some(*length)),
            _ => break,
        };
        let is_bit = matches!(value_type, ValueType::Bits | ValueType::BitSet { .. });
        let stride = if is_bit { 1 } else { 8 * u64::from(of.size().max(1)) };
        levels.push(Level { value_type: std::mem::replace(&mut value_type, of), stride, inline_length });
    }
    (levels, value_type)
}

impl Level {
    /// Returns the address of the elements of the value at `address`, and their number.
    fn elements(&self, memory: &dyn Memory, allocations: &Allocations, address: u32) -> (u32, u32) {
        let bytes = (self.stride / 8) as u32;
        let (start, count) = match (&self.value_type, self.inline_length) {
            (_, Some(length)) => (address, length),
            (ValueType::Vector(_), _) => memory::vector(memory, address, bytes),
            (ValueType::String, _) => memory::string(memory, address),
            (ValueType::Bits, _) => (memory.word(address), memory.word(address.wrapping_add(4))),
            _ => (memory.word(address), memory::allocated_at(allocations, memory.word(address)).unwrap_or(0) / bytes),
        };
        // A vector that does not fit in the memory is garbage.
        (start, if self.inline_length.is_none() && self.end(start, count) > memory.end() { 0 } else { count })
    }

    fn address(&self, start: u32, subscript: u32) -> u32 {
        start.wrapping_add((u64::from(subscript) * self.stride / 8) as u32)
    }

    fn end(&self, start: u32, count: u32) -> u32 {
        start.saturating_add((u64::from(count) * self.stride).div_ceil(8) as u32)
    }

    /// The subscripts of the elements that overlap `range`.
    fn overlapping(&self, start: u32, count: u32, range: &Range<u32>) -> Range<u32> {
        let [from, to] = [range.start, range.end].map(|address| u64::from(address.saturating_sub(start)) * 8);
        (from / self.stride).min(count.into()) as u32..to.div_ceil(self.stride).min(count.into()) as u32
    }
}

/// Whether the memory repeats with this period.
fn repeats(memory: &dyn Memory, range: Range<u32>, period: u32) -> bool {
    (range.start..range.end.saturating_sub(period)).step_by(CHUNK_BYTES as usize).all(|start| {
        let length = (range.end - period - start).min(CHUNK_BYTES);
        let bytes = Excerpt::of(memory, start, length + period).bytes;
        bytes[..length as usize] == bytes[period as usize..]
    })
}

impl WatchedArray {
    pub fn rank_of(value_type: &ValueType) -> usize {
        levels_of(value_type).0.len()
    }

    /// Starts to follow the array, and logs its contents, unless it has none yet.
    pub fn new(
        name: &Name,
        value_type: &ValueType,
        address: u32,
        is_initialised: bool,
        is_fixed: bool,
        context: &mut Context,
    ) -> Self {
        let (levels, element) = levels_of(value_type);
        let size =
            std::array::from_fn(|axis| levels.get(axis).and_then(|level| level.inline_length).unwrap_or(0) as i32);
        let kind = if is_fixed && levels.iter().all(|level| level.inline_length.is_some()) {
            ArrayKind::Fixed
        } else {
            ArrayKind::Dynamic
        };
        let numbered = |field: Field| {
            let array = context.log.array_number(ArrayInfo {
                name: name.clone(),
                field: field.name.clone(),
                rank: levels.len(),
                kind,
                size,
            });
            context.log.push(TraceEvent::Fill(Fill::emptying(array)));
            context.log.push(TraceEvent::ArrayScope { array, is_in_scope: true });
            (field, array)
        };
        let fields = element.parts().into_iter().map(numbered).collect();
        let root = span(address, value_type.size());
        let mut array =
            Self { root, levels, fields, blocks: BTreeMap::new(), starts: BTreeMap::new(), is_rebuilt: false };
        match array.levels[0].inline_length {
            Some(length) if !is_initialised => {
                array.fill_all(&[], 0..length, |_| Some(Value::text(UNINITIALISED)), context.log)
            }
            _ => array.log_part(&mut Vec::new(), address, context),
        }
        array
    }

    fn fill_all(&self, index: &[i32], range: Range<u32>, value: impl Fn(&Field) -> Option<Value>, log: &mut Log) {
        for (field, array) in self.fields.iter().filter(|_| !range.is_empty()) {
            log.push(TraceEvent::Fill(Fill::new(
                *array,
                &[index, &[range.start as i32]].concat(),
                range.end - range.start,
                value(field),
            )));
        }
    }

    /// Logs the part with these subscripts. Of a vector that has not moved, only the change of length is logged.
    fn log_part(&mut self, index: &mut Vec<i32>, address: u32, context: &mut Context) {
        let level = &self.levels[index.len()];
        let (start, count) = level.elements(context.memory, context.allocations, address);
        let mut first_new = 0;
        if level.inline_length.is_none() {
            let key = padded(index);
            let before = self.blocks.get(&key).copied();
            // A short string lies in its header, so a change of that may be a change of its characters.
            let kept = before
                .filter(|block| block.start == start && start != address)
                .map_or(0, |block| block.count.min(count));
            self.forget(index, kept);
            self.fill_all(index, count..before.map_or(0, |block| block.count), |_| None, context.log);
            if kept == 0 && index.len() + 1 < self.levels.len() {
                self.fill_all(index, 0..before.map_or(0, |block| block.count.min(count)), |_| None, context.log);
            }
            self.is_rebuilt |= kept == 0 && count > 1;
            self.blocks.insert(key, Block { index: key, start, count });
            self.starts.extend((count > 0 && start != address).then_some((start, key)));
            first_new = kept;
        }
        self.log_elements(index, start, first_new..count, context);
    }

    /// Drops the block of a part, and those of its elements from `first` on.
    fn forget(&mut self, index: &[i32], first: u32) {
        let inner = (index.len() + 1 < self.levels.len()).then(|| padded(&[index, &[first as i32]].concat()));
        let inside = inner.into_iter().flat_map(|from| self.blocks.range(from..).map(|(key, _)| *key));
        let keys = Vec::from_iter(inside.take_while(|key| key.starts_with(index)).chain([padded(index)]));
        for block in Vec::from_iter(keys.iter().filter_map(|key| self.blocks.remove(key))) {
            if self.starts.get(&block.start) == Some(&block.index) {
                self.starts.remove(&block.start);
            }
        }
    }

    /// Whether the dimensions from this one on are all fixed, and their elements plain.
    fn is_plain_from(&self, depth: usize) -> bool {
        self.levels[depth..].iter().all(|level| level.inline_length.is_some())
            && self.fields.iter().all(|(field, _)| field.value_type.is_plain())
    }

    fn log_elements(&mut self, index: &mut Vec<i32>, start: u32, range: Range<u32>, context: &mut Context) {
        let depth = index.len();
        let level = &self.levels[depth];
        let last_stride = self.levels[self.levels.len() - 1].stride;
        let bytes = level.address(start, range.start)..level.end(start, range.end);
        if range.is_empty() || context.log.is_full() {
            return;
        }
        let is_plain = self.is_plain_from(depth + 1);
        if is_plain && last_stride > 1 && repeats(context.memory, bytes.clone(), (last_stride / 8) as u32) {
            let value = |field: &Field| {
                Some(value_at(&field.value_type, context.memory, bytes.start.wrapping_add(field.offset)))
            };
            return self.fill_all(index, range, value, context.log);
        }
        if depth + 1 < self.levels.len() {
            for subscript in range {
                let address = self.levels[depth].address(start, subscript);
                index.push(subscript as i32);
                self.log_part(index, address, context);
                index.pop();
            }
            return;
        }
        let excerpt = Excerpt::of(context.memory, bytes.start, bytes.end.saturating_sub(bytes.start));
        let memory: &dyn Memory = if is_plain { &excerpt } else { context.memory };
        for (field, array) in &self.fields {
            let mut values =
                range.clone().map(|subscript| (subscript, self.value(field, memory, start, subscript))).peekable();
            while let Some((first, value)) = values.next().filter(|_| !context.log.is_full()) {
                let count = 1 + std::iter::from_fn(|| values.next_if(|(_, next)| *next == value)).count() as u32;
                context.log.push(TraceEvent::Fill(Fill::new(
                    *array,
                    &[index, &[first as i32][..]].concat(),
                    count,
                    Some(value),
                )));
            }
        }
    }

    fn value(&self, field: &Field, memory: &dyn Memory, start: u32, subscript: u32) -> Value {
        let level = &self.levels[self.levels.len() - 1];
        let address = level.address(start, subscript);
        match level.stride {
            1 => Scalar::Bool.value((memory.word(address) >> (subscript % 8) & 1).into()),
            _ => value_at(&field.value_type, memory, address.wrapping_add(field.offset)),
        }
    }

    fn find_in_part(&self, index: &mut Vec<i32>, address: u32, range: &Range<u32>, found: &mut Vec<Found>) {
        match self.levels[index.len()].inline_length {
            Some(length) => self.find_in_elements(index, address, length, range, found),
            None => match self.blocks.get(&padded(index)) {
                Some(block) if block.start == address && range.len() == 1 && range.start - address < block.count => {
                    self.find_in_elements(index, address, block.count, range, found)
                }
                _ => found.push(Found::Header { index: index.clone(), address }),
            },
        }
    }

    fn find_in_elements(
        &self,
        index: &mut Vec<i32>,
        start: u32,
        count: u32,
        range: &Range<u32>,
        found: &mut Vec<Found>,
    ) {
        let level = &self.levels[index.len()];
        let mut subscripts = level.overlapping(start, count, range);
        let is_last = index.len() + 1 == self.levels.len();
        // Rows that are wholly inside the range are found together.
        let whole = match () {
            () if is_last => subscripts.clone(),
            () if self.is_plain_from(index.len() + 1) => {
                let first = subscripts.start + u32::from(level.address(start, subscripts.start) < range.start);
                first..subscripts.end.saturating_sub((level.end(start, subscripts.end) > range.end).into())
            }
            () => 0..0,
        };
        while let Some(subscript) = subscripts.next() {
            if whole.contains(&subscript) {
                found.push(Found::Elements { index: index.clone(), start, range: whole.clone() });
                subscripts.start = whole.end;
            } else {
                index.push(subscript as i32);
                self.find_in_part(index, level.address(start, subscript), range, found);
                index.pop();
            }
        }
    }

    fn blocks_in(&self, range: &Range<u32>) -> impl Iterator<Item = &Block> {
        let earlier = self.starts.range(..range.end).rev().filter_map(|(_, key)| self.blocks.get(key));
        earlier
            .take_while(|block| self.levels[subscripts(&block.index).len()].end(block.start, block.count) > range.start)
    }

    fn find(&self, range: &Range<u32>) -> Vec<Found> {
        let mut found = Vec::new();
        if overlaps(range, &self.root) {
            self.find_in_part(&mut Vec::new(), self.root.start, range, &mut found);
        }
        for block in self.blocks_in(range) {
            self.find_in_elements(&mut subscripts(&block.index).to_vec(), block.start, block.count, range, &mut found);
        }
        found
    }

    /// Logs an access to each field of an element that overlaps `bytes`.
    fn touch(
        &self,
        index: &[i32],
        start: u32,
        subscript: u32,
        bytes: &Range<u32>,
        access: AccessKind,
        context: &mut Context,
    ) {
        let address = self.levels[index.len()].address(start, subscript);
        let mut index = padded(index);
        index[self.levels.len() - 1] = subscript as i32;
        for (field, array) in &self.fields {
            if overlaps(&span(address.wrapping_add(field.offset), field.value_type.size()), bytes) {
                let value = (access == AccessKind::Write).then(|| self.value(field, context.memory, start, subscript));
                context.log.push(TraceEvent::Touch(Touch { array: *array, index, access, value }));
            }
        }
    }

    fn is_few(&self, index: &[i32], range: &Range<u32>) -> bool {
        index.len() + 1 == self.levels.len()
            && self.levels[index.len()].stride > 1
            && range.len() <= MAX_WRITTEN_ELEMENTS as usize
    }

    pub fn rank(&self) -> usize {
        self.levels.len()
    }

    pub fn is_at(&self, address: u32) -> bool {
        self.root.start == address || self.blocks.get(&[NO_INDEX; MAX_RANK]).is_some_and(|block| block.start == address)
    }

    pub fn has_in_root(&self, address: u32) -> bool {
        self.root.contains(&address)
    }

    /// Stops following a row that is about to be freed.
    pub fn release(&mut self, address: u32) {
        self.starts.remove(&address);
    }

    /// Returns an element's first field, or `Err` if the subscripts are out of bounds.
    pub fn element(&self, index: &[i32], memory: &dyn Memory, allocations: &Allocations) -> Result<Option<Value>, ()> {
        let mut address = self.root.start;
        let mut value = None;
        for (depth, (level, &subscript)) in self.levels.iter().zip(index).enumerate() {
            let (start, count) = level.elements(memory, allocations, address);
            let is_terminator = matches!(level.value_type, ValueType::String) && subscript as u32 == count;
            if subscript as u32 >= count && !is_terminator {
                return Err(());
            }
            address = level.address(start, subscript as u32);
            value = self
                .fields
                .first()
                .filter(|_| depth + 1 == self.levels.len())
                .map(|(field, _)| self.value(field, memory, start, subscript as u32));
        }
        Ok(value)
    }

    pub fn log_outside(&self, index: &[i32], log: &mut Log) {
        if let Some(&(_, array)) = self.fields.first().filter(|_| index.len() == self.levels.len()) {
            log.push(TraceEvent::Touch(Touch {
                array,
                index: padded(index),
                access: AccessKind::Outside,
                value: None,
            }));
        }
    }
}

impl Collection for WatchedArray {
    fn update(&mut self, accesses: &Accesses, context: &mut Context) {
        for bytes in &accesses.reads {
            for found in self.find(bytes) {
                if let Found::Elements { index, start, range } = found
                    && self.is_few(&index, &range)
                {
                    range.for_each(|subscript| self.touch(&index, start, subscript, bytes, AccessKind::Read, context));
                }
            }
        }
        // Headers go first, outermost first, because a vector that has moved leaves its old memory to others.
        let found = accesses.writes.iter().flat_map(|bytes| self.find(bytes));
        let mut headers = Vec::from_iter(found.filter_map(|found| {
            if let Found::Header { index, address } = found { Some((index, address)) } else { None }
        }));
        headers.sort_by_key(|(index, _)| index.len());
        for (mut index, address) in headers {
            let is_current = |found: &Found| matches!(found, Found::Header { index: own, .. } if *own == index);
            if self.find(&span(address, 4)).iter().any(is_current) {
                self.log_part(&mut index, address, context);
            }
        }
        for &(word, bit, is_written) in &accesses.bits {
            let bytes = span(word.wrapping_add(bit / 8), 1);
            for found in self.find(&bytes) {
                let Found::Elements { index, start, range } = found else { continue };
                let subscript = (bytes.start.wrapping_sub(start)).wrapping_mul(8) + bit % 8;
                if range.contains(&subscript) && self.levels[index.len()].stride == 1 {
                    self.touch(
                        &index,
                        start,
                        subscript,
                        &bytes,
                        if is_written { AccessKind::Write } else { AccessKind::Read },
                        context,
                    );
                }
            }
        }
        for bytes in
            accesses.writes.iter().filter(|bytes| !accesses.bits.iter().any(|&(word, ..)| **bytes == span(word, 4)))
        {
            let found = self.find(bytes);
            let is_single = found.len() == 1 && !self.is_rebuilt;
            for found in found {
                let Found::Elements { mut index, start, range } = found else { continue };
                if is_single && self.is_few(&index, &range) {
                    range.for_each(|subscript| self.touch(&index, start, subscript, bytes, AccessKind::Write, context));
                } else {
                    self.log_elements(&mut index, start, range, context);
                }
            }
        }
        self.is_rebuilt = false;
    }

    fn contains(&self, address: u32) -> bool {
        self.root.contains(&address) || self.blocks_in(&span(address, 1)).next().is_some()
    }

    fn close(&self, log: &mut Log) {
        self.fields.iter().for_each(|&(_, array)| log.push(TraceEvent::ArrayScope { array, is_in_scope: false }));
    }
}
