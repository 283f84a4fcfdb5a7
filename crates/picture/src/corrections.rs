//! The cells that the user has corrected. They are stored as points in the picture, so they survive a new crop or size.

use crate::Found;
use crate::table::CellCoords;
use mazewalk_core::Cell;

struct CellCorrection {
    /// The cell's centre in pixels, as x and y.
    point: [f32; 2],
    /// Whether the cell is a wall when dark and light are not swapped.
    is_wall: bool,
}

#[derive(Default)]
pub struct Corrections(Vec<CellCorrection>);

impl Corrections {
    /// Makes a wall open, or an open cell a wall.
    pub fn flip(&mut self, found: &mut Found, cell: Cell, is_swapped: bool) {
        let position = [cell.col as usize, cell.row as usize];
        let middle =
            |axis: usize| found.bounds[axis].windows(2).nth(position[axis]).map(|ends| (ends[0] + ends[1]) / 2.0);
        let Some((across, down)) = middle(0).zip(middle(1)) else { return };
        self.0.retain(|earlier| position_of(found, earlier.point) != Some(position));
        let is_wall = !found.is_wall(position);
        self.0.push(CellCorrection { point: [across, down], is_wall: is_wall != is_swapped });
        found.set_wall(position, is_wall);
    }

    /// Applies the corrections to a newly found grid. Points outside it are kept for later grids.
    pub fn apply(&self, found: &mut Found, is_swapped: bool) {
        for &CellCorrection { point, is_wall } in &self.0 {
            if let Some(position) = position_of(found, point) {
                found.set_wall(position, is_wall != is_swapped);
            }
        }
    }
}

fn position_of(found: &Found, point: [f32; 2]) -> Option<CellCoords> {
    let index = |axis: usize| found.bounds[axis].windows(2).position(|ends| (ends[0]..ends[1]).contains(&point[axis]));
    Some([index(0)?, index(1)?])
}
