//! Walking with one hand on the wall.

use super::floor::Floor;
use super::pile::Pile;
use crate::cell::Heading;
use crate::maze::Maze;
use crate::route::{Outcome, Route, Rule};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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

    /// The move to make, by the heading and then by a bit for each open neighbour.
    fn choices(self) -> [Heading; 64] {
        std::array::from_fn(|index| {
            let directions = self.preferences().map(|quarters| Heading::from_index(index as u8 / 16).turned(quarters));
            directions.into_iter().find(|&direction| index >> direction as usize & 1 == 1).unwrap_or(Heading::North)
        })
    }
}

/// The rule permutes the directed moves, so a walk that misses the end comes round to its own first move.
/// That makes the test for a loop exact, with no memory of visited cells.
pub fn follow(maze: &Maze, hand: Hand) -> Route {
    let floor = Floor::new(&maze.grid);
    let choices = hand.choices();
    let start = floor.place(maze.start);
    let end = floor.place(maze.end);
    if start != end && floor.directions[start] == 0 {
        return Route::failed(Outcome::Stuck);
    }
    let steps = floor.steps();
    let mut at = start;
    let mut facing = maze.first_heading();
    let mut moves = Pile::new();
    let first_move = choose(&choices, &floor, start, facing);
    while at != end {
        facing = choose(&choices, &floor, at, facing);
        if at == start && facing == first_move && moves.len > 0 {
            return Route::new(Outcome::Loops, moves.into_vec());
        }
        let step = steps[facing as usize];
        moves.push(facing);
        at = at.wrapping_add(step);
        // Between walls as thick as its corridors every second move goes straight on. As a branch that is predicted,
        // and the next move need not wait for it.
        if at != end && at != start && choose(&choices, &floor, at, facing) == facing {
            moves.push(facing);
            at = at.wrapping_add(step);
        }
    }
    Route::new(Outcome::Reached, moves.into_vec())
}

#[inline(always)]
fn choose(choices: &[Heading; 64], floor: &Floor, at: usize, facing: Heading) -> Heading {
    choices[(facing as usize * 16 + usize::from(floor.directions[at])) % 64]
}
