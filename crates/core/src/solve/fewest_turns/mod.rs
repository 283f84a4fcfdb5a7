//! The route with fewest turns, by the method that suits the maze's size.

mod blocks;
mod legs;
mod on_tiles;

pub use blocks::on_blocks;
pub use on_tiles::{can_reach_within, on_tiles};

use super::tiles::SMALL_GRID_CELLS;
use crate::maze::Maze;
use crate::route::Route;

pub fn fewest_turns(maze: &Maze) -> Route {
    if maze.grid.area() > SMALL_GRID_CELLS {
        return on_blocks(maze);
    }
    on_tiles(maze)
}
