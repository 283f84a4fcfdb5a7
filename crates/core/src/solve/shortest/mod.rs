//! The route with fewest squares, by the method that suits the maze.

mod corridors;
mod steered;
mod terrain;
mod waves;

pub use corridors::along_corridors;
pub use waves::in_waves;

use super::tiles::ONE_METHOD_CELLS;
use crate::maze::Maze;
use crate::route::Route;
use steered::{SearchBudget, steered};
use terrain::{Terrain, terrain_of};

pub fn shortest(maze: &Maze) -> Route {
    let area = maze.grid.area();
    let side = maze.grid.rows().max(maze.grid.cols()) as usize;
    if area <= ONE_METHOD_CELLS {
        return steered(maze, SearchBudget { rounds: usize::MAX, floods: usize::MAX })
            .expect("its patience is endless");
    }
    let found = match terrain_of(&maze.grid) {
        Terrain::Corridors => along_corridors(maze, area / 4),
        Terrain::Braid => return in_waves(maze),
        // Steering has stopped paying once it has often had to move away, or has done as much as flood every tile.
        Terrain::Field => steered(maze, SearchBudget { rounds: 8 + side / 16, floods: 128 + area / 64 }),
    };
    found.unwrap_or_else(|| in_waves(maze))
}
