//! What a run did with each array.

use super::bounds::Bounds;
use crate::log::{AccessKind, ArrayInfo, ArrayKind, Index, Log, LogStep, TraceEvent, UNINITIALISED, Value};
use crate::source::InputDistance;
use std::collections::{BTreeMap, BTreeSet};

/// A dynamic array with at most this many unused elements for each used one is shown whole.
const UNUSED_PER_USED: u64 = 4;
const SMALL_VOLUME: u64 = 256;

#[derive(Default)]
pub struct Tally {
    pub count: u64,
    pub bounds: Bounds,
}

impl Tally {
    fn add(&mut self, bounds: &Bounds, rank: usize) {
        self.count = self.count.saturating_add(bounds.volume(rank));
        self.bounds.include(bounds);
    }
}

#[derive(Default)]
pub struct Usage {
    /// The part that the run used, which is never empty.
    pub bounds: Bounds,
    pub reads: usize,
    pub writes: usize,
    pub touched: BTreeSet<Index>,
    /// The last value written to each element.
    pub last_written: BTreeMap<Index, Value>,
    /// The values written by lines that are far from the input.
    pub written: BTreeSet<Value>,
    pub filled: BTreeMap<Value, Tally>,
    /// The elements and values that were stored on or just after a line that reads the input.
    pub input: Tally,
    pub input_values: BTreeSet<Value>,
    pub input_writes: usize,
    pub input_distance: InputDistance,
    /// The lines that read or write it.
    pub lines: BTreeSet<u32>,
}

/// Whether the step is the first of a LeetCode solution, whose arguments are the input.
pub fn takes_arguments(number: usize, step: &LogStep) -> bool {
    number < 8 && step.events.iter().any(|event| matches!(event, TraceEvent::Call(function) if &**function != "main"))
}

impl Usage {
    pub fn of_all(log: &Log) -> Vec<Self> {
        let mut all = Vec::from_iter(log.arrays.iter().map(|_| Self::default()));
        let input_length = log.plan.input.len() as u64;
        for (number, step) in log.steps().enumerate() {
            let distance = log.plan.source.input_distance(step.line);
            for event in step.events {
                match event {
                    TraceEvent::Fill(fill) => {
                        let Some(value) = &fill.value else { continue };
                        let info = &log.arrays[fill.array as usize];
                        let usage = &mut all[fill.array as usize];
                        let bounds = Bounds::of_fill(fill, info);
                        usage.filled.entry(value.clone()).or_default().add(&bounds, info.rank);
                        let distance = if takes_arguments(number, &step) { InputDistance::Reads } else { fill.input };
                        if bounds.volume(info.rank) <= input_length {
                            usage.add_input(distance, &bounds, value, info);
                        }
                    }
                    TraceEvent::Touch(touch) if touch.access != AccessKind::Outside => {
                        let info = &log.arrays[touch.array as usize];
                        let usage = &mut all[touch.array as usize];
                        let bounds = Bounds::of_element(touch.index);
                        usage.lines.insert(step.line);
                        usage.reads += usize::from(touch.access == AccessKind::Read);
                        // Looking for a key adds nothing, and nor does the zero that ends a string.
                        let is_terminator =
                            distance == InputDistance::Reads && touch.value.as_ref().is_some_and(is_nul);
                        if (touch.value.is_some() || info.kind != ArrayKind::Keyed) && !is_terminator {
                            usage.touched.insert(touch.index);
                            usage.bounds.include(&bounds);
                        }
                        let Some(value) = &touch.value else { continue };
                        usage.writes += 1;
                        usage.last_written.insert(touch.index, value.clone());
                        usage.add_input(distance, &bounds, value, info);
                        match distance {
                            InputDistance::Far => drop(usage.written.insert(value.clone())),
                            _ => usage.input_writes += 1,
                        }
                    }
                    _ => {}
                }
            }
        }
        all.iter_mut().zip(&log.arrays).for_each(|(usage, info)| usage.crop(info, input_length));
        // The fields of an array of structs are cropped alike.
        for (array, info) in log.arrays.iter().enumerate().filter(|(_, info)| !info.field.is_empty()) {
            for sibling in (0..all.len())
                .filter(|&other| (&log.arrays[other].name, log.arrays[other].rank) == (&info.name, info.rank))
            {
                let bounds = all[sibling].bounds;
                all[array].bounds.include(&bounds);
            }
        }
        all
    }

    fn add_input(&mut self, distance: InputDistance, bounds: &Bounds, value: &Value, info: &ArrayInfo) {
        if distance != InputDistance::Far && !is_nul(value) && !value.is_text(UNINITIALISED) {
            self.input.add(bounds, info.rank);
            self.input_values.insert(value.clone());
            self.input_distance = self.input_distance.min(distance);
        }
    }

    /// Whether the array was cleared to this value.
    pub fn is_cleared_to(&self, value: &Value, info: &ArrayInfo) -> bool {
        let volume = Bounds::of_array(info).volume(info.rank);
        let is_blank = value.is_text(UNINITIALISED) || is_nul(value);
        is_blank
            || info.kind != ArrayKind::Keyed && self.filled.get(value).is_some_and(|tally| tally.count >= volume / 2)
    }

    fn crop(&mut self, info: &ArrayInfo, input_length: u64) {
        let mut bounds = self.bounds;
        // Without a read or a write, only the values in an array tell which part is used.
        let is_constant =
            |value: &Value| self.is_cleared_to(value, info) || value.is_zero() && info.kind == ArrayKind::Fixed;
        self.filled
            .iter()
            .filter(|(value, _)| !is_constant(value))
            .for_each(|(_, tally)| bounds.include(&tally.bounds));
        if self.input.count <= input_length {
            bounds.include(&self.input.bounds);
        }
        let whole = Bounds::of_array(info);
        let is_mostly_used = whole.volume(info.rank)
            <= UNUSED_PER_USED.saturating_mul(bounds.volume(info.rank)).saturating_add(SMALL_VOLUME);
        let is_small_list = info.rank == 1 && whole.length(0) <= 16;
        if info.kind == ArrayKind::Dynamic && is_mostly_used || info.kind == ArrayKind::Fixed && is_small_list {
            bounds.include(&whole);
        }
        if bounds.volume(info.rank) == 0 {
            bounds = Bounds { high: whole.high.map(|high| high.clamp(0, 3)), ..whole };
        }
        self.bounds = bounds;
    }

    /// Whether the array is a table of directions, such as `{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}`.
    pub fn is_direction_table(&self, info: &ArrayInfo) -> bool {
        let has_negative = self.filled.keys().any(|value| value.code() < 0);
        let are_offsets =
            self.filled.keys().all(|value| value.is_text(UNINITIALISED) || value.code().unsigned_abs() <= 2);
        let is_narrow = info.rank == 2 && info.size[0].min(info.size[1]) <= 3 && info.size[0].max(info.size[1]) <= 27;
        self.written.is_empty() && has_negative && are_offsets && is_narrow && self.filled.len() > 2
    }
}

fn is_nul(value: &Value) -> bool {
    value.is_text("'\\0'")
}
