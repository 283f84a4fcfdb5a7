//! Classifies a grid, to choose the shortest-route method.

use crate::cell::Heading::{East, North, South, West};
use crate::grid::Grid;
use crate::solve::tiles::shift;

pub enum Terrain {
    /// Many of the open cells are forks.
    Field,
    /// Corridors that often join up again.
    Braid,
    Corridors,
}

/// Estimates the terrain from a sample of the tiles.
pub fn terrain_of(grid: &Grid) -> Terrain {
    const INNER_CELLS: u64 = 0x007E_7E7E_7E7E_7E00;
    const SAMPLES: u32 = 32;
    let (down, across) = grid.tile_counts();
    let mut cells = 0;
    let mut forks = 0;
    let mut with_fork = 0;
    let mut with_dead_end = 0;
    for sample in 0..SAMPLES {
        // Sample one tile in each band of rows and in each band of columns, off the diagonal.
        let open = grid.tile(sample * down / SAMPLES, sample * 13 % SAMPLES * across / SAMPLES);
        let north = shift(open, North);
        let east = shift(open, East);
        let south = shift(open, South);
        let west = shift(open, West);
        let has_three_directions = north & south & (east | west) | east & west & (north | south);
        let has_two_directions = north & south | east & west | (north | south) & (east | west);
        cells += (open & INNER_CELLS).count_ones();
        forks += (open & INNER_CELLS & has_three_directions).count_ones();
        with_fork += u32::from(open & INNER_CELLS & has_three_directions != 0);
        with_dead_end += u32::from(open & INNER_CELLS & !has_two_directions != 0);
    }
    if forks * 5 >= cells {
        Terrain::Field
    } else if with_fork > 3 * with_dead_end + SAMPLES / 3 {
        // Without loops there would be a dead end for every fork. Counting tiles keeps one open area from deciding.
        Terrain::Braid
    } else {
        Terrain::Corridors
    }
}
