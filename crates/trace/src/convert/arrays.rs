//! Writes the changes of arrays, with the most telling arrays first.

use super::arrangement::Arrangement;
use super::bounds::Bounds;
use super::placement::{Projection, depth_of, element_suffix};
use super::shading::{InputShading, Shading};
use super::usage::Usage;
use crate::log::{AccessKind, Fill, Log, Touch, Value, subscripts};
use crate::recording::{Event, NONE, RecordedArray, RecordingWriter};
use std::cmp::Reverse;
use std::collections::HashMap;

/// At most this many arrays are on show at first.
const MAX_SHOWN: usize = 2;

/// One array of the log. The fields of an array of structs share a recorded array, as its layers.
struct Target {
    array: i32,
    first_cell: usize,
    entries: Vec<i32>,
    shading: Shading,
}

pub struct ArrayWriter<'a> {
    log: &'a Log,
    arrangement: &'a Arrangement,
    targets: Vec<Option<Target>>,
    /// The input array's colours, and the entries that the input gave it.
    input: Option<(InputShading, Vec<i32>)>,
    integer_texts: HashMap<i32, i32>,
    pub recorded: Vec<RecordedArray>,
}

impl<'a> ArrayWriter<'a> {
    pub fn new(log: &'a Log, arrangement: &'a Arrangement) -> Self {
        let Arrangement { usages, placements, input, .. } = arrangement;
        let input_shading =
            input.map(|input| (InputShading::new(log, arrangement, input), vec![0; placements[input].cells()]));
        let targets = log.arrays.iter().map(|_| None).collect();
        let mut writer = Self {
            log,
            arrangement,
            targets,
            input: input_shading,
            integer_texts: HashMap::new(),
            recorded: Vec::new(),
        };
        let is_computed = |array: usize| !usages[array].written.is_empty();
        let mut order = Vec::from_iter((0..log.arrays.len()).filter(|&array| !writer.is_superseded(array)));
        order.sort_by_key(|&array| {
            let Usage { written, writes, .. } = &usages[array];
            let counts = written.iter().filter(|value| value.number().is_some()).count() > 2;
            Reverse((
                arrangement.is_grid(array, log),
                is_computed(array),
                counts,
                Some(array) == *input,
                placements[array].projection != Projection::Row,
                *writes,
            ))
        });
        order.iter().for_each(|&array| writer.add(array));
        let computed = order.iter().filter(|&&array| arrangement.is_grid(array, log) && is_computed(array));
        let mut panels = 0;
        for &array in computed.take(MAX_SHOWN).chain(order.first()) {
            let recorded =
                &mut writer.recorded[writer.targets[array].as_ref().map_or(0, |target| target.array as usize)];
            // A second array is left out if the two would have too little room.
            recorded.is_shown |= panels == 0 || panels + recorded.layers.len() <= MAX_SHOWN;
            panels += recorded.layers.len();
        }
        writer
    }

    /// A Python list is often made with placeholders, and then given its rows.
    fn is_superseded(&self, array: usize) -> bool {
        let own = &self.log.arrays[array];
        self.arrangement.usages[array].reads == 0
            && self.log.arrays.iter().any(|other| other.name == own.name && other.rank > own.rank)
    }

    fn add(&mut self, array: usize) {
        let info = &self.log.arrays[array];
        let placement = &self.arrangement.placements[array];
        let shading = Shading::new(info, &self.arrangement.usages[array], Some(array) == self.arrangement.input);
        let [rows, cols] = &placement.rectangle;
        let [board_row, board_col] = match self.arrangement.usages[array].is_direction_table(info) {
            true => [NONE; 2],
            false => [0, 1].map(|side| placement.rectangle[side].start.saturating_add(placement.offset[side])),
        };
        let own = RecordedArray {
            name: info.name.to_string(),
            rows: rows.len() as u32,
            cols: cols.len() as u32,
            corner: [rows.start, cols.start, board_row, board_col],
            width: if let Projection::Flat(width) = placement.projection { width } else { 0 },
            scale: shading.scale.clone(),
            ..RecordedArray::default()
        };
        let shape = |array: &RecordedArray| (array.name.clone(), array.rows, array.cols, array.corner, array.width);
        let sibling = self.recorded.iter().position(|other| !info.field.is_empty() && shape(other) == shape(&own));
        let number = sibling.unwrap_or_else(|| {
            self.recorded.push(own);
            self.recorded.len() - 1
        });
        let recorded = &mut self.recorded[number];
        let first_cell = recorded.cells() as usize;
        if sibling.is_some() {
            // Each field has a scale of its own.
            recorded.scale.clear();
        }
        recorded.is_clipped |= placement.is_clipped;
        recorded.layers.extend(placement.layers.iter().map(|layer| placement.template(info, layer)));
        recorded.depths.extend(placement.layers.iter().map(depth_of));
        self.targets[array] =
            Some(Target { array: number as i32, first_cell, entries: vec![0; placement.cells()], shading });
    }

