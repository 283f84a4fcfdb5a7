//! Pixels to a maze.
//!
//! Two `tones` turn the pixels into `shades` between floor and wall. Their `edges` repeat with some `period`, which
//! suggests a `layout` of cells. Each layout is `sample`d, cut to its `extent`, and judged for its `likeness` to a maze.
//! The `search` keeps the best. Whatever comes as a pair is across, then down.
//!
//! This crate serves mazewalk's own command and page, and may change in any release.

mod attempt;
mod corrections;
mod edges;
mod extent;
mod fault;
mod figure;
pub mod file;
mod found;
mod layout;
mod likeness;
mod marks;
mod own;
mod panels;
mod patterns;
mod period;
mod picture;
mod proof;
mod rails;
mod reader;
mod rings;
mod ruling;
mod sample;
mod search;
mod shades;
mod table;
mod tones;

pub use corrections::Corrections;
pub use fault::{MAX_PIXELS_A_SIDE, PictureFault};
pub use found::Found;
pub use picture::{Crop, Picture};
pub use reader::{Hints, find};
