//! Finds the loops that only read the input into an array, or clear one.

use crate::log::{AccessKind, Index, Log, LogStep, TraceEvent, Value};
use crate::source::InputDistance;
use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

/// A shorter loop is quick to step through.
const MIN_WRITES: usize = 8;
/// Writes that are more steps apart than this are not made by a plain loop.
const MAX_STEPS_APART: usize = 60;

/// One line's writes to one array, at rising indices.
struct Scan<'a> {
    steps: RangeInclusive<usize>,
    last: Index,
    writes: usize,
    /// The value, while all the writes have the same.
    constant: Option<&'a Value>,
}

fn scans<'a>(steps: &[LogStep<'a>]) -> Vec<Scan<'a>> {
    let mut open = HashMap::<(u32, u32), Scan>::new();
    let mut found = Vec::new();
    for (number, step) in steps.iter().enumerate() {
        for touch in step.touches().filter(|touch| touch.access == AccessKind::Write) {
            let key = (step.line, touch.array);
            match open.get_mut(&key) {
                Some(scan) if touch.index > scan.last && number - scan.steps.end() <= MAX_STEPS_APART => {
                    scan.steps = *scan.steps.start()..=number;
                    scan.last = touch.index;
                    scan.writes += 1;
                    scan.constant = scan.constant.filter(|&value| Some(value) == touch.value.as_ref());
                }
                _ => {
                    let scan =
                        Scan { steps: number..=number, last: touch.index, writes: 1, constant: touch.value.as_ref() };
                    found.extend(open.insert(key, scan));
                }
            }
        }
    }
    found.into_iter().chain(open.into_values()).filter(|scan| scan.writes >= MIN_WRITES).collect()
}

/// Whether the scan reads the input, or writes a constant without reading any array.
fn is_setup(scan: &Scan, steps: &[LogStep], log: &Log) -> bool {
    let steps = &steps[scan.steps.clone()];
    let reads_input = steps.iter().any(|step| log.plan.source.input_distance(step.line) == InputDistance::Reads);
    let reads_array = steps.iter().flat_map(LogStep::touches).any(|touch| touch.access != AccessKind::Write);
    // A loop over test cases reads the input too, but it prints.
    let prints = steps.iter().flat_map(|step| step.events).any(|event| matches!(event, TraceEvent::Print(_)));
    !prints && (reads_input || scan.constant.is_some() && !reads_array)
}

/// Returns the lines that run mostly in such loops. A line that changes a container is worth its own step.
pub fn setup_lines(log: &Log) -> BTreeSet<u32> {
    let steps = Vec::from_iter(log.steps());
    let mut is_in_loop = vec![false; steps.len()];
    for scan in scans(&steps).into_iter().filter(|scan| is_setup(scan, &steps, log)) {
        is_in_loop[scan.steps].fill(true);
    }
    let is_kept = |event: &TraceEvent| match event {
        TraceEvent::Splice { container, .. } => !log.containers[*container as usize].is_guessed,
        _ => matches!(event, TraceEvent::Print(_)),
    };
    // For each line, its steps inside those loops less its steps outside.
    let mut balances = HashMap::<u32, i64>::new();
    for (step, is_in_loop) in steps.iter().zip(is_in_loop) {
        let change = if step.events.iter().any(is_kept) {
            -(steps.len() as i64)
        } else if is_in_loop {
            1
        } else {
            -1
        };
        *balances.entry(step.line).or_default() += change;
    }
    balances.into_iter().filter(|&(_, balance)| balance >= 0).map(|(line, _)| line).collect()
}
