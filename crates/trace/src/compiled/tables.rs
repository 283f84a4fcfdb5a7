//! From an address to the element of a table that lies there.

use super::memory::{self, Memory, Scalar};
use super::shape::ValueType;
use crate::log::{AccessKind, ElementType, Index, Log, NO_INDEX, Name, TraceEvent};
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

/// An array with a shorter side cannot hold the maze that programs are first run on.
const SHORTEST_SIDE: u32 = 8;
/// One line that changes more elements than this is clearing.
const MOST_WRITTEN: usize = 8;

/// Elements side by side in memory, whose subscripts begin with `index`.
struct ElementRange<'a> {
    of: Element<'a>,
    count: u32,
    index: Vec<i32>,
}

#[derive(Clone, Copy)]
enum Element<'a> {
    Shaped(&'a ValueType),
    Bit,
}

static LETTER: ValueType = ValueType::Scalar(Scalar::Letter);

/// A number in a table: which field of its element it is, and its subscripts.
type Key<'a> = (&'a str, Index);

/// A variable of two or more dimensions. If its elements are structs, each field is a table to the log.
pub struct WatchedArray<'a> {
    name: Name,
    shape: &'a ValueType,
    pub address: u32,
    window: u32,
    /// What its vectors and strings hold, by their depth, as a short string lies inside what holds it.
    runs: Vec<BTreeMap<u32, ElementRange<'a>>>,
    known: HashMap<Key<'a>, i32>,
    names: HashMap<&'a str, Name>,
    /// Its vectors or strings have changed, and must be found again.
    is_stale: bool,
}

/// How many of its dimensions could be a side of the maze.
fn sides(shape: &ValueType) -> u32 {
    match shape {
        ValueType::Array { of, length } => sides(of) + u32::from(*length >= SHORTEST_SIDE),
        ValueType::Vector(of) => sides(of) + 1,
        ValueType::Bits | ValueType::String => 1,
        _ => 0,
    }
}

fn has_heap(shape: &ValueType) -> bool {
    match shape {
        ValueType::Array { of, .. } => has_heap(of),
        other => matches!(other, ValueType::Vector(_) | ValueType::Bits | ValueType::String),
    }
}

fn padded(index: &[i32]) -> Index {
    std::array::from_fn(|axis| index.get(axis).copied().unwrap_or(NO_INDEX))
}

/// What lies in a range of addresses.
enum Located<'a> {
    Number(Key<'a>, Scalar, i32),
    Header(&'a ValueType, u32, Vec<i32>),
}

struct RangeSearch<'a, 'b> {
    memory: &'b dyn Memory,
    range: Range<u32>,
    window: u32,
    found: Vec<Located<'a>>,
}

impl<'a> RangeSearch<'a, '_> {
    fn elements(&mut self, of: Element<'a>, start: u32, count: u32, index: &mut Vec<i32>) {
        let bits = match of {
            Element::Shaped(shape) => u64::from(shape.size().max(1)) * 8,
            Element::Bit => 1,
        };
        let [from, to] = [self.range.start, self.range.end].map(|address| u64::from(address.saturating_sub(start)) * 8);
        // Past the maze's two sides, a dimension is for headings or for counts of turns.
        let most = if index.len() < 2 || count > 64 && index.len() < 3 { self.window } else { 16 };
        for place in (from / bits).min(most.into()) as u32..to.div_ceil(bits).min(count.min(most).into()) as u32 {
            index.push(place as i32);
            match of {
                Element::Shaped(shape) => {
                    self.shape(shape, start.wrapping_add(place.wrapping_mul(shape.size())), "", index)
                }
                Element::Bit => {
                    let bit = self.memory.word(start.wrapping_add(place / 32 * 4)) >> (place % 32) & 1;
                    self.found.push(Located::Number(("", padded(index)), Scalar::Flag, bit as i32));
                }
            }
            index.pop();
        }
    }

    fn shape(&mut self, shape: &'a ValueType, address: u32, field: &'a str, index: &mut Vec<i32>) {
        if address >= self.range.end || address.saturating_add(shape.size()) <= self.range.start || index.len() > 4 {
            return;
        }
        match shape {
            ValueType::Scalar(scalar) => {
                self.found.push(Located::Number((field, padded(index)), *scalar, scalar.whole(self.memory, address)))
            }
            ValueType::Array { of, length } if field.is_empty() => {
                self.elements(Element::Shaped(of), address, *length, index)
            }
            ValueType::Struct { fields, .. } => fields
                .iter()
                .for_each(|(name, offset, shape)| self.shape(shape, address.wrapping_add(*offset), name, index)),
            ValueType::Vector(_) | ValueType::Bits | ValueType::String if field.is_empty() => {
                self.found.push(Located::Header(shape, address, index.clone()))
            }
            _ => {}
        }
    }
}

