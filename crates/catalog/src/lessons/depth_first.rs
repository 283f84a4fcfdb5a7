//! The depth-first search for a route within k turns that write-ups usually give. It exists for playback, and no answer
//! depends on it.

use super::events::{SearchEvent, SearchEvents, SearchMethod};
use super::fact::EventKind;
use super::lesson::{Lesson, LessonEnding, Playback, StepUnit};
use super::listing::listing;
use crate::mode::Mode;
use mazewalk_core::frame::{ContainerKind, Measure};
use mazewalk_core::solve::UNREACHED;
use mazewalk_core::{Geometry, Grid, Heading, Maze, Rule};

/// Playback stops after this many steps, because the search can take extremely long.
pub const MAX_STEPS: usize = 50_000;

pub const RIGHT: Lesson = Lesson {
    id: "depth-first",
    modes: &[Mode::Turns],
    rules: &[Rule::WithinK],
    ending: LessonEnding::Answer,
    unit: StepUnit::Call,
    twin_of: None,
    listing: listing!("depth-first"),
    record: |solved, order| DepthFirst::new(&solved.maze, order.directions(), false).recorded(),
};

pub const SKIPPING_EQUAL: Lesson = Lesson {
    id: "skip-equal",
    ending: LessonEnding::Mistake,
    twin_of: Some(RIGHT.id),
    record: |solved, order| DepthFirst::new(&solved.maze, order.directions(), true).recorded(),
    ..RIGHT
};

struct SearchCall {
    entry: SearchEvent,
    number: usize,
    tried: usize,
}

/// The search as an iterator of events. It ends with `EventKind::Found`, or on leaving the start.
pub struct DepthFirst<'a> {
    maze: &'a Maze,
    skips_equal: bool,
    order: [Heading; 4],
    stored: Vec<u32>,
    /// Open cells that are not on the current route.
    free: Grid,
    calls: Vec<SearchCall>,
    /// The number of events so far.
    events: usize,
}

impl<'a> DepthFirst<'a> {
    pub fn new(maze: &'a Maze, order: [Heading; 4], skips_equal: bool) -> Self {
        let stored = vec![UNREACHED; maze.grid.area()];
        Self { maze, skips_equal, order, stored, free: maze.grid.clone(), calls: Vec::new(), events: 0 }
    }

    fn recorded(mut self) -> Box<dyn Playback> {
        let measure = Measure::Turns;
        let container = ContainerKind::Stack;
        let method = SearchMethod { measure, container, is_per_heading: false, is_mistaken: self.skips_equal };
        let events = self.by_ref().take(MAX_STEPS).collect();
        SearchEvents::recorded(method, events, !self.calls.is_empty())
    }

    fn visit(&mut self, arrival: SearchEvent) -> SearchEvent {
        let SearchEvent { at, count: turns, .. } = arrival;
        let end = self.maze.end;
        let k = self.maze.turn_limit();
        let stored = &mut self.stored[self.maze.grid.index(at)];
        let kind = match () {
            () if *stored < turns => EventKind::SkippedLower,
            () if *stored == turns && self.skips_equal => EventKind::SkippedEqual,
            () if turns > k => EventKind::OverLimit,
            () if at == end => EventKind::Found,
            () if turns == k && at.row != end.row && at.col != end.col => EventKind::OffLine,
            () => EventKind::Entered,
        };
        let event = SearchEvent { kind, ..arrival };
        *stored = turns.min(*stored);
        if kind == EventKind::Entered {
            self.free.set(at, false);
            self.calls.push(SearchCall { entry: event, number: self.events - 1, tried: 0 });
        } else if kind == EventKind::Found {
            self.calls.clear();
        }
        event
    }
}

impl Iterator for DepthFirst<'_> {
    type Item = SearchEvent;

    fn next(&mut self) -> Option<SearchEvent> {
        self.events = self.events.saturating_add(1);
        if self.events == 1 {
            return Some(self.visit(SearchEvent::start(EventKind::Entered, self.maze.start)));
        }
        let call = self.calls.last_mut()?;
        let entry = call.entry;
        let number = call.number;
        while let Some(&direction) = self.order.get(call.tried) {
            call.tried += 1;
            if self.free.is_open(entry.at.step(direction)) {
                return Some(self.visit(entry.onward(number, direction, Measure::Turns)));
            }
        }
        self.calls.pop();
        self.free.set(entry.at, true);
        Some(entry.is(EventKind::Left))
    }
}
