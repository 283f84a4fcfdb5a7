//! Finding the loops that read the input or clear an array: they go through a table's cells in order.

use mazewalk_trace::log::{AccessKind, Log, Name, TraceEvent};
use mazewalk_trace::scope::Scope;
use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

/// A line that goes through a table more often than this is the program's method, and no chore.
const MOST_SWEEPS: usize = 4;

#[derive(Default)]
struct Sweeping {
    /// The first step, the last cell and the number of cells of the sweep so far.
    open: Option<(usize, [i32; 2], usize)>,
    last_step: usize,
    found: Vec<RangeInclusive<usize>>,
}

impl Sweeping {
    fn touch(&mut self, step: usize, at: [i32; 2], least: usize) {
        match &mut self.open {
            Some((_, last, cells)) if at >= *last => (*cells, *last) = (*cells + usize::from(at > *last), at),
            _ => {
                self.close(least);
                self.open = Some((step, at, 1));
            }
        }
        self.last_step = step;
    }

    fn close(&mut self, least: usize) {
        let long = self.open.take().filter(|&(.., cells)| cells >= least);
        self.found.extend(long.map(|(first, ..)| first..=self.last_step));
    }
}

pub fn sweeping_lines(log: &Log, area: usize) -> BTreeSet<u32> {
    let mut all = HashMap::<(u32, &Name, bool), Sweeping>::new();
    let mut scope = Scope::default();
    let mut steps = Vec::new();
    let logged = Vec::from_iter(log.steps());
    for (number, step) in logged.iter().enumerate() {
        scope.take(step);
        let searches = step.events.iter().any(|event| matches!(event, TraceEvent::Splice { .. }));
        steps.push((step.line, scope.calls.len(), searches));
        for (table, [one, other, ..], ..) in step.touches().filter(|&(.., how)| how != AccessKind::Fill) {
            for (is_by_columns, at) in [(false, [one, other]), (true, [other, one])] {
                all.entry((step.line, table, is_by_columns)).or_default().touch(number, at, area * 2 / 5);
            }
        }
    }
    let mut lines = BTreeSet::new();
    for ((line, ..), mut sweeping) in all {
        sweeping.close(area * 2 / 5);
        for range in sweeping.found.iter().filter(|_| sweeping.found.len() <= MOST_SWEEPS) {
            let within = &steps[range.clone()];
            let own = || within.iter().filter(|(_, depth, _)| *depth == within[0].1);
            // Some programs search from inside the loop that looks for the start.
            if own().all(|&(.., searches)| !searches) {
                lines.extend(own().map(|&(line, ..)| line));
            }
            lines.insert(line);
        }
    }
    lines
}
