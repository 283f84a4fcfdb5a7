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

/// The searches that keep one count of turns per cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Counting {
    WriteUp,
    /// Without the write-up's rule that drops a branch out of line with the end.
    DepthFirst,
    BreadthFirst,
}

impl Counting {
    pub const ALL: [Self; 3] = [Self::WriteUp, Self::DepthFirst, Self::BreadthFirst];
}

pub fn skips_equal(maze: &Maze, order: [Heading; 4], counting: Counting) -> bool {
    if counting == Counting::WriteUp {
        return DepthFirst::new(maze, true).trying(order).any(|event| event.kind == EventKind::Found);
    }
    let mut stored = vec![maze.turn_limit().saturating_add(1); maze.grid.area()];
    let enters = |at, turns| {
        let before = stored[maze.grid.index(at)];
        stored[maze.grid.index(at)] = before.min(turns);
        turns < before
    };
    search(maze, order, counting == Counting::DepthFirst, enters)
}

/// A search by single moves, in which `enters` decides on each open cell that is come to with so many turns.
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
        waiting.extend(order.map(|way| (at.step(way), Some(way), turns + u32::from(by.is_some_and(|by| by != way)))));
    }
    false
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

pub fn one_visit(maze: &Maze, order: [Heading; 4], marking: Marking) -> bool {
    let mut visited = vec![false; maze.grid.area()];
    search(maze, order, marking == Marking::DepthFirst, |at, turns| {
        (turns <= maze.turn_limit() || marking == Marking::BreadthFirstAlways)
            && !std::mem::replace(&mut visited[maze.grid.index(at)], true)
    })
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
