//! Maps memory addresses to the elements of multi-dimensional arrays.

use super::memory::{self, Memory, Scalar};
use super::value_type::ValueType;
use crate::log::{AccessKind, ElementType, Index, Log, NO_INDEX, Name, TraceEvent};
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

/// An array with a shorter side cannot hold the calibration maze.
const MIN_SIDE: u32 = 8;
/// A step that changes more elements than this is treated as clearing the array.
const MAX_WRITES_PER_STEP: usize = 8;

/// Contiguous elements whose subscripts start with `index`.
struct ElementRange<'a> {
    of: ElementKind<'a>,
    count: u32,
    index: Vec<i32>,
}

#[derive(Clone, Copy)]
enum ElementKind<'a> {
    Typed(&'a ValueType),
    Bit,
}

static CHAR: ValueType = ValueType::Scalar(Scalar::Char);

/// Identifies a scalar in an array: the field name within its element, and its subscripts.
type ElementKey<'a> = (&'a str, Index);

/// A variable of two or more dimensions. For an array of structs, each field is logged as its own table.
pub struct WatchedArray<'a> {
    name: Name,
    value_type: &'a ValueType,
    pub address: u32,
    window: u32,
    /// The contents of its vectors and strings, kept by nesting depth because a short string lies inside its owner.
    heap_ranges: Vec<BTreeMap<u32, ElementRange<'a>>>,
    known: HashMap<ElementKey<'a>, i32>,
    names: HashMap<&'a str, Name>,
    /// Set when a vector or string header has changed, so that `heap_ranges` must be rebuilt.
    is_stale: bool,
}

/// Counts the dimensions that are long enough to be a side of the maze.
fn long_dimensions(value_type: &ValueType) -> u32 {
    match value_type {
        ValueType::Array { of, length } => long_dimensions(of) + u32::from(*length >= MIN_SIDE),
        ValueType::Vector(of) => long_dimensions(of) + 1,
        ValueType::Bits | ValueType::String => 1,
        _ => 0,
    }
}

fn has_heap(value_type: &ValueType) -> bool {
    match value_type {
        ValueType::Array { of, .. } => has_heap(of),
        other => matches!(other, ValueType::Vector(_) | ValueType::Bits | ValueType::String),
    }
}

fn padded(index: &[i32]) -> Index {
    std::array::from_fn(|axis| index.get(axis).copied().unwrap_or(NO_INDEX))
}

/// A scalar, or the header of a vector or string, found in an address range.
enum Located<'a> {
    Number(ElementKey<'a>, Scalar, i32),
    Header(&'a ValueType, u32, Vec<i32>),
}

struct RangeSearch<'a, 'b> {
    memory: &'b dyn Memory,
    range: Range<u32>,
    window: u32,
    found: Vec<Located<'a>>,
}

impl<'a> RangeSearch<'a, '_> {
    fn elements(&mut self, of: ElementKind<'a>, start: u32, count: u32, index: &mut Vec<i32>) {
        let bits = match of {
            ElementKind::Typed(value_type) => u64::from(value_type.size().max(1)) * 8,
            ElementKind::Bit => 1,
        };
        let [from, to] = [self.range.start, self.range.end].map(|address| u64::from(address.saturating_sub(start)) * 8);
        // Dimensions after the row and column hold only headings or turn counts, so they get a lower limit.
        let limit = if index.len() < 2 || count > 64 && index.len() < 3 { self.window } else { 16 };
        for subscript in (from / bits).min(limit.into()) as u32..to.div_ceil(bits).min(count.min(limit).into()) as u32 {
            index.push(subscript as i32);
            match of {
                ElementKind::Typed(value_type) => {
                    self.visit(value_type, start.wrapping_add(subscript.wrapping_mul(value_type.size())), "", index)
                }
                ElementKind::Bit => {
                    let bit = self.memory.word(start.wrapping_add(subscript / 32 * 4)) >> (subscript % 32) & 1;
                    self.found.push(Located::Number(("", padded(index)), Scalar::Bool, bit as i32));
                }
            }
            index.pop();
        }
    }

    fn visit(&mut self, value_type: &'a ValueType, address: u32, field: &'a str, index: &mut Vec<i32>) {
        if address >= self.range.end || address.saturating_add(value_type.size()) <= self.range.start || index.len() > 4
        {
            return;
        }
        match value_type {
            ValueType::Scalar(scalar) => {
                self.found.push(Located::Number((field, padded(index)), *scalar, scalar.integer(self.memory, address)))
            }
            ValueType::Array { of, length } if field.is_empty() => {
                self.elements(ElementKind::Typed(of), address, *length, index)
            }
            ValueType::Struct { fields, .. } => fields.iter().for_each(|(name, offset, value_type)| {
                self.visit(value_type, address.wrapping_add(*offset), name, index)
            }),
            ValueType::Vector(_) | ValueType::Bits | ValueType::String if field.is_empty() => {
                self.found.push(Located::Header(value_type, address, index.clone()))
            }
            _ => {}
        }
    }
}

