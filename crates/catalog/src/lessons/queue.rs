//! Lessons on queue-based searches. Each step takes a cell from the front or tries one open neighbour.

use super::events::{MAX_EVENTS, SearchEvent, SearchEvents, SearchMethod};
use super::fact::EventKind;
use super::lesson::{Lesson, LessonEnding, Playback, SolvedMaze, StepUnit};
use super::listing::listing;
use super::order::Order;
use crate::mode::Mode;
use mazewalk_core::Rule;
use mazewalk_core::frame::{ContainerKind, Measure};
use mazewalk_core::solve::UNREACHED;
use std::collections::VecDeque;

const BY_MOVES: SearchMethod = SearchMethod {
    measure: Measure::Moves,
    container: ContainerKind::Queue,
    is_per_heading: false,
    is_mistaken: false,
};

/// Breadth-first search.
pub const QUEUE: Lesson = Lesson {
    id: "queue",
    modes: &[Mode::Follow, Mode::Shortest],
    rules: &[Rule::Shortest],
    ending: LessonEnding::AnswerOverCounts,
    unit: StepUnit::Neighbour,
    twin_of: None,
    listing: listing!("queue"),
    record: |solved, order| search(solved, order, BY_MOVES),
};

/// A 0-1 search over cell and heading: going straight on is free, and so goes to the front.
pub const HEADINGS: Lesson = Lesson {
    id: "headings",
    modes: &[Mode::Turns],
    rules: &[Rule::WithinK],
    listing: listing!("headings"),
    record: |solved, order| {
        let measure = Measure::Turns;
        let container = ContainerKind::Deque;
        search(solved, order, SearchMethod { measure, container, is_per_heading: true, is_mistaken: false })
    },
    ..QUEUE
};

/// Breadth-first search that counts turns, but flags a cell whatever the heading.
pub const ONE_FLAG: Lesson = Lesson {
    id: "one-flag",
    ending: LessonEnding::Mistake,
    listing: listing!("one-flag"),
    record: |solved, order| {
        search(solved, order, SearchMethod { measure: Measure::Turns, is_mistaken: true, ..BY_MOVES })
    },
    ..HEADINGS
};

fn search(SolvedMaze { maze, .. }: &SolvedMaze, order: Order, method: SearchMethod) -> Box<dyn Playback> {
    let grid = &maze.grid;
    let counts_turns = method.measure == Measure::Turns;
    let mut events = vec![SearchEvent::start(EventKind::Begun, maze.start)];
    let mut waiting = VecDeque::from([0]);
    let mut best = vec![UNREACHED; grid.area() * 4];
    let slots = if method.is_per_heading { 4 } else { 1 };
    if !method.is_per_heading {
        best[grid.index(maze.start)] = 0;
    }
    while let Some(number) = waiting.front().copied().filter(|_| events.len() < MAX_EVENTS) {
        waiting.pop_front();
        let from: SearchEvent = events[number];
        if from.at == maze.end {
            events.push(from.is(EventKind::Found));
            waiting.clear();
            break;
        }
        events.push(from.is(EventKind::Taken));
        for direction in order.directions() {
            let to = from.onward(number, direction, method.measure);
            if !grid.is_open(to.at) || counts_turns && from.facing == Some(direction.reversed()) {
                continue;
            }
            let stored = &mut best[grid.index(to.at) * slots + direction as usize % slots];
            let kind = match () {
                () if counts_turns && to.count > maze.turn_limit() => EventKind::OverLimit,
                () if method.is_per_heading && *stored <= to.count => EventKind::NoBetter,
                () if method.is_per_heading && to.count == from.count => EventKind::AddedFirst,
                () if !method.is_per_heading && *stored != UNREACHED => EventKind::Seen,
                () => EventKind::Added,
            };
            match kind {
                EventKind::Added => waiting.push_back(events.len()),
                EventKind::AddedFirst => waiting.push_front(events.len()),
                _ => {}
            }
            if !kind.is_rejection() {
                *stored = to.count;
            }
            events.push(to.is(kind));
        }
    }
    SearchEvents::recorded(method, events, !waiting.is_empty())
}
