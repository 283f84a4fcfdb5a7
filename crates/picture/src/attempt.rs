//! One layout, tried on a picture.

use crate::edges::Edges;
use crate::extent::{SIDES, extent, is_walled};
use crate::layout::{Layout, Style};
use crate::likeness::{Likeness, is_clear, likeness};
use crate::ruling::Sheet;
use crate::sample::{complete_lines, sample};
use crate::shades::Shades;
use crate::table::{Area, IS_HIDDEN, IS_UNSURE, IS_WALL, Table, pair, share};
use mazewalk_core::MAX_SIDE;

/// Digits or letters in the cells may account for this share of the edges.
const MOST_MISFIT: f32 = 0.5;

pub struct Attempt {
    pub layout: Layout,
    pub table: Table,
    pub likeness: Likeness,
    pub is_ruled: bool,
    pub unsure: usize,
    misfit: f32,
}

impl Attempt {
    /// Nothing, unless it gives something like a maze.
    pub fn new(shades: &Shades, layout: &Layout, edges: Option<&[Edges; 2]>) -> Option<Self> {
        let misfit_of = |layout: &Layout| edges.map_or(0.0, |edges| layout.misfit(edges));
        if misfit_of(layout) > 0.75 {
            return None;
        }
        let everything = sample(shades, layout);
        let sheet = Sheet { shades, layout, table: &everything };
        let area = extent(&everything);
        let is_ruled = layout.style == Style::Blocks && sheet.is_ruled(&area);
        let area = match layout.style {
            Style::Lines(_) => area.map(|range| range.start / 2 * 2..range.end / 2 * 2 + 1),
            _ if is_ruled => sheet.to_end_of_ruling(area),
            _ if is_walled(&everything, &area) => area,
            _ => sheet.to_frame(area),
        };
        let (layout, mut table) = (layout.within(&area), everything.within(&area));
        drop(everything);
        let misfit = misfit_of(&layout);
        if !is_clear(&table, &layout) || misfit > MOST_MISFIT && !is_ruled {
            return None;
        }
        if layout.has_thin_rails() {
            close_undrawn_sides(&mut table);
            complete_lines(&mut table);
        }
        // It will be refused for its size, whatever it looks like.
        let is_too_large =
            table.size.iter().any(|&count| count > MAX_SIDE as usize) && is_walled(&table, &table.whole());
        let likeness = if is_too_large { Likeness::default() } else { likeness(&table, &layout, is_ruled)? };
        Some(Self { unsure: table.count(IS_UNSURE), layout, table, likeness, is_ruled, misfit })
    }

    pub fn doubt(&self) -> f32 {
        share(self.unsure, self.table.cells.len())
    }

    /// Finer cells fit anything better, so they must explain much more than those that were tried before.
    pub fn beats(&self, earlier: &Self) -> bool {
        match earlier.unsure {
            _ if self.is_ruled != earlier.is_ruled => self.is_ruled && self.doubt() <= earlier.doubt() + 0.02,
            0 => self.unsure == 0 && earlier.misfit > 0.02 && self.misfit < earlier.misfit / 4.0,
            _ => self.unsure * 2 < earlier.unsure && self.misfit <= earlier.misfit + 0.02,
        }
    }
}

/// Rooms with no line round them are probably not meant to be left on that side.
fn close_undrawn_sides(table: &mut Table) {
    let area: Area = table.whole();
    for side in SIDES {
        let (index, rooms) = (side.index(&area, 0), area[1 - side.axis].clone().skip(1).step_by(2));
        let rails = rooms.map(|room| pair(side.axis, index, room));
        if !rails.clone().any(|rail| table.is_wall(rail)) {
            rails.for_each(|rail| *table.at_mut(rail) = IS_WALL | IS_HIDDEN);
        }
    }
}
