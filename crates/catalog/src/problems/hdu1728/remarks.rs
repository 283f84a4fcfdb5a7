//! Remarks on wrong answers to HDU 1728.

use super::rules::LIMITS;
use crate::problems::remark::{MazeKind, Remark};
use mazewalk_core::Maze;
use mazewalk_core::solve::fewest_turns;
use std::cmp::Ordering;

pub const KINDS: &[MazeKind] = &[
    (Remark { id: "same-cell", english: "when start equals end" }, |maze| maze.start == maze.end),
    (Remark { id: "no-route", english: "when there is no route at all" }, |maze| !fewest_turns(maze).arrives()),
    (Remark { id: "most-turns", english: "when k is 10" }, |maze| maze.turn_limit() == *LIMITS.end()),
    (Remark { id: "one-line", english: "in a maze of one row or one column" }, |maze| {
        maze.grid.rows().min(maze.grid.cols()) == 1
    }),
    (Remark { id: "exactly-k", english: "when exactly k turns are needed" }, |maze| {
        turns_needed(maze) == Some(maze.turn_limit())
    }),
    (Remark { id: "one-over-k", english: "when k + 1 turns are needed" }, |maze| {
        turns_needed(maze) == maze.turn_limit().checked_add(1)
    }),
];

fn turns_needed(maze: &Maze) -> Option<u32> {
    let route = fewest_turns(maze);
    route.arrives().then_some(route.turns)
}

/// A yes-or-no question has only one wrong answer, so the remark depends on the maze alone.
pub fn on(maze: &Maze) -> Remark {
    match turns_needed(maze).map(|turns| turns.cmp(&maze.turn_limit())) {
        _ if maze.start == maze.end => Remark { id: "here-same-cell", english: "here the start is the end" },
        None => Remark { id: "here-no-route", english: "here no route leads to the end at all" },
        Some(Ordering::Greater) => Remark { id: "here-over-k", english: "here every route needs more than k turns" },
        Some(Ordering::Equal) => Remark { id: "here-exactly-k", english: "here the best route has exactly k turns" },
        Some(Ordering::Less) => Remark { id: "here-under-k", english: "here the best route has fewer than k turns" },
    }
}
