use crate::cell::{Cell, Heading};
use crate::grid::Grid;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    #[error("start")]
    Start,
    #[error("end")]
    End,
}

/// A grid with a start, an end and solver settings. The start and the end are always open cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Maze {
    pub grid: Grid,
    pub start: Cell,
    pub end: Cell,
    /// The maximum number of turns.
    pub k: Option<u32>,
    /// The wall followers' first heading, if the user has chosen one.
    pub heading: Option<Heading>,
}

impl Maze {
    /// The turn limit for a maze that has none.
    pub const DEFAULT_K: u32 = 3;

    /// Opens the start and the end, moving them inside the grid if need be.
    pub fn new(mut grid: Grid, start: Cell, end: Cell) -> Self {
        let [start, end] =
            [start, end].map(|cell| Cell::new(cell.row.min(grid.rows() - 1), cell.col.min(grid.cols() - 1)));
        grid.set(start, true);
        grid.set(end, true);
        Self { grid, start, end, k: None, heading: None }
    }

    pub fn with_k(self, k: u32) -> Self {
        Self { k: Some(k), ..self }
    }

    pub fn turn_limit(&self) -> u32 {
        self.k.unwrap_or(Self::DEFAULT_K)
    }

    /// The direction that a wall follower faces before its first move: by default, away from the border it stands on.
    pub fn first_heading(&self) -> Heading {
        self.heading.unwrap_or(match self.start {
            Cell { row: 0, .. } => Heading::South,
            Cell { row, .. } if row == self.grid.rows() - 1 => Heading::North,
            Cell { col: 0, .. } => Heading::East,
            Cell { col, .. } if col == self.grid.cols() - 1 => Heading::West,
            _ => Heading::North,
        })
    }
}
