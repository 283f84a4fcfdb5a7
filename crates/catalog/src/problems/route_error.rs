//! Walking the route that a program printed, to find the move at which it fails.

use mazewalk_core::solve::move_map;
use mazewalk_core::{Cell, Geometry, Heading, Maze};
use serde::Serialize;

/// Why a printed route is wrong. `number` counts the route's moves from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RouteError {
    #[error("your route does not begin at the start")]
    Begins,
    #[error("move {number} of your route is none of the four letters")]
    Letter { number: u32 },
    #[error("move {number} of your route, from {at}, does not go to a neighbouring cell")]
    Jump { number: u32, at: Cell },
    #[error("move {number} of your route, from {at}, leaves the maze")]
    Outside { number: u32, at: Cell },
    #[error("move {number} of your route goes into the wall at {at}")]
    Wall { number: u32, at: Cell },
    #[error("after move {number} your route stops at {at}, which is not the end")]
    Stops { number: u32, at: Cell },
    #[error(
        "your route has {moves} moves where {fewest} will do; move {number}, to {at}, is the first that is out of the way"
    )]
    Detour { number: u32, at: Cell, moves: u32, fewest: u32 },
    #[error("your route is right, but its moves number {moves}, which is not what you print")]
    Miscounted { moves: u32 },
}

impl RouteError {
    /// Adjusts the cell to match the rulers' numbering.
    pub fn numbered(mut self, is_from_zero: bool) -> Self {
        if let Some(at) = self.cell_mut().filter(|_| is_from_zero) {
            *at = at.step(Heading::North).step(Heading::West);
        }
        self
    }

    /// The cell to point at.
    pub fn cell_mut(&mut self) -> Option<&mut Cell> {
        match self {
            Self::Jump { at, .. }
            | Self::Outside { at, .. }
            | Self::Wall { at, .. }
            | Self::Stops { at, .. }
            | Self::Detour { at, .. } => Some(at),
            Self::Begins | Self::Letter { .. } | Self::Miscounted { .. } => None,
        }
    }
}

#[derive(Debug)]
pub struct Walk {
    /// The valid moves, from the start.
    pub moves: Vec<Heading>,
    /// `None` for a shortest route.
    pub route_error: Option<RouteError>,
}

impl Walk {
    /// `direction_of` converts a step, its number and the current cell into a move or an error.
    pub fn of<Step>(
        maze: &Maze,
        steps: impl IntoIterator<Item = Step>,
        direction_of: impl Fn(Step, u32, Cell) -> Result<Heading, RouteError>,
    ) -> Self {
        let mut at = maze.start;
        let mut moves = Vec::new();
        let walked = (1..).zip(steps).try_for_each(|(number, step)| {
            let direction = direction_of(step, number, at)?;
            match at.step(direction) {
                next if !maze.grid.contains(next) => return Err(RouteError::Outside { number, at }),
                next if !maze.grid.is_open(next) => return Err(RouteError::Wall { number, at: next }),
                next => at = next,
            }
            moves.push(direction);
            Ok(())
        });
        let stops = (at != maze.end).then_some(RouteError::Stops { number: moves.len() as u32, at });
        Self { route_error: walked.err().or(stops).or_else(|| detour(maze, &moves)), moves }
    }
}

/// Finds the first move of a complete route that does not get nearer to the end.
fn detour(maze: &Maze, moves: &[Heading]) -> Option<RouteError> {
    let to_end = move_map(&maze.grid, maze.end);
    let mut at = maze.start;
    let fewest = to_end[maze.grid.index(maze.start)];
    (1..).zip(moves).find_map(|(number, &direction)| {
        at = at.step(direction);
        let is_detour = to_end[maze.grid.index(at)] + number != fewest;
        is_detour.then_some(RouteError::Detour { number, at, moves: moves.len() as u32, fewest })
    })
}
