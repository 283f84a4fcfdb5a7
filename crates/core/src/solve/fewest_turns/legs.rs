//! A route as its straight legs.

use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Geometry, Heading};
use crate::maze::Maze;
use crate::route::{Outcome, Route};

#[derive(Clone, Copy)]
pub struct Leg {
    pub heading: Heading,
    pub length: u32,
}

impl Leg {
    /// The cells must be in line.
    pub fn between(from: Cell, to: Cell) -> Self {
        let heading = match (from.row == to.row, from.col < to.col, from.row < to.row) {
            (true, true, _) => East,
            (true, false, _) => West,
            (false, _, true) => South,
            (false, _, false) => North,
        };
        Self { heading, length: from.distance(to) }
    }

    fn is_clear(self, maze: &Maze, mut at: Cell) -> bool {
        for _ in 0..self.length {
            at = at.step(self.heading);
            if !maze.grid.is_open(at) {
                return false;
            }
        }
        true
    }
}

/// A route of one turn or none. Only two are possible, and trying them costs less than setting up a search.
pub fn round_one_corner(maze: &Maze) -> Option<Route> {
    let Maze { start, end, .. } = *maze;
    [Cell::new(start.row, end.col), Cell::new(end.row, start.col)].into_iter().find_map(|corner| {
        let [first, second] = [Leg::between(start, corner), Leg::between(corner, end)];
        (first.is_clear(maze, start) && second.is_clear(maze, corner)).then(|| route_of(&[first, second]))
    })
}

pub fn route_of(legs: &[Leg]) -> Route {
    // Moves are written sixteen at a time, as a fill of a few costs a call. The next leg overwrites the excess.
    const RUNS: [[Heading; 16]; 4] = [[North; 16], [East; 16], [South; 16], [West; 16]];
    let (mut length, mut stretches) = (0, 0_u32);
    for leg in legs {
        (length, stretches) = (length + leg.length, stretches + u32::from(leg.length > 0));
    }
    let mut moves = [North].repeat(length as usize + 16);
    let (room, mut done) = (moves.as_mut_slice(), 0);
    for leg in legs {
        let end = done + leg.length as usize;
        while done < end {
            if let Some(run) = room.split_at_mut_checked(done).and_then(|(_, rest)| rest.first_chunk_mut()) {
                *run = RUNS[leg.heading as usize];
            }
            done += 16;
        }
        done = end;
    }
    moves.truncate(length as usize);
    Route {
        outcome: Outcome::Reached,
        moves,
        squares: length + 1,
        turns: stretches.saturating_sub(1),
        approximate: false,
    }
}
