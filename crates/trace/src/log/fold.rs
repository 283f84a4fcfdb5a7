//! Folds consecutive steps into their net effect, so that a loop that reads or clears an array takes one step.

use super::event::{AccessKind, Fill, Touch, TraceEvent, subscripts};
use super::value::{Name, Value};
use crate::source::InputDistance;
use std::collections::HashMap;

type Assignments = Vec<(Name, bool, Option<Value>)>;

#[derive(Default)]
pub struct Fold {
    /// The latest value of each variable, apart from those of `calls`.
    assignments: Assignments,
    /// The calls that began in the folded steps and have not returned.
    calls: Vec<(Name, Assignments)>,
    /// The position in the log of each array's latest fill, which the next write may extend.
    latest_fills: HashMap<u32, usize>,
    /// The line of the step that the folded ones become, and whether it has changed an array.
    line: Option<(u32, bool)>,
}

fn set_events(assignments: Assignments) -> impl Iterator<Item = TraceEvent> {
    assignments.into_iter().map(|(name, is_global, value)| TraceEvent::Set { name, is_global, value })
}

impl Fold {
    /// Adds a step's events. Without a `line`, they alone make no step.
    pub fn add(
        &mut self,
        step: impl Iterator<Item = TraceEvent>,
        line: Option<u32>,
        input: InputDistance,
        log: &mut Vec<TraceEvent>,
    ) {
        let mut changes_array = false;
        for event in step {
            match event {
                TraceEvent::Call(function) => self.calls.push((function, Vec::new())),
                TraceEvent::Return if self.calls.pop().is_some() => {}
                TraceEvent::Return => {
                    self.assignments.retain(|&(_, is_global, _)| is_global);
                    log.push(event);
                }
                TraceEvent::Set { name, is_global, value } => {
                    let innermost = self.calls.last_mut().filter(|_| !is_global);
                    let assignments = innermost.map_or(&mut self.assignments, |(_, assignments)| assignments);
                    match assignments.iter_mut().find(|known| known.0 == name && known.1 == is_global) {
                        Some(known) => known.2 = value,
                        None => assignments.push((name, is_global, value)),
                    }
                }
                TraceEvent::Touch(Touch { array, index, access: AccessKind::Write, value }) => {
                    changes_array = true;
                    self.fill(Fill { array, index, count: 1, value, input }, log);
                }
                TraceEvent::Fill(fill) => {
                    changes_array = true;
                    self.fill(fill, log);
                }
                TraceEvent::Touch(_) | TraceEvent::Test(_) => {}
                _ => log.push(event),
            }
        }
        if let Some(line) = line.filter(|_| changes_array || !self.line.is_some_and(|(_, has_changed)| has_changed)) {
            self.line = Some((line, changes_array));
        }
    }

    fn fill(&mut self, fill: Fill, log: &mut Vec<TraceEvent>) {
        if let Some(TraceEvent::Fill(latest)) = self.latest_fills.get(&fill.array).and_then(|&at| log.get_mut(at))
            && let Some((&last, row)) = subscripts(&fill.index).split_last()
            && let Some((&first, latest_row)) = subscripts(&latest.index).split_last()
            && (row, &fill.value, fill.input) == (latest_row, &latest.value, latest.input)
            && i64::from(first) + i64::from(latest.count) == i64::from(last)
        {
            latest.count = latest.count.saturating_add(fill.count);
            return;
        }
        self.latest_fills.insert(fill.array, log.len());
        log.push(TraceEvent::Fill(fill));
    }

    /// Logs what was held back, and returns the line of the step that it makes.
    pub fn finish(self, log: &mut Vec<TraceEvent>) -> Option<u32> {
        log.extend(set_events(self.assignments));
        for (function, assignments) in self.calls {
            log.push(TraceEvent::Call(function));
            log.extend(set_events(assignments));
        }
        self.line.map(|(line, _)| line)
    }
}
