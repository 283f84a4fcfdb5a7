//! Bidirectional ray search on blocks of 16×16 cells, which SIMD moves for little more than the cost of an 8×8 tile.
//!
//! Each round casts rays from the corners that the previous round found. The new corners need one more turn.

mod cast;
mod cells;
mod lanes;
mod search;
mod table;
mod trace;

use super::legs::{route_of, route_with_one_turn};
use crate::maze::Maze;
use crate::route::{Outcome, Route};
use crate::solve::push_buffer::PushBuffer;
use search::{Meeting, meet};
use table::BlockLayout;
use trace::Trace;

pub fn on_blocks(maze: &Maze) -> Route {
    if let Some(route) = route_with_one_turn(maze) {
        return route;
    }
    let layout = BlockLayout::of(&maze.grid);
    let blocks = &mut layout.table(&maze.grid);
    let Some(Meeting { cell, forward, backward, forward_is_vertical }) = meet(layout, blocks, maze.start, maze.end)
    else {
        return Route::failed(Outcome::Unreachable);
    };
    let trace = Trace { layout, blocks };
    let mut legs = PushBuffer::new();
    trace.add_legs(forward, cell, forward_is_vertical, maze.start, &mut legs);
    legs.as_mut_slice().reverse();
    legs.as_mut_slice().iter_mut().for_each(|leg| leg.heading = leg.heading.reversed());
    trace.add_legs(backward, cell, !forward_is_vertical, maze.end, &mut legs);
    route_of(legs.as_mut_slice())
}
