//! Where along each axis the shades cross a level.

use crate::shades::{FLOOR, Shades, WALL};

/// More would only take longer to fit.
const MOST_EDGES: usize = 800;
/// In pixels. A longer run counts for no more.
const LONG_RUN: u32 = 32;

#[derive(Clone, Copy)]
pub struct Edge {
    pub at: f32,
    /// Its length in all, where a pixel of a long straight run counts for more.
    pub weight: f32,
}

/// Those of one axis: where walls begin, and where they end.
pub type Edges = [Vec<Edge>; 2];

/// The edges in one direction between two columns or rows of pixels.
#[derive(Clone, Copy, Default)]
struct Crossings {
    weight: f32,
    weighted_offsets: f32,
    /// Where the last one was, and how long it had run.
    last: usize,
    run: u32,
}

struct Profile(Vec<[Crossings; 2]>);

impl Profile {
    fn add(&mut self, at: usize, along: usize, from: u8, to: u8, level: u8) {
        let least = if level > FLOOR { FLOOR } else { 0 };
        let [from, to] = [from, to].map(|shade| f32::from(shade.clamp(least, WALL)));
        let own = &mut self.0[at][usize::from(to < from)];
        own.run = if own.last + 1 == along { LONG_RUN.min(own.run + 1) } else { 1 };
        own.last = along;
        own.weight += own.run as f32;
        own.weighted_offsets += own.run as f32 * ((f32::from(level) - from) / (to - from) - 0.5);
    }

    fn edges(&self) -> Edges {
        [0, 1].map(|direction| {
            let crossed = self.0.iter().map(|both| both[direction]).enumerate().filter(|(_, own)| own.run > 0);
            let edge = |(at, own): (usize, Crossings)| Edge {
                at: at as f32 + own.weighted_offsets / own.weight,
                weight: own.weight,
            };
            let mut edges: Vec<_> = crossed.map(edge).collect();
            edges.sort_by(|one, other| other.weight.total_cmp(&one.weight));
            edges.truncate(MOST_EDGES);
            edges
        })
    }
}

/// An edge counts where it runs straight for two pixels, which leaves out much of any lettering and noise.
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

/// Whether walls and corridors both come as narrow as one pixel, which leaves no room for larger cells.
pub fn are_a_pixel_apart(shades: &Shades, level: u8) -> bool {
    let mut edges = 0;
    let mut narrow = [0, 0];
    for three in shades.rows().step_by(shades.size[1] / 400 * 2 + 1).flat_map(|row| row.windows(3)) {
        let [before, here, after] = [0, 1, 2].map(|at| three[at] > level);
        edges += u32::from(before != here);
        narrow[usize::from(here)] += u32::from(before != here && after != here);
    }
    narrow.iter().all(|&count| count * 40 > edges)
}
