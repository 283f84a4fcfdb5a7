//! The events of a run, at the program's own names and indices, in the same form for every language.

use serde::Deserialize;
use std::rc::Rc;

/// A recording stops after this many steps.
pub const MAX_STEPS: u32 = 250_000;
/// A recording also stops after this many events, to bound its memory.
const MAX_EVENTS: usize = 2_500_000;

pub type Name = Rc<str>;

/// An element's subscripts, padded with `NO_INDEX`.
pub type Index = [i32; 4];
pub const NO_INDEX: i32 = i32::MIN;

#[derive(Clone, Debug, PartialEq, Deserialize, thiserror::Error)]
#[serde(untagged)]
pub enum Value {
    #[error("{0}")]
    Integer(i32),
    #[error("{0}")]
    Text(Name),
}

impl Value {
    pub fn integer(&self) -> Option<i32> {
        if let Self::Integer(number) = self { Some(*number) } else { None }
    }
}

/// The type of a table's values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum ElementType {
    #[default]
    Numbers,
    Letters,
    Flags,
    /// The table is a set, whose members have the value 1.
    Members,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum AccessKind {
    Read,
    Write,
    /// A write that reads the input or clears the table.
    Fill,
}

#[derive(Clone, Debug, Deserialize)]
pub enum TraceEvent {
    Call(Name),
    Return,
    /// Sets a variable of the innermost call, or a global. A `value` of `None` means that it went out of scope.
    Set {
        name: Name,
        is_global: bool,
        value: Option<Value>,
    },
    /// Creates or resets a table: an array of two or more dimensions, or a map or set keyed by tuples.
    Table {
        name: Name,
        element_type: ElementType,
        is_keyed: bool,
    },
    /// Accesses a table's element. A `value` of `None` means that the key is missing.
    Touch {
        table: Name,
        index: Index,
        value: Option<i32>,
        access: AccessKind,
    },
    /// Replaces entries of a queue or stack. Each entry is given as its integer fields.
    Splice {
        list: Name,
        at: u32,
        removed: u32,
        added: Vec<Vec<i32>>,
    },
    /// Ends a step on this line. All events since the previous `Step` belong to it.
    Step(u32),
}

#[derive(Default)]
pub struct Log {
    events: Vec<TraceEvent>,
    steps: u32,
    max_steps: u32,
}

pub struct LogStep<'a> {
    pub line: u32,
    pub events: &'a [TraceEvent],
}

impl Log {
    pub fn new(max_steps: u32) -> Self {
        // Reserve up front: growth by doubling would hold two copies, and unwritten pages cost nothing.
        Self { events: Vec::with_capacity(MAX_EVENTS.min(max_steps as usize * 16)), steps: 0, max_steps }
    }

    pub fn push(&mut self, event: TraceEvent) {
        if !self.is_full() {
            self.steps += u32::from(matches!(event, TraceEvent::Step(_)));
            self.events.push(event);
        }
    }

    pub fn is_full(&self) -> bool {
        self.steps >= self.max_steps || self.events.len() >= MAX_EVENTS
    }

    pub fn step_count(&self) -> u32 {
        self.steps
    }

    pub fn steps(&self) -> impl Iterator<Item = LogStep<'_>> {
        self.events.split_inclusive(|event| matches!(event, TraceEvent::Step(_))).filter_map(|events| {
            match events.last() {
                Some(&TraceEvent::Step(line)) => Some(LogStep { line, events }),
                _ => None,
            }
        })
    }
}

impl LogStep<'_> {
    pub fn touches(&self) -> impl Iterator<Item = (&Name, Index, Option<i32>, AccessKind)> {
        self.events.iter().filter_map(|event| match event {
            TraceEvent::Touch { table, index, value, access } => Some((table, *index, *value, *access)),
            _ => None,
        })
    }
}

/// Returns the single splice that turns `before` into `after`: its position, the number removed, and the items added.
pub fn difference<'a, T: PartialEq>(before: &[T], after: &'a [T]) -> Option<(usize, usize, &'a [T])> {
    let head = before.iter().zip(after).take_while(|(one, other)| one == other).count();
    let tails = before[head..].iter().rev().zip(after[head..].iter().rev());
    let tail = tails.take_while(|(one, other)| one == other).count();
    let removed = before.len() - head - tail;
    let added = &after[head..after.len() - tail];
    (removed + added.len() > 0).then_some((head, removed, added))
}
