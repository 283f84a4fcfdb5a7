//! Infers which of a program's arrays are shaped like the maze, and how their subscripts map to cells.

use mazewalk_core::{Cell, Maze};
use mazewalk_trace::log::{AccessKind, Fill, Index, Log, Name, Touch, TraceEvent, padded, subscripts};
use std::collections::{BTreeMap, BTreeSet};

/// The calibration maze lies within this many rows and columns.
const WINDOW: i32 = 16;

/// Which subscripts are the row and the column, and their values in the top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub axes: [usize; 2],
    pub origin: [u32; 2],
}

impl Placement {
    const DEFAULT: Self = Self { axes: [0, 1], origin: [0, 0] };

    pub fn cell(self, index: Index) -> Cell {
        let [row, col] = [0, 1].map(|side| (index[self.axes[side]] as u32).wrapping_sub(self.origin[side]));
        Cell::new(row, col)
    }
}

#[derive(Clone, Debug)]
pub struct MazeTable {
    pub name: Name,
    /// The field, in an array of structs.
    pub field: Name,
    pub placement: Placement,
}

/// A run's accesses to one array.
#[derive(Default)]
struct TableUsage {
    /// The contents before the first access, as codes.
    filled: BTreeMap<Index, i32>,
    written: BTreeSet<Index>,
    read: BTreeSet<Index>,
}

impl TableUsage {
    fn fill(&mut self, fill: &Fill) {
        let along = |first: i32| first.max(0)..first.saturating_add_unsigned(fill.count).min(WINDOW);
        let (rows, cols) = match *subscripts(&fill.index) {
            [row] => (along(row), 0..WINDOW),
            [row @ 0..WINDOW, col] => (row..row + 1, along(col)),
            _ => return,
        };
        for index in rows.flat_map(|row| cols.clone().map(move |col| padded(&[row, col]))) {
            self.filled.insert(index, fill.value.as_ref().map_or(0, |value| value.code()));
        }
    }

    fn placements(&self) -> impl Iterator<Item = Placement> {
        let rank = self.written.first().or(self.read.first()).map_or(0, |index| subscripts(index).len());
        let axes = (0..rank).flat_map(move |row| (0..rank).filter(move |&col| col != row).map(move |col| [row, col]));
        axes.flat_map(|axes| [[0, 0], [1, 1], [1, 0], [0, 1], [2, 2]].map(|origin| Placement { axes, origin }))
    }

    /// Whether the walls have a value that no open cell has.
    fn holds_walls(&self, maze: &Maze, placement: Placement) -> bool {
        let mut values = vec![0; maze.grid.area()];
        for (&index, &value) in self.filled.iter().filter(|(index, _)| maze.grid.contains(placement.cell(**index))) {
            values[maze.grid.index(placement.cell(index))] = value;
        }
        let value = |at: Cell| values[maze.grid.index(at)];
        let wall = maze.grid.cells().find(|&at| !maze.grid.is_open(at)).map_or(0, value);
        let is_mark = |at| at == maze.start || at == maze.end;
        maze.grid.cells().all(|at| is_mark(at) || maze.grid.is_open(at) != (value(at) == wall))
    }

    /// Scores a placement by how many writes land on open cells, as a search's writes do.
    fn score(&self, maze: &Maze, placement: Placement) -> i32 {
        let cells: BTreeSet<_> =
            self.written.iter().map(|&index| placement.cell(index)).map(|at| (at.row, at.col)).collect();
        cells.into_iter().map(|(row, col)| if maze.grid.is_open(Cell::new(row, col)) { 2 } else { -3 }).sum()
    }
}

/// Returns the maze-shaped arrays, the most written first.
pub fn find(log: &Log, maze: &Maze) -> Vec<MazeTable> {
    let mut uses = Vec::from_iter(log.arrays.iter().map(|info| (info, TableUsage::default())));
    for event in log.steps().flat_map(|step| step.events) {
        match event {
            TraceEvent::Fill(fill) => {
                let (info, used) = &mut uses[fill.array as usize];
                if info.rank == 2 && used.read.is_empty() && used.written.is_empty() {
                    used.fill(fill);
                }
            }
            &TraceEvent::Touch(Touch { array, index, access, .. }) => {
                let (_, used) = &mut uses[array as usize];
                used.read.extend((access == AccessKind::Read).then_some(index));
                used.written.extend((access == AccessKind::Write).then_some(index));
            }
            _ => {}
        }
    }
    uses.retain(|(info, _)| info.rank > 1);
    uses.sort_by_key(|(_, used)| std::cmp::Reverse(used.written.len()));
    let of_walls = |used: &TableUsage| used.placements().find(|&placement| used.holds_walls(maze, placement));
    let usual = uses.iter().find_map(|(_, used)| of_walls(used)).unwrap_or(Placement::DEFAULT);
    let mut tables = Vec::new();
    for (info, used) in &uses {
        let score = |placement: &Placement| used.score(maze, *placement) + i32::from(*placement == usual);
        let written = used.placements().max_by_key(score).filter(|placement| score(placement) >= 4);
        let spread =
            |axis: usize| BTreeSet::from_iter(used.read.iter().chain(&used.written).map(|index| index[axis])).len();
        let guess = (spread(0) > 4 && spread(1) > 4).then_some(usual);
        let Some(placement) = of_walls(used).or(written).or(guess) else { continue };
        tables.push(MazeTable { name: info.name.clone(), field: info.field.clone(), placement });
    }
    tables
}
