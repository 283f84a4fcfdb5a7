//! Shows a program's run on the maze of a catalog problem.
//!
//! A first run, on a maze made for it, gives the program's layout: which arrays and variables stand for cells. With
//! that, the log of any run becomes a [`Recording`], and the step at which it leaves a correct route.
//!
//! This crate serves mazewalk's own crates, and may change in any release.

mod divergence;
mod layout;
pub mod lines;
mod recording;
mod replay;
mod session;
mod visits;

pub use recording::Recording;
pub use session::{Correction, Session, WatchInfo};
