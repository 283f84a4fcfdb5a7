use super::tables::MazeTable;
use super::traversal::{NextCell, Traversal};
use mazewalk_core::Cell;
use mazewalk_trace::log::{Log, Touch};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ValueSource {
    /// The values written to the table at this index.
    Table(usize),
    /// One argument of a traversal's calls, or one field of its entries.
    Field { traversal: usize, position: usize },
}

#[derive(Debug)]
pub struct CountSource {
    pub value_source: ValueSource,
    /// The amount that the program adds to the true count, since it may count from 1 or -1.
    pub offset: i64,
}

#[derive(Default)]
pub struct ArrayLayout {
    pub(crate) tables: Vec<MazeTable>,
    pub(crate) traversals: Vec<Traversal>,
    pub(crate) next_cells: Vec<NextCell>,
    pub(crate) counts: Vec<CountSource>,
}

impl ArrayLayout {
    /// Returns the position in `tables` of the array that is touched, and the element's cell, which may be off the maze.
    pub(crate) fn locate(&self, log: &Log, touch: &Touch) -> Option<(usize, Cell)> {
        let info = &log.arrays[touch.array as usize];
        let position = self.tables.iter().position(|known| (&known.name, &known.field) == (&info.name, &info.field))?;
        Some((position, self.tables[position].placement.cell(touch.index)))
    }
}
