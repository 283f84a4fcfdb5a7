//! Follows a user's program on a maze.
//!
//! This crate serves mazewalk's own crates, and may change in any release.

#[cfg(feature = "compiled")]
pub mod compiled;
