//! Classifies each cell from a sample of its pixels.

use crate::extent::SIDES;
use crate::layout::GridLayout;
use crate::shades::{DARK_PAINT, FLOOR, GREEN, HALFWAY, RED, Shades, WALL, is_paint};
use crate::table::{
    CellCoords, CellTable, IS_HIDDEN, IS_INKED, IS_MARK, IS_MIXED, IS_OFF_TONE, IS_WALL, pair, positions,
};

/// Shades this near to halfway are neither wall nor floor.
const GREY_TOLERANCE: u8 = 22;
const OFF_TONE_TOLERANCE: u8 = 54;
/// The maximum number of sample points ("taps") along each side of a cell.
const MAX_TAPS: usize = 5;

/// The pixels that are sampled in one column or row of cells.
pub struct Taps {
    pub pixels: Vec<usize>,
    /// Whether the cells are a line so thin that it may lie on any of these pixels, or be shared by two.
    is_hairline: bool,
}

impl Taps {
    pub fn of(layout: &GridLayout, axis: usize, length: usize) -> Vec<Self> {
        let taps = |(index, bounds): (usize, &[f32])| {
            let is_hairline = layout.has_thin_rails() && index % 2 == 0 && bounds[1] - bounds[0] < 3.5;
            let wider = if is_hairline { 0.9 } else { 0.0 };
            let from = (bounds[0] - wider).max(0.0);
            let to = (bounds[1] + wider).min(length as f32);
            let count = ((0.7 * (to - from)) as usize).clamp(1, MAX_TAPS);
            let spread = |tap: usize| (from + (to - from) * (0.15 + 0.7 * (tap as f32 + 0.5) / count as f32)) as usize;
            let pixels = match () {
                () if to - from < 0.4 => Vec::new(),
                () if is_hairline => (from.round() as usize..to.round() as usize).collect(),
                () => (0..count).map(spread).collect(),
            };
            Self { pixels, is_hairline }
        };
        layout.bounds[axis].windows(2).enumerate().map(taps).collect()
    }
}

pub fn sample(shades: &Shades, layout: &GridLayout) -> CellTable {
    let [across, down] = [0, 1].map(|axis| Taps::of(layout, axis, shades.size[axis]));
    let single_pixel_flags: [u8; 256] = std::array::from_fn(|shade| classify([shade as u8].into_iter()));
    let mut cells = Vec::with_capacity(across.len() * down.len());
    for row in &down {
        cells.extend(across.iter().map(|col| match (&col.pixels[..], &row.pixels[..]) {
            (&[x], &[y]) => single_pixel_flags[usize::from(shades.at(x, y))],
            (xs, ys) if col.is_hairline => classify(ys.iter().map(|&y| hairline(xs.iter().map(|&x| shades.at(x, y))))),
            (xs, ys) if row.is_hairline => classify(xs.iter().map(|&x| hairline(ys.iter().map(|&y| shades.at(x, y))))),
            (xs, ys) => classify(ys.iter().flat_map(|&y| xs.iter().map(move |&x| shades.at(x, y)))),
        }));
    }
    let mut table = CellTable { size: layout.counts(), cells };
    if layout.has_thin_rails() {
        infer_posts(&mut table);
    }
    table
}

/// The shade that a line would have if its ink lay on one pixel.
fn hairline(across: impl Iterator<Item = u8>) -> u8 {
    let mut before = 0;
    let mut max_ink = 0;
    let mut paint = None;
    for shade in across {
        let ink = shade.saturating_sub(FLOOR);
        (before, max_ink) = (ink, max_ink.max(ink.saturating_add(before)));
        paint = paint.or(is_paint(shade).then_some(shade));
    }
    paint.filter(|_| max_ink < HALFWAY - FLOOR).unwrap_or(max_ink.saturating_add(FLOOR).min(WALL))
}

