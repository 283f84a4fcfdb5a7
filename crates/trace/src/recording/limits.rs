//! Validates a recording from a link. One that passes can be played with no further check, in bounded time and memory.

use super::events::Event;
use super::{RecordedArray, Recording};

const MAX_SOURCE_LINES: usize = 20_000;
/// The limit on the cells of all arrays together.
pub const MAX_CELLS: u64 = 1 << 25;
const MAX_SIDE: u32 = 4096;
const MAX_COLLECTIONS: usize = 500;
const MAX_LAYERS: usize = 4096;
const MAX_FIELDS: usize = 64;
/// A fill or a splice costs more than its length in a link, so the cells and entries that they touch are counted.
const MAX_WORK: u64 = 1 << 28;
/// Setting a variable copies the others, so the names are limited.
const MAX_NAMES: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordingFault {
    Damaged,
    TooLarge,
}

fn require(is_met: bool, fault: RecordingFault) -> Result<(), RecordingFault> {
    if is_met { Ok(()) } else { Err(fault) }
}

impl Recording {
    pub fn validate(&self) -> Result<(), RecordingFault> {
        let is_whole = |array: &RecordedArray| array.cells() > 0 && array.depths.len() == array.layers.len();
        require(self.arrays.iter().all(is_whole), RecordingFault::Damaged)?;
        require((-1..self.arrays.len() as i32).contains(&self.background), RecordingFault::Damaged)?;
        let is_small =
            |array: &RecordedArray| array.rows.max(array.cols) <= MAX_SIDE && array.layers.len() <= MAX_LAYERS;
        let lines = self.source.bytes().filter(|byte| b"\r\n".contains(byte)).count();
        let are_within_limits = lines < MAX_SOURCE_LINES
            && self.arrays.len() + self.containers.len() <= MAX_COLLECTIONS
            && self.containers.iter().all(|container| container.fields.len() <= MAX_FIELDS)
            && self.arrays.iter().all(is_small)
            && self.arrays.iter().map(RecordedArray::cells).sum::<u64>() <= MAX_CELLS;
        require(are_within_limits, RecordingFault::TooLarge)?;
        self.validate_events()
    }

    fn validate_events(&self) -> Result<(), RecordingFault> {
        let is_text = |text: i32| (text as usize) < self.texts.len();
        let is_entry = |entry: i32| entry == 0 || is_text(entry >> 8);
        let cells_of = |array: i32| self.arrays.get(array as usize).map(|array| array.cells() as i64);
        let has_cells = |array: i32, first: i32, count: i32| {
            first.min(count) >= 0 && Some(i64::from(first) + i64::from(count)) <= cells_of(array)
        };
        let mut lengths = vec![0; self.containers.len()];
        let mut is_name = vec![false; self.texts.len()];
        let mut names = 0;
        let mut route_length = 0;
        let mut work = 0;
        let mut rest = &self.events[..];
        let mut last = Event::Step;
        while let Some((event, arguments)) = Event::take(&mut rest) {
            let length = arguments.first().and_then(|&container| lengths.get_mut(container as usize));
            let is_valid = match (event, arguments, length) {
                (Event::Call | Event::Note, ..) => arguments.iter().all(|&text| is_text(text)),
                (Event::Set, &[name, value, _], _) if is_text(name) => {
                    names += usize::from(!std::mem::replace(&mut is_name[name as usize], true));
                    work += names as u64 / 4;
                    value == -1 || is_text(value)
                }
                (Event::Read, &[array, cell], _) => has_cells(array, cell, 1),
                (Event::Write, &[array, cell, entry], _) => has_cells(array, cell, 1) && is_entry(entry),
                (Event::Fill, &[array, cell, entry, count], _) => {
                    work += u64::from(count as u32);
                    has_cells(array, cell, count) && is_entry(entry)
                }
                (Event::Outside, &[array, text, ..], _) => cells_of(array).is_some() && is_text(text),
                (Event::ArrayScope, &[array, _], _) => cells_of(array).is_some(),
                (Event::Remove, &[_, at, count], Some(length)) if (0..=*length).contains(&at) => {
                    work += (*length - at) as u64;
                    let fits = (0..=*length - at).contains(&count);
                    *length = length.wrapping_sub(count);
                    fits
                }
                (Event::Insert, &[_, at, text, ..], Some(length)) if (0..=*length).contains(&at) => {
                    work += (*length - at) as u64;
                    *length += 1;
                    is_text(text)
                }
                (Event::Route, &[kept, row, _], _) if (0..=route_length).contains(&kept) => {
                    route_length = kept + i32::from(row != super::NONE);
                    true
                }
                (Event::ContainerScope, _, Some(_))
                | (Event::Step | Event::Return | Event::Print | Event::Test, ..) => true,
                _ => false,
            };
            require(is_valid, RecordingFault::Damaged)?;
            last = event;
        }
        require(rest.is_empty() && last == Event::Step, RecordingFault::Damaged)?;
        require(work <= MAX_WORK && names <= MAX_NAMES, RecordingFault::TooLarge)
    }
}
