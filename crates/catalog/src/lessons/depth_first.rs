//! The depth-first search for a route within k turns that write-ups usually give. It is here to be watched; no answer depends on it.

use super::events::{Event, Events, Method};
use super::fact::EventKind;
use super::lesson::{Ending, Lesson, Recording};
use super::listing::listing;
use crate::view::Mode;
use mazewalk_core::frame::{ContainerKind, Measure};
use mazewalk_core::solve::UNREACHED;
use mazewalk_core::{Geometry, Grid, Heading, Maze, Rule};

/// The search can take for ever, so its playback stops here.
pub const MOST_STEPS: usize = 50_000;

pub const RIGHT: Lesson = Lesson {
    id: "depth-first",
    modes: &[Mode::Turns],
    rules: &[Rule::WithinK],
    ending: Ending::Answer,
    twin_of: None,
    listing: listing!("depth-first"),
    record: |solved, order| DepthFirst::new(&solved.maze, order.ways(), false).recorded(),
};

pub const SKIPPING_EQUAL: Lesson = Lesson {
    id: "skip-equal",
    ending: Ending::Mistake,
    twin_of: Some(RIGHT.id),
    record: |solved, order| DepthFirst::new(&solved.maze, order.ways(), true).recorded(),
    ..RIGHT
};

struct Call {
    entry: Event,
    number: usize,
    tried: usize,
}

/// The search, an event at a time. It ends with `Found`, or back at the start.
pub struct DepthFirst<'a> {
    maze: &'a Maze,
    skips_equal: bool,
    order: [Heading; 4],
    stored: Vec<u32>,
    /// Open cells that are not on the current route.
    free: Grid,
    calls: Vec<Call>,
    /// How many events there have been.
    events: usize,
}

impl<'a> DepthFirst<'a> {
    pub fn new(maze: &'a Maze, order: [Heading; 4], skips_equal: bool) -> Self {
        let stored = vec![UNREACHED; maze.grid.area()];
        Self { maze, skips_equal, order, stored, free: maze.grid.clone(), calls: Vec::new(), events: 0 }
    }

    fn recorded(mut self) -> Box<dyn Recording> {
        let (measure, container) = (Measure::Turns, ContainerKind::Stack);
        let method = Method { measure, container, is_per_heading: false, is_mistaken: self.skips_equal };
        let events = self.by_ref().take(MOST_STEPS).collect();
        Events::recorded(method, events, !self.calls.is_empty())
    }

    fn visit(&mut self, arrival: Event) -> Event {
        let (Event { at, count: turns, .. }, end, k) = (arrival, self.maze.end, self.maze.turn_limit());
        let stored = &mut self.stored[self.maze.grid.index(at)];
        let kind = match () {
            () if *stored < turns => EventKind::SkippedLower,
            () if *stored == turns && self.skips_equal => EventKind::SkippedEqual,
            () if turns > k => EventKind::OverLimit,
            () if at == end => EventKind::Found,
            () if turns == k && at.row != end.row && at.col != end.col => EventKind::OffLine,
            () => EventKind::Entered,
        };
        let event = Event { kind, ..arrival };
        *stored = turns.min(*stored);
        if kind == EventKind::Entered {
            self.free.set(at, false);
            self.calls.push(Call { entry: event, number: self.events - 1, tried: 0 });
        } else if kind == EventKind::Found {
            self.calls.clear();
        }
        event
    }
}

impl Iterator for DepthFirst<'_> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.events = self.events.saturating_add(1);
        if self.events == 1 {
            return Some(self.visit(Event::start(EventKind::Entered, self.maze.start)));
        }
        let call = self.calls.last_mut()?;
        let (entry, number) = (call.entry, call.number);
        while let Some(&way) = self.order.get(call.tried) {
            call.tried += 1;
            if self.free.is_open(entry.at.step(way)) {
                return Some(self.visit(entry.onward(number, way, Measure::Turns)));
            }
        }
        self.calls.pop();
        self.free.set(entry.at, true);
        Some(entry.is(EventKind::Left))
    }
}
