//! Shows a program's run on the maze of a catalog problem.
//!
//! A run on a calibration maze gives the program's layout: which arrays and variables stand for cells. With that
//! layout, any run's log yields a [`Recording`] and the step at which the run leaves a correct route.
//!
//! This crate serves mazewalk's own crates, and may change in any release.

mod divergence;
mod layout;
pub mod lines;
mod recording;
mod replay;
mod session;
mod visits;

pub use divergence::{Divergence, DivergenceKind};
pub use layout::Placement;
pub use recording::Recording;
pub use session::{Correction, Recorder, WatchInfo};
