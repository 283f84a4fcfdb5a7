//! Rays spread on the tiles from both ends, until two of them cross.

use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Geometry, Heading};
use crate::maze::Maze;
use crate::route::{Outcome, Route};
use crate::solve::pile::Pile;
use crate::solve::rays::{Front, Rays};

struct TurnSearch<'a> {
    maze: &'a Maze,
    rays: Rays,
    /// From the start, and from the end.
    fronts: [Front; 2],
    /// Which of them had the latest round.
    latest: usize,
}

impl<'a> TurnSearch<'a> {
    fn new(maze: &'a Maze) -> Self {
        let rays = Rays::new(&maze.grid);
        let fronts = [Front::new(&rays, maze.start, false), Front::new(&rays, maze.end, true)];
        Self { maze, rays, fronts, latest: 0 }
    }

    /// Each round adds a straight stretch to one side. The narrower front goes next, as it costs less.
    fn reach(&mut self, most_turns: u32) -> bool {
        self.rays.advance(&mut self.fronts[0], None);
        if self.rays.has_reached(self.maze.end) {
            return true;
        }
        self.latest = 1;
        for _ in 0..most_turns {
            self.rays.advance(&mut self.fronts[self.latest], None);
            let [forward, backward] = [self.fronts[0].width(), self.fronts[1].width()];
            if self.rays.meeting.is_some() || forward == 0 || backward == 0 {
                break;
            }
            self.latest = usize::from(backward < forward);
        }
        self.rays.meeting.is_some()
    }

    /// Adds the moves between a cell on one search's last ray and where that search began, from the cell outward.
    /// Each is headed as the route takes it.
    fn walk_back(&self, side: usize, mut at: Cell, mut vertical: bool, moves: &mut Pile<Heading>) {
        let front = &self.fronts[side];
        for round in (0..front.rounds - 1).rev() {
            let (direction, distance) = if vertical {
                self.corner(front, round, at, North, South)
            } else {
                self.corner(front, round, at, West, East)
            };
            moves.push_many(distance as usize, if side == 0 { direction.reversed() } else { direction });
            let (down, right) = direction.delta();
            at = Cell::new(
                at.row.wrapping_add_signed(down * distance as i32),
                at.col.wrapping_add_signed(right * distance as i32),
            );
            vertical = !vertical;
        }
        let (from, to) = if side == 0 { (self.maze.start, at) } else { (at, self.maze.end) };
        go_straight(from, to, moves);
    }

    /// The way and the distance to the nearest cell in line that `round` lit.
    /// A ray's line holds cells of its own round and of the one before, so parity tells them apart.
    #[inline(always)]
    fn corner(
        &self,
        front: &Front,
        round: u32,
        at: Cell,
        one_direction: Heading,
        other_direction: Heading,
    ) -> (Heading, u32) {
        let one = self.rays.distance_to_round(front, round, at, one_direction);
        let other = self.rays.distance_to_round(front, round, at, other_direction);
        if other < one { (other_direction, other) } else { (one_direction, one) }
    }
}

fn go_straight(from: Cell, to: Cell, moves: &mut Pile<Heading>) {
    let direction = match (from.row == to.row, from.col < to.col, from.row < to.row) {
        (true, true, _) => East,
        (true, false, _) => West,
        (false, _, true) => South,
        (false, _, false) => North,
    };
    moves.push_many(from.distance(to) as usize, direction);
}

pub fn on_tiles(maze: &Maze) -> Route {
    let mut search = TurnSearch::new(maze);
    if !search.reach(u32::MAX) {
        return Route::failed(Outcome::Unreachable);
    }
    let mut moves = Pile::new();
    if let Some((crossing, vertical)) = search.rays.meeting {
        let forward_is_vertical = vertical == (search.latest == 0);
        search.walk_back(0, crossing, forward_is_vertical, &mut moves);
        moves.as_mut_slice().reverse();
        search.walk_back(1, crossing, !forward_is_vertical, &mut moves);
    } else {
        go_straight(maze.start, maze.end, &mut moves);
    }
    Route::new(Outcome::Reached, moves.into_vec())
}

/// Whether the end can be reached with at most `k` turns. It stops there and traces no route.
pub fn can_reach_within(maze: &Maze, k: u32) -> bool {
    TurnSearch::new(maze).reach(k)
}
