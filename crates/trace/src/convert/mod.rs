//! Turns a log into a recording. Inference chooses crops, colours and what is shown first, and changes no value.

mod arrangement;
mod arrays;
mod bounds;
mod cells;
mod containers;
mod flat;
mod hints;
mod placement;
mod shading;
mod usage;

pub use hints::{CellFields, Hints, MazeLayer, PlacementHint, RouteChange};

use crate::log::{Log, Name, Test, TraceEvent, Value};
use crate::recording::{Ending, Event, NONE, RecordedContainer, Recording, RecordingWriter};
use crate::scope::Scope;
use crate::source::InputDistance;
use arrangement::Arrangement;
use arrays::ArrayWriter;
use cells::Evidence;
use containers::{ContainerHistory, ContainerWriter};

const MAX_SHOWN_ARGUMENTS: usize = 8;

/// Formats a call for the call stack, with the fields of a struct or tuple in parentheses.
fn label(function: &str, variables: &[(Name, Value)]) -> String {
    let base_name = |name: &str| name.split(['.', '[', '-']).next().map(str::to_owned);
    let argument = |parts: &[(Name, Value)]| {
        let values = Vec::from_iter(parts.iter().map(|(_, value)| value.to_string())).join(", ");
        if parts.len() > 1 { format!("({values})") } else { values }
    };
    let arguments = variables.chunk_by(|one, next| base_name(&one.0) == base_name(&next.0)).take(MAX_SHOWN_ARGUMENTS);
    format!("{function}({})", Vec::from_iter(arguments.map(argument)).join(", "))
}

/// An array that might be a queue is listed as one only if cells are taken from it.
fn container_writers(
    log: &Log,
    evidence: &Evidence,
    hints: &Hints,
) -> (Vec<Option<ContainerWriter>>, Vec<RecordedContainer>) {
    let mut recorded = Vec::new();
    let mut writers = Vec::new();
    let histories = ContainerHistory::of_all(log);
    for ((number, info), history) in (0..).zip(&log.containers).zip(&histories) {
        let hinted = hints.cells.iter().find(|(name, _)| *name == info.name).map(|&(_, cells)| cells);
        let next = histories.get(number as usize + 1).and_then(ContainerHistory::single_values);
        let partners = next.filter(|next| history.single_values().is_some_and(|own| own.len() == next.len()));
        let inferred = partners
            .as_ref()
            .and_then(|_| evidence.of_pair(number, number + 1))
            .or_else(|| evidence.of_container(number));
        let depth_field = inferred.and_then(|cells| cells.depth_field);
        let cells = hinted.map(|cells| CellFields { depth_field, ..cells }).or(inferred);
        let is_kept = !info.is_guessed || cells.is_some() && history.is_popped();
        let (writer, container) = is_kept.then(|| ContainerWriter::new(recorded.len(), info, history, cells)).unzip();
        recorded.extend(container);
        writers.push(writer.map(|writer| writer.with_partners(partners.unwrap_or_default())));
    }
    (writers, recorded)
}

fn write_route(change: &RouteChange, writer: &mut RecordingWriter) {
    if change.added.is_empty() {
        writer.push(Event::Route, &[change.kept as i32, NONE, NONE]);
    }
    for (kept, [row, col]) in (change.kept as i32..).zip(&change.added) {
        writer.push(Event::Route, &[kept, *row, *col]);
    }
}

/// The caller adds what the log does not know: the source, the output and how the run ended.
pub fn convert(log: &Log, hints: &Hints) -> Recording {
    let arrangement = Arrangement::new(log, hints);
    let evidence = Evidence::new(log, &arrangement);
    let (mut containers, recorded_containers) = container_writers(log, &evidence, hints);
    let inferred_route = if hints.route.is_empty() { evidence.recursion_route(log) } else { Vec::new() };
    let mut route = hints.route.iter().chain(&inferred_route).peekable();
    let mut writer = RecordingWriter::default();
    let mut arrays = ArrayWriter::new(log, &arrangement);
    let mut background = arrangement.input.and_then(|input| arrays.number_of(input));
    if let Some(maze) = &hints.maze {
        let is_needed = arrays.recorded.iter().all(|array| !array.is_shown || array.rows == 1 && maze.rows > 1);
        let mut layer = maze.write(arrays.recorded.len(), &mut writer);
        arrays.recorded.iter_mut().for_each(|array| array.is_shown &= !is_needed);
        layer.is_shown = is_needed;
        background = Some(arrays.recorded.len() as i32);
        arrays.recorded.push(layer);
    }
    let mut scope = Scope::default();
    for (number, step) in log.steps().enumerate() {
        scope.apply(&step);
        let stores_input = log.plan.source.input_distance(step.line) != InputDistance::Far;
        let last_call = step.events.iter().rposition(|event| matches!(event, TraceEvent::Call(_)));
        while let Some(change) = route.next_if(|change| change.step <= number) {
            write_route(change, &mut writer);
        }
        for (position, event) in step.events.iter().enumerate() {
            match event {
                TraceEvent::Call(function) => {
                    let has_arguments =
                        Some(position) == last_call && scope.entered().is_some() && &**function != "main";
                    let text = writer.text(&label(function, if has_arguments { scope.locals() } else { &[] }));
                    writer.push(Event::Call, &[text]);
                }
                TraceEvent::Return => writer.push(Event::Return, &[]),
                TraceEvent::Set { name, is_global, value } => {
                    let value = value.as_ref().map_or(-1, |value| arrays.text(value, &mut writer));
                    let name = writer.text(name);
                    writer.push(Event::Set, &[name, value, (*is_global).into()]);
                }
                &TraceEvent::ArrayScope { array, is_in_scope } => {
                    if let Some(array) = arrays.number_of(array as usize) {
                        writer.push(Event::ArrayScope, &[array, is_in_scope.into()]);
                    }
                }
                &TraceEvent::ContainerScope { container, is_in_scope } => {
                    if let Some(container) = &containers[container as usize] {
                        writer.push(Event::ContainerScope, &[container.number, is_in_scope.into()]);
                    }
                }
                TraceEvent::Fill(fill) => arrays.fill(fill, &mut writer),
                TraceEvent::Touch(touch) => arrays.touch(touch, stores_input, &mut writer),
                TraceEvent::Splice { container, at, removed, added } => {
                    if let Some(container) = &mut containers[*container as usize] {
                        container.splice(*at, *removed, added, &mut writer);
                    }
                }
                &TraceEvent::Test(Test { line, from, to, is_true }) => {
                    writer.push(Event::Test, &[line as i32, from as i32, to as i32, is_true.into()])
                }
                &TraceEvent::Print(length) => writer.push(Event::Print, &[length as i32]),
                &TraceEvent::Step(line) => writer.push(Event::Step, &[line as i32]),
                TraceEvent::Array(_) | TraceEvent::Container(_) | TraceEvent::Fault => {}
            }
        }
    }
    if log.step_count() == 0 {
        writer.events.clear();
    }
    Recording {
        input: log.plan.input.clone(),
        ending: if log.is_full() { Ending::TooLong } else { Ending::Printed },
        texts: writer.texts,
        events: writer.events,
        arrays: arrays.recorded,
        containers: recorded_containers,
        step: -1,
        background: background.unwrap_or(-1),
        ..Recording::default()
    }
}
