//! Estimates which two colours are the wall and the floor.

use crate::picture::{Rgb8, brightness, distance};

/// A smaller change of brightness is noise.
const MIN_CONTRAST: u8 = 24;
/// The maximum number of rows that are sampled.
const SAMPLED_ROWS: usize = 300;

#[derive(Clone, Copy)]
pub struct Tones {
    pub wall: Rgb8,
    pub floor: Rgb8,
    /// Whether the colours are known rather than estimated, so that even a faint tint can be told from them.
    pub are_exact: bool,
}

impl Tones {
    /// Possible pairs of colours, the most likely first, each with the darker colour as the wall.
    pub fn candidates(rows: &[&[Rgb8]]) -> Vec<Self> {
        // The sampled rows are unevenly spaced, so that they do not align with the maze.
        let stride = rows.len().div_ceil(SAMPLED_ROWS);
        let rows: Vec<_> = rows.chunks(stride).enumerate().map(|(at, near)| near[at * at / 3 % near.len()]).collect();
        let flat = flat_colours(&rows);
        let pairs =
            [(0, 1), (0, 2), (1, 2), (0, 3)].map(|(one, other)| Some(Self::of(*flat.get(one)?, *flat.get(other)?)));
        // Ringing and noise overshoot the colours that were drawn.
        let snap_to_flat = |colour| {
            let is_as_bright = |flat: &&Rgb8| brightness(**flat).abs_diff(brightness(colour)) < MIN_CONTRAST;
            let near =
                flat.iter().take(2).find(is_as_bright).or(flat.iter().find(|&&flat| distance(flat, colour) < 32));
            near.copied().unwrap_or(colour)
        };
        let [grey, usual] = from_transitions(&rows);
        let transition_tones = [
            grey.map(|tones| Self::of(tones.wall, snap_to_flat(tones.floor))),
            usual.map(|tones| Self::of(snap_to_flat(tones.wall), snap_to_flat(tones.floor))),
        ];
        let mut candidates: Vec<Self> = Vec::new();
        for tones in transition_tones.into_iter().chain(pairs).flatten() {
            let is_same = |other: &Self| (other.wall, other.floor) == (tones.wall, tones.floor);
            if brightness(tones.floor) - brightness(tones.wall) >= MIN_CONTRAST && !candidates.iter().any(is_same) {
                candidates.push(tones);
            }
        }
        candidates
    }

    fn of(one: Rgb8, other: Rgb8) -> Self {
        let tones = Self { wall: one, floor: other, are_exact: false };
        if brightness(one) <= brightness(other) { tones } else { tones.swapped() }
    }

    pub fn swapped(self) -> Self {
        Self { wall: self.floor, floor: self.wall, ..self }
    }

    /// Whether both colours are light, as a floor and a route on it may be.
    pub fn are_both_light(self) -> bool {
        brightness(self.wall).min(brightness(self.floor)) > 160
    }

    /// Whether both colours are dark, as in a dark theme, where the walls are the lighter of the two.
    pub fn are_both_dark(self) -> bool {
        brightness(self.wall).max(brightness(self.floor)) < 128
    }
}

fn is_grey(colour: Rgb8) -> bool {
    distance(colour, [brightness(colour); 3]) < 16
}

/// The median colours at the two ends of transitions between dark and light. Margins have no transitions, and a faint
/// ruling has little weight. A bold coloured route may outweigh thin grey walls, so grey comes first if there is enough
/// of it.
fn from_transitions(rows: &[&[Rgb8]]) -> [Option<Tones>; 2] {
    let [mut greys, mut darks, mut lights] = [(); 3].map(|()| ColourHistogram::new(256));
    for row in rows {
        let mut from = row[0];
        let mut to = row[0];
        // An extra pixel ends the row's last transition.
        let last = if brightness(row[row.len() - 1]) < 128 { [255; 3] } else { [0; 3] };
        for &pixel in row.iter().chain([&last]) {
            let [start, end, now] = [from, to, pixel].map(brightness);
            if if end >= start { now > end } else { now < end } {
                to = pixel;
            } else if now.abs_diff(end) >= MIN_CONTRAST {
                let Tones { wall, floor, .. } = Tones::of(from, to);
                let weight = u64::from(start.abs_diff(end)).pow(3);
                darks.add(brightness(wall).into(), wall, weight);
                if is_grey(wall) {
                    greys.add(brightness(wall).into(), wall, weight);
                }
                lights.add(brightness(floor).into(), floor, weight);
                from = to;
                to = pixel;
            }
        }
    }
    let has_route = (darks.total() / 8..darks.total() / 4 * 3).contains(&greys.total());
    [greys.median().filter(|_| has_route), darks.median()]
        .map(|wall| Some(Tones { wall: wall?, floor: lights.median()?, are_exact: false }))
}

/// The four colours that cover the largest area.
fn flat_colours(rows: &[&[Rgb8]]) -> Vec<Rgb8> {
    let mut histogram = ColourHistogram::new(1 << 12);
    let mut total = 0;
    for window in rows.iter().flat_map(|row| row.windows(3)) {
        if distance(window[0], window[1]).max(distance(window[1], window[2])) < 6 {
            histogram.add(window[1].iter().fold(0, |bin, &part| bin << 4 | usize::from(part >> 4)), window[1], 1);
            total += 1;
        }
    }
    histogram.0.sort_by_key(|&(weight, _)| std::cmp::Reverse(weight));
    let mut colours: Vec<Rgb8> = Vec::new();
    for colour in histogram.0.iter().take_while(|(weight, _)| weight * 300 > total).map(mean) {
        if colours.len() < 4 && colours.iter().all(|&other| distance(other, colour) >= 32) {
            colours.push(colour);
        }
    }
    colours
}

/// A weight, and the weighted sums of red, green and blue.
type Bin = (u64, [u64; 3]);

fn mean(&(weight, sums): &Bin) -> Rgb8 {
    sums.map(|sum| ((sum + weight / 2) / weight.max(1)) as u8)
}

struct ColourHistogram(Vec<Bin>);

impl ColourHistogram {
    fn new(bins: usize) -> Self {
        Self(vec![(0, [0; 3]); bins])
    }

    fn add(&mut self, bin: usize, colour: Rgb8, weight: u64) {
        let (total, sums) = &mut self.0[bin];
        *total += weight;
        (0..3).for_each(|part| sums[part] += weight * u64::from(colour[part]));
    }

    fn total(&self) -> u64 {
        self.0.iter().map(|bin| bin.0).sum()
    }

    fn median(&self) -> Option<Rgb8> {
        let total = self.total();
        let mut cumulative = 0;
        let is_past_half = |bin: &&Bin| {
            cumulative += bin.0;
            2 * cumulative > total
        };
        self.0.iter().find(is_past_half).map(mean)
    }
}
