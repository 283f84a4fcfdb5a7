//! Wall following, with the left or the right hand.

use super::neighbour_map::NeighbourMap;
use super::push_buffer::PushBuffer;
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

    /// A table of the next move, indexed by the heading and then by the mask of open neighbours.
    fn choices(self) -> [Heading; 64] {
        std::array::from_fn(|index| {
            let directions = self.preferences().map(|quarters| Heading::from_index(index as u8 / 16).turned(quarters));
            directions.into_iter().find(|&direction| index >> direction as usize & 1 == 1).unwrap_or(Heading::North)
        })
    }
}

/// The rule permutes the directed moves, so a walk that misses the end returns to its own first move. That makes loop
/// detection exact without storing visited cells.
pub fn follow(maze: &Maze, hand: Hand) -> Route {
    let map = NeighbourMap::new(&maze.grid);
    let choices = hand.choices();
    let start = map.index(maze.start);
    let end = map.index(maze.end);
    if start != end && map.directions[start] == 0 {
        return Route::failed(Outcome::Stuck);
    }
    let steps = map.steps();
    let mut at = start;
    let mut facing = maze.first_heading();
    let mut moves = PushBuffer::new();
    let first_move = choose(&choices, &map, start, facing);
    while at != end {
        facing = choose(&choices, &map, at, facing);
        if at == start && facing == first_move && moves.len > 0 {
            return Route::new(Outcome::Loops, moves.into_vec());
        }
        let step = steps[facing as usize];
        moves.push(facing);
        at = at.wrapping_add(step);
        // Where walls are as thick as corridors, every second move goes straight on. The processor predicts this
        // branch, so the next move need not wait for the lookup.
        if at != end && at != start && choose(&choices, &map, at, facing) == facing {
            moves.push(facing);
            at = at.wrapping_add(step);
        }
    }
    Route::new(Outcome::Reached, moves.into_vec())
}

#[inline(always)]
fn choose(choices: &[Heading; 64], map: &NeighbourMap, at: usize, facing: Heading) -> Heading {
    choices[(facing as usize * 16 + usize::from(map.directions[at])) % 64]
}
