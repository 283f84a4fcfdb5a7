//! Each pixel as one byte: its level between the floor colour and the wall colour, or else its kind of paint.

use crate::picture::{Rgb8, brightness};
use crate::tones::Tones;

/// Paints are colours that no mixture of wall and floor gives: marks, routes and tints.
pub const GREEN: u8 = 0;
pub const RED: u8 = 1;
/// Paint that is about as dark as a wall, and so may be one.
pub const DARK_PAINT: u8 = 2;
const LIGHT_PAINT: u8 = 3;
pub const FLOOR: u8 = 40;
pub const WALL: u8 = 200;
pub const HALFWAY: u8 = FLOOR.midpoint(WALL);

pub fn is_paint(shade: u8) -> bool {
    shade <= LIGHT_PAINT
}

pub struct Shades {
    pub size: [usize; 2],
    pub bytes: Vec<u8>,
}

impl Shades {
    pub fn new(rows: &[&[Rgb8]], tones: Tones) -> Self {
        let by_brightness: [u8; 256] = std::array::from_fn(|bright| {
            let shade = f32::from(FLOOR) + wall_fraction(bright as u8, tones) * f32::from(WALL - FLOOR);
            (shade.round() as u8).max(LIGHT_PAINT + 1)
        });
        let colour_of = |bin: usize| [bin >> 8, bin >> 4, bin].map(|part| (part & 15) as u8 * 17);
        let paints: [u8; 1 << 12] = std::array::from_fn(|bin| paint(colour_of(bin), tones).unwrap_or(u8::MAX));
        let shade = |&colour: &Rgb8| {
            let [red, green, blue] = colour.map(|part| usize::from(part >> 4));
            paints[red << 8 | green << 4 | blue].min(by_brightness[usize::from(brightness(colour))])
        };
        let size = [rows[0].len(), rows.len()];
        let mut bytes = Vec::with_capacity(size[0] * size[1]);
        for row in rows {
            match tones.are_exact {
                true => bytes.extend(row.iter().map(|&colour| {
                    exact_paint(colour, tones).unwrap_or(by_brightness[usize::from(brightness(colour))])
                })),
                false => bytes.extend(row.iter().map(shade)),
            }
        }
        Self { size, bytes }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> + Clone {
        self.bytes.chunks_exact(self.size[0])
    }

    #[inline(always)]
    pub fn at(&self, x: usize, y: usize) -> u8 {
        self.bytes[y * self.size[0] + x]
    }

    /// The shade of the pixel that contains this point.
    pub fn get(&self, [x, y]: [f32; 2]) -> Option<u8> {
        let is_inside = x >= 0.0 && y >= 0.0 && (x as usize) < self.size[0] && (y as usize) < self.size[1];
        is_inside.then(|| self.at(x as usize, y as usize))
    }
}

/// 0 at the floor's brightness, and 1 at the wall's.
fn wall_fraction(bright: u8, tones: Tones) -> f32 {
    let [floor, wall] = [tones.floor, tones.wall].map(|colour| f32::from(brightness(colour)));
    (f32::from(bright) - floor) / (wall - floor)
}

/// The shade of a colour that is neither a mixture of wall and floor nor grey text. A purple tint is always floor.
fn exact_paint(colour: Rgb8, tones: Tones) -> Option<u8> {
    let fraction = wall_fraction(brightness(colour), tones);
    let residual = |part: usize| {
        f32::from(colour[part])
            - f32::from(tones.floor[part]) * (1.0 - fraction)
            - f32::from(tones.wall[part]) * fraction
    };
    let is_grey = colour[0].abs_diff(colour[1]) < 12 && colour[1].abs_diff(colour[2]) < 20;
    let is_purple = colour[1] < colour[0].min(colour[2]) && colour[2] > colour[0];
    (!is_grey && (0..3).any(|part| residual(part).abs() > 8.0)).then_some(if is_purple { FLOOR } else { LIGHT_PAINT })
}

fn paint(colour: Rgb8, tones: Tones) -> Option<u8> {
    let hue = |[red, green, blue]: Rgb8| [f32::from(red) - f32::from(green), f32::from(blue) - f32::from(green)];
    let [pixel, floor, wall] = [colour, tones.floor, tones.wall].map(hue);
    // JPEG blurs hue separately from brightness, so neither grey nor the hue of any wall and floor mixture is paint.
    let difference =
        |fraction: f32| [0, 1].map(|part| pixel[part] - floor[part] - fraction * (wall[part] - floor[part]));
    // A pale route has little hue, which is reliable only if wall and floor have none for JPEG to spread.
    let is_dark = wall_fraction(brightness(colour), tones) > 0.5;
    let tolerance = if !is_dark && floor.iter().chain(&wall).all(|part| part.abs() < 20.0) { 40.0 } else { 56.0 };
    let is_near = |[one, other]: [f32; 2]| one.abs().max(other.abs()).max((one - other).abs()) < tolerance;
    if is_near(pixel) || (0..=9).any(|eighths| is_near(difference(eighths as f32 / 8.0))) {
        return None;
    }
    let [red, green, blue] = colour.map(f32::from);
    Some(match () {
        () if red.max(blue) - red.min(blue) < 0.7 * (green - red.min(blue)) => GREEN,
        () if (green - blue).abs() < 0.35 * (red - green.min(blue)) => RED,
        () if is_dark => DARK_PAINT,
        () => LIGHT_PAINT,
    })
}
