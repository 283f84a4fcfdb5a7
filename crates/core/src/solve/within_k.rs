//! The shortest route with at most k turns, and how its length falls as k rises.
//!
//! Walkers spread breadth first. A walker continues only if it has fewer turns than every earlier walker that passed
//! its cell along the same axis, and can still reach the end within the limit.

use super::{fewest_turns, shortest, turn_map};
use crate::cell::{Cell, Geometry, Heading};
use crate::maze::Maze;
use crate::route::{Outcome, Route};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Up to this many cells, `within_k` finds the best route. On larger grids it finds some route within the limit.
pub const EXACT_CELLS: usize = 262_144;

/// The move budget of `trade_offs`, about half a second. Without it, adversarial mazes could take minutes.
const TRADE_OFF_MOVES: u64 = 10_000_000;

/// A length that no route with fewer turns achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TradeOff {
    pub turns: u32,
    pub squares: u32,
}

/// A straight leg of a route. Walkers share earlier legs, and a leg is freed when no walker refers to it.
struct LimitedLeg {
    heading: Heading,
    first_move: u32,
    before: Option<Rc<LimitedLeg>>,
}

impl Drop for LimitedLeg {
    // The default drop would recurse once per turn, and could overflow the stack.
    fn drop(&mut self) {
        let mut before = self.before.take();
        while let Some(mut leg) = before.and_then(Rc::into_inner) {
            before = leg.before.take();
        }
    }
}

struct LegWalker {
    at: Cell,
    turns: u32,
    leg: Rc<LimitedLeg>,
}

impl LegWalker {
    fn route(&self, length: u32) -> Route {
        let mut moves = Vec::new();
        let mut leg = Some(&self.leg);
        while let Some(current) = leg {
            moves.resize((length - current.first_move) as usize, current.heading);
            leg = current.before.as_ref();
        }
        Route::traced_back(moves)
    }
}

struct LimitedSearch<'a> {
    maze: &'a Maze,
    limit: u32,
    turns_to_end: Vec<u32>,
    /// Per cell and axis, the fewest turns of any walker so far.
    best_turns: Vec<[u32; 2]>,
    walkers: Vec<LegWalker>,
    length: u32,
    moves_left: u64,
}

impl<'a> LimitedSearch<'a> {
    fn new(maze: &'a Maze, limit: u32) -> Self {
        let initial_walker = |heading| LegWalker {
            at: maze.start,
            turns: 0,
            leg: Rc::new(LimitedLeg { heading, first_move: 0, before: None }),
        };
        let mut best_turns = vec![[u32::MAX; 2]; maze.grid.area()];
        best_turns[maze.grid.index(maze.start)] = [0; 2];
        let walkers = Heading::ALL.into_iter().map(initial_walker).collect();
        Self {
            maze,
            limit,
            turns_to_end: turn_map(&maze.grid, maze.end),
            best_turns,
            walkers,
            length: 0,
            moves_left: u64::MAX,
        }
    }

    /// Whether a walker may move to `cell`. If so, its turn count becomes the best for that cell and axis.
    #[inline(always)]
    fn admit(&mut self, cell: Cell, heading: Heading, turns: u32) -> bool {
        if !self.maze.grid.is_open(cell) {
            return false;
        }
        let index = self.maze.grid.index(cell);
        let best_turns = &mut self.best_turns[index];
        let axis = usize::from(heading.is_vertical());
        // A walker on the other axis with fewer turns could turn here and be no worse off.
        let admitted = turns < best_turns[axis]
            && turns <= best_turns[1 - axis]
            && turns.saturating_add(self.turns_to_end[index]) <= self.limit;
        if admitted {
            best_turns[axis] = turns;
        }
        admitted
    }

    fn advance(&mut self) {
        let mut next = Vec::with_capacity(self.walkers.len() + 4);
        for LegWalker { at, turns, leg } in std::mem::take(&mut self.walkers) {
            for heading in [leg.heading.turned(1), leg.heading.turned(3)] {
                if self.admit(at.step(heading), heading, turns + 1) {
                    let leg = Rc::new(LimitedLeg { heading, first_move: self.length, before: Some(leg.clone()) });
                    next.push(LegWalker { at: at.step(heading), turns: turns + 1, leg });
                }
            }
            if self.admit(at.step(leg.heading), leg.heading, turns) {
                next.push(LegWalker { at: at.step(leg.heading), turns, leg });
            }
        }
        next.retain(|walker| {
            let best_turns = self.best_turns[self.maze.grid.index(walker.at)];
            walker.turns == best_turns[0].min(best_turns[1])
        });
        self.moves_left = self.moves_left.saturating_sub(next.len() as u64);
        self.walkers = next;
        self.length += 1;
    }

    /// The shortest route within the limit that has not been found yet, with the fewest turns for its length.
    fn next_arrival(&mut self) -> Option<Route> {
        while !self.walkers.is_empty() && self.moves_left > 0 {
            let arrival = self.walkers.iter().find(|walker| walker.at == self.maze.end && walker.turns <= self.limit);
            if let Some(walker) = arrival {
                return Some(walker.route(self.length));
            }
            self.advance();
        }
        None
    }
}

pub fn within_k(maze: &Maze, k: u32) -> Route {
    within_k_given(maze, k, &fewest_turns(maze), &mut || shortest(maze))
}

/// Like `within_k`, but reuses routes that the caller may already have.
pub fn within_k_given(maze: &Maze, k: u32, straightest: &Route, shortest: &mut dyn FnMut() -> Route) -> Route {
    if !straightest.arrives() {
        return straightest.clone();
    }
    if straightest.turns > k {
        return Route::failed(Outcome::TooManyTurns);
    }
    if maze.grid.area() > EXACT_CELLS {
        let direct = shortest();
        let approximate = straightest.squares > direct.squares;
        return if approximate && direct.turns <= k { direct } else { Route { approximate, ..straightest.clone() } };
    }
    LimitedSearch::new(maze, k).next_arrival().unwrap_or_else(|| straightest.clone())
}

/// The trade-offs from the fewest turns up to where more turns stop helping. Empty if there is no route, if the grid
/// exceeds `EXACT_CELLS`, or if the move budget runs out.
pub fn trade_offs(maze: &Maze, shortest: &Route) -> Vec<TradeOff> {
    let mut points = Vec::new();
    if maze.grid.area() <= EXACT_CELLS {
        let mut search = LimitedSearch { moves_left: TRADE_OFF_MOVES, ..LimitedSearch::new(maze, shortest.turns) };
        while let Some(Route { turns, squares, .. }) = search.next_arrival() {
            points.push(TradeOff { turns, squares });
            let Some(fewer) = turns.checked_sub(1) else { break };
            search.limit = fewer;
        }
        if search.moves_left == 0 {
            points.clear();
        }
        points.reverse();
    }
    points
}
