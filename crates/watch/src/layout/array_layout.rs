use super::mover::{Mover, NextCell};
use super::tables::MazeTable;
use mazewalk_core::{Cell, Maze};
use mazewalk_trace::log::Index;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stream {
    /// What is written to a table.
    Table(usize),
    /// One of the numbers in a mover's calls or entries.
    Field { mover: usize, place: usize },
}

#[derive(Debug)]
pub struct Count {
    pub stream: Stream,
    /// What the program adds to the true count, as it may begin at 1 or -1.
    pub offset: i64,
}

#[derive(Default)]
pub struct ArrayLayout {
    pub(crate) tables: Vec<MazeTable>,
    pub(crate) movers: Vec<Mover>,
    pub(crate) aims: Vec<NextCell>,
    pub(crate) counts: Vec<Count>,
}

impl ArrayLayout {
    /// The table's place in the list, and the cell, if that is in the maze.
    pub(crate) fn locate(&self, maze: &Maze, table: &str, index: Index) -> Option<(usize, Cell)> {
        let place = self.tables.iter().position(|known| *known.name == *table)?;
        Some((place, self.tables[place].placement.cell(index))).filter(|&(_, cell)| maze.grid.contains(cell))
    }
}