impl<'a> WatchedArray<'a> {
    pub fn new(name: &Name, value_type: &'a ValueType, address: u32, window: u32) -> Option<Self> {
        (long_dimensions(value_type) >= 2).then(|| Self {
            name: name.clone(),
            value_type,
            address,
            window,
            heap_ranges: Vec::new(),
            known: HashMap::new(),
            names: HashMap::new(),
            is_stale: true,
        })
    }

    fn within(&self, memory: &dyn Memory, range: Range<u32>) -> Vec<Located<'a>> {
        let mut search = RangeSearch { memory, range: range.clone(), window: self.window, found: Vec::new() };
        search.visit(self.value_type, self.address, "", &mut Vec::new());
        for heap_ranges in &self.heap_ranges {
            let first = heap_ranges.range(..=range.start).next_back().map_or(range.start, |(&start, _)| start);
            for (&start, elements) in heap_ranges.range(first..range.end.max(first)) {
                let bytes = if let ElementKind::Typed(value_type) = elements.of {
                    elements.count.saturating_mul(value_type.size())
                } else {
                    elements.count.div_ceil(8)
                };
                if start.saturating_add(bytes) > range.start {
                    search.elements(elements.of, start, elements.count, &mut elements.index.clone());
                }
            }
        }
        search.found
    }

    fn log_access(
        &mut self,
        log: &mut Log,
        (field, index): ElementKey<'a>,
        scalar: Scalar,
        value: i32,
        access: AccessKind,
    ) {
        let table = self.names.entry(field).or_insert_with(|| {
            let name = if field.is_empty() { self.name.clone() } else { format!("{}[]{field}", self.name).into() };
            let element_type = match scalar {
                Scalar::Char => ElementType::Letters,
                Scalar::Bool => ElementType::Flags,
                _ => ElementType::Numbers,
            };
            log.push(TraceEvent::Table { name: name.clone(), element_type, is_keyed: false });
            name
        });
        log.push(TraceEvent::Touch { table: table.clone(), index, value: Some(value), access });
    }

    /// Logs a step's access to a range of memory. The memory already holds the state after the whole step.
    pub fn touch(&mut self, memory: &dyn Memory, range: Range<u32>, access: AccessKind, log: &mut Log) {
        let is_outside =
            range.end <= self.address || range.start >= self.address.saturating_add(self.value_type.size());
        if self.is_stale || is_outside && self.heap_ranges.is_empty() {
            return;
        }
        let length = range.end - range.start;
        let found = self.within(memory, range);
        let is_changed = |found: &&Located| matches!(found, Located::Number(key, _, value) if self.known.get(key).unwrap_or(&0) != value);
        let is_bulk = length > 32 || found.iter().filter(is_changed).count() > MAX_WRITES_PER_STEP;
        // A short string's characters lie inside its header, so writing one does not make the array stale.
        let is_inline_string = length == 1 && found.iter().any(|found| matches!(found, Located::Number(..)));
        let is_single = found.iter().filter(|found| matches!(found, Located::Number(..))).count() == 1;
        for found in found {
            match found {
                Located::Header(..) => self.is_stale |= access != AccessKind::Read && !is_inline_string,
                Located::Number(key, scalar, _) if access == AccessKind::Read => {
                    if !is_bulk && key.1[1] != NO_INDEX {
                        self.log_access(log, key, scalar, self.known.get(&key).copied().unwrap_or(0), access);
                    }
                }
                Located::Number(key, scalar, value) => {
                    let before = self.known.insert(key, value).unwrap_or(0);
                    let access = if is_bulk { AccessKind::Fill } else { access };
                    if before != value || is_single && access == AccessKind::Write {
                        self.log_access(log, key, scalar, value, access);
                    }
                }
            }
        }
    }

    /// If the array is stale, locates its vectors and strings again and logs its contents as `Fill`.
    pub fn refresh(&mut self, memory: &dyn Memory, log: &mut Log) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        self.heap_ranges.clear();
        self.known.clear();
        self.names.clear();
        let mut found = self.within(memory, 0..u32::MAX);
        while !found.is_empty() {
            let mut heap_ranges = BTreeMap::new();
            let mut search = RangeSearch { memory, range: 0..u32::MAX, window: self.window, found: Vec::new() };
            for found in found {
                match found {
                    Located::Number(key, scalar, value) => {
                        self.known.insert(key, value);
                        if value != 0 || self.names.is_empty() {
                            self.log_access(log, key, scalar, value, AccessKind::Fill);
                        }
                    }
                    Located::Header(value_type, address, mut index) => {
                        let (of, (start, count)) = match value_type {
                            ValueType::Vector(of) => {
                                (ElementKind::Typed(of), memory::vector(memory, address, of.size()))
                            }
                            ValueType::Bits => {
                                (ElementKind::Bit, (memory.word(address), memory.word(address.wrapping_add(4))))
                            }
                            _ => (ElementKind::Typed(&CHAR), memory::string(memory, address)),
                        };
                        search.elements(of, start, count, &mut index);
                        heap_ranges.insert(start, ElementRange { of, count, index });
                    }
                }
            }
            self.heap_ranges.extend(has_heap(self.value_type).then_some(heap_ranges));
            found = search.found;
        }
    }
}
