//! HDU 1728, solved wrongly on purpose.

use crate::cell::{Cell, Heading};
use crate::explain::{DepthFirst, EventKind};
use crate::maze::Maze;
use crate::solve::can_reach_within;
use std::collections::VecDeque;

/// Exchanged points may lie on walls. Some programs set out from a wall, and others say no.
pub fn axes_exchanged(maze: &Maze, leaves_walls: bool) -> bool {
    let (start, end) = (maze.start.transposed(), maze.end.transposed());
    let can_start = if leaves_walls { maze.grid.contains(start) } else { maze.grid.is_open(start) };
    leaves_walls && start == end
        || can_start
            && maze.grid.is_open(end)
            && can_reach_within(&Maze::new(maze.grid.clone(), start, end), maze.turn_limit())
}

pub fn skips_equal(maze: &Maze, order: [Heading; 4]) -> bool {
    DepthFirst::new(maze, true).trying(order).any(|event| event.kind == EventKind::Found)
}

pub fn fewer_than_k(maze: &Maze) -> bool {
    maze.turn_limit().checked_sub(1).is_some_and(|k| can_reach_within(maze, k))
}

/// When a search sets a cell's flag.
#[derive(Clone, Copy, PartialEq)]
pub enum Marking {
    BreadthFirstWithinK,
    BreadthFirstAlways,
    DepthFirst,
}

impl Marking {
    pub const ALL: [Self; 3] = [Self::BreadthFirstWithinK, Self::BreadthFirstAlways, Self::DepthFirst];
}

pub fn one_visit(maze: &Maze, mut order: [Heading; 4], marking: Marking) -> bool {
    let mut unvisited = maze.grid.clone();
    let mut waiting = VecDeque::<(Cell, Option<Heading>, u32)>::from([(maze.start, None, 0)]);
    let is_deep = marking == Marking::DepthFirst;
    if is_deep {
        order.reverse();
    }
    while let Some((at, by, turns)) = if is_deep { waiting.pop_back() } else { waiting.pop_front() } {
        if !unvisited.is_open(at) || turns > maze.turn_limit() && marking != Marking::BreadthFirstAlways {
            continue;
        }
        if at == maze.end {
            return turns <= maze.turn_limit();
        }
        unvisited.set(at, false);
        waiting.extend(order.map(|way| (at.step(way), Some(way), turns + u32::from(by.is_some_and(|by| by != way)))));
    }
    false
}

pub fn ray_stops(maze: &Maze, order: [Heading; 4]) -> bool {
    let mut unvisited = maze.grid.clone();
    unvisited.set(maze.start, false);
    let mut waiting = VecDeque::from([(maze.start, 0)]);
    while let Some((from, turns)) = waiting.pop_front().filter(|&(_, turns)| turns <= maze.turn_limit()) {
        for way in order {
            let mut at = from.step(way);
            while unvisited.is_open(at) {
                unvisited.set(at, false);
                waiting.push_back((at, turns + 1));
                at = at.step(way);
            }
        }
    }
    !unvisited.is_open(maze.end)
}
