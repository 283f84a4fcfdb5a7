//! Wall followers, shortest routes and turn limits on grid mazes: POJ 3083 and HDU 1728.
//!
//! [`solve`] reads a judge's input, a bare grid, an array, a drawing or a benchmark map, and finds five routes
//! in each maze.
//!
//! ```
//! use mazewalk::{Options, Outcome};
//!
//! let mut options = Options::default();
//! options.k = Some(0);
//! let report = mazewalk::solve("S..\n##.\n..E", &options)?;
//! let maze = &report.mazes[0];
//! assert_eq!(maze.shortest.as_ref().unwrap().moves, "EESS");
//! assert_eq!(maze.within_k.as_ref().unwrap().outcome, Outcome::TooManyTurns);
//! # Ok::<(), mazewalk::Refusal>(())
//! ```
//!
//! Only what these docs show is public. Hidden items serve mazewalk's own crates and may change in any release.

mod cell;
mod diagnose;
mod edit;
mod explain;
mod generate;
mod grid;
mod judge;
mod link;
mod maze;
mod read;
mod report;
mod route;
mod solve;
mod view;
mod write;

pub use cell::Cell;
pub use read::{Form, Options, Refusal};
pub use report::{MazeReport, Report, RouteReport};
pub use route::Outcome;

/// Reads every maze in `text` and finds all its routes.
///
/// # Errors
///
/// A [`Refusal`] where the text is past a limit or cannot be read without guessing.
///
/// ```
/// let refusal = mazewalk::solve("S..\n#?.\n..E", &Default::default()).unwrap_err();
/// assert_eq!((refusal.line, refusal.column), (2, 2));
/// ```
pub fn solve(text: &str, options: &Options) -> Result<Report, Refusal> {
    Ok(Report::new(read::read(text, options)?, &route::Rule::ALL))
}

/// For mazewalk's own crates. Not a public interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::cell::{Cell, Heading};
    pub use crate::diagnose::*;
    pub use crate::edit::{Edit, Stroke};
    pub use crate::explain::*;
    pub use crate::generate::{Pattern, generate};
    pub use crate::grid::{Grid, MAX_SIDE};
    pub use crate::judge::{Breach, Judge};
    pub use crate::link::{Link, LinkFault};
    pub use crate::maze::{Mark, Maze};
    pub use crate::read::*;
    pub use crate::route::{Outcome, Route, Rule, destination};
    pub use crate::solve::*;
    pub use crate::view::{Answer, Lesson, View};
    pub use crate::write::*;
}