fn classify(shades: impl Iterator<Item = u8>) -> u8 {
    let mut all = 0;
    let mut plain = 0;
    let mut dark = 0;
    let mut grey = 0;
    let mut marked = 0;
    let mut dark_paint = 0;
    let mut darker = 0;
    let mut darkest = 0;
    let mut off_tone = 0;
    for shade in shades {
        all += 1;
        plain += u32::from(!is_paint(shade));
        dark += u32::from(shade > HALFWAY);
        grey += u32::from(shade.abs_diff(HALFWAY) < GREY_TOLERANCE);
        off_tone += u32::from(shade.abs_diff(HALFWAY) < OFF_TONE_TOLERANCE || shade < FLOOR / 4 && !is_paint(shade));
        marked += u32::from(shade == GREEN || shade == RED);
        dark_paint += u32::from(shade == DARK_PAINT);
        darkest += u32::from(shade > WALL + 50);
        darker += u32::from(shade > WALL + 10);
    }
    let is_large = all >= (MAX_TAPS * MAX_TAPS) as u32;
    let inked = if darker > 0 || dark > 0 && dark < all { IS_INKED } else { 0 };
    let wall = if 2 * dark > plain { IS_WALL } else { 0 };
    inked
        | (IS_OFF_TONE * u8::from(10 * off_tone > 9 * all))
        | match () {
            () if 2 * marked > all => IS_MARK,
            // In a large cell, a little ink on paint is a digit. In a small cell it may be the visible part of a wall.
            () if 4 * plain < all || is_large && 2 * plain < all => {
                IS_HIDDEN * u8::from(2 * dark_paint > all || wall != 0 && !is_large)
            }
            // Next to something this much darker, the supposed wall colour may be a tint of the floor.
            () if is_large && 2 * darkest > all => IS_WALL | IS_MIXED,
            () if 3 * grey > 2 * plain || (37 * plain..72 * plain).contains(&(100 * dark)) => wall | IS_MIXED,
            () => wall,
        }
}

/// A post is too small to sample. At this stage it is a wall only where a rail meets it, so that margins stay blank.
fn infer_posts(table: &mut CellTable) {
    let [cols, rows] = table.size;
    for [col, row] in (0..rows).step_by(2).flat_map(|row| (0..cols).step_by(2).map(move |col| [col, row])) {
        let rails = [[col.wrapping_sub(1), row], [col + 1, row], [col, row.wrapping_sub(1)], [col, row + 1]];
        let is_drawn = |&[col, row]: &[usize; 2]| {
            col < cols && row < rows && table.at([col, row]) & (IS_WALL | IS_MIXED) == IS_WALL
        };
        *table.at_mut([col, row]) = u8::from(rails.iter().any(is_drawn));
    }
}

/// Makes every post a wall, so that a thin-line drawing matches post-and-rail text.
pub fn complete_lines(table: &mut CellTable) {
    for [col, row] in positions(table.size) {
        if col % 2 == 0 && row % 2 == 0 {
            *table.at_mut([col, row]) = IS_WALL;
        } else if col % 2 == 1 && row % 2 == 1 && table.is_wall([col, row]) {
            // Ink in a room that has a door is a dot or a digit, not a wall.
            let rails = [[col - 1, row], [col + 1, row], [col, row - 1], [col, row + 1]];
            if !rails.iter().all(|&rail| table.is_wall(rail)) {
                *table.at_mut([col, row]) = IS_HIDDEN;
            }
        }
    }
}

/// Flags lines that shrinking the picture may have dropped. A lost line leaves posts with neither a rail nor a dot.
pub fn flag_lost_lines(shades: &Shades, layout: &GridLayout, table: &mut CellTable) {
    let has_dot = |post: CellCoords| shades.get(layout.point(post, [0.5; 2])).is_some_and(|shade| shade > HALFWAY);
    for axis in 0..2 {
        for line in (2..table.size[axis] - 1).step_by(2) {
            let rails = (1..table.size[1 - axis]).step_by(2).map(|room| pair(axis, line, room));
            let is_bare = |post: usize| {
                !has_dot(pair(axis, line, post))
                    && [line - 1, line + 1].iter().all(|&at| !table.is_wall(pair(axis, at, post)))
            };
            if !rails.clone().any(|rail| table.is_wall(rail)) && (2..table.size[1 - axis] - 1).step_by(2).any(is_bare) {
                rails.for_each(|rail| *table.at_mut(rail) |= IS_HIDDEN);
            }
        }
    }
}

/// Closes any side that has hardly any outer wall drawn, because it is probably not meant as an exit.
pub fn close_undrawn_sides(table: &mut CellTable) {
    let area = table.whole();
    for side in SIDES {
        let index = side.index(&area, 0);
        let rooms = area[1 - side.axis].clone().skip(1).step_by(2);
        let rails = rooms.map(|room| pair(side.axis, index, room));
        if 3 * rails.clone().filter(|&rail| table.is_wall(rail)).count() < rails.len() {
            rails.for_each(|rail| *table.at_mut(rail) = IS_WALL | IS_HIDDEN);
        }
    }
}
