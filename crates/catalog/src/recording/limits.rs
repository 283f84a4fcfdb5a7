//! Validates a recording from a link. One that passes can be played with no further check, in bounded time and memory.

use super::{CALLS, ListItem, MazeRun, Splice, TABLES, VARIABLES};
use crate::link::{Link, LinkFault};

const MAX_SOURCE_LINES: usize = 20_000;
/// One value for each cell of the largest maze.
const MAX_TABLE_VALUES: usize = 1 << 24;
const MAX_LIST_LENGTH: usize = 1 << 16;
/// A splice shifts the entries behind it, so the length of a link does not bound the time that it takes to replay.
const MAX_SHIFTED_ENTRIES: usize = 1 << 28;

fn require(is_met: bool, fault: LinkFault) -> Result<(), LinkFault> {
    if is_met { Ok(()) } else { Err(fault) }
}

/// The lengths of the lists, as a replay would change them.
struct ListLengths {
    area: usize,
    lengths: [usize; TABLES + 1],
    shifted: usize,
}

impl ListLengths {
    fn apply(&mut self, &Splice { list, at, removed, ref added }: &Splice) -> Result<(), LinkFault> {
        let is_valid = |item: &ListItem| match (list, item) {
            (CALLS | VARIABLES, item) => matches!(item, ListItem::Text(_)),
            (_, &ListItem::Number(number)) => list == TABLES || (number as usize) < self.area,
            _ => false,
        };
        require(added.iter().all(is_valid), LinkFault::Damaged)?;
        let length = self.lengths.get_mut(list).ok_or(LinkFault::Damaged)?;
        let behind = length.checked_sub(at).and_then(|rest| rest.checked_sub(removed)).ok_or(LinkFault::Damaged)?;
        if removed == added.len() {
            return Ok(());
        }
        require(list != TABLES, LinkFault::Damaged)?;
        *length = at + added.len() + behind;
        self.shifted += behind;
        require(*length <= MAX_LIST_LENGTH && self.shifted <= MAX_SHIFTED_ENTRIES, LinkFault::TooLarge)
    }
}

impl MazeRun {
    pub fn validate(&self) -> Result<(), LinkFault> {
        let Link { mazes, index, .. } = Link::decode(&self.maze)?;
        let area = mazes[index as usize].grid.area();
        let values = match &self.tables[..] {
            [] => 0,
            [table] if [1, 4].contains(&table.slots) => area * table.slots as usize,
            _ => return Err(LinkFault::Damaged),
        };
        let source = self.source.as_bytes();
        let count = |wanted| source.iter().filter(|&&byte| byte == wanted).count();
        let lines = count(b'\n').max(count(b'\r')) + 1;
        require(lines <= MAX_SOURCE_LINES && values <= MAX_TABLE_VALUES, LinkFault::TooLarge)?;
        let are_inside = |cells: &[u32]| cells.iter().all(|&cell| (cell as usize) < area);
        require(are_inside(&self.ghost), LinkFault::Damaged)?;
        let mut lists = ListLengths { area, lengths: [0, 0, 0, 0, values], shifted: 0 };
        for step in &self.steps {
            require(are_inside(&step.cells), LinkFault::Damaged)?;
            step.splices.iter().try_for_each(|splice| lists.apply(splice))?;
        }
        Ok(())
    }
}
