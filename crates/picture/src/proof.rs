//! The last check: the grid that was found is held against the picture's own colours, of which shades tell only part.

use crate::layout::Layout;
use crate::picture::{Colour, distance};
use crate::table::{IS_MIXED, IS_UNSURE, Place, Table, places};

/// In pixels. Smaller cells take on the colours of their neighbours.
const LEAST_SIDE: f32 = 8.0;
/// In red, green or blue.
const MOST_DIFFERENCE: u8 = 72;

/// Walls that are of another colour than most may be a route, a mark or water.
pub fn doubt_odd_walls(rows: &[&[Colour]], layout: &Layout, table: &mut Table) {
    let is_large = |place: &Place| {
        (0..2).all(|axis| layout.place(axis, place[axis], 1.0) - layout.place(axis, place[axis], 0.0) >= LEAST_SIDE)
    };
    if layout.pitch() < LEAST_SIDE {
        return;
    }
    // Away from the middle, where a digit may stand.
    let colours = |place: Place| {
        [[0.3, 0.3], [0.3, 0.7], [0.7, 0.3], [0.7, 0.7]].into_iter().filter_map(move |shares| {
            let [x, y] = [0, 1].map(|axis| layout.place(axis, place[axis], shares[axis]) as usize);
            rows.get(y)?.get(x).copied()
        })
    };
    let is_sure_wall = |&place: &Place| table.is_wall(place) && table.at(place) & IS_UNSURE == 0;
    let walls: Vec<_> = places(table.size).filter(is_sure_wall).filter(is_large).collect();
    let Some(usual) = median(walls.iter().flat_map(|&place| colours(place)).collect()) else { return };
    for place in walls {
        if colours(place).filter(|&colour| distance(colour, usual) > MOST_DIFFERENCE).count() >= 3 {
            *table.at_mut(place) |= IS_MIXED;
        }
    }
}

fn median(mut colours: Vec<Colour>) -> Option<Colour> {
    let middle = colours.len().checked_sub(1)? / 2;
    Some(*colours.select_nth_unstable(middle).1)
}
