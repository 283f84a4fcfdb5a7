//! Finds a green start and a red end.

use crate::layout::{GridLayout, Style};
use crate::sample::Taps;
use crate::shades::{GREEN, RED, Shades};
use crate::table::{CellCoords, CellTable, fraction, positions};

pub fn coloured(shades: &Shades, layout: &GridLayout, table: &CellTable) -> [Option<CellCoords>; 2] {
    [GREEN, RED].map(|paint| {
        shades
            .bytes
            .contains(&paint)
            .then(|| painted(shades, layout, table, paint).or_else(|| dotted(shades, layout, table, paint)))
            .flatten()
    })
}

/// The open cell that has this paint at its centre and contains most of the paint in the picture. The dot may be small.
fn dotted(shades: &Shades, layout: &GridLayout, table: &CellTable, paint: u8) -> Option<CellCoords> {
    let all = shades.bytes.iter().filter(|&&shade| shade == paint).count();
    let is_dot = |position: &CellCoords| {
        let at = |fraction: f32| layout.point(*position, [fraction; 2]);
        let within = || {
            let [left, top] = at(0.0);
            let [right, bottom] = at(1.0);
            let pixels = positions([(right - left) as usize, (bottom - top) as usize]);
            pixels.filter(|&[x, y]| shades.get([left + x as f32, top + y as f32]) == Some(paint)).count()
        };
        !table.is_wall(*position) && shades.get(at(0.5)) == Some(paint) && within() > (all / 3 * 2).max(8)
    };
    positions(table.size).find(is_dot)
}

/// The open cell with the most of this paint, unless distant cells have about as much, as on a painted route.
fn painted(shades: &Shades, layout: &GridLayout, table: &CellTable, paint: u8) -> Option<CellCoords> {
    let [across, down] = [0, 1].map(|axis| Taps::of(layout, axis, shades.size[axis]));
    let is_lines = matches!(layout.style, Style::Lines(_));
    let cover = |position @ [col, row]: CellCoords| {
        let xs = &across[col].pixels;
        let ys = &down[row].pixels;
        let count = ys.iter().map(|&y| xs.iter().filter(|&&x| shades.at(x, y) == paint).count()).sum();
        // A mark that spills over a door belongs to the room.
        let weight = if is_lines && (col % 2 == 0 || row % 2 == 0) { 0.6 } else { 1.0 };
        (count > 0 && !table.is_wall(position)).then(|| (position, weight * fraction(count, xs.len() * ys.len())))
    };
    let covers = positions(table.size).filter_map(cover);
    let (best, max_cover) = covers.clone().max_by(|one, other| one.1.total_cmp(&other.1))?;
    let is_far = |position: CellCoords| (0..2).any(|axis| position[axis].abs_diff(best[axis]) > 1);
    let mut rivals = covers.filter(|&(position, cover)| cover > 0.7 * max_cover && is_far(position));
    (max_cover > 0.25 && rivals.next().is_none()).then_some(best)
}
