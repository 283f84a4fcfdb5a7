//! Recognizes a maze in a picture.
//!
//! `tones` picks the wall and floor colours, and `shades` converts each pixel to a level between them. `edges` finds
//! where that level changes, and `period` finds their spacing, which suggests a `layout` of cells. For each layout,
//! `sample` classifies the cells, `extent` removes the margins, and `maze_features` checks that the result looks like a
//! maze. `search` keeps the best attempt. Every pair of values is in the order x, y.
//!
//! This crate serves mazewalk's own command and page, and may change in any release.

mod attempt;
mod corrections;
mod edges;
mod exported;
mod extent;
mod fault;
mod figure;
pub mod file;
mod found;
mod layout;
mod marks;
mod maze_features;
mod panels;
mod patterns;
mod period;
mod picture;
mod rails;
mod reader;
mod rings;
mod ruling;
mod sample;
mod search;
mod shades;
mod table;
mod tones;
mod verify;

pub use corrections::Corrections;
pub use fault::{MAX_PIXELS_A_SIDE, PictureFault};
pub use found::Found;
pub use picture::{Crop, Picture};
pub use reader::{Hints, find};
