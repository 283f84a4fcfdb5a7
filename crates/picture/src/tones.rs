//! Which two colours are the wall and the floor.

use crate::picture::{Rgb8, brightness, distance};

/// A smaller swing of brightness is noise.
const LEAST_CONTRAST: u8 = 24;
/// How many rows are looked at.
const SAMPLED_ROWS: usize = 300;

#[derive(Clone, Copy)]
pub struct Tones {
    pub wall: Rgb8,
    pub floor: Rgb8,
    /// They are known, and not estimated, so that even a faint tint is told from them.
    pub are_exact: bool,
}

impl Tones {
    /// The likeliest first, each with the darker colour as the wall.
    pub fn candidates(rows: &[&[Rgb8]]) -> Vec<Self> {
        // Unevenly spaced, so as not to fall in step with the maze.
        let stride = rows.len().div_ceil(SAMPLED_ROWS);
        let rows: Vec<_> = rows.chunks(stride).enumerate().map(|(at, near)| near[at * at / 3 % near.len()]).collect();
        let flat = flat_colours(&rows);
        let pairs =
            [(0, 1), (0, 2), (1, 2), (0, 3)].map(|(one, other)| Some(Self::of(*flat.get(one)?, *flat.get(other)?)));
        // Ringing and noise overshoot the colours that were drawn.
        let settle = |colour| {
            let is_as_bright = |flat: &&Rgb8| brightness(**flat).abs_diff(brightness(colour)) < LEAST_CONTRAST;
            let near =
                flat.iter().take(2).find(is_as_bright).or(flat.iter().find(|&&flat| distance(flat, colour) < 32));
            near.copied().unwrap_or(colour)
        };
        let [grey, usual] = of_swings(&rows);
        let swinging = [
            grey.map(|tones| Self::of(tones.wall, settle(tones.floor))),
            usual.map(|tones| Self::of(settle(tones.wall), settle(tones.floor))),
        ];
        let mut candidates: Vec<Self> = Vec::new();
        for tones in swinging.into_iter().chain(pairs).flatten() {
            let is_same = |other: &Self| (other.wall, other.floor) == (tones.wall, tones.floor);
            if brightness(tones.floor) - brightness(tones.wall) >= LEAST_CONTRAST && !candidates.iter().any(is_same) {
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

    /// As a floor and a route on it may be.
    pub fn are_both_light(self) -> bool {
        brightness(self.wall).min(brightness(self.floor)) > 160
    }

    /// As in a dark theme, where the walls are the lighter of two dark colours.
    pub fn are_both_dark(self) -> bool {
        brightness(self.wall).max(brightness(self.floor)) < 128
    }
}

fn is_grey(colour: Rgb8) -> bool {
    distance(colour, [brightness(colour); 3]) < 16
}

/// The usual ends of the swings between dark and light. Margins have none, and a faint ruling weighs little.
/// A bold coloured route may outweigh thin grey walls, so those come first if there are enough of them.
fn of_swings(rows: &[&[Rgb8]]) -> [Option<Tones>; 2] {
    let [mut greys, mut darks, mut lights] = [(); 3].map(|()| ToneTally::new(256));
    for row in rows {
        let mut from = row[0];
        let mut to = row[0];
        // The pixel that is added ends the last swing.
        let last = if brightness(row[row.len() - 1]) < 128 { [255; 3] } else { [0; 3] };
        for &pixel in row.iter().chain([&last]) {
            let [start, end, now] = [from, to, pixel].map(brightness);
            if if end >= start { now > end } else { now < end } {
                to = pixel;
            } else if now.abs_diff(end) >= LEAST_CONTRAST {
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

/// The four colours that fill the most room.
fn flat_colours(rows: &[&[Rgb8]]) -> Vec<Rgb8> {
    let mut tally = ToneTally::new(1 << 12);
    let mut total = 0;
    for three in rows.iter().flat_map(|row| row.windows(3)) {
        if distance(three[0], three[1]).max(distance(three[1], three[2])) < 6 {
            tally.add(three[1].iter().fold(0, |bin, &part| bin << 4 | usize::from(part >> 4)), three[1], 1);
            total += 1;
        }
    }
    tally.0.sort_by_key(|&(weight, _)| std::cmp::Reverse(weight));
    let mut colours: Vec<Rgb8> = Vec::new();
    for colour in tally.0.iter().take_while(|(weight, _)| weight * 300 > total).map(mean) {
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

struct ToneTally(Vec<Bin>);

impl ToneTally {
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
        let mut passed = 0;
        let is_past_half = |bin: &&Bin| {
            passed += bin.0;
            2 * passed > total
        };
        self.0.iter().find(is_past_half).map(mean)
    }
}
