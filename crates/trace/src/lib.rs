//! Records any program's run as a [`log::Log`]: its lines, calls, variables, arrays and containers, at the program's own
//! indices. It knows no maze and no problem.
//!
//! This crate serves mazewalk's own crates, and may change in any release.

#[cfg(feature = "compiled")]
pub mod compiled;
pub mod log;
mod plan;
pub mod scope;
pub mod source;

pub use plan::Plan;
