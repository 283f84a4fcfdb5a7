//! Plans the runs that record a program, and lays a catalog problem's maze over the recording.
//!
//! A run on a calibration maze gives the program's layout: which arrays and variables stand for cells. With that
//! layout, any run's log also yields the search's route, and the step at which the run leaves a correct one.
//!
//! This crate serves mazewalk's own crates, and may change in any release.

mod divergence;
mod layer;
mod layout;
pub mod lines;
mod link;
mod session;
mod upgrade;
mod visits;

pub use divergence::{Divergence, DivergenceKind};
pub use link::{JsonParser, open_recording};
pub use session::{Recorder, RunAnalysis, Subject};
pub use upgrade::upgrade;
