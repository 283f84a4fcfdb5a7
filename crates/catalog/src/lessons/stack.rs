//! Plain depth-first search, whose stack is its route. It finds a route if there is one, but not the shortest.

use super::events::{MAX_EVENTS, SearchEvent, SearchEvents, SearchMethod};
use super::fact::EventKind;
use super::lesson::{Lesson, LessonEnding, Playback, SolvedMaze, StepUnit};
use super::listing::listing;
use super::order::Order;
use crate::mode::Mode;
use mazewalk_core::frame::{ContainerKind, Measure};
use mazewalk_core::{Geometry, Rule};

pub const STACK: Lesson = Lesson {
    id: "stack",
    modes: &[Mode::Follow, Mode::Shortest],
    rules: &[Rule::Shortest],
    ending: LessonEnding::Mistake,
    unit: StepUnit::Call,
    twin_of: None,
    listing: listing!("stack"),
    record: search,
};

fn search(SolvedMaze { maze, .. }: &SolvedMaze, order: Order) -> Box<dyn Playback> {
    let mut events = Vec::new();
    let mut stack = Vec::new();
    let mut unseen = maze.grid.clone();
    let mut next = SearchEvent::start(EventKind::Begun, maze.start);
    let is_capped = loop {
        if next.at == maze.end {
            events.push(next.is(EventKind::Found));
            break false;
        }
        if next.kind == EventKind::Left {
            stack.pop();
        } else {
            stack.push(events.len());
        }
        unseen.set(next.at, false);
        events.push(next);
        let Some(&top) = stack.last().filter(|_| events.len() < MAX_EVENTS) else { break !stack.is_empty() };
        let from = events[top];
        next = match order.directions().into_iter().find(|&direction| unseen.is_open(from.at.step(direction))) {
            Some(direction) => from.onward(top, direction, Measure::Moves).is(EventKind::Entered),
            None => from.is(EventKind::Left),
        };
    };
    let method = SearchMethod {
        measure: Measure::Moves,
        container: ContainerKind::Stack,
        is_per_heading: false,
        is_mistaken: true,
    };
    SearchEvents::recorded(method, events, is_capped)
}
