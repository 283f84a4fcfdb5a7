//! A run in the form that is played and stored. The format, given in docs/links.md, must stay readable.

use mazewalk_catalog::RunFrame;
use mazewalk_trace::log::difference;
use serde::Serialize;
use serde::ser::{SerializeSeq, Serializer};

/// The indices of the lists that steps change. The tables' values start at `TABLES`.
pub const ROUTE: usize = 0;
pub const WAITING: usize = 1;
pub const CALLS: usize = 2;
pub const VARIABLES: usize = 3;
pub const TABLES: usize = 4;

#[derive(Debug, Default, Serialize)]
pub struct Recording {
    pub source: String,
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
#[derive(Debug, Serialize)]
pub struct PaintedTable {
    pub name: String,
    /// The values per cell: 1, or 4 for one in each quarter.
    pub slots: u32,
    pub lowest: i32,
    pub highest: u32,
    pub numbered: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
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

    /// Adds the splice that turns `known`, a copy of the list, into `wanted`, and updates the copy.
    pub fn replace(&mut self, list: usize, known: &mut Vec<ListItem>, wanted: Vec<ListItem>) {
        if let Some((at, removed, added)) = difference(known, &wanted) {
            self.splice(list, at, removed, added.iter().cloned());
        }
        *known = wanted;
    }
}

impl Serialize for RecordedStep {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut parts = serializer.serialize_seq(None)?;
        parts.serialize_element(&self.line)?;
        parts.serialize_element(&self.cells)?;
        [&self.read, &self.written].iter().try_for_each(|text| parts.serialize_element(text))?;
        self.splices.iter().try_for_each(|splice| parts.serialize_element(splice))?;
        parts.end()
    }
}

impl Serialize for Splice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let head = [self.list, self.at, self.removed].map(|number| ListItem::Number(number as u32));
        serializer.collect_seq(head.iter().chain(&self.added))
    }
}

impl Recording {
    /// Returns what is drawn at a step, using the first table. This replays from the start; the page has its own player
    /// for fast seeking.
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
        let lowest = table.map_or(0, |table| table.lowest as u32);
        let highest = table.map_or(0, |table| table.highest);
        let numbered = table.is_some_and(|table| table.numbered);
        let values = values.into_iter().flat_map(u32::to_le_bytes).collect();
        let focus = steps.last().and_then(|step| step.cells.last().copied());
        RunFrame {
            values,
            lowest,
            highest,
            numbered,
            route,
            waiting,
            ghost: self.ghost.clone(),
            focus,
            rejected: false,
        }
    }
}
