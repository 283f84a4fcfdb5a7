//! Where along each axis the shades cross a level.

use crate::shades::{FLOOR, Shades, WALL};

/// More would only take longer to fit.
const MOST_EDGES: usize = 800;

#[derive(Clone, Copy)]
pub struct Edge {
    pub at: f32,
    /// Its length in all, in pixels.
    pub weight: f32,
}

/// Those of one axis: where walls begin, and where they end.
pub type Edges = [Vec<Edge>; 2];

/// For each pixel along an axis and each direction: how many edges, and the sum of their offsets.
struct Profile(Vec<[(u32, f32); 2]>);

impl Profile {
    fn add(&mut self, at: usize, from: u8, to: u8, level: u8) {
        let least = if level > FLOOR { FLOOR } else { 0 };
        let [from, to] = [from, to].map(|shade| f32::from(shade.clamp(least, WALL)));
        let (count, offsets) = &mut self.0[at][usize::from(to < from)];
        *count += 1;
        *offsets += (f32::from(level) - from) / (to - from) - 0.5;
    }

    fn edges(&self) -> Edges {
        [0, 1].map(|direction| {
            let crossed = self.0.iter().map(|both| both[direction]).enumerate().filter(|(_, (count, _))| *count > 0);
            let edge = |(at, (count, offsets))| Edge { at: at as f32 + offsets / count as f32, weight: count as f32 };
            let mut edges: Vec<_> = crossed.map(edge).collect();
            edges.sort_by(|one, other| other.weight.total_cmp(&one.weight));
            edges.truncate(MOST_EDGES);
            edges
        })
    }
}

/// An edge counts where it runs straight for two pixels, which leaves out much of any lettering and noise.
pub fn at_level(shades: &Shades, level: u8) -> [Edges; 2] {
    let mut profiles = shades.size.map(|length| Profile(vec![[(0, 0.0); 2]; length]));
    for (y, (above, row)) in shades.rows().zip(shades.rows().skip(1)).enumerate() {
        for (x, (upper, lower)) in above.windows(2).zip(row.windows(2)).enumerate() {
            let bit = |shade: u8| u8::from(shade > level);
            match bit(upper[0]) << 3 | bit(upper[1]) << 2 | bit(lower[0]) << 1 | bit(lower[1]) {
                0b0101 | 0b1010 => profiles[0].add(x + 1, lower[0], lower[1], level),
                0b0011 | 0b1100 => profiles[1].add(y + 1, upper[1], lower[1], level),
                _ => {}
            }
        }
    }
    profiles.map(|profile| profile.edges())
}

/// Whether walls and corridors both come as narrow as one pixel, which leaves no room for larger cells.
pub fn are_a_pixel_apart(shades: &Shades, level: u8) -> bool {
    let (mut edges, mut narrow) = (0, [0, 0]);
    for three in shades.rows().step_by(shades.size[1] / 400 * 2 + 1).flat_map(|row| row.windows(3)) {
        let [before, here, after] = [0, 1, 2].map(|at| three[at] > level);
        edges += u32::from(before != here);
        narrow[usize::from(here)] += u32::from(before != here && after != here);
    }
    narrow.iter().all(|&count| count * 40 > edges)
}
