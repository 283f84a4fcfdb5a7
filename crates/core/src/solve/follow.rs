//! Walking with one hand on the wall.

use crate::cell::{Cell, Heading};
use crate::grid::Grid;
use crate::maze::Maze;
use crate::route::{Outcome, Route, Rule};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    /// Quarter turns clockwise, in the order that this hand tries them.
    #[inline(always)]
    pub fn preferences(self) -> [u8; 4] {
        match self {
            Self::Left => [3, 0, 1, 2],
            Self::Right => [1, 0, 3, 2],
        }
    }

    pub fn rule(self) -> Rule {
        match self {
            Self::Left => Rule::Left,
            Self::Right => Rule::Right,
        }
    }

    #[inline(always)]
    fn choose(self, grid: &Grid, at: Cell, facing: Heading) -> Option<Heading> {
        for quarters in self.preferences() {
            let heading = facing.turned(quarters);
            if grid.is_open(at.step(heading)) {
                return Some(heading);
            }
        }
        None
    }
}

/// The rule permutes the directed moves, so a walk that misses the end comes round to its own first move.
/// That makes the test for a loop exact, with no memory of visited cells.
pub fn follow(maze: &Maze, hand: Hand) -> Route {
    let mut moves = Vec::new();
    let (mut at, mut facing) = (maze.start, maze.first_heading());
    while at != maze.end {
        let Some(heading) = hand.choose(&maze.grid, at, facing) else {
            return Route::failed(Outcome::Stuck);
        };
        if at == maze.start && moves.first() == Some(&heading) {
            return Route::new(Outcome::Loops, moves);
        }
        moves.push(heading);
        (at, facing) = (at.step(heading), heading);
    }
    Route::new(Outcome::Reached, moves)
}
