//! The route with fewest squares, by the method that suits the maze.

mod corridors;
mod steered;
mod waves;

pub use corridors::along_corridors;
pub use waves::in_waves;

use crate::maze::Maze;
use crate::route::Route;
use corridors::is_mostly_corridors;
use steered::steered;

/// A figure has room for one method only. Up to this many cells all builds use it, and so choose the same route.
const ALWAYS_STEERED_CELLS: usize = 4096;

pub fn shortest(maze: &Maze) -> Route {
    let (area, side) = (maze.grid.area(), maze.grid.rows().max(maze.grid.cols()));
    let found = if cfg!(figure) || area <= ALWAYS_STEERED_CELLS {
        steered(maze, u32::MAX)
    } else if is_mostly_corridors(&maze.grid) {
        along_corridors(maze, area / 4)
    } else {
        // A route that must often move away from the end is one that steering misleads.
        steered(maze, 8 + side / 16)
    };
    found.unwrap_or_else(|| if cfg!(figure) { unreachable!() } else { in_waves(maze) })
}
