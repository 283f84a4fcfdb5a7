//! A recording's events: each is its number, followed by its arguments.

use super::shade::Shade;
use std::collections::BTreeMap;

/// Stands for no row, no column or no depth.
pub const NONE: i32 = -1 << 30;

/// An entry is a text's index times 256, plus a shade. Cells are counted through an array's layers, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// line. It ends a step.
    Step,
    /// text
    Call,
    Return,
    /// name, value or -1, and 1 for a global
    Set,
    /// array, cell
    Read,
    /// array, cell, entry
    Write,
    /// array, first cell, entry, count
    Fill,
    /// array, the element as a text, row, column
    Outside,
    /// array, and 1 if it is in scope
    ArrayScope,
    /// container, and 1 if it is in scope
    ContainerScope,
    /// container, position, count
    Remove,
    /// container, position, a text with tabs between the fields, row, column, depth
    Insert,
    /// the length of the output so far
    Print,
    /// how many positions are kept, and the row and column of one more
    Route,
    /// line, first column, column after the last, and 1 if it is true
    Test,
    /// what the step reads and what it writes, as texts
    Note,
}

impl Event {
    /// Each event with the number of its arguments.
    pub const ALL: [(Self, usize); 16] = [
        (Self::Step, 1),
        (Self::Call, 1),
        (Self::Return, 0),
        (Self::Set, 3),
        (Self::Read, 2),
        (Self::Write, 3),
        (Self::Fill, 4),
        (Self::Outside, 4),
        (Self::ArrayScope, 2),
        (Self::ContainerScope, 2),
        (Self::Remove, 3),
        (Self::Insert, 6),
        (Self::Print, 1),
        (Self::Route, 3),
        (Self::Test, 4),
        (Self::Note, 2),
    ];

    /// Removes the first event from `events`, and returns it with its arguments.
    pub fn take<'a>(events: &mut &'a [i32]) -> Option<(Self, &'a [i32])> {
        let (&number, rest) = events.split_first()?;
        let &(event, count) = Self::ALL.get(number as usize)?;
        let (arguments, rest) = rest.split_at_checked(count)?;
        *events = rest;
        Some((event, arguments))
    }
}

#[derive(Default)]
pub struct RecordingWriter {
    pub events: Vec<i32>,
    pub texts: Vec<String>,
    indices: BTreeMap<String, i32>,
}

impl RecordingWriter {
    pub fn push(&mut self, event: Event, arguments: &[i32]) {
        self.events.push(event as i32);
        self.events.extend(arguments);
    }

    pub fn text(&mut self, text: &str) -> i32 {
        if let Some(&index) = self.indices.get(text) {
            return index;
        }
        self.indices.insert(text.to_owned(), self.texts.len() as i32);
        self.texts.push(text.to_owned());
        self.texts.len() as i32 - 1
    }

    pub fn entry(&mut self, text: &str, shade: Shade) -> i32 {
        self.text(text) << 8 | i32::from(shade.byte())
    }
}
