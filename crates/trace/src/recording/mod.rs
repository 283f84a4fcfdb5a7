//! A run in the form that is played and shared: version 2 of docs/links.md, which must stay readable.
//!
//! Arrays lie on one board, where a position is a row and a column. Routes and queued cells are board positions.

mod events;
mod limits;
mod shade;

pub use events::{Event, NONE, RecordingWriter};
pub use limits::{MAX_CELLS, RecordingFault};
pub use shade::Shade;

use serde::{Deserialize, Serialize};

pub type Position = [i32; 2];

#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    pub source: String,
    /// `c`, `cpp` or `python`, or empty if that is not known.
    pub language: String,
    /// A link to a catalog problem's mazes, or empty for any other problem.
    pub maze: String,
    pub input: String,
    pub expected: String,
    pub output: String,
    pub ending: Ending,
    /// The names and values that events refer to.
    pub texts: Vec<String>,
    pub arrays: Vec<RecordedArray>,
    pub containers: Vec<RecordedContainer>,
    /// The positions on a correct route through the maze, each as two numbers.
    pub correct_route: Vec<i32>,
    pub events: Vec<i32>,
    /// The step to open at, or -1 for the last.
    pub step: i32,
    /// The array that is drawn behind the others, or -1.
    pub background: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    #[default]
    Printed,
    Crashed,
    TimedOut,
    OutputLimit,
    Stack,
    Memory,
    /// The recording is full, and the run went on.
    TooLong,
}

/// The part of an array that the run used, as layers of rows of cells.
#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RecordedArray {
    /// Empty for a catalog problem's maze, which is not the program's.
    pub name: String,
    pub rows: u32,
    pub cols: u32,
    /// The program's row and column of the top left cell, and then that cell's position on the board, which
    /// is `NONE` for a table of directions.
    pub corner: [i32; 4],
    /// What follows the name of an element, for each layer. `{r}`, `{c}` and `{i}` stand for its row, its column, and
    /// `row * width + column`.
    pub layers: Vec<String>,
    /// The first subscript of each layer that is neither the row nor the column, or `NONE`.
    pub depths: Vec<i32>,
    pub width: u32,
    /// The values at the two ends of its colour scale, if it has one.
    pub scale: Vec<String>,
    pub is_shown: bool,
    /// Whether the run used more of it than a recording holds.
    pub is_clipped: bool,
}

impl RecordedArray {
    pub fn cells(&self) -> u64 {
        (u64::from(self.rows) * u64::from(self.cols)).saturating_mul(self.layers.len() as u64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CollectionKind {
    Queue,
    Stack,
    /// Its entries are in the order in which they will be taken.
    Heap,
    List,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RecordedContainer {
    pub name: String,
    pub kind: CollectionKind,
    pub fields: Vec<String>,
}
