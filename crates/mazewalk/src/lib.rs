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
#![deny(missing_docs)]

use mazewalk_catalog::{problems, report};
use mazewalk_core::{Rule, read};

pub use mazewalk_catalog::report::{Form, MazeReport, Report, RouteReport};
pub use mazewalk_core::{Cell, Outcome};

/// Settings that take the place of what the text says, in every maze. Start from `Options::default()`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The start.
    pub start: Option<Cell>,
    /// The end.
    pub end: Option<Cell>,
    /// The most turns allowed.
    pub k: Option<u32>,
    /// The characters that are walls in a bare grid or an array. Any other that is no mark is then open.
    pub walls: Option<String>,
    /// The id of a judge's problem, such as `cses1193`. The text is read as its input, and the report has its output.
    pub problem: Option<String>,
}

/// A text that cannot be read without guessing. It displays as the line and the cause, in English.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Refusal {
    /// The line of the original text, from 1.
    pub line: u32,
    /// The character in that line, from 1.
    pub column: u32,
    cause: read::Cause,
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for Refusal {}

/// Reads every maze in `text` and finds all its routes.
///
/// # Errors
///
/// A [`Refusal`] where the text is past a limit or cannot be read without guessing, or no problem has the id.
///
/// ```
/// let refusal = mazewalk::solve("S..\n#?.\n..E", &Default::default()).unwrap_err();
/// assert_eq!((refusal.line, refusal.column), (2, 2));
/// ```
pub fn solve(text: &str, options: &Options) -> Result<Report, Refusal> {
    let Options { start, end, k, walls, problem } = options.clone();
    let asked = problem.as_deref().and_then(problems::named);
    match mazewalk_catalog::read(text, &read::Options { start, end, k, walls, marks: None, case: None, problem }) {
        Ok(reading) => Ok(report::of_reading(reading, &Rule::ALL, asked)),
        Err(read::Refusal { line, column, cause, .. }) => Err(Refusal { line, column, cause }),
    }
}
