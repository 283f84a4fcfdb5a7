//! The depth-first search for a route within k turns that write-ups usually give. It is here to be watched; no answer depends on it.

use super::fact::{EventKind, Fact};
use super::lesson::{Lesson, Moment, Recording, SolvedMaze};
use crate::view::Mode;
use mazewalk_core::frame::{DrawnRoute, Focus, Frame, Pen, Shading, Values};
use mazewalk_core::solve::UNREACHED;
use mazewalk_core::{Cell, Geometry, Grid, Heading, Maze, Rule};

/// The search can take for ever, so its playback stops here.
pub const MOST_STEPS: usize = 50_000;
const ORDER: [Heading; 4] = [Heading::South, Heading::North, Heading::East, Heading::West];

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

    pub fn trying(self, order: [Heading; 4]) -> Self {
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

pub struct DepthFirstLesson {
    skips_equal: bool,
}

pub const RIGHT: DepthFirstLesson = DepthFirstLesson { skips_equal: false };
pub const SKIPPING_EQUAL: DepthFirstLesson = DepthFirstLesson { skips_equal: true };

impl Lesson for DepthFirstLesson {
    fn id(&self) -> &'static str {
        if self.skips_equal { "skip-equal" } else { "depth-first" }
    }

    fn modes(&self) -> &'static [Mode] {
        &[Mode::Turns]
    }

    fn rules(&self) -> &'static [Rule] {
        &[Rule::FewestTurns]
    }

    fn mistaken_twin_of(&self) -> Option<&'static str> {
        self.skips_equal.then(|| RIGHT.id())
    }

    fn record(&self, solved: &SolvedMaze) -> Box<dyn Recording> {
        Box::new(Events(DepthFirst::new(&solved.maze, self.skips_equal).take(MOST_STEPS).collect()))
    }
}

/// A step is an event. A search that does not find the end has one more, which says so.
struct Events(Vec<Event>);

impl Recording for Events {
    fn last_step(&self, _: &SolvedMaze) -> u32 {
        self.0.len() as u32 - u32::from(self.0.last().is_some_and(|event| event.kind == EventKind::Found))
    }

    fn moment<'a>(&'a self, SolvedMaze { maze, routes, .. }: &'a SolvedMaze, step: u32) -> Moment<'a> {
        let events = &self.0;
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
        let (pen, values) = (Pen::of(Rule::WithinK), Values::PerCell(values.into()));
        let shading = Some(Shading { ink: pen.ink, values, tinted: k.min(UNREACHED - 1), numbered: UNREACHED - 1 });
        let mut frame = Frame { shading, routes: vec![DrawnRoute::new(pen, maze.start, moves)], ..Frame::default() };
        let fact = match events.get(step as usize) {
            Some(&Event { kind, at, turns, stored, .. }) => {
                let rejected = !matches!(kind, EventKind::Entered | EventKind::Found | EventKind::Left);
                frame.subject = Some(at);
                frame.focus = Some(Focus { at, rejected });
                Fact::Searched { event: kind, at, turns, stored }
            }
            None if events.last().is_some_and(|event| event.at == maze.start) => Fact::Exhausted {
                wrong: routes.get(Rule::FewestTurns).is_some_and(|route| route.arrives() && route.turns <= k),
            },
            None => Fact::Capped { steps: events.len() as u32 },
        };
        Moment { frame, facts: vec![fact] }
    }
}
