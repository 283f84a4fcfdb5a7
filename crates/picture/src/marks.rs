//! The green start and the red end.

use crate::layout::{GridLayout, Style};
use crate::sample::Taps;
use crate::shades::{GREEN, RED, Shades};
use crate::table::{CellTable, GridPlace, places, share};

pub fn coloured(shades: &Shades, layout: &GridLayout, table: &CellTable) -> [Option<GridPlace>; 2] {
    [GREEN, RED].map(|paint| {
        shades
            .bytes
            .contains(&paint)
            .then(|| painted(shades, layout, table, paint).or_else(|| dotted(shades, layout, table, paint)))
            .flatten()
    })
}

/// The open cell that has this paint at its middle, and most of all that there is. Such a dot may be small.
fn dotted(shades: &Shades, layout: &GridLayout, table: &CellTable, paint: u8) -> Option<GridPlace> {
    let all = shades.bytes.iter().filter(|&&shade| shade == paint).count();
    let is_dot = |place: &GridPlace| {
        let at = |share: f32| layout.point(*place, [share; 2]);
        let within = || {
            let [left, top] = at(0.0);
            let [right, bottom] = at(1.0);
            let pixels = places([(right - left) as usize, (bottom - top) as usize]);
            pixels.filter(|&[x, y]| shades.get([left + x as f32, top + y as f32]) == Some(paint)).count()
        };
        !table.is_wall(*place) && shades.get(at(0.5)) == Some(paint) && within() > (all / 3 * 2).max(8)
    };
    places(table.size).find(is_dot)
}

/// The open cell with the most of this paint, unless cells further off have about as much, as those of a route do.
fn painted(shades: &Shades, layout: &GridLayout, table: &CellTable, paint: u8) -> Option<GridPlace> {
    let [across, down] = [0, 1].map(|axis| Taps::of(layout, axis, shades.size[axis]));
    let is_lines = matches!(layout.style, Style::Lines(_));
    let cover = |place @ [col, row]: GridPlace| {
        let xs = &across[col].pixels;
        let ys = &down[row].pixels;
        let count = ys.iter().map(|&y| xs.iter().filter(|&&x| shades.at(x, y) == paint).count()).sum();
        // A mark that spills over a door belongs to the room.
        let weight = if is_lines && (col % 2 == 0 || row % 2 == 0) { 0.6 } else { 1.0 };
        (count > 0 && !table.is_wall(place)).then(|| (place, weight * share(count, xs.len() * ys.len())))
    };
    let covers = places(table.size).filter_map(cover);
    let (best, most) = covers.clone().max_by(|one, other| one.1.total_cmp(&other.1))?;
    let is_far = |place: GridPlace| (0..2).any(|axis| place[axis].abs_diff(best[axis]) > 1);
    let mut rivals = covers.filter(|&(place, cover)| cover > 0.7 * most && is_far(place));
    (most > 0.25 && rivals.next().is_none()).then_some(best)
}
