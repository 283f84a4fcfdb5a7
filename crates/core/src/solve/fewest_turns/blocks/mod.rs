//! Rays from both ends on blocks of 16×16 cells, which SIMD moves for little more than the cost of a tile.
//!
//! Each round casts rays from the corners that the round before found. The corners that it finds need one turn more.

mod cast;
mod cells;
mod lanes;
mod search;
mod table;
mod trace;

use super::legs::{round_one_corner, route_of};
use crate::maze::Maze;
use crate::route::{Outcome, Route};
use crate::solve::pile::Pile;
use search::{Meeting, meet};
use table::BlockLayout;
use trace::Trace;

pub fn on_blocks(maze: &Maze) -> Route {
    if let Some(route) = round_one_corner(maze) {
        return route;
    }
    let layout = BlockLayout::of(&maze.grid);
    let blocks = &mut layout.table(&maze.grid);
    let Some(Meeting { cell, forward, backward, forward_is_vertical }) = meet(layout, blocks, maze.start, maze.end)
    else {
        return Route::failed(Outcome::Unreachable);
    };
    let trace = Trace { layout, blocks };
    let mut legs = Pile::new();
    trace.add_legs(forward, cell, forward_is_vertical, maze.start, &mut legs);
    legs.as_mut_slice().reverse();
    legs.as_mut_slice().iter_mut().for_each(|leg| leg.heading = leg.heading.reversed());
    trace.add_legs(backward, cell, !forward_is_vertical, maze.end, &mut legs);
    route_of(legs.as_mut_slice())
}
