//! Grids, mazes, routes and frames, with their solvers, readers and writers. Specific judge problems and lessons belong
//! in other crates.
//!
//! This crate serves mazewalk's own crates, and may change in any release.

mod cell;
mod edit;
pub mod frame;
mod generate;
mod grid;
mod maze;
pub mod read;
mod resize;
mod route;
pub mod solve;
mod with_message;
pub mod write;

pub use cell::{Cell, Geometry, Heading};
pub use edit::{Edit, Stroke};
pub use generate::{Pattern, generate};
pub use grid::{Grid, MAX_SIDE};
pub use maze::{Mark, Maze};
pub use route::{Outcome, Route, Rule, destination};
pub use with_message::WithMessage;
