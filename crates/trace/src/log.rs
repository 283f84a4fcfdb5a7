//! What a run did, in the program's own terms, whatever its language.

use serde::Deserialize;
use std::rc::Rc;

/// A recording stops here.
pub const MOST_STEPS: u32 = 250_000;
/// And so does one whose steps do a great deal, to keep within its memory.
const MOST_EVENTS: usize = 2_500_000;

pub type Name = Rc<str>;

/// An element's subscripts, and then `NO_INDEX`.
pub type Index = [i32; 4];
pub const NO_INDEX: i32 = i32::MIN;

#[derive(Clone, Debug, PartialEq, Deserialize, thiserror::Error)]
#[serde(untagged)]
pub enum Value {
    #[error("{0}")]
    Whole(i32),
    #[error("{0}")]
    Text(Name),
}

impl Value {
    pub fn whole(&self) -> Option<i32> {
        if let Self::Whole(number) = self { Some(*number) } else { None }
    }
}

/// What a table's values are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum ElementType {
    #[default]
    Numbers,
    Letters,
    Flags,
    /// It is a set, and has the value 1 for its members.
    Members,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum AccessKind {
    Read,
    Write,
    /// Written by reading the input, or by clearing.
    Fill,
}

#[derive(Clone, Debug, Deserialize)]
pub enum TraceEvent {
    Call(Name),
    Return,
    /// A variable of the innermost call, or a global one. Without a value it has gone out of scope.
    Set {
        name: Name,
        is_global: bool,
        value: Option<Value>,
    },
    /// An array of two or more dimensions, or what is keyed by tuples, has been made anew.
    Table {
        name: Name,
        holds: ElementType,
        is_keyed: bool,
    },
    /// Without a value, the key is missing.
    Touch {
        table: Name,
        index: Index,
        value: Option<i32>,
        how: AccessKind,
    },
    /// Entries of a queue or a stack are replaced, each as its whole numbers.
    Splice {
        list: Name,
        at: u32,
        removed: u32,
        added: Vec<Vec<i32>>,
    },
    /// This line has run, and did all that stands since the step before.
    Step(u32),
}

#[derive(Default)]
pub struct Log {
    events: Vec<TraceEvent>,
    steps: u32,
    most: u32,
}

pub struct LogStep<'a> {
    pub line: u32,
    pub events: &'a [TraceEvent],
}

impl Log {
    pub fn new(most: u32) -> Self {
        // Growing by doubling would hold two copies. Pages that are never written cost nothing.
        Self { events: Vec::with_capacity(MOST_EVENTS.min(most as usize * 16)), steps: 0, most }
    }

    pub fn push(&mut self, event: TraceEvent) {
        if !self.is_full() {
            self.steps += u32::from(matches!(event, TraceEvent::Step(_)));
            self.events.push(event);
        }
    }

    pub fn is_full(&self) -> bool {
        self.steps >= self.most || self.events.len() >= MOST_EVENTS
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
            TraceEvent::Touch { table, index, value, how } => Some((table, *index, *value, *how)),
            _ => None,
        })
    }
}

/// The one splice that makes `after` of `before`: where, how many go, and what comes.
pub fn difference<'a, T: PartialEq>(before: &[T], after: &'a [T]) -> Option<(usize, usize, &'a [T])> {
    let head = before.iter().zip(after).take_while(|(one, other)| one == other).count();
    let tails = before[head..].iter().rev().zip(after[head..].iter().rev());
    let tail = tails.take_while(|(one, other)| one == other).count();
    let removed = before.len() - head - tail;
    let added = &after[head..after.len() - tail];
    (removed + added.len() > 0).then_some((head, removed, added))
}
