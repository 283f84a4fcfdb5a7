//! Open rows at a maze's edge look like margin. Ruled grid lines (a "ruling"), a frame or the picture's own edge may
//! show that they belong to the maze.

use crate::extent::{SIDES, Side};
use crate::layout::GridLayout;
use crate::shades::{Shades, is_paint};
use crate::table::{Area, CellTable, IS_MIXED, IS_WALL, fraction, pair};

/// The faintest line that counts, in shades.
const MIN_CONTRAST: i32 = 7;

/// In pixels. In smaller cells, the blur of the walls would look like a ruling.
pub const MIN_RULED_PITCH: f32 = 7.0;

/// Returns the number of true values, and the total.
fn tally(answers: impl Iterator<Item = bool>) -> (usize, usize) {
    answers.fold((0, 0), |(yes, all), answer| (yes + usize::from(answer), all + 1))
}

pub struct RulingDetector<'a> {
    pub shades: &'a Shades,
    pub layout: &'a GridLayout,
    pub table: &'a CellTable,
}

impl RulingDetector<'_> {
    /// Whether the shade changes at a cell boundary, along most of one cell's side.
    fn is_lined(&self, axis: usize, bound: usize, cell: usize) -> bool {
        let votes = [0.25, 0.35, 0.5, 0.65, 0.75].map(|fraction| self.is_lined_at(axis, bound, cell, fraction));
        votes.iter().flatten().filter(|&&is_lined| is_lined).count() * 2 > votes.iter().flatten().count()
    }

    /// Returns `None` where paint hides the boundary.
    fn is_lined_at(&self, axis: usize, bound: usize, cell: usize, fraction: f32) -> Option<bool> {
        let at = self.layout.bounds[axis][bound];
        let along = self.layout.coordinate(1 - axis, cell, fraction);
        let reach = (self.layout.pitch() * 0.25).clamp(1.5, 4.0) as i32;
        let across = (-reach..=reach).filter_map(|offset| self.shades.get(pair(axis, at + offset as f32, along)));
        let plain = across.clone().filter(|&shade| !is_paint(shade)).map(i32::from);
        let contrast = plain.clone().max()? - plain.min()?;
        // The line itself may be coloured.
        Some(contrast >= MIN_CONTRAST + 2 * self.noise(axis, bound, cell) || across.clone().any(is_paint))
    }

    /// How much the shade varies inside the cell beside a boundary.
    fn noise(&self, axis: usize, bound: usize, cell: usize) -> i32 {
        let inside = bound.min(self.table.size[axis] - 1);
        let step = |fraction: f32| {
            let at = self.layout.coordinate(axis, inside, 0.5);
            let along = self.layout.coordinate(1 - axis, cell, fraction);
            let [one, other] = [-1.0, 1.0].map(|offset| self.shades.get(pair(axis, at + offset, along)).unwrap_or(0));
            i32::from(one.abs_diff(other))
        };
        [0.15, 0.85].map(step).into_iter().sum::<i32>() / 2
    }

    /// The boundaries between open neighbours in a column or a row.
    fn open_bounds(&self, axis: usize, index: usize, area: &Area) -> impl Iterator<Item = usize> {
        let is_open = move |other: usize| self.table.at(pair(axis, index, other)) & (IS_WALL | IS_MIXED) == 0;
        area[1 - axis].clone().skip(1).filter(move |&other| is_open(other - 1) && is_open(other))
    }

    /// Whether nearly all pairs of open neighbours have a line between them, and there are at least `min_count` pairs.
    fn is_ruled(&self, area: &Area, min_count: usize) -> bool {
        let counts = [0, 1].map(|axis| {
            let lines = area[axis].clone().step_by(area[axis].len() / 40 * 2 + 1);
            tally(lines.flat_map(|index| {
                self.open_bounds(axis, index, area).map(move |bound| self.is_lined(1 - axis, bound, index))
            }))
        });
        counts[0].1 + counts[1].1 >= min_count && counts.iter().all(|&(lined, all)| fraction(lined + 1, all + 1) > 0.85)
    }

    /// The full area of the ruling, if these cells lie on one.
    pub fn ruled(&self, area: &Area) -> Option<Area> {
        let may_be_ruled = self.layout.pitch() >= MIN_RULED_PITCH && self.is_ruled(area, 0);
        may_be_ruled.then(|| self.to_end_of_ruling(area.clone())).filter(|area| self.is_ruled(area, 3))
    }

    /// Whether an outline runs round all the cells, at the very edge of the picture.
    pub fn is_boxed(&self) -> bool {
        let area = self.table.whole();
        let is_outlined = |side: &Side| {
            let bound = side.index(&area, 0) + usize::from(side.is_far);
            let at = self.layout.bounds[side.axis][bound];
            let rim = if side.is_far { self.shades.size[side.axis] as f32 - at } else { at };
            (0.5..6.0).contains(&rim) && area[1 - side.axis].clone().all(|cell| self.is_lined(side.axis, bound, cell))
        };
        self.layout.pitch() >= MIN_RULED_PITCH && SIDES.iter().all(is_outlined)
    }

    /// The column or row just outside a side.
    fn beyond(&self, side: Side, area: &Area) -> Option<usize> {
        side.index(area, 0)
            .checked_add_signed(if side.is_far { 1 } else { -1 })
            .filter(|&at| at < self.table.size[side.axis])
    }

    /// Extends the area by every complete row or column that the ruling runs through.
    fn to_end_of_ruling(&self, mut area: Area) -> Area {
        for side in SIDES.iter().chain(&SIDES) {
            while let Some(index) = self.beyond(*side, &area) {
                // Tick marks and text may look like a ruling, but do not run right through a row.
                let runs_through = |bound| {
                    [0.2, 0.5, 0.8]
                        .iter()
                        .all(|&fraction| self.is_lined_at(1 - side.axis, bound, index, fraction) != Some(false))
                };
                let (lined, all) = tally(self.open_bounds(side.axis, index, &area).map(runs_through));
                let bounds = &self.layout.bounds[side.axis];
                let tolerance = 0.3 * (bounds[index + 1] - bounds[index]);
                let length = self.shades.size[side.axis] as f32;
                if fraction(lined, all) < 0.7 || bounds[index] < -tolerance || bounds[index + 1] > length + tolerance {
                    break;
                }
                side.shift(&mut area, -1);
            }
        }
        area
    }

    /// Extends the area over open rows up to a frame. The picture's edge also counts, if it aligns with the cells and
    /// the open rows are not on all four sides.
    pub fn to_frame(&self, area: Area) -> Area {
        let mut framed = area.clone();
        let mut at_edge = 0;
        let mut moved_to_edge = 0;
        for side in SIDES {
            loop {
                let bound = side.index(&framed, 0) + usize::from(side.is_far);
                let edge = if side.is_far { self.shades.size[side.axis] as f32 } else { 0.0 };
                if (self.layout.bounds[side.axis][bound] - edge).abs() < (0.4 * self.layout.pitch()).min(1.5) {
                    let is_moved = side.index(&framed, 0) != side.index(&area, 0);
                    at_edge += 1;
                    moved_to_edge += usize::from(is_moved);
                    break;
                }
                let mut along = area[1 - side.axis].clone();
                if self.layout.pitch() >= 5.0 && along.all(|cell| self.is_lined(side.axis, bound, cell)) {
                    break;
                }
                let is_open =
                    |index| self.table.line(side.axis, index, &area[1 - side.axis]).all(|cell| cell & IS_WALL == 0);
                if !self.beyond(side, &framed).is_some_and(is_open) {
                    return area;
                }
                side.shift(&mut framed, -1);
            }
        }
        if moved_to_edge == 4 || moved_to_edge > 0 && at_edge < 4 { area } else { framed }
    }
}
