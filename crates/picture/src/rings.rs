//! The start and the end as mazewalk draws them: an S and an E, each in a ring.

use crate::layout::GridLayout;
use crate::shades::{HALFWAY, Shades, WALL, is_paint};
use crate::table::{CellCoords, CellTable, IS_HIDDEN, IS_INKED, positions};
use std::f32::consts::TAU;

/// In pixels. In small cells a ring keeps a readable size, and hides the neighbouring cells.
const RADII: std::ops::RangeInclusive<f32> = 5.0..=16.0;
const SPOKES: usize = 24;

pub struct MarkRing {
    pub position: CellCoords,
    centre: [f32; 2],
    radius: f32,
    /// A score that is higher for an S than for an E.
    symmetry_score: f32,
}

/// Finds the start's ring and the end's ring, in that order.
pub fn find(shades: &Shades, layout: &GridLayout, table: &CellTable) -> Option<[MarkRing; 2]> {
    // The spokes are in a scattered order, so that a test of something other than a ring fails early.
    let spokes: Vec<_> = (0..SPOKES).map(|spoke| (TAU * (spoke * 7) as f32 / SPOKES as f32).sin_cos()).collect();
    let inked = positions(table.size).filter(|&position| table.at(position) & IS_INKED != 0);
    let rings: Vec<_> =
        inked.filter_map(|position| MarkRing::around(position, shades, layout, &spokes)).take(3).collect();
    let [one, other] = <[MarkRing; 2]>::try_from(rings).ok()?;
    let rings = if one.symmetry_score > other.symmetry_score { [one, other] } else { [other, one] };
    (rings[0].symmetry_score - rings[1].symmetry_score > 0.15).then_some(rings)
}

/// Finds the start and the end, opens them, and marks the cells that they hide.
pub fn lettered(shades: &Shades, layout: &GridLayout, table: &mut CellTable) -> Option<[CellCoords; 2]> {
    let rings = find(shades, layout, table)?;
    for position in positions(table.size) {
        let middle = layout.point(position, [0.5; 2]);
        if rings.iter().any(|ring| ring.position == position) {
            *table.at_mut(position) = 0;
        } else if rings.iter().any(|ring| ring.covers(middle, 0.3 * layout.pitch())) {
            *table.at_mut(position) |= IS_HIDDEN;
        }
    }
    Some(rings.map(|ring| ring.position))
}

impl MarkRing {
    pub fn covers(&self, [x, y]: [f32; 2], tolerance: f32) -> bool {
        f32::hypot(x - self.centre[0], y - self.centre[1]) < self.radius + tolerance
    }

    fn around(position: CellCoords, shades: &Shades, layout: &GridLayout, spokes: &[(f32, f32)]) -> Option<Self> {
        let centre = layout.point(position, [0.5; 2]);
        let circle = |radius: f32| {
            spokes.iter().filter_map(move |(sin, cos)| shades.get([centre[0] + radius * cos, centre[1] + radius * sin]))
        };
        let is_ring = |&radius: &f32| {
            circle(radius * 0.72).all(|shade| shade < HALFWAY && !is_paint(shade))
                && circle(radius).all(|shade| shade > HALFWAY)
                && (radius < layout.pitch() / 2.0 || circle(radius).filter(|&shade| shade > WALL + 10).count() > 4)
        };
        let radii = (0..).map(|step| RADII.start() + step as f32 * 0.5);
        let radius = radii.take_while(|&radius| radius <= RADII.end().max(0.45 * layout.pitch())).find(is_ring)?;
        Some(Self {
            position,
            centre,
            radius: radius * 1.15,
            symmetry_score: symmetry_score(shades, centre, radius * 0.7)?,
        })
    }
}

/// An S is unchanged by a half turn, and an E by a vertical flip.
fn symmetry_score(shades: &Shades, centre: [f32; 2], reach: f32) -> Option<f32> {
    let offsets = -reach as i32..=reach as i32;
    let square = offsets.clone().flat_map(|y| offsets.clone().map(move |x| [x, y]));
    let is_ink = |[x, y]: [i32; 2]| {
        let shade = shades.get([centre[0] + x as f32, centre[1] + y as f32]);
        f32::hypot(x as f32, y as f32) <= reach && shade.is_some_and(|shade| shade > HALFWAY)
    };
    let ink: Vec<_> = square.filter(|&point| is_ink(point)).collect();
    let mirror = |axis: usize| Some(ink.iter().map(|at| at[axis]).min()? + ink.iter().map(|at| at[axis]).max()?);
    let across = mirror(0)?;
    let down = mirror(1)?;
    let rotated_matches = ink.iter().filter(|[x, y]| is_ink([across - x, down - y])).count();
    let flipped_matches = ink.iter().filter(|&&[x, y]| is_ink([x, down - y])).count();
    Some((rotated_matches as f32 - flipped_matches as f32) / ink.len() as f32)
}
