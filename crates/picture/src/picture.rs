//! Decoded pixels, and a rectangle of them.

use crate::PictureFault;
use serde::{Deserialize, Serialize};

use crate::fault::MAX_PIXELS_A_SIDE;

pub type Rgb8 = [u8; 3];

pub fn brightness([red, green, blue]: Rgb8) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

pub fn distance(one: Rgb8, other: Rgb8) -> u8 {
    (0..3).map(|part| one[part].abs_diff(other[part])).max().unwrap_or(0)
}

pub fn check_size(width: u32, height: u32) -> Result<(), PictureFault> {
    if width.max(height) > MAX_PIXELS_A_SIDE { Err(PictureFault::TooManyPixels { width, height }) } else { Ok(()) }
}

/// A rectangle in pixels. `right` and `bottom` are exclusive.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Crop {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
}

impl Crop {
    pub(crate) const ALL: Self = Self { left: 0, top: 0, right: MAX_PIXELS_A_SIDE, bottom: MAX_PIXELS_A_SIDE };

    pub(crate) fn area(self) -> u32 {
        (self.right - self.left) * (self.bottom - self.top)
    }

    /// Converts a crop relative to this one into the picture's coordinates.
    pub(crate) fn part(self, inner: Self) -> Self {
        let right = self.right.min(self.left + inner.right);
        let bottom = self.bottom.min(self.top + inner.bottom);
        Self { left: self.left + inner.left, top: self.top + inner.top, right, bottom }
    }
}

pub struct Picture {
    width: usize,
    pixels: Vec<Rgb8>,
}

impl Picture {
    /// An empty picture, to be filled with `extend`.
    pub fn new(width: u32, height: u32) -> Result<Self, PictureFault> {
        check_size(width, height)?;
        Ok(Self { width: width.max(1) as usize, pixels: Vec::with_capacity(width as usize * height as usize) })
    }

    /// Adds pixels in reading order, each of `channels` bytes: grey or RGB, with optional alpha. Transparent pixels are
    /// blended onto white.
    pub fn extend(&mut self, bytes: &[u8], channels: usize) {
        let on_white = |part: u8, opacity: u8| 255 - (u16::from(255 - part) * u16::from(opacity) / 255) as u8;
        let pixels = &mut self.pixels;
        match channels {
            1 => pixels.extend(bytes.iter().map(|&grey| [grey; 3])),
            2 => pixels.extend(bytes.as_chunks().0.iter().map(|&[grey, opacity]| [on_white(grey, opacity); 3])),
            3 => pixels.extend_from_slice(bytes.as_chunks().0),
            _ => pixels.extend(bytes.as_chunks().0.iter().map(|&[red, green, blue, opacity]| {
                [on_white(red, opacity), on_white(green, opacity), on_white(blue, opacity)]
            })),
        }
    }

    /// The rows of pixels inside a crop. No returned row is empty.
    pub(crate) fn rows(&self, Crop { left, top, right, bottom }: Crop) -> Vec<&[Rgb8]> {
        let across = left as usize..self.width.min(right as usize);
        let rows = self.pixels.chunks_exact(self.width).take(bottom as usize).skip(top as usize);
        rows.filter_map(|row| row.get(across.clone())).filter(|row| !row.is_empty()).collect()
    }
}
