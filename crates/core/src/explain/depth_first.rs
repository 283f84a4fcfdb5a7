//! The depth-first search of the usual HDU 1728 write-up. It is here to be watched; no answer depends on it.

use super::{Fact, Focus, Frame, Script, Shading, Trace};
use crate::cell::{Cell, Heading};
use crate::grid::Grid;
use crate::maze::Maze;
use crate::route::Rule;
use crate::solve::{UNREACHED, can_reach_within};
use serde::Serialize;

const ORDER: [Heading; 4] = [Heading::South, Heading::North, Heading::East, Heading::West];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum EventKind {
    Entered,
    Found,
    /// Dropped: past k turns.
    OverLimit,
    /// Dropped: at k turns, and in neither the end's row nor its column.
    OffLine,
    SkippedLower,
    SkippedEqual,
    Left,
}

#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub kind: EventKind,
    pub at: Cell,
    /// The move that leads to `at`; the start has none.
    by: Option<Heading>,
    turns: u32,
    stored: u32,
}

struct Call {
    entry: Event,
    tried: usize,
}

/// The search, an event at a time. It ends with `Found`, or with `Left` at the start.
pub struct DepthFirst<'a> {
    maze: &'a Maze,
    skip_equal: bool,
    order: [Heading; 4],
    stored: Vec<u32>,
    /// Open cells that are not on the current route.
    free: Grid,
    calls: Vec<Call>,
    begun: bool,
}

impl<'a> DepthFirst<'a> {
    pub fn new(maze: &'a Maze, skip_equal: bool) -> Self {
        let stored = vec![UNREACHED; maze.grid.area()];
        Self { maze, skip_equal, order: ORDER, stored, free: maze.grid.clone(), calls: Vec::new(), begun: false }
    }

    pub(crate) fn trying(self, order: [Heading; 4]) -> Self {
        Self { order, ..self }
    }

    fn visit(&mut self, at: Cell, by: Option<Heading>, turns: u32) -> Event {
        let (end, k) = (self.maze.end, self.maze.turn_limit());
        let stored = &mut self.stored[self.maze.grid.index(at)];
        let kind = match () {
            () if *stored < turns => EventKind::SkippedLower,
            () if *stored == turns && self.skip_equal => EventKind::SkippedEqual,
            () if turns > k => EventKind::OverLimit,
            () if at == end => EventKind::Found,
            () if turns == k && at.row != end.row && at.col != end.col => EventKind::OffLine,
            () => EventKind::Entered,
        };
        let event = Event { kind, at, by, turns, stored: *stored };
        *stored = turns.min(*stored);
        if kind == EventKind::Entered {
            self.free.set(at, false);
            self.calls.push(Call { entry: event, tried: 0 });
        } else if kind == EventKind::Found {
            self.calls.clear();
        }
        event
    }
}

impl Iterator for DepthFirst<'_> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if !std::mem::replace(&mut self.begun, true) {
            return Some(self.visit(self.maze.start, None, 0));
        }
        let call = self.calls.last_mut()?;
        let entry = call.entry;
        while let Some(&heading) = self.order.get(call.tried) {
            call.tried += 1;
            if self.free.is_open(entry.at.step(heading)) {
                let turns = entry.turns + u32::from(entry.by.is_some_and(|by| by != heading));
                return Some(self.visit(entry.at.step(heading), Some(heading), turns));
            }
        }
        self.calls.pop();
        self.free.set(entry.at, true);
        Some(Event { kind: EventKind::Left, ..entry })
    }
}

/// A step is an event. A search that does not find the end has one more, which says so.
pub(super) struct Replay<'a> {
    pub maze: &'a Maze,
    pub events: &'a [Event],
}

impl<'a> Script<'a> for Replay<'a> {
    fn last_step(&self) -> u32 {
        self.events.len() as u32 - u32::from(self.events.last().is_some_and(|event| event.kind == EventKind::Found))
    }

    fn frame(&self, step: u32) -> Frame<'a> {
        let Self { maze, events } = *self;
        let (mut values, mut moves) = (vec![UNREACHED; maze.grid.area()], Vec::new());
        for event in events.iter().take(step as usize + 1) {
            let stored = &mut values[maze.grid.index(event.at)];
            *stored = event.turns.min(*stored);
            match event.kind {
                EventKind::Entered | EventKind::Found => moves.extend(event.by),
                EventKind::Left => drop(moves.pop()),
                _ => {}
            }
        }
        let k = maze.turn_limit();
        let shading = Shading {
            rule: Rule::WithinK,
            values: values.into(),
            tinted: k.min(UNREACHED - 1),
            numbered: UNREACHED - 1,
        };
        let trace = Trace { moves: moves.into(), ..Trace::new(Rule::WithinK, maze.start, &[]) };
        let mut frame = Frame { shading: Some(shading), traces: vec![trace], ..Frame::default() };
        frame.facts.push(match events.get(step as usize) {
            Some(&Event { kind, at, turns, stored, .. }) => {
                let rejected = !matches!(kind, EventKind::Entered | EventKind::Found | EventKind::Left);
                frame.subject = Some(at);
                frame.focus = Some(Focus { at, rejected });
                Fact::Searched { event: kind, at, turns, stored }
            }
            None if events.last().is_some_and(|event| event.at == maze.start) => {
                Fact::Exhausted { wrong: can_reach_within(maze, k) }
            }
            None => Fact::Capped { steps: events.len() as u32 },
        });
        frame
    }
}