impl<'a> WatchedArray<'a> {
    pub fn new(name: &Name, shape: &'a ValueType, address: u32, window: u32) -> Option<Self> {
        let (runs, known, names) = Default::default();
        (sides(shape) >= 2).then(|| Self {
            name: name.clone(),
            shape,
            address,
            window,
            runs,
            known,
            names,
            is_stale: true,
        })
    }

    fn within(&self, memory: &dyn Memory, range: Range<u32>) -> Vec<Located<'a>> {
        let mut search = RangeSearch { memory, range: range.clone(), window: self.window, found: Vec::new() };
        search.shape(self.shape, self.address, "", &mut Vec::new());
        for runs in &self.runs {
            let first = runs.range(..=range.start).next_back().map_or(range.start, |(&start, _)| start);
            for (&start, run) in runs.range(first..range.end.max(first)) {
                let bytes = if let Element::Shaped(shape) = run.of {
                    run.count.saturating_mul(shape.size())
                } else {
                    run.count.div_ceil(8)
                };
                if start.saturating_add(bytes) > range.start {
                    search.elements(run.of, start, run.count, &mut run.index.clone());
                }
            }
        }
        search.found
    }

    fn note(&mut self, log: &mut Log, (field, index): Key<'a>, scalar: Scalar, value: i32, how: AccessKind) {
        let table = self.names.entry(field).or_insert_with(|| {
            let name = if field.is_empty() { self.name.clone() } else { format!("{}[]{field}", self.name).into() };
            let holds = match scalar {
                Scalar::Letter => ElementType::Letters,
                Scalar::Flag => ElementType::Flags,
                _ => ElementType::Numbers,
            };
            log.push(TraceEvent::Table { name: name.clone(), holds, is_keyed: false });
            name
        });
        log.push(TraceEvent::Touch { table: table.clone(), index, value: Some(value), how });
    }

    /// Takes what a step has done to a range of memory, which holds by now what the whole step left there.
    pub fn touch(&mut self, memory: &dyn Memory, range: Range<u32>, how: AccessKind, log: &mut Log) {
        let is_outside = range.end <= self.address || range.start >= self.address.saturating_add(self.shape.size());
        if self.is_stale || is_outside && self.runs.is_empty() {
            return;
        }
        let length = range.end - range.start;
        let found = self.within(memory, range);
        let is_changed = |found: &&Located| matches!(found, Located::Number(key, _, value) if self.known.get(key).unwrap_or(&0) != value);
        let is_bulk = length > 32 || found.iter().filter(is_changed).count() > MOST_WRITTEN;
        // The letters of a short string lie in its header.
        let has_letters = length == 1 && found.iter().any(|found| matches!(found, Located::Number(..)));
        let is_single = found.iter().filter(|found| matches!(found, Located::Number(..))).count() == 1;
        for found in found {
            match found {
                Located::Header(..) => self.is_stale |= how != AccessKind::Read && !has_letters,
                Located::Number(key, scalar, _) if how == AccessKind::Read => {
                    if !is_bulk && key.1[1] != NO_INDEX {
                        self.note(log, key, scalar, self.known.get(&key).copied().unwrap_or(0), how);
                    }
                }
                Located::Number(key, scalar, value) => {
                    let before = self.known.insert(key, value).unwrap_or(0);
                    let how = if is_bulk { AccessKind::Fill } else { how };
                    if before != value || is_single && how == AccessKind::Write {
                        self.note(log, key, scalar, value, how);
                    }
                }
            }
        }
    }

    /// Finds its vectors and strings again if need be, and takes all that it holds as filled in.
    pub fn refresh(&mut self, memory: &dyn Memory, log: &mut Log) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        (self.runs, self.known, self.names) = Default::default();
        let mut found = self.within(memory, 0..u32::MAX);
        while !found.is_empty() {
            let mut runs = BTreeMap::new();
            let mut search = RangeSearch { memory, range: 0..u32::MAX, window: self.window, found: Vec::new() };
            for found in found {
                match found {
                    Located::Number(key, scalar, value) => {
                        self.known.insert(key, value);
                        if value != 0 || self.names.is_empty() {
                            self.note(log, key, scalar, value, AccessKind::Fill);
                        }
                    }
                    Located::Header(shape, address, mut index) => {
                        let (of, (start, count)) = match shape {
                            ValueType::Vector(of) => (Element::Shaped(of), memory::vector(memory, address, of.size())),
                            ValueType::Bits => {
                                (Element::Bit, (memory.word(address), memory.word(address.wrapping_add(4))))
                            }
                            _ => (Element::Shaped(&LETTER), memory::string(memory, address)),
                        };
                        search.elements(of, start, count, &mut index);
                        runs.insert(start, ElementRange { of, count, index });
                    }
                }
            }
            self.runs.extend(has_heap(self.shape).then_some(runs));
            found = search.found;
        }
    }
}
