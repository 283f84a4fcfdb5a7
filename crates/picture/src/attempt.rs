//! One layout, tried on a picture.

use crate::edges::Edges;
use crate::extent::{extent, is_closed, is_walled};
use crate::layout::{GridLayout, Style};
use crate::likeness::{DrawingKind, FEW_CELLS, Likeness, is_clear, likeness};
use crate::proof::are_squares;
use crate::ruling::Sheet;
use crate::sample::{close_undrawn_sides, complete_lines, doubt_lost_lines, sample};
use crate::shades::Shades;
use crate::table::{CellTable, IS_HIDDEN, IS_MIXED, IS_UNSURE, IS_WALL, share};
use mazewalk_core::MAX_SIDE;

/// Digits or letters in the cells may account for this share of the edges, or for twice that in a ruled grid.
const MOST_MISFIT: f32 = 0.4;

pub struct Attempt {
    pub layout: GridLayout,
    pub table: CellTable,
    pub likeness: Likeness,
    pub is_ruled: bool,
    /// It fills a frame at the edge of the picture.
    is_boxed: bool,
    pub unsure: usize,
    misfit: f32,
}

impl Attempt {
    /// Nothing, unless it gives something like a maze.
    pub fn new(shades: &Shades, layout: &GridLayout, edges: Option<&[Edges; 2]>) -> Option<Self> {
        let misfit_of = |layout: &GridLayout| edges.map_or(0.0, |edges| layout.misfit(edges));
        if misfit_of(layout) > 2.0 * MOST_MISFIT {
            return None;
        }
        let everything = sample(shades, layout);
        let sheet = Sheet { shades, layout, table: &everything };
        let area = extent(&everything, layout.has_thin_rails());
        let is_boxed = layout.style == Style::Blocks && sheet.is_boxed();
        let area = if is_boxed && !is_closed(&everything, &area) { everything.whole() } else { area };
        let ruled = (layout.style == Style::Blocks).then(|| sheet.ruled(&area)).flatten();
        let is_ruled = ruled.is_some();
        let area = match (layout.style, ruled) {
            (Style::Lines(_), _) => area.map(|range| range.start / 2 * 2..range.end / 2 * 2 + 1),
            (_, Some(_)) if is_boxed => everything.whole(),
            (_, Some(ruled)) => ruled,
            _ if is_boxed || is_closed(&everything, &area) => area,
            _ => sheet.to_frame(area),
        };
        let layout = layout.within(&area);
        let mut table = everything.within(&area);
        drop(everything);
        let misfit = misfit_of(&layout);
        let is_framed = is_ruled || is_walled(&table, &table.whole());
        let most_misfit = match () {
            () if is_ruled => 2.0 * MOST_MISFIT,
            () if is_framed && table.cells.len() > FEW_CELLS => MOST_MISFIT,
            () => MOST_MISFIT / 2.0,
        };
        if !is_clear(&table, &layout) || layout.has_rooms_outside(shades.size) || misfit > most_misfit {
            return None;
        }
        if layout.style == Style::Blocks && table.cells.len() <= FEW_CELLS && !are_squares(shades, &layout, &table) {
            return None;
        }
        if layout.has_thin_rails() {
            complete_lines(&mut table);
            // Lettering may fall in step with thin lines, but it strays into the rooms and has no wall round it.
            if share(table.count(IS_UNSURE), table.cells.len())
                > if is_framed && layout.pitch() >= 5.0 { 0.04 } else { 0.01 }
            {
                return None;
            }
            close_undrawn_sides(&mut table);
            if layout.bounds[0][1] - layout.bounds[0][0] < 1.5 {
                doubt_lost_lines(shades, &layout, &mut table);
            }
        }
        // It will be refused for its size, whatever it looks like.
        let is_too_large = table.size.iter().any(|&count| count > MAX_SIDE as usize) && is_framed;
        let is_exact =
            layout.style == Style::Blocks && (is_boxed || edges.is_some_and(|edges| layout.fits_exactly(edges)));
        let drawing = if is_ruled {
            DrawingKind::Ruled
        } else if is_exact {
            DrawingKind::Exact
        } else {
            DrawingKind::Rough
        };
        let likeness = if is_too_large { Likeness::default() } else { likeness(&table, &layout, drawing)? };
        Some(Self { unsure: table.count(IS_UNSURE), layout, table, likeness, is_ruled, is_boxed, misfit })
    }

    /// Whether other colours might do better: many cells are mixed, or more are painted than are walls. Fewer that are
    /// painted are a route.
    pub fn doubts_its_tones(&self) -> bool {
        share(self.table.count(IS_MIXED), self.table.cells.len()) > 0.02
            || self.table.count(IS_HIDDEN) > self.table.count(IS_WALL)
    }

    /// Whether something drawn shows where the grid ends.
    pub fn has_plain_extent(&self) -> bool {
        self.is_ruled || self.is_boxed || self.likeness.is_closed
    }

    /// Whether this, which was found in a panel, is the maze of the whole picture.
    pub fn stands_for(&self, whole: Option<&Self>) -> bool {
        // A button is outlined too, and its lettering may pass for small cells.
        let is_clear = self.unsure == 0 || self.layout.pitch() >= 5.0 && !self.doubts_its_tones();
        let is_no_worse = |whole: &Self| {
            let is_mere_part =
                (whole.unsure == 0 || whole.has_plain_extent()) && 2.0 * self.layout.area() < whole.layout.area();
            self.unsure <= whole.unsure && !is_mere_part
        };
        is_clear && self.has_plain_extent() && whole.is_none_or(is_no_worse)
    }

    fn doubt(&self) -> f32 {
        share(self.unsure, self.table.cells.len())
    }

    /// Finer cells fit anything better, so they must explain much more than those that were tried before.
    pub fn beats(&self, earlier: &Self) -> bool {
        match earlier.unsure {
            // In narrow corridors, the ringing of JPEG passes for a ruling.
            0 if earlier.layout.has_thick_rails() && self.is_ruled => false,
            _ if self.is_ruled != earlier.is_ruled => {
                self.is_ruled && self.doubt() <= earlier.doubt() + 0.02 && self.misfit <= earlier.misfit + 0.05
            }
            // A few lines may fit oblong cells by chance.
            0 if self.unsure == 0
                && earlier.layout.is_oblong()
                && !self.layout.is_oblong()
                && 2 * self.table.cells.len() < 3 * earlier.table.cells.len() =>
            {
                self.misfit <= earlier.misfit + 0.01
            }
            0 => self.unsure == 0 && earlier.misfit > 0.02 && self.misfit < earlier.misfit / 4.0,
            _ => self.unsure * 2 < earlier.unsure && self.misfit <= earlier.misfit + 0.05,
        }
    }
}
