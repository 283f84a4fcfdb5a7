//! The result of trying one layout on a picture.

use crate::edges::Edges;
use crate::extent::{extent, is_closed, is_walled};
use crate::layout::{GridLayout, Style};
use crate::maze_features::{DrawingKind, FEW_CELLS, MazeFeatures, is_clear, maze_features};
use crate::ruling::RulingDetector;
use crate::sample::{close_undrawn_sides, complete_lines, flag_lost_lines, sample};
use crate::shades::Shades;
use crate::table::{CellTable, IS_HIDDEN, IS_MIXED, IS_UNSURE, IS_WALL, fraction};
use crate::verify::are_squares;
use mazewalk_core::MAX_SIDE;

/// Digits or letters in the cells may account for this fraction of the edges, or for twice that in a ruled grid.
const MAX_FIT_ERROR: f32 = 0.4;

pub struct Attempt {
    pub layout: GridLayout,
    pub table: CellTable,
    pub maze_features: MazeFeatures,
    pub is_ruled: bool,
    /// Whether the grid fills a frame at the edge of the picture.
    is_boxed: bool,
    pub unsure: usize,
    fit_error: f32,
}

impl Attempt {
    /// Returns `None` unless the layout gives something like a maze.
    pub fn new(shades: &Shades, layout: &GridLayout, edges: Option<&[Edges; 2]>) -> Option<Self> {
        let fit_error_of = |layout: &GridLayout| edges.map_or(0.0, |edges| layout.fit_error(edges));
        if fit_error_of(layout) > 2.0 * MAX_FIT_ERROR {
            return None;
        }
        let everything = sample(shades, layout);
        let detector = RulingDetector { shades, layout, table: &everything };
        let area = extent(&everything, layout.has_thin_rails());
        let is_boxed = layout.style == Style::Blocks && detector.is_boxed();
        let area = if is_boxed && !is_closed(&everything, &area) { everything.whole() } else { area };
        let ruled = (layout.style == Style::Blocks).then(|| detector.ruled(&area)).flatten();
        let is_ruled = ruled.is_some();
        let area = match (layout.style, ruled) {
            (Style::Lines(_), _) => area.map(|range| range.start / 2 * 2..range.end / 2 * 2 + 1),
            (_, Some(_)) if is_boxed => everything.whole(),
            (_, Some(ruled)) => ruled,
            _ if is_boxed || is_closed(&everything, &area) => area,
            _ => detector.to_frame(area),
        };
        let layout = layout.within(&area);
        let mut table = everything.within(&area);
        drop(everything);
        let fit_error = fit_error_of(&layout);
        let is_framed = is_ruled || is_walled(&table, &table.whole());
        let max_fit_error = match () {
            () if is_ruled => 2.0 * MAX_FIT_ERROR,
            () if is_framed && table.cells.len() > FEW_CELLS => MAX_FIT_ERROR,
            () => MAX_FIT_ERROR / 2.0,
        };
        if !is_clear(&table, &layout) || layout.has_rooms_outside(shades.size) || fit_error > max_fit_error {
            return None;
        }
        if layout.style == Style::Blocks && table.cells.len() <= FEW_CELLS && !are_squares(shades, &layout, &table) {
            return None;
        }
        if layout.has_thin_rails() {
            complete_lines(&mut table);
            // Text may happen to align with thin lines, but it strays into the rooms and has no wall round it.
            if fraction(table.count(IS_UNSURE), table.cells.len())
                > if is_framed && layout.pitch() >= 5.0 { 0.04 } else { 0.01 }
            {
                return None;
            }
            close_undrawn_sides(&mut table);
            if layout.bounds[0][1] - layout.bounds[0][0] < 1.5 {
                flag_lost_lines(shades, &layout, &mut table);
            }
        }
        // An oversized grid will be refused for its size, so its appearance is not checked.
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
        let maze_features =
            if is_too_large { MazeFeatures::default() } else { maze_features(&table, &layout, drawing)? };
        Some(Self { unsure: table.count(IS_UNSURE), layout, table, maze_features, is_ruled, is_boxed, fit_error })
    }

    /// Whether other colours might do better: many cells are mixed, or painted cells outnumber walls. A smaller number
    /// of painted cells is just a route.
    pub fn has_uncertain_tones(&self) -> bool {
        fraction(self.table.count(IS_MIXED), self.table.cells.len()) > 0.02
            || self.table.count(IS_HIDDEN) > self.table.count(IS_WALL)
    }

    /// Whether something drawn shows where the grid ends.
    pub fn has_visible_boundary(&self) -> bool {
        self.is_ruled || self.is_boxed || self.maze_features.is_closed
    }

    /// Whether this attempt, made on a panel, should replace the attempt on the whole picture.
    pub fn can_replace(&self, whole: Option<&Self>) -> bool {
        // A button is outlined too, and its label may be mistaken for small cells.
        let is_clear = self.unsure == 0 || self.layout.pitch() >= 5.0 && !self.has_uncertain_tones();
        let is_no_worse = |whole: &Self| {
            let is_mere_part =
                (whole.unsure == 0 || whole.has_visible_boundary()) && 2.0 * self.layout.area() < whole.layout.area();
            self.unsure <= whole.unsure && !is_mere_part
        };
        is_clear && self.has_visible_boundary() && whole.is_none_or(is_no_worse)
    }

    fn unsure_fraction(&self) -> f32 {
        fraction(self.unsure, self.table.cells.len())
    }

    /// Finer cells fit any picture better, so an attempt must explain much more than the earlier one to beat it.
    pub fn beats(&self, earlier: &Self) -> bool {
        match earlier.unsure {
            // In narrow corridors, JPEG ringing looks like ruled lines.
            0 if earlier.layout.has_thick_rails() && self.is_ruled => false,
            _ if self.is_ruled != earlier.is_ruled => {
                self.is_ruled
                    && self.unsure_fraction() <= earlier.unsure_fraction() + 0.02
                    && self.fit_error <= earlier.fit_error + 0.05
            }
            // A few lines may fit oblong cells by chance.
            0 if self.unsure == 0
                && earlier.layout.is_oblong()
                && !self.layout.is_oblong()
                && 2 * self.table.cells.len() < 3 * earlier.table.cells.len() =>
            {
                self.fit_error <= earlier.fit_error + 0.01
            }
            0 => self.unsure == 0 && earlier.fit_error > 0.02 && self.fit_error < earlier.fit_error / 4.0,
            _ => self.unsure * 2 < earlier.unsure && self.fit_error <= earlier.fit_error + 0.05,
        }
    }
}
