use mazewalk_core::MAX_SIDE;
use mazewalk_core::read::MAX_TEXT_BYTES;
use serde::Serialize;

pub const MAX_PIXELS_A_SIDE: u32 = 8192;

/// Why a picture gives no maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PictureFault {
    #[error(
        "no maze found in this picture: looked for an upright grid of dark walls on a light floor, drawn as single \
         pixels, square blocks, a ruled grid or thin lines"
    )]
    NoMaze,
    #[error("the picture is {width} by {height} pixels, and the limit is {MAX_PIXELS_A_SIDE} a side")]
    TooManyPixels { width: u32, height: u32 },
    #[error("the picture's grid has {rows} rows and {cols} columns, and the limit is {MAX_SIDE} a side")]
    TooManyCells { rows: u32, cols: u32 },
    #[error("the picture takes too much memory: save it with 8 bits a colour, in at most {} MiB", MAX_TEXT_BYTES >> 20)]
    TooManyBytes,
    #[error("the picture's file is cut off or damaged")]
    Damaged,
}