    pub fn number_of(&self, array: usize) -> Option<i32> {
        self.targets[array].as_ref().map(|target| target.array)
    }

    pub fn text(&mut self, value: &Value, writer: &mut RecordingWriter) -> i32 {
        match value {
            Value::Integer(number) => {
                *self.integer_texts.entry(*number).or_insert_with(|| writer.text(&number.to_string()))
            }
            Value::Text(text) => writer.text(text),
        }
    }

    pub fn fill(&mut self, fill: &Fill, writer: &mut RecordingWriter) {
        let array = fill.array as usize;
        let text = fill.value.as_ref().map_or(0, |value| self.text(value, writer));
        let Some(target) = &mut self.targets[array] else { return };
        let mut input = self.input.as_mut().filter(|_| Some(array) == self.arrangement.input);
        let entry = fill.value.as_ref().map_or(0, |value| {
            let shade =
                input.as_ref().map_or_else(|| target.shading.of(value, true, false), |(shading, _)| shading.of(value));
            text << 8 | i32::from(shade.byte())
        });
        let mut ranges = Vec::<std::ops::Range<usize>>::new();
        for range in self.arrangement.placements[array].cells_within(&Bounds::of_fill(fill, &self.log.arrays[array])) {
            match ranges.last_mut() {
                Some(last) if last.end == range.start => last.end = range.end,
                _ => ranges.push(range),
            }
        }
        for range in ranges {
            if target.entries[range.clone()].iter().any(|&known| known >> 8 != text || (known == 0) != (entry == 0)) {
                target.entries[range.clone()].fill(entry);
                input.iter_mut().for_each(|(_, entries)| entries[range.clone()].fill(entry));
                writer.push(
                    Event::Fill,
                    &[target.array, (target.first_cell + range.start) as i32, entry, range.len() as i32],
                );
            }
        }
    }

    /// `stores_input` says that the line is at or just after one that reads the input.
    pub fn touch(&mut self, touch: &Touch, stores_input: bool, writer: &mut RecordingWriter) {
        let array = touch.array as usize;
        let placement = &self.arrangement.placements[array];
        let text = touch.value.as_ref().map_or(0, |value| self.text(value, writer));
        let Some(target) = &mut self.targets[array] else { return };
        if touch.access == AccessKind::Outside {
            let info = &self.log.arrays[array];
            let suffix = element_suffix(info, subscripts(&touch.index).iter().map(ToString::to_string));
            let text = writer.text(&format!("{}{suffix}", info.name));
            let [row, col] = placement.projection.position(&touch.index);
            return writer.push(Event::Outside, &[target.array, text, row, col]);
        }
        let Some(cell) = placement.cell(&touch.index) else { return };
        if touch.access == AccessKind::Read {
            return writer.push(Event::Read, &[target.array, (target.first_cell + cell) as i32]);
        }
        let input = self.input.as_mut().filter(|_| Some(array) == self.arrangement.input);
        let entry = touch.value.as_ref().map_or(0, |value| match input {
            Some((shading, entries)) if stores_input => {
                entries[cell] = text << 8 | i32::from(shading.of(value).byte());
                entries[cell]
            }
            // A search that backtracks puts the input's value back.
            Some((_, entries)) if entries[cell] >> 8 == text && entries[cell] != 0 => entries[cell],
            _ => text << 8 | i32::from(target.shading.of(value, false, input.is_some()).byte()),
        });
        target.entries[cell] = entry;
        writer.push(Event::Write, &[target.array, (target.first_cell + cell) as i32, entry]);
    }
}
