//! Reads mazewalk's own exported picture of a bare maze, which has known colours and no margin.

use crate::layout::{GridLayout, Style};
use crate::picture::Rgb8;
use crate::rings::{self, MarkRing};
use crate::sample::sample;
use crate::shades::Shades;
use crate::table::{CellCoords, CellTable, IS_HIDDEN, IS_MIXED, IS_WALL, positions};
use crate::tones::Tones;
use mazewalk_render::Palette;

/// In pixels. In narrower cells, a route covers the walls beside it.
const ROUTE_WIDTH: usize = 6;

/// A theme's tones, if the picture has that theme's exact wall colour, or its text colour for a maze without walls.
pub fn tones(rows: &[&[Rgb8]]) -> Option<Tones> {
    let colour = |number: u32| [16, 8, 0].map(|shift| (number >> shift) as u8);
    let has = |number: u32| {
        let wanted = colour(number);
        rows.iter().step_by(2).map(|row| row.iter().filter(|&&pixel| pixel == wanted).count()).sum::<usize>() > 40
    };
    let palette = [false, true].map(Palette::new).into_iter().find(|palette| has(palette.wall) || has(palette.text))?;
    Some(Tones { wall: colour(palette.wall), floor: colour(palette.floor), are_exact: true })
}

/// The largest integer-sized cells that fill the picture and have the two rings at cell centres.
pub fn filling(rows: &[&[Rgb8]], tones: Tones) -> Option<(GridLayout, CellTable, [CellCoords; 2])> {
    let shades = Shades::new(rows, tones);
    let [width, height] = shades.size;
    (2..=width.min(height)).rev().filter(|side| width % side == 0 && height % side == 0).find_map(|side| {
        let bounds = shades.size.map(|length| (0..=length).step_by(side).map(|at| at as f32).collect());
        let layout = GridLayout { style: Style::Blocks, bounds };
        let rings = rings::find(&shades, &layout, &sample(&shades, &layout))?;
        let table = cells(rows, tones, side, &rings);
        (table.count(IS_MIXED) == 0).then(|| (layout, table, rings.map(|ring| ring.position)))
    })
}

/// Only walls have the wall colour, so a corner that shows beside a route or a ring identifies a wall.
fn cells(rows: &[&[Rgb8]], tones: Tones, side: usize, rings: &[MarkRing; 2]) -> CellTable {
    let size = [rows[0].len() / side, rows.len() / side];
    let cell = |position @ [col, row]: CellCoords| {
        let pixels = rows[row * side..][..side].iter().flat_map(|pixels| &pixels[col * side..][..side]);
        let count = |colour: Rgb8| pixels.clone().filter(|&&pixel| pixel == colour).count();
        let corners = [[0, 0], [0, 1], [1, 0], [1, 1]].map(|[x, y]| [col + x, row + y].map(|at| (at * side) as f32));
        let is_on_border = (0..2).any(|axis| position[axis] == 0 || position[axis] + 1 == size[axis]);
        match () {
            () if rings.iter().any(|ring| ring.position == position) => 0,
            () if count(tones.wall) > side / 3 => {
                let is_near_ring = rings.iter().any(|ring| ring.covers(corners[0], 1.5 * side as f32));
                if !is_near_ring && 4 * count(tones.floor) > side * side { IS_MIXED } else { IS_WALL }
            }
            () if rings.iter().any(|ring| corners.iter().all(|&corner| ring.covers(corner, 4.0))) => {
                IS_HIDDEN | u8::from(is_on_border)
            }
            () if side < ROUTE_WIDTH && count(tones.floor) == 0 => IS_HIDDEN,
            () => 0,
        }
    };
    CellTable { size, cells: positions(size).map(cell).collect() }
}
