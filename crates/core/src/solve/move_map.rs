use crate::cell::{Cell, Geometry, Heading};
use crate::grid::Grid;
use std::collections::VecDeque;

/// The value, in a per-cell map, of a wall or of a cell that the search never reached.
pub const UNREACHED: u32 = u32::MAX;

/// The fewest moves to each cell, in reading order.
pub fn move_map(grid: &Grid, from: Cell) -> Vec<u32> {
    let mut moves = vec![UNREACHED; grid.area()];
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((at, count)) = queue.pop_front() {
        if grid.is_open(at) && moves[grid.index(at)] == UNREACHED {
            moves[grid.index(at)] = count;
            queue.extend(Heading::ALL.map(|direction| (at.step(direction), count + 1)));
        }
    }
    moves
}
