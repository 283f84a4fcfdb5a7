//! The route with fewest squares, by the method that suits the maze.

mod corridors;
mod hadlock;
mod terrain;
mod waves;

pub use corridors::along_corridors;
pub use waves::in_waves;

use super::tiles::SMALL_GRID_CELLS;
use crate::maze::Maze;
use crate::route::Route;
use hadlock::{SearchBudget, hadlock};
use terrain::{Terrain, terrain_of};

pub fn shortest(maze: &Maze) -> Route {
    let area = maze.grid.area();
    let side = maze.grid.rows().max(maze.grid.cols()) as usize;
    if area <= SMALL_GRID_CELLS {
        return hadlock(maze, SearchBudget { rounds: usize::MAX, floods: usize::MAX })
            .expect("the budget is unlimited");
    }
    let found = match terrain_of(&maze.grid) {
        Terrain::Corridors => along_corridors(maze, area / 4),
        Terrain::Braid => return in_waves(maze),
        // Hadlock's method stops paying off after many moves away from the end, or after as many floods as there are
        // tiles.
        Terrain::Field => hadlock(maze, SearchBudget { rounds: 8 + side / 16, floods: 128 + area / 64 }),
    };
    found.unwrap_or_else(|| in_waves(maze))
}
