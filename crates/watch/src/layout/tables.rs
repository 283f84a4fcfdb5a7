//! Infers which of a program's tables are shaped like the maze, and how their subscripts map to cells.

use mazewalk_catalog::lessons::Order;
use mazewalk_core::{Cell, Geometry, Heading, Maze};
use mazewalk_trace::log::{AccessKind, ElementType, Index, Log, NO_INDEX, Name, TraceEvent};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Which subscripts are the row and the column, and their values in the top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Placement {
    pub axes: [u32; 2],
    pub origin: [u32; 2],
}

impl Placement {
    const DEFAULT: Self = Self { axes: [0, 1], origin: [0, 0] };

    pub fn cell(self, index: Index) -> Cell {
        let [row, col] =
            [0, 1].map(|side| (index[self.axes[side] as usize % 4] as u32).wrapping_sub(self.origin[side]));
        Cell::new(row, col)
    }

    /// Returns the first subscript that is neither the row nor the column.
    fn third(self, index: Index) -> Option<i32> {
        (0..4).find(|axis| !self.axes.contains(axis)).map(|axis| index[axis as usize]).filter(|&at| at != NO_INDEX)
    }
}

#[derive(Clone, Debug)]
pub struct MazeTable {
    pub name: Name,
    pub element_type: ElementType,
    pub is_keyed: bool,
    pub placement: Placement,
    /// Whether the table holds the walls.
    pub is_maze: bool,
    /// Whether the table holds counts rather than flags.
    pub is_counting: bool,
    /// For a third subscript with four values: its lowest value, and the heading that each value stands for.
    pub quarters: Option<(i32, [Heading; 4])>,
}

impl MazeTable {
    /// Returns an element's position among its cell's values.
    pub fn slot(&self, index: Index) -> usize {
        let heading = |(lowest, headings): (i32, [Heading; 4])| {
            headings.get(self.placement.third(index)?.wrapping_sub(lowest) as usize).copied()
        };
        self.quarters.and_then(heading).map_or(0, |heading| heading as usize)
    }
}

/// A run's accesses to one table.
#[derive(Default)]
struct TableUsage {
    element_type: ElementType,
    is_keyed: bool,
    filled: BTreeMap<Index, Option<i32>>,
    written: BTreeSet<Index>,
    read: BTreeSet<Index>,
    values: BTreeSet<Option<i32>>,
}

impl TableUsage {
    fn placements(&self) -> impl Iterator<Item = Placement> {
        let any = self.written.first().or(self.read.first());
        let rank = any.map_or(0, |index| index.iter().filter(|&&at| at != NO_INDEX).count() as u32);
        let axes = (0..rank).flat_map(move |row| (0..rank).filter(move |&col| col != row).map(move |col| [row, col]));
        axes.flat_map(|axes| [[0, 0], [1, 1], [1, 0], [0, 1], [2, 2]].map(|origin| Placement { axes, origin }))
    }

    /// Whether the walls have a value that no open cell has.
    fn holds_walls(&self, maze: &Maze, placement: Placement) -> bool {
        let mut values = vec![None; maze.grid.area()];
        for (&index, &value) in self.filled.iter().filter(|(index, _)| maze.grid.contains(placement.cell(**index))) {
            values[maze.grid.index(placement.cell(index))] = value.filter(|&value| value != 0);
        }
        let value = |at: Cell| values[maze.grid.index(at)];
        let wall = maze.grid.cells().find(|&at| !maze.grid.is_open(at)).and_then(value);
        let is_mark = |at| at == maze.start || at == maze.end;
        maze.grid.cells().all(|at| is_mark(at) || maze.grid.is_open(at) != (value(at) == wall))
    }

    /// Scores a placement by how many writes land on open cells, as a search's writes do.
    fn score(&self, maze: &Maze, placement: Placement) -> i32 {
        let cells: BTreeSet<_> =
            self.written.iter().map(|&index| placement.cell(index)).map(|at| (at.row, at.col)).collect();
        cells.into_iter().map(|(row, col)| if maze.grid.is_open(Cell::new(row, col)) { 2 } else { -3 }).sum()
    }

    /// Infers the headings of a third subscript, assuming that each state is entered from the open cell behind it.
    fn quarters(&self, maze: &Maze, placement: Placement) -> Option<(i32, [Heading; 4])> {
        let thirds: BTreeSet<_> = self.written.iter().filter_map(|&index| placement.third(index)).collect();
        let lowest = i32::from(*thirds.last()? == 4 && thirds.first() == Some(&1));
        let has_fourth = self.written.iter().any(|index| index[3] != NO_INDEX);
        let entered = |directions: &[Heading; 4]| {
            let is_entered = |&&index: &&Index| {
                let direction =
                    placement.third(index).and_then(|third| directions.get(third.wrapping_sub(lowest) as usize));
                direction.is_some_and(|direction| maze.grid.is_open(placement.cell(index).step(direction.reversed())))
            };
            self.written.iter().filter(is_entered).count()
        };
        let directions = Order::all().map(Order::directions).max_by_key(entered)?;
        (thirds.len() > 2 && *thirds.last()? <= 4 && !has_fourth).then_some((lowest, directions))
    }
}

/// Returns the maze-shaped tables: first those with counts, then the others that the search writes, then the walls.
pub fn find(log: &Log, maze: &Maze) -> Vec<MazeTable> {
    let mut uses = BTreeMap::<Name, TableUsage>::new();
    for event in log.steps().flat_map(|step| step.events) {
        match event {
            TraceEvent::Table { name, element_type, is_keyed } => {
                let used = uses.entry(name.clone()).or_default();
                used.element_type = *element_type;
                used.is_keyed = *is_keyed;
            }
            TraceEvent::Touch { table, index, value, access } => {
                let used = uses.entry(table.clone()).or_default();
                match access {
                    AccessKind::Fill if used.read.is_empty() && used.written.is_empty() => {
                        used.filled.extend([(*index, *value)])
                    }
                    AccessKind::Fill => {}
                    AccessKind::Read => drop(used.read.insert(*index)),
                    AccessKind::Write => drop((used.written.insert(*index), used.values.insert(*value))),
                }
            }
            _ => {}
        }
    }
    let of_walls = |used: &TableUsage| used.placements().find(|&placement| used.holds_walls(maze, placement));
    let usual = uses.values().find_map(of_walls).unwrap_or(Placement::DEFAULT);
    let mut tables = Vec::new();
    for (name, used) in &uses {
        let score = |placement: &Placement| used.score(maze, *placement) + i32::from(*placement == usual);
        let written = used.placements().max_by_key(score).filter(|placement| score(placement) >= 4);
        let spread =
            |axis: usize| BTreeSet::from_iter(used.read.iter().chain(&used.written).map(|index| index[axis])).len();
        let guess = (spread(0) > 4 && spread(1) > 4).then_some(usual);
        let Some(placement) = of_walls(used).or(written).or(guess) else { continue };
        tables.push(MazeTable {
            name: name.clone(),
            element_type: used.element_type,
            is_keyed: used.is_keyed,
            placement,
            is_maze: used.holds_walls(maze, placement)
                && (used.written.is_empty() || used.element_type == ElementType::Letters),
            is_counting: used.values.len() > 2 && used.element_type != ElementType::Members,
            quarters: used.quarters(maze, placement),
        });
    }
    tables.sort_by_key(|table| (table.is_maze, !table.is_counting));
    tables
}
