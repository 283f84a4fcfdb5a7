//! Finds the loops that read the input or clear an array, which scan a table's cells in order.

use mazewalk_trace::log::{Log, Touch, TraceEvent};
use mazewalk_trace::scope::Scope;
use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

/// A line that scans a table more often than this is part of the algorithm, not setup.
const MAX_SCANS: usize = 4;

#[derive(Default)]
struct TableScan {
    /// The current scan's first step, latest cell and number of cells.
    open: Option<(usize, [i32; 2], usize)>,
    last_step: usize,
    found: Vec<RangeInclusive<usize>>,
}

impl TableScan {
    fn touch(&mut self, step: usize, at: [i32; 2], min_cells: usize) {
        match &mut self.open {
            Some((_, last, cells)) if at >= *last => (*cells, *last) = (*cells + usize::from(at > *last), at),
            _ => {
                self.close(min_cells);
                self.open = Some((step, at, 1));
            }
        }
        self.last_step = step;
    }

    fn close(&mut self, min_cells: usize) {
        let long = self.open.take().filter(|&(.., cells)| cells >= min_cells);
        self.found.extend(long.map(|(first, ..)| first..=self.last_step));
    }
}

pub fn setup_loop_lines(log: &Log, area: usize) -> BTreeSet<u32> {
    let mut all = HashMap::<(u32, u32, bool), TableScan>::new();
    let mut scope = Scope::default();
    let mut steps = Vec::new();
    let logged = Vec::from_iter(log.steps());
    for (number, step) in logged.iter().enumerate() {
        scope.apply(step);
        let searches = step.events.iter().any(|event| matches!(event, TraceEvent::Splice { .. }));
        steps.push((step.line, scope.calls.len(), searches));
        for &Touch { array: table, index: [one, other, ..], .. } in
            step.touches().filter(|touch| log.arrays[touch.array as usize].rank > 1)
        {
            for (is_by_columns, at) in [(false, [one, other]), (true, [other, one])] {
                all.entry((step.line, table, is_by_columns)).or_default().touch(number, at, area * 2 / 5);
            }
        }
    }
    let mut lines = BTreeSet::new();
    for ((line, ..), mut scan) in all {
        scan.close(area * 2 / 5);
        for range in scan.found.iter().filter(|_| scan.found.len() <= MAX_SCANS) {
            let scanned = &steps[range.clone()];
            let own = || scanned.iter().filter(|(_, depth, _)| *depth == scanned[0].1);
            // Some programs search from inside the loop that looks for the start.
            if own().all(|&(.., searches)| !searches) {
                lines.extend(own().map(|&(line, ..)| line));
            }
            lines.insert(line);
        }
    }
    lines
}
