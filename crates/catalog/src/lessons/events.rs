//! Playback of a search recorded as events. Each event is a step, and a final step may give the conclusion.

use super::fact::{EventKind, Fact};
use super::lesson::{LessonStep, Playback, SolvedMaze};
use mazewalk_core::frame::{
    Container, ContainerKind, DrawnRoute, Focus, Frame, Measure, Role, Shading, Values, Waiting,
};
use mazewalk_core::solve::UNREACHED;
use mazewalk_core::{Cell, Geometry, Heading, Rule};
use std::collections::VecDeque;

/// Enough for any search that enters each cell of a 100×100 maze once from each side.
pub const MAX_EVENTS: usize = 250_000;

#[derive(Clone, Copy, Debug)]
pub struct SearchEvent {
    pub kind: EventKind,
    pub at: Cell,
    /// The move that leads to `at`; the start has none.
    pub facing: Option<Heading>,
    /// The moves or turns taken to reach `at`.
    pub count: u32,
    /// The index of an event for the previous cell on the route.
    pub parent: u32,
    /// Whether the search writes the count to its table, if the table has no lower one.
    pub is_stored: bool,
}

impl SearchEvent {
    pub fn start(kind: EventKind, at: Cell) -> Self {
        Self { kind, at, facing: None, count: 0, parent: 0, is_stored: true }
    }

    /// Returns the event one move on from this one, whose index is `own_index`.
    pub fn onward(self, own_index: usize, direction: Heading, measure: Measure) -> Self {
        let cost = measure == Measure::Moves || self.facing.is_some_and(|facing| facing != direction);
        Self {
            at: self.at.step(direction),
            facing: Some(direction),
            count: self.count + u32::from(cost),
            parent: own_index as u32,
            ..self
        }
    }

    /// Sets the event's kind. A rejected cell is not stored.
    pub fn is(self, kind: EventKind) -> Self {
        Self { kind, is_stored: !kind.is_rejection(), ..self }
    }
}

#[derive(Clone, Copy)]
pub struct SearchMethod {
    pub measure: Measure,
    pub container: ContainerKind,
    /// Whether the table has a count for each cell and heading.
    pub is_per_heading: bool,
    pub is_mistaken: bool,
}

pub struct SearchEvents {
    method: SearchMethod,
    events: Vec<SearchEvent>,
    /// Whether the recording stopped before the search finished.
    is_capped: bool,
    /// The highest count, so that the tints keep one scale from step to step.
    highest: u32,
}

/// The search's state after some events.
struct SearchMemory {
    /// One count per cell, or four.
    table: Vec<u32>,
    waiting: VecDeque<Waiting>,
    seen: u32,
}

impl SearchEvents {
    pub fn recorded(method: SearchMethod, events: Vec<SearchEvent>, is_capped: bool) -> Box<dyn Playback> {
        let highest = events.iter().fold(0, |highest, event| event.count.max(highest));
        Box::new(Self { method, events, is_capped, highest })
    }

    fn found(&self) -> Option<&SearchEvent> {
        self.events.last().filter(|event| event.kind == EventKind::Found)
    }

