//! The cells that the user has corrected. They are kept as points of the picture, so they outlast a new crop or size.

use crate::Found;
use crate::table::GridPlace;
use mazewalk_core::Cell;

struct CellCorrection {
    /// In pixels, across and then down.
    point: [f32; 2],
    /// Whether it is a wall while dark and light are not swapped.
    is_wall: bool,
}

#[derive(Default)]
pub struct Corrections(Vec<CellCorrection>);

impl Corrections {
    /// Makes a wall open, or an open cell a wall.
    pub fn flip(&mut self, found: &mut Found, cell: Cell, is_swapped: bool) {
        let place = [cell.col as usize, cell.row as usize];
        let middle = |axis: usize| found.bounds[axis].windows(2).nth(place[axis]).map(|ends| (ends[0] + ends[1]) / 2.0);
        let Some((across, down)) = middle(0).zip(middle(1)) else { return };
        self.0.retain(|earlier| place_of(found, earlier.point) != Some(place));
        let is_wall = !found.is_wall(place);
        self.0.push(CellCorrection { point: [across, down], is_wall: is_wall != is_swapped });
        found.set_wall(place, is_wall);
    }

    /// Corrects a grid that was found anew. A point outside it is kept for a later one.
    pub fn apply(&self, found: &mut Found, is_swapped: bool) {
        for &CellCorrection { point, is_wall } in &self.0 {
            if let Some(place) = place_of(found, point) {
                found.set_wall(place, is_wall != is_swapped);
            }
        }
    }
}

fn place_of(found: &Found, point: [f32; 2]) -> Option<GridPlace> {
    let index = |axis: usize| found.bounds[axis].windows(2).position(|ends| (ends[0]..ends[1]).contains(&point[axis]));
    Some([index(0)?, index(1)?])
}
