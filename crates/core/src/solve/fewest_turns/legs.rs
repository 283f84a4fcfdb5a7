//! A route as its straight legs.

use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Geometry, Heading};
use crate::grid::Grid;
use crate::maze::Maze;
use crate::route::{Outcome, Route};
use crate::solve::tiles::FIRST_COLUMN;

#[derive(Clone, Copy)]
pub struct Leg {
    pub heading: Heading,
    pub length: u32,
}

impl Leg {
    /// The two cells must share a row or a column.
    pub fn between(from: Cell, to: Cell) -> Self {
        let heading = match (from.row == to.row, from.col < to.col, from.row < to.row) {
            (true, true, _) => East,
            (true, false, _) => West,
            (false, _, true) => South,
            (false, _, false) => North,
        };
        Self { heading, length: from.distance(to) }
    }
}

/// Whether two cells in one row or column, and all cells between them, are open.
fn is_clear(grid: &Grid, one: Cell, other: Cell) -> bool {
    let top = one.row.min(other.row);
    let bottom = one.row.max(other.row);
    let left = one.col.min(other.col);
    let right = one.col.max(other.col);
    if top == bottom {
        (left / 8..right / 8 + 1).all(|col| {
            let wanted = u8::MAX << left.saturating_sub(col * 8) & u8::MAX >> (col * 8 + 7).saturating_sub(right);
            grid.byte(top, col) & wanted == wanted
        })
    } else {
        (top / 8..bottom / 8 + 1).all(|row| {
            let column = FIRST_COLUMN << (left % 8);
            let wanted =
                column << (8 * top.saturating_sub(row * 8)) & column >> (8 * (row * 8 + 7).saturating_sub(bottom));
            grid.tile(row, left / 8) & wanted == wanted
        })
    }
}

/// Finds a route with at most one turn. Only two are possible, and trying them costs less than setting up a search.
pub fn route_with_one_turn(maze: &Maze) -> Option<Route> {
    let Maze { start, end, .. } = *maze;
    [Cell::new(start.row, end.col), Cell::new(end.row, start.col)].into_iter().find_map(|corner| {
        (is_clear(&maze.grid, start, corner) && is_clear(&maze.grid, corner, end))
            .then(|| route_of(&[Leg::between(start, corner), Leg::between(corner, end)]))
    })
}

pub fn route_of(legs: &[Leg]) -> Route {
    // Moves are written sixteen at a time, because even a short `fill` costs a call. The next leg overwrites the
    // excess.
    const RUNS: [[Heading; 16]; 4] = [[North; 16], [East; 16], [South; 16], [West; 16]];
    let mut length = 0;
    let mut leg_count = 0_u32;
    for leg in legs {
        length += leg.length;
        leg_count += u32::from(leg.length > 0);
    }
    let mut moves = [North].repeat(length as usize + 16);
    let buffer = moves.as_mut_slice();
    let mut done = 0;
    for leg in legs {
        let end = done + leg.length as usize;
        while done < end {
            if let Some(run) = buffer.split_at_mut_checked(done).and_then(|(_, rest)| rest.first_chunk_mut()) {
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
        turns: leg_count.saturating_sub(1),
        approximate: false,
    }
}
