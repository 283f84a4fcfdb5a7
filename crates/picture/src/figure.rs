//! Finds the largest drawing in a screenshot of a page.

use crate::picture::Crop;
use crate::shades::{HALFWAY, Shades};

/// In tiles. A line of text is less tall than this.
const MIN_SIDE: u32 = 10;

pub fn largest(shades: &Shades) -> Option<Crop> {
    let tile = (shades.size[0].max(shades.size[1]) / 400).max(3);
    let mut drawings = drawings(shades, tile);
    drawings.retain(|(_, part)| (part.right - part.left).min(part.bottom - part.top) >= MIN_SIDE);
    let &(max_tiles, first) = drawings.iter().max_by_key(|(tiles, _)| *tiles)?;
    // A route through a maze splits its walls into two groups, so nearby groups are merged.
    let reach = (first.right - first.left) / 8;
    let is_beside = |part: &Crop| {
        part.left < first.right + reach
            && first.left < part.right + reach
            && part.top < first.bottom + reach
            && first.top < part.bottom + reach
    };
    let is_around = |part: &Crop| part.left + reach < first.left && part.top + reach < first.top;
    let parts = drawings.iter().filter(|(tiles, part)| tiles * 20 > max_tiles && is_beside(part) && !is_around(part));
    let whole = parts.map(|&(_, part)| part).fold(first, union);
    let [left, top] = [whole.left, whole.top].map(|at| at.saturating_sub(2) * tile as u32);
    Some(Crop { left, top, right: (whole.right + 2) * tile as u32, bottom: (whole.bottom + 2) * tile as u32 })
}

fn union(one: Crop, other: Crop) -> Crop {
    let left = one.left.min(other.left);
    let top = one.top.min(other.top);
    Crop { left, top, right: one.right.max(other.right), bottom: one.bottom.max(other.bottom) }
}

/// The connected groups of tiles that contain an edge, each with its tile count and bounding box.
fn drawings(shades: &Shades, tile: usize) -> Vec<(usize, Crop)> {
    let [cols, rows] = shades.size.map(|length| length.div_ceil(tile));
    let mut is_new = vec![false; cols * rows];
    let level = HALFWAY - 30;
    for (y, (above, row)) in shades.rows().zip(shades.rows().skip(1)).enumerate() {
        for x in (1..row.len()).filter(|&x| (row[x] > level) != (above[x - 1] > level)) {
            is_new[y / tile * cols + x / tile] = true;
        }
    }
    let of_tile = |at: usize| {
        let left = (at % cols) as u32;
        let top = (at / cols) as u32;
        Crop { left, top, right: left + 1, bottom: top + 1 }
    };
    let mut drawings = Vec::new();
    for first in 0..is_new.len() {
        let mut stack = vec![first];
        let mut tiles = 0;
        let mut bounds = of_tile(first);
        while let Some(at) = stack.pop() {
            if std::mem::take(&mut is_new[at]) {
                tiles += 1;
                bounds = union(bounds, of_tile(at));
                let near = |at: usize, count: usize| at.saturating_sub(1)..count.min(at + 2);
                stack.extend(
                    near(at / cols, rows).flat_map(|row| near(at % cols, cols).map(move |col| row * cols + col)),
                );
            }
        }
        drawings.extend((tiles > 0).then_some((tiles, bounds)));
    }
    drawings
}
