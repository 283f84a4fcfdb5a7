//! From the pixels of each cell to what it is.

use crate::extent::SIDES;
use crate::layout::GridLayout;
use crate::shades::{DARK_PAINT, FLOOR, GREEN, HALFWAY, RED, Shades, WALL, is_paint};
use crate::table::{CellTable, GridPlace, IS_HIDDEN, IS_INKED, IS_MARK, IS_MIXED, IS_OFF_TONE, IS_WALL, pair, places};

/// Shades this near to halfway are neither wall nor floor.
const GREY_REACH: u8 = 22;
const OFF_TONE_REACH: u8 = 54;
/// Along each side of a cell.
const MOST_TAPS: usize = 5;

/// Which pixels of a column or a row of cells are looked at.
pub struct Taps {
    pub pixels: Vec<usize>,
    /// A line so thin that it may lie on any of these pixels, or be shared by two.
    is_hairline: bool,
}

impl Taps {
    pub fn of(layout: &GridLayout, axis: usize, length: usize) -> Vec<Self> {
        let taps = |(index, bounds): (usize, &[f32])| {
            let is_hairline = layout.has_thin_rails() && index % 2 == 0 && bounds[1] - bounds[0] < 3.5;
            let wider = if is_hairline { 0.9 } else { 0.0 };
            let from = (bounds[0] - wider).max(0.0);
            let to = (bounds[1] + wider).min(length as f32);
            let count = ((0.7 * (to - from)) as usize).clamp(1, MOST_TAPS);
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
    let of_one: [u8; 256] = std::array::from_fn(|shade| verdict([shade as u8].into_iter()));
    let mut cells = Vec::with_capacity(across.len() * down.len());
    for row in &down {
        cells.extend(across.iter().map(|col| match (&col.pixels[..], &row.pixels[..]) {
            (&[x], &[y]) => of_one[usize::from(shades.at(x, y))],
            (xs, ys) if col.is_hairline => verdict(ys.iter().map(|&y| hairline(xs.iter().map(|&x| shades.at(x, y))))),
            (xs, ys) if row.is_hairline => verdict(xs.iter().map(|&x| hairline(ys.iter().map(|&y| shades.at(x, y))))),
            (xs, ys) => verdict(ys.iter().flat_map(|&y| xs.iter().map(move |&x| shades.at(x, y)))),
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
    let mut most = 0;
    let mut paint = None;
    for shade in across {
        let ink = shade.saturating_sub(FLOOR);
        (before, most) = (ink, most.max(ink.saturating_add(before)));
        paint = paint.or(is_paint(shade).then_some(shade));
    }
    paint.filter(|_| most < HALFWAY - FLOOR).unwrap_or(most.saturating_add(FLOOR).min(WALL))
}

fn verdict(shades: impl Iterator<Item = u8>) -> u8 {
    let [mut all, mut plain, mut dark, mut grey, mut marked, mut dark_paint, mut darker, mut darkest, mut off_tone] =
        [0; 9];
    for shade in shades {
        all += 1;
        plain += u32::from(!is_paint(shade));
        dark += u32::from(shade > HALFWAY);
        grey += u32::from(shade.abs_diff(HALFWAY) < GREY_REACH);
        off_tone += u32::from(shade.abs_diff(HALFWAY) < OFF_TONE_REACH || shade < FLOOR / 4 && !is_paint(shade));
        marked += u32::from(shade == GREEN || shade == RED);
        dark_paint += u32::from(shade == DARK_PAINT);
        darkest += u32::from(shade > WALL + 50);
        darker += u32::from(shade > WALL + 10);
    }
    let is_large = all >= (MOST_TAPS * MOST_TAPS) as u32;
    let inked = if darker > 0 || dark > 0 && dark < all { IS_INKED } else { 0 };
    let wall = if 2 * dark > plain { IS_WALL } else { 0 };
    inked
        | (IS_OFF_TONE * u8::from(10 * off_tone > 9 * all))
        | match () {
            () if 2 * marked > all => IS_MARK,
            // In a large cell, a little ink on paint is a digit. In a small one it may be what shows of a wall.
            () if 4 * plain < all || is_large && 2 * plain < all => {
                IS_HIDDEN * u8::from(2 * dark_paint > all || wall != 0 && !is_large)
            }
            // Beside something so much darker, what was taken for wall may be a tint of the floor.
            () if is_large && 2 * darkest > all => IS_WALL | IS_MIXED,
            () if 3 * grey > 2 * plain || (37 * plain..72 * plain).contains(&(100 * dark)) => wall | IS_MIXED,
            () => wall,
        }
}

/// A post is too small to look at. For now it is a wall where a rail meets it, so that a margin stays blank.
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

/// Makes a drawing of thin lines what post-and-rail text is: every post is a wall.
pub fn complete_lines(table: &mut CellTable) {
    for [col, row] in places(table.size) {
        if col % 2 == 0 && row % 2 == 0 {
            *table.at_mut([col, row]) = IS_WALL;
        } else if col % 2 == 1 && row % 2 == 1 && table.is_wall([col, row]) {
            // Ink in a room that has a door is a dot or a figure, and no wall.
            let rails = [[col - 1, row], [col + 1, row], [col, row - 1], [col, row + 1]];
            if !rails.iter().all(|&rail| table.is_wall(rail)) {
                *table.at_mut([col, row]) = IS_HIDDEN;
            }
        }
    }
}

/// Shrinking a picture may drop a whole line of single pixels, which leaves posts that have neither a rail nor a dot.
pub fn doubt_lost_lines(shades: &Shades, layout: &GridLayout, table: &mut CellTable) {
    let has_dot = |post: GridPlace| shades.get(layout.point(post, [0.5; 2])).is_some_and(|shade| shade > HALFWAY);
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

/// Rooms with hardly a line round them are probably not meant to be left on that side.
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