    fn moves_to<'a>(&'a self, mut event: &'a SearchEvent) -> Vec<Heading> {
        let mut moves = Vec::new();
        while let Some(direction) = event.facing {
            moves.push(direction);
            event = &self.events[event.parent as usize];
        }
        moves.reverse();
        moves
    }

    #[inline(always)]
    fn slot(&self, solved: &SolvedMaze, event: &SearchEvent) -> Option<usize> {
        let index = solved.maze.grid.index(event.at);
        if self.method.is_per_heading {
            event.facing.map(|direction| index * 4 + direction as usize)
        } else {
            Some(index)
        }
    }

    fn replay(&self, solved: &SolvedMaze, events: &[SearchEvent]) -> SearchMemory {
        let grid = &solved.maze.grid;
        let is_stack = self.method.container == ContainerKind::Stack;
        let table = vec![UNREACHED; grid.area() * if self.method.is_per_heading { 4 } else { 1 }];
        let mut memory = SearchMemory { table, waiting: VecDeque::new(), seen: 0 };
        let mut is_seen = vec![false; grid.area()];
        for event in events {
            if !event.is_stored {
                continue;
            }
            memory.seen += u32::from(!std::mem::replace(&mut is_seen[grid.index(event.at)], true));
            if let Some(slot) = self.slot(solved, event) {
                memory.table[slot] = memory.table[slot].min(event.count);
            }
            let heading = event.facing.filter(|_| self.method.measure == Measure::Turns);
            let entry = Waiting { at: event.at, heading, value: event.count };
            match event.kind {
                EventKind::Taken | EventKind::Found if !is_stack => drop(memory.waiting.pop_front()),
                EventKind::Left => drop(memory.waiting.pop_back()),
                EventKind::AddedFirst => memory.waiting.push_front(entry),
                kind if kind.is_rejection() => {}
                _ => memory.waiting.push_back(entry),
            }
        }
        memory
    }

    /// Fills in an event's step: its cell, the route to it, and any earlier route to the same cell.
    fn describe_event(
        &self,
        solved: &SolvedMaze,
        step: usize,
        stored: u32,
        LessonStep { frame, facts, cue }: &mut LessonStep,
    ) {
        let event = &self.events[step];
        let measure = self.method.measure;
        let start = solved.maze.start;
        let SearchEvent { kind, at, facing, count, .. } = *event;
        let moves = self.moves_to(event);
        facts.push(Fact::Searched { event: kind, measure, at, facing, count, stored });
        // Pick the earlier route whose count is in the table, preferring one with the same heading.
        let rank = |other: &SearchEvent| (self.method.is_per_heading && other.facing != facing, other.count);
        let mut met: Option<&SearchEvent> = None;
        for other in &self.events[..step] {
            if other.at == at && other.is_stored && met.is_none_or(|best| rank(other) < rank(best)) {
                met = Some(other);
            }
        }
        let is_arriving = !matches!(kind, EventKind::Taken | EventKind::Left | EventKind::Found);
        let earlier = met.filter(|_| is_arriving).map(|met| self.moves_to(met)).unwrap_or_default();
        if let Some(&facing) = earlier.last().filter(|_| !moves.starts_with(&earlier)) {
            facts.push(Fact::Met { facing });
            frame.routes.push(DrawnRoute::new(Role::Earlier, start, earlier));
        }
        frame.routes.push(DrawnRoute::new(Role::Current, start, moves));
        frame.subject = Some(at);
        frame.focus = Some(Focus { at, rejected: kind.is_rejection() });
        *cue = kind.cue();
    }

    /// Fills in the step after the last event.
    fn conclude<'a>(&self, solved: &'a SolvedMaze, LessonStep { frame, facts, cue }: &mut LessonStep<'a>) {
        let measure = self.method.measure;
        let start = solved.maze.start;
        let found = self.found().map(|event| self.moves_to(event));
        *cue = if found.is_some() { "found" } else { "exhausted" };
        if self.is_capped {
            *cue = "";
            facts.push(Fact::Capped { steps: self.events.len() as u32 });
        } else if !self.method.is_mistaken {
            facts.push(Fact::Exhausted);
        }
        if self.method.is_mistaken {
            let rule = if measure == Measure::Moves { Rule::Shortest } else { Rule::WithinK };
            let best = solved.routes.get(rule).filter(|route| route.arrives());
            let squares = found.as_ref().map_or(0, |moves| moves.len() as u32 + 1);
            let truth = best.map_or(0, |route| route.squares);
            let right = if measure == Measure::Moves { squares == truth } else { (squares > 0) == (truth > 0) };
            if !self.is_capped {
                facts.push(Fact::Claimed { measure, squares, right });
            }
            facts.push(Fact::Corrected { measure, squares: truth });
            if let Some(best) = best.filter(|_| !right) {
                frame.routes.push(DrawnRoute::new(Role::Missed, start, &best.moves));
            }
            frame.routes.push(DrawnRoute::new(Role::Current, start, found.unwrap_or_default()));
        }
    }
}

impl Playback for SearchEvents {
    fn last_step(&self, _: &SolvedMaze) -> u32 {
        self.events.len() as u32 - u32::from(self.found().is_some() && !self.method.is_mistaken)
    }

    fn cells_seen(&self, solved: &SolvedMaze) -> Vec<u32> {
        let grid = &solved.maze.grid;
        let mut is_seen = vec![false; grid.area()];
        let mut seen = 0;
        let count = |event: &SearchEvent| {
            seen += u32::from(event.is_stored && !std::mem::replace(&mut is_seen[grid.index(event.at)], true));
            seen
        };
        self.events.iter().map(count).collect()
    }

    fn lesson_step<'a>(&'a self, solved: &'a SolvedMaze, step: u32) -> LessonStep<'a> {
        let step = step as usize;
        let SearchMethod { measure, container: kind, is_per_heading, .. } = self.method;
        let SearchMemory { table, waiting, seen } =
            self.replay(solved, &self.events[..self.events.len().min(step + 1)]);
        let mut lesson_step = LessonStep::default();
        match self.events.get(step) {
            Some(event) => self.describe_event(
                solved,
                step,
                self.slot(solved, event).map_or(0, |slot| table[slot]),
                &mut lesson_step,
            ),
            None => self.conclude(solved, &mut lesson_step),
        }
        let highest = self.highest;
        let tinted = if measure == Measure::Moves { highest } else { highest.min(solved.maze.turn_limit()) };
        let values = if is_per_heading { Values::PerHeading(table.into()) } else { Values::PerCell(table.into()) };
        lesson_step.frame = Frame {
            shading: Some(Shading { measure, values, tinted, numbered: highest, lowest: 0 }),
            container: Some(Container { kind, entries: waiting.into(), seen }),
            ..lesson_step.frame
        };
        lesson_step
    }
}
