//! How a program moves from cell to cell: by recursion, through a container, or by updating two variables.

use mazewalk_core::Cell;
use mazewalk_trace::log::{Name, Value};
use mazewalk_trace::scope::Scope;

/// Limits how many arguments, fields or variables are tried as the row and the column.
const MAX_CANDIDATES: usize = 16;

/// An entry's fields, with -1 for any that is no integer.
pub fn integers_of(entry: &[Value]) -> Vec<i32> {
    entry.iter().map(|field| field.integer().unwrap_or(-1)).collect()
}

/// The keys of the values that hold a row and a column. `origin` is their value in the top left cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellPair<Key> {
    pub row: Key,
    pub col: Key,
    pub origin: u32,
}

impl<Key> CellPair<Key> {
    pub fn cell(&self, value: impl Fn(&Key) -> Option<i32>) -> Option<Cell> {
        let index = |key| Some((value(key)? as u32).wrapping_sub(self.origin));
        Some(Cell::new(index(&self.row)?, index(&self.col)?))
    }
}

impl CellPair<usize> {
    pub fn in_values(&self, numbers: &[i32]) -> Option<Cell> {
        self.cell(|&index| numbers.get(index).copied())
    }

    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        let positions = (0..count.min(MAX_CANDIDATES))
            .flat_map(move |row| (0..count.min(MAX_CANDIDATES)).map(move |col| (row, col)));
        positions.filter(|(row, col)| row != col).flat_map(|(row, col)| [0, 1].map(|origin| Self { row, col, origin }))
    }
}

impl CellPair<Name> {
    pub fn in_scope(&self, scope: &Scope) -> Option<Cell> {
        self.cell(|name| scope.integer(name))
    }
}

#[derive(Debug)]
pub enum Traversal {
    Recursion {
        function: Name,
        pair: CellPair<usize>,
    },
    /// A queue or stack. With `peeks`, the program processes an entry before removing it.
    Container {
        list: Name,
        pair: CellPair<usize>,
        peeks: bool,
    },
    Walk {
        function: Name,
        pair: CellPair<Name>,
    },
}

/// The variables in which a function holds the candidate for the next cell.
#[derive(Debug)]
pub struct NextCell {
    pub function: Name,
    pub pair: CellPair<Name>,
}
