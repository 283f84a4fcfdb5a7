//! Walking with one hand on the wall.

use crate::cell::{Cell, Heading};
use crate::grid::Grid;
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
            let ways = self.preferences().map(|quarters| Heading::from_index(index as u8 / 16).turned(quarters));
            ways.into_iter().find(|&way| index >> way as usize & 1 == 1).unwrap_or(Heading::North)
        })
    }
}

/// The grid as rows of bits inside a wall, so that each neighbour is a fixed distance away.
struct Rows {
    bytes: Vec<u8>,
    stride: usize,
}

impl Rows {
    fn new(grid: &Grid) -> Self {
        let across = grid.tile_counts().1;
        let mut bytes = vec![0; (across as usize + 1) * (grid.rows() as usize + 2)];
        for (row, line) in (0..grid.rows()).zip(bytes.chunks_mut(across as usize + 1).skip(1)) {
            (0..across).for_each(|tile_col| line[tile_col as usize] = grid.byte(row, tile_col));
        }
        Self { bytes, stride: (across as usize + 1) * 8 }
    }

    fn place(&self, cell: Cell) -> usize {
        (cell.row as usize + 1) * self.stride + cell.col as usize
    }

    #[inline(always)]
    fn bit(&self, place: usize) -> usize {
        usize::from(self.bytes[place / 8] >> (place % 8) & 1)
    }

    #[inline(always)]
    fn open_ways(&self, at: usize) -> usize {
        self.bit(at - self.stride) | self.bit(at + 1) << 1 | self.bit(at + self.stride) << 2 | self.bit(at - 1) << 3
    }
}

/// The rule permutes the directed moves, so a walk that misses the end comes round to its own first move.
/// That makes the test for a loop exact, with no memory of visited cells.
pub fn follow(maze: &Maze, hand: Hand) -> Route {
    let (rows, choices) = (Rows::new(&maze.grid), hand.choices());
    let (start, end) = (rows.place(maze.start), rows.place(maze.end));
    if start != end && rows.open_ways(start) == 0 {
        return Route::failed(Outcome::Stuck);
    }
    let steps = [rows.stride.wrapping_neg(), 1, rows.stride, usize::MAX];
    let (mut at, mut facing, mut moves) = (start, maze.first_heading(), Vec::new());
    while at != end {
        facing = choices[facing as usize * 16 + rows.open_ways(at)];
        if at == start && moves.first() == Some(&facing) {
            return Route::new(Outcome::Loops, moves);
        }
        moves.push(facing);
        at = at.wrapping_add(steps[facing as usize]);
    }
    Route::new(Outcome::Reached, moves)
}
