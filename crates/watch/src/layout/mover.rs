//! What carries a program from cell to cell: a recursion's arguments, a list's entries, or two variables.

use mazewalk_core::Cell;
use mazewalk_trace::log::Name;
use mazewalk_trace::scope::Scope;

/// Of a call's or an entry's numbers, or a function's variables.
const MOST_TRIED: usize = 16;

/// Where a row and a column are to be found, and what they are in the top left cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair<Key> {
    pub row: Key,
    pub col: Key,
    pub origin: u32,
}

impl<Key> Pair<Key> {
    pub fn cell(&self, value: impl Fn(&Key) -> Option<i32>) -> Option<Cell> {
        let place = |key| Some((value(key)? as u32).wrapping_sub(self.origin));
        Some(Cell::new(place(&self.row)?, place(&self.col)?))
    }
}

impl Pair<usize> {
    pub fn among(&self, numbers: &[i32]) -> Option<Cell> {
        self.cell(|&place| numbers.get(place).copied())
    }

    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        let places =
            (0..count.min(MOST_TRIED)).flat_map(move |row| (0..count.min(MOST_TRIED)).map(move |col| (row, col)));
        places.filter(|(row, col)| row != col).flat_map(|(row, col)| [0, 1].map(|origin| Self { row, col, origin }))
    }
}

impl Pair<Name> {
    pub fn within(&self, scope: &Scope) -> Option<Cell> {
        self.cell(|name| scope.whole(name))
    }
}

#[derive(Debug)]
pub enum Mover {
    Recursion {
        function: Name,
        pair: Pair<usize>,
    },
    /// One that `peeks` works on an entry first, and takes it out afterwards.
    List {
        list: Name,
        pair: Pair<usize>,
        peeks: bool,
    },
    Walk {
        function: Name,
        pair: Pair<Name>,
    },
}

/// The variables in which a function holds the cell that it may go to next.
#[derive(Debug)]
pub struct NextCell {
    pub function: Name,
    pub pair: Pair<Name>,
}
