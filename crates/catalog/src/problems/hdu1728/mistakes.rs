//! Models of the known mistakes in solutions to HDU 1728.

use super::rules::line;
use crate::lessons::EventKind;
use crate::lessons::depth_first::DepthFirst;
use crate::problems::mistake::{Mistake, ORDERS, order};
use mazewalk_core::solve::can_reach_within;
use mazewalk_core::{Cell, Geometry, Heading, Maze};
use std::collections::VecDeque;

pub const ALL: &[Mistake] = &[AXES_EXCHANGED, SKIPS_EQUAL, ONE_VISIT, RAY_STOPS, FIRST_MOVE_COUNTS, FEWER_THAN_K];

const AXES_EXCHANGED: Mistake = Mistake {
    id: "axes-exchanged",
    name: "x and y exchanged",
    advice: "In “k x1 y1 x2 y2”, x is the column and y is the row.",
    example: "1 3 3 .*. .*. ... 1 1 1 3 1",
    lesson: None,
    variants: 2,
    answer: |maze, variant| line(axes_exchanged(maze, variant == 1)),
};

pub const SKIPS_EQUAL: Mistake = Mistake {
    id: "skips-equal",
    name: "equal counts skipped",
    advice: "Two routes can reach a cell with equal turns but different headings, and only one may go on \
             without turning. Skip a cell only when its stored count is lower.",
    example: "1 3 3 ... ... *.. 1 1 1 2 3",
    lesson: Some("skip-equal"),
    variants: 3 * ORDERS,
    answer: |maze, variant| line(skips_equal(maze, order(variant), CountingSearch::ALL[variant / ORDERS])),
};

pub const ONE_VISIT: Mistake = Mistake {
    id: "one-visit",
    name: "one visited flag per cell",
    advice: "The first route to a cell may not have the best turns and heading. Keep the fewest turns for \
             each cell and heading.",
    example: "1 2 3 ..* ... 1 1 1 3 2",
    lesson: Some("one-flag"),
    variants: 3 * ORDERS,
    answer: |maze, variant| line(one_visit(maze, order(variant), FlagPolicy::ALL[variant / ORDERS])),
};

pub const RAY_STOPS: Mistake = Mistake {
    id: "ray-stops",
    name: "a ray stops at a visited cell",
    advice: "Cells beyond it may still be new. Pass over visited cells, and stop only at a wall.",
    example: "1 3 3 ..* ... *.* 1 1 1 3 2",
    lesson: None,
    variants: ORDERS,
    answer: |maze, variant| line(ray_stops(maze, order(variant))),
};

pub const FIRST_MOVE_COUNTS: Mistake = Mistake {
    id: "first-move-counts",
    name: "the first move counted as a turn",
    advice: "The first heading is free, so a straight route has 0 turns.",
    example: "1 2 2 .. *. 1 1 1 2 2",
    lesson: None,
    variants: 1,
    answer: |maze, _| line(maze.start == maze.end || fewer_than_k(maze)),
};

/// This mistake differs from `FIRST_MOVE_COUNTS` only for k = 0, which the judge never sends.
const FEWER_THAN_K: Mistake = Mistake {
    id: "fewer-than-k",
    name: "fewer than k in place of at most k",
    advice: "A route with exactly k turns is allowed.",
    example: "1 2 2 .. *. 1 1 1 2 2",
    lesson: None,
    variants: 1,
    answer: |maze, _| line(fewer_than_k(maze)),
};

/// Exchanged points may lie on walls. Some programs set out from a wall, and others say no.
fn axes_exchanged(maze: &Maze, leaves_walls: bool) -> bool {
    let start = maze.start.transposed();
    let end = maze.end.transposed();
    let can_start = if leaves_walls { maze.grid.contains(start) } else { maze.grid.is_open(start) };
    leaves_walls && start == end
        || can_start
            && maze.grid.is_open(end)
            && can_reach_within(&Maze::new(maze.grid.clone(), start, end), maze.turn_limit())
}

/// The searches that keep one count of turns per cell.
#[derive(Clone, Copy, PartialEq)]
enum CountingSearch {
    WriteUp,
    /// The write-up's search without its pruning of cells that are not in line with the end.
    DepthFirst,
    BreadthFirst,
}

impl CountingSearch {
    const ALL: [Self; 3] = [Self::WriteUp, Self::DepthFirst, Self::BreadthFirst];
}

fn skips_equal(maze: &Maze, order: [Heading; 4], counting: CountingSearch) -> bool {
    if counting == CountingSearch::WriteUp {
        return DepthFirst::new(maze, order, true).any(|event| event.kind == EventKind::Found);
    }
    let mut stored = vec![maze.turn_limit().saturating_add(1); maze.grid.area()];
    let enters = |at, turns| {
        let before = stored[maze.grid.index(at)];
        stored[maze.grid.index(at)] = before.min(turns);
        turns < before
    };
    search(maze, order, counting == CountingSearch::DepthFirst, enters)
}

/// Searches by single moves. `enters` decides whether to enter an open cell reached with a given number of turns.
fn search(maze: &Maze, mut order: [Heading; 4], is_deep: bool, mut enters: impl FnMut(Cell, u32) -> bool) -> bool {
    let mut waiting = VecDeque::<(Cell, Option<Heading>, u32)>::from([(maze.start, None, 0)]);
    if is_deep {
        order.reverse();
    }
    while let Some((at, by, turns)) = if is_deep { waiting.pop_back() } else { waiting.pop_front() } {
        if !maze.grid.is_open(at) || !enters(at, turns) {
            continue;
        }
        if at == maze.end {
            return turns <= maze.turn_limit();
        }
        waiting.extend(order.map(|direction| {
            (at.step(direction), Some(direction), turns + u32::from(by.is_some_and(|by| by != direction)))
        }));
    }
    false
}

fn fewer_than_k(maze: &Maze) -> bool {
    maze.turn_limit().checked_sub(1).is_some_and(|k| can_reach_within(maze, k))
}

/// When a search sets a cell's flag.
#[derive(Clone, Copy, PartialEq)]
enum FlagPolicy {
    BreadthFirstWithinK,
    BreadthFirstAlways,
    DepthFirst,
}

impl FlagPolicy {
    const ALL: [Self; 3] = [Self::BreadthFirstWithinK, Self::BreadthFirstAlways, Self::DepthFirst];
}

fn one_visit(maze: &Maze, order: [Heading; 4], marking: FlagPolicy) -> bool {
    let mut visited = vec![false; maze.grid.area()];
    search(maze, order, marking == FlagPolicy::DepthFirst, |at, turns| {
        (turns <= maze.turn_limit() || marking == FlagPolicy::BreadthFirstAlways)
            && !std::mem::replace(&mut visited[maze.grid.index(at)], true)
    })
}

fn ray_stops(maze: &Maze, order: [Heading; 4]) -> bool {
    let mut unvisited = maze.grid.clone();
    unvisited.set(maze.start, false);
    let mut waiting = VecDeque::from([(maze.start, 0)]);
    while let Some((from, turns)) = waiting.pop_front().filter(|&(_, turns)| turns <= maze.turn_limit()) {
        for direction in order {
            let mut at = from.step(direction);
            while unvisited.is_open(at) {
                unvisited.set(at, false);
                waiting.push_back((at, turns + 1));
                at = at.step(direction);
            }
        }
    }
    !unvisited.is_open(maze.end)
}
