//! Bidirectional ray search on 8×8 tiles, which stops when two rays cross.

use crate::cell::Heading::{East, North, South, West};
use crate::cell::{Cell, Geometry, Heading};
use crate::maze::Maze;
use crate::route::{Outcome, Route};
use crate::solve::push_buffer::PushBuffer;
use crate::solve::rays::{Front, Rays};

struct TurnSearch<'a> {
    maze: &'a Maze,
    rays: Rays,
    /// The frontiers of the searches from the start and from the end.
    fronts: [Front; 2],
    /// The index of the frontier that advanced last.
    latest: usize,
}

impl<'a> TurnSearch<'a> {
    fn new(maze: &'a Maze) -> Self {
        let rays = Rays::new(&maze.grid);
        let fronts = [Front::new(&rays, maze.start, false), Front::new(&rays, maze.end, true)];
        Self { maze, rays, fronts, latest: 0 }
    }

    /// Each round adds a straight leg to one side. The smaller frontier goes next, because it costs less.
    fn reach(&mut self, max_turns: u32) -> bool {
        self.rays.advance(&mut self.fronts[0], None);
        if self.rays.has_reached(self.maze.end) {
            return true;
        }
        self.latest = 1;
        for _ in 0..max_turns {
            self.rays.advance(&mut self.fronts[self.latest], None);
            let forward = self.fronts[0].width();
            let backward = self.fronts[1].width();
            if self.rays.meeting.is_some() || forward == 0 || backward == 0 {
                break;
            }
            self.latest = usize::from(backward < forward);
        }
        self.rays.meeting.is_some()
    }

    /// Adds the moves from a cell on one search's last ray back to that search's origin. Each move has the heading that
    /// it has in the final route.
    fn walk_back(&self, side: usize, mut at: Cell, mut vertical: bool, moves: &mut PushBuffer<Heading>) {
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

    /// The direction and the distance to the nearest cell in line that `round` lit. A ray's line holds cells of its own
    /// round and of the previous one, so parity distinguishes them.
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

fn go_straight(from: Cell, to: Cell, moves: &mut PushBuffer<Heading>) {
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
    let mut moves = PushBuffer::new();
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

/// Whether the end can be reached with at most `k` turns. The search stops at that limit and traces no route.
pub fn can_reach_within(maze: &Maze, k: u32) -> bool {
    TurnSearch::new(maze).reach(k)
}
