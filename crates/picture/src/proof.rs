//! The last checks: the grid that was found is held against the pixels that sampling left out, and against their colours.

use crate::layout::GridLayout;
use crate::picture::{Rgb8, distance};
use crate::shades::{HALFWAY, Shades, is_paint};
use crate::table::{CellTable, GridPlace, IS_MIXED, IS_UNSURE, places, share};

/// In pixels. Smaller cells take on the colours of their neighbours.
const LEAST_SIDE: f32 = 8.0;
/// In red, green or blue.
const MOST_DIFFERENCE: u8 = 72;

/// Whether the cells are wall or floor out to their rims, as the blobs of a photograph are not.
pub fn are_squares(shades: &Shades, layout: &GridLayout, table: &CellTable) -> bool {
    let steps = [0.15, 0.38, 0.62, 0.85];
    let rim = places([4, 4]).filter(|point| point.iter().any(|step| step % 3 == 0));
    let points = places(table.size).flat_map(|place| rim.clone().map(move |point| (place, point)));
    let is_off = |&(place, point): &(GridPlace, GridPlace)| {
        let shade = shades.get(layout.point(place, point.map(|step| steps[step])));
        shade.is_some_and(|shade| !is_paint(shade) && (shade > HALFWAY) != table.is_wall(place))
    };
    share(points.clone().filter(is_off).count(), points.count()) < 0.06
}

/// Walls that are of another colour than most may be a route, a mark or water.
pub fn doubt_odd_walls(rows: &[&[Rgb8]], layout: &GridLayout, table: &mut CellTable) {
    let is_large = |place: &GridPlace| {
        (0..2).all(|axis| layout.place(axis, place[axis], 1.0) - layout.place(axis, place[axis], 0.0) >= LEAST_SIDE)
    };
    if layout.pitch() < LEAST_SIDE {
        return;
    }
    // Away from the middle, where a digit may stand.
    let colours = |place: GridPlace| {
        [[0.3, 0.3], [0.3, 0.7], [0.7, 0.3], [0.7, 0.7]].into_iter().filter_map(move |shares| {
            let [x, y] = layout.point(place, shares).map(|at| at as usize);
            rows.get(y)?.get(x).copied()
        })
    };
    let is_sure_wall = |&place: &GridPlace| table.is_wall(place) && table.at(place) & IS_UNSURE == 0;
    let walls: Vec<_> = places(table.size).filter(is_sure_wall).filter(is_large).collect();
    let Some(usual) = median(walls.iter().flat_map(|&place| colours(place)).collect()) else { return };
    for place in walls {
        if colours(place).filter(|&colour| distance(colour, usual) > MOST_DIFFERENCE).count() >= 3 {
            *table.at_mut(place) |= IS_MIXED;
        }
    }
}

fn median(mut colours: Vec<Rgb8>) -> Option<Rgb8> {
    let middle = colours.len().checked_sub(1)? / 2;
    Some(*colours.select_nth_unstable(middle).1)
}
