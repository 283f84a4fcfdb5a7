//! Records any program's run. It knows no maze and no problem.
//!
//! A tracer writes a [`log::Log`] of lines, calls, variables, arrays and containers, at the program's own indices.
//! [`convert`] crops and colours that into a [`recording::Recording`], which is what is played and shared.
//!
//! This crate serves mazewalk's own crates, and may change in any release.

#[cfg(feature = "compiled")]
pub mod compiled;
pub mod convert;
pub mod coverage;
pub mod log;
mod plan;
pub mod recording;
pub mod scope;
pub mod setup;
pub mod source;

pub use plan::{MAX_STEPS, Plan};
