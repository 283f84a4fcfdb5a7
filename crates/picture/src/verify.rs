//! Final checks of a found grid against the pixels that sampling skipped, and against their colours.

use crate::layout::GridLayout;
use crate::picture::{Rgb8, distance};
use crate::shades::{HALFWAY, Shades, is_paint};
use crate::table::{CellCoords, CellTable, IS_MIXED, IS_UNSURE, fraction, positions};

/// In pixels. Smaller cells take on the colours of their neighbours.
const MIN_SIDE: f32 = 8.0;
/// The largest difference in red, green or blue between walls of the same colour.
const MAX_DIFFERENCE: u8 = 72;

/// Whether the cells are wall or floor right up to their edges, unlike the blobs of a photograph.
pub fn are_squares(shades: &Shades, layout: &GridLayout, table: &CellTable) -> bool {
    let steps = [0.15, 0.38, 0.62, 0.85];
    let rim = positions([4, 4]).filter(|point| point.iter().any(|step| step % 3 == 0));
    let points = positions(table.size).flat_map(|position| rim.clone().map(move |point| (position, point)));
    let is_off = |&(position, point): &(CellCoords, CellCoords)| {
        let shade = shades.get(layout.point(position, point.map(|step| steps[step])));
        shade.is_some_and(|shade| !is_paint(shade) && (shade > HALFWAY) != table.is_wall(position))
    };
    fraction(points.clone().filter(is_off).count(), points.count()) < 0.06
}

/// Flags walls whose colour differs from most as unsure, because they may be a route, a mark or water.
pub fn flag_odd_walls(rows: &[&[Rgb8]], layout: &GridLayout, table: &mut CellTable) {
    let is_large = |position: &CellCoords| {
        (0..2).all(|axis| {
            layout.coordinate(axis, position[axis], 1.0) - layout.coordinate(axis, position[axis], 0.0) >= MIN_SIDE
        })
    };
    if layout.pitch() < MIN_SIDE {
        return;
    }
    // Sample away from the centre, where there may be a digit.
    let colours = |position: CellCoords| {
        [[0.3, 0.3], [0.3, 0.7], [0.7, 0.3], [0.7, 0.7]].into_iter().filter_map(move |fractions| {
            let [x, y] = layout.point(position, fractions).map(|at| at as usize);
            rows.get(y)?.get(x).copied()
        })
    };
    let is_sure_wall = |&position: &CellCoords| table.is_wall(position) && table.at(position) & IS_UNSURE == 0;
    let walls: Vec<_> = positions(table.size).filter(is_sure_wall).filter(is_large).collect();
    let Some(usual) = median(walls.iter().flat_map(|&position| colours(position)).collect()) else { return };
    for position in walls {
        if colours(position).filter(|&colour| distance(colour, usual) > MAX_DIFFERENCE).count() >= 3 {
            *table.at_mut(position) |= IS_MIXED;
        }
    }
}

fn median(mut colours: Vec<Rgb8>) -> Option<Rgb8> {
    let middle = colours.len().checked_sub(1)? / 2;
    Some(*colours.select_nth_unstable(middle).1)
}
