use super::UNREACHED;
use crate::cell::{Cell, Geometry, Heading};
use crate::grid::Grid;
use std::collections::VecDeque;

/// The fewest moves to each cell, in reading order.
pub fn move_map(grid: &Grid, from: Cell) -> Vec<u32> {
    let (mut moves, mut waiting) = (vec![UNREACHED; grid.area()], VecDeque::from([(from, 0)]));
    while let Some((at, count)) = waiting.pop_front() {
        if grid.is_open(at) && moves[grid.index(at)] == UNREACHED {
            moves[grid.index(at)] = count;
            waiting.extend(Heading::ALL.map(|way| (at.step(way), count + 1)));
        }
    }
    moves
}
