//! Edge detection: the positions along each axis where the shades cross a level.

use crate::shades::{FLOOR, Shades, WALL};

/// More edges would only take longer to fit.
const MAX_EDGES: usize = 800;
/// In pixels. A longer run gets no extra weight per pixel.
const MAX_RUN: u32 = 32;

#[derive(Clone, Copy)]
pub struct Edge {
    pub at: f32,
    /// The edge's total length, with extra weight for pixels in long straight runs.
    pub weight: f32,
}

/// The edges of one axis: where walls begin, and where they end.
pub type Edges = [Vec<Edge>; 2];

/// The edges in one direction between two columns or rows of pixels.
#[derive(Clone, Copy, Default)]
struct Crossings {
    weight: f32,
    weighted_offsets: f32,
    /// The position of the last crossing, and the length of its run.
    last: usize,
    run: u32,
}

struct Profile(Vec<[Crossings; 2]>);

impl Profile {
    fn add(&mut self, at: usize, along: usize, from: u8, to: u8, level: u8) {
        let min_shade = if level > FLOOR { FLOOR } else { 0 };
        let [from, to] = [from, to].map(|shade| f32::from(shade.clamp(min_shade, WALL)));
        let crossings = &mut self.0[at][usize::from(to < from)];
        crossings.run = if crossings.last + 1 == along { MAX_RUN.min(crossings.run + 1) } else { 1 };
        crossings.last = along;
        crossings.weight += crossings.run as f32;
        crossings.weighted_offsets += crossings.run as f32 * ((f32::from(level) - from) / (to - from) - 0.5);
    }

    fn edges(&self) -> Edges {
        [0, 1].map(|direction| {
            let crossed =
                self.0.iter().map(|both| both[direction]).enumerate().filter(|(_, crossings)| crossings.run > 0);
            let edge = |(at, crossings): (usize, Crossings)| Edge {
                at: at as f32 + crossings.weighted_offsets / crossings.weight,
                weight: crossings.weight,
            };
            let mut edges: Vec<_> = crossed.map(edge).collect();
            edges.sort_by(|one, other| other.weight.total_cmp(&one.weight));
            edges.truncate(MAX_EDGES);
            edges
        })
    }
}

/// An edge counts only where it runs straight for two pixels, which excludes most text and noise.
pub fn at_level(shades: &Shades, level: u8) -> [Edges; 2] {
    let mut profiles = shades.size.map(|length| Profile(vec![[Crossings::default(); 2]; length]));
    for (y, (above, row)) in shades.rows().zip(shades.rows().skip(1)).enumerate() {
        for (x, (upper, lower)) in above.windows(2).zip(row.windows(2)).enumerate() {
            let bit = |shade: u8| u8::from(shade > level);
            match bit(upper[0]) << 3 | bit(upper[1]) << 2 | bit(lower[0]) << 1 | bit(lower[1]) {
                0b0101 | 0b1010 => profiles[0].add(x + 1, y, lower[0], lower[1], level),
                0b0011 | 0b1100 => profiles[1].add(y + 1, x, upper[1], lower[1], level),
                _ => {}
            }
        }
    }
    profiles.map(|profile| profile.edges())
}

/// Whether both walls and corridors can be one pixel wide, which rules out larger cells.
pub fn are_a_pixel_apart(shades: &Shades, level: u8) -> bool {
    let mut edges = 0;
    let mut narrow = [0, 0];
    for window in shades.rows().step_by(shades.size[1] / 400 * 2 + 1).flat_map(|row| row.windows(3)) {
        let [before, here, after] = [0, 1, 2].map(|at| window[at] > level);
        edges += u32::from(before != here);
        narrow[usize::from(here)] += u32::from(before != here && after != here);
    }
    narrow.iter().all(|&count| count * 40 > edges)
}
