//! Follows a user's program on a maze.
//!
//! A run leaves a [`Log`], in the program's own terms. A first run, on a maze made for it, gives the program's
//! [`Bearings`]: which arrays and variables stand for cells. With those, a log becomes a [`Recording`].
//!
//! This crate serves mazewalk's own crates, and may change in any release.

mod bearings;
#[cfg(feature = "compiled")]
pub mod compiled;
pub mod lines;
mod log;
mod parting;
mod recording;
mod replay;
mod scope;
mod session;
mod source;
mod visits;

pub use bearings::{Bearings, Placement};
pub use log::{Event, Log, MOST_STEPS};
pub use parting::{Parting, Seen};
pub use recording::Recording;
pub use session::{Correction, Plan, Session, Watched};
