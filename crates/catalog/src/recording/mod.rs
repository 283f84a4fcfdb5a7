//! A run that is painted on a maze. Trace lines give one, and so does a recording of version 1, whose format in
//! docs/links.md must stay readable.

mod frame;
mod json;
mod limits;

pub use frame::RunFrame;

use serde::Deserialize;

/// The indices of the lists that steps change. The tables' values start at `TABLES`.
pub const ROUTE: usize = 0;
pub const WAITING: usize = 1;
pub const CALLS: usize = 2;
pub const VARIABLES: usize = 3;
pub const TABLES: usize = 4;

#[derive(Debug, Default, Deserialize)]
pub struct MazeRun {
    pub source: String,
    pub language: Option<String>,
    /// The maze, as a link fragment.
    pub maze: String,
    pub tables: Vec<PaintedTable>,
    /// The cell indices of a correct route.
    pub ghost: Vec<u32>,
    pub steps: Vec<RecordedStep>,
    /// The program's output, or `None` if it did not exit normally.
    pub output: Option<String>,
    pub capped: bool,
}

/// A table drawn on the maze. In its list, 0 is blank and any other `n` stands for `lowest + n - 1`.
#[derive(Debug, Deserialize)]
pub struct PaintedTable {
    pub name: String,
    /// The values per cell: 1, or 4 for one in each quarter.
    pub slots: u32,
    pub lowest: i32,
    pub highest: u32,
    pub numbered: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ListItem {
    Number(u32),
    Text(Box<str>),
}

#[derive(Debug)]
pub struct Splice {
    pub list: usize,
    pub at: usize,
    pub removed: usize,
    pub added: Box<[ListItem]>,
}

#[derive(Debug, Default)]
pub struct RecordedStep {
    pub line: u32,
    /// The cells that the step touches, as row-major indices.
    pub cells: Vec<u32>,
    pub read: String,
    pub written: String,
    pub splices: Vec<Splice>,
}

impl RecordedStep {
    pub fn splice(&mut self, list: usize, at: usize, removed: usize, added: impl IntoIterator<Item = ListItem>) {
        let added: Box<_> = added.into_iter().collect();
        if removed + added.len() > 0 {
            self.splices.reserve_exact(1);
            self.splices.push(Splice { list, at, removed, added });
        }
    }
}

impl MazeRun {
    /// Returns what is drawn at a step, using the first table.
    pub fn frame_at(&self, area: usize, step: usize) -> RunFrame {
        let table = self.tables.first();
        let mut lists = [(); TABLES + 1].map(|()| Vec::new());
        lists[TABLES] = vec![0; area * table.map_or(1, |table| table.slots as usize)];
        let steps = &self.steps[..self.steps.len().min(step.saturating_add(1))];
        for &Splice { list, at, removed, ref added } in steps.iter().flat_map(|step| &step.splices) {
            let numbers = added.iter().map(|item| if let ListItem::Number(number) = item { *number } else { 0 });
            if let Some(list) = lists.get_mut(list) {
                list.splice(at..at + removed, numbers);
            }
        }
        let [route, waiting, _, _, values] = lists;
        let lowest = table.map_or(0, |table| table.lowest);
        let highest = table.map_or(0, |table| table.highest);
        let numbered = table.is_some_and(|table| table.numbered);
        let focus = steps.last().and_then(|step| step.cells.last().copied());
        RunFrame { values, lowest, highest, numbered, route, waiting, ghost: self.ghost.clone(), focus }
    }
}
