//! The start and the end as mazewalk draws them: an S and an E, each in a ring.

use crate::layout::GridLayout;
use crate::shades::{HALFWAY, Shades, WALL, is_paint};
use crate::table::{CellTable, GridPlace, IS_HIDDEN, IS_INKED, places};
use std::f32::consts::TAU;

/// In pixels. Among small cells a ring keeps a size that can be read, and hides its neighbours.
const RADII: std::ops::RangeInclusive<f32> = 5.0..=16.0;
const SPOKES: usize = 24;

pub struct MarkRing {
    pub place: GridPlace,
    centre: [f32; 2],
    radius: f32,
    /// Higher for an S than for an E.
    slant: f32,
}

/// The start's and the end's.
pub fn find(shades: &Shades, layout: &GridLayout, table: &CellTable) -> Option<[MarkRing; 2]> {
    // In an order that leaps about, to give up early.
    let spokes: Vec<_> = (0..SPOKES).map(|spoke| (TAU * (spoke * 7) as f32 / SPOKES as f32).sin_cos()).collect();
    let inked = places(table.size).filter(|&place| table.at(place) & IS_INKED != 0);
    let rings: Vec<_> = inked.filter_map(|place| MarkRing::around(place, shades, layout, &spokes)).take(3).collect();
    let [one, other] = <[MarkRing; 2]>::try_from(rings).ok()?;
    let rings = if one.slant > other.slant { [one, other] } else { [other, one] };
    (rings[0].slant - rings[1].slant > 0.15).then_some(rings)
}

/// Finds the start and the end, opens them, and marks the cells that they hide.
pub fn lettered(shades: &Shades, layout: &GridLayout, table: &mut CellTable) -> Option<[GridPlace; 2]> {
    let rings = find(shades, layout, table)?;
    for place in places(table.size) {
        let middle = layout.point(place, [0.5; 2]);
        if rings.iter().any(|ring| ring.place == place) {
            *table.at_mut(place) = 0;
        } else if rings.iter().any(|ring| ring.covers(middle, 0.3 * layout.pitch())) {
            *table.at_mut(place) |= IS_HIDDEN;
        }
    }
    Some(rings.map(|ring| ring.place))
}

impl MarkRing {
    pub fn covers(&self, [x, y]: [f32; 2], slack: f32) -> bool {
        f32::hypot(x - self.centre[0], y - self.centre[1]) < self.radius + slack
    }

    fn around(place: GridPlace, shades: &Shades, layout: &GridLayout, spokes: &[(f32, f32)]) -> Option<Self> {
        let centre = layout.point(place, [0.5; 2]);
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
        Some(Self { place, centre, radius: radius * 1.15, slant: slant(shades, centre, radius * 0.7)? })
    }
}

/// An S is the same when turned round, and an E when turned over.
fn slant(shades: &Shades, centre: [f32; 2], reach: f32) -> Option<f32> {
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
    let turned_round = ink.iter().filter(|[x, y]| is_ink([across - x, down - y])).count();
    let turned_over = ink.iter().filter(|&&[x, y]| is_ink([x, down - y])).count();
    Some((turned_round as f32 - turned_over as f32) / ink.len() as f32)
}
