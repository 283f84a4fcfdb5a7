//! Infers which fields of a container's entries, or arguments of a recursion, name a cell: those that equal the
//! subscripts of the elements that are accessed at about the same time.

use super::arrangement::Arrangement;
use super::hints::{CellFields, RouteChange};
use super::placement::depth_of;
use crate::log::{Log, Name, TraceEvent, Value};
use crate::recording::{NONE, Position};
use crate::scope::Scope;
use std::collections::BTreeMap;

/// How many accesses before and after an entry are compared with it.
const WINDOW: usize = 8;
const MAX_SAMPLES: usize = 400;
const MAX_FIELDS: usize = 12;

struct Access {
    position: Position,
    depth: i32,
    offset: Position,
}

/// An entry, and the number of accesses before it was added or taken.
type Sample = (Vec<Value>, usize);

#[derive(Default)]
pub struct Evidence {
    accesses: Vec<Access>,
    entries: BTreeMap<u32, Vec<Sample>>,
    /// The arguments of the functions that call themselves.
    calls: BTreeMap<Name, Vec<Sample>>,
    widths: Vec<u32>,
}

fn arguments(scope: &Scope) -> Vec<Value> {
    scope.locals().iter().map(|(_, value)| value.clone()).collect()
}

impl Evidence {
    pub fn new(log: &Log, arrangement: &Arrangement) -> Self {
        let mut evidence = Self { widths: arrangement.widths.clone(), ..Self::default() };
        let are_grids = Vec::from_iter((0..log.arrays.len()).map(|array| arrangement.is_grid(array, log)));
        let mut contents = vec![Vec::new(); log.containers.len()];
        let mut scope = Scope::default();
        for step in log.steps() {
            scope.apply(&step);
            let sample = |samples: &mut Vec<Sample>, entry: Vec<Value>, time| {
                samples.extend((samples.len() < MAX_SAMPLES).then_some((entry, time)))
            };
            if let Some(call) = scope.entered()
                && scope.calls.iter().rev().skip(1).take(2).any(|caller| caller.function == call.function)
            {
                sample(
                    evidence.calls.entry(call.function.clone()).or_default(),
                    arguments(&scope),
                    evidence.accesses.len(),
                );
            }
            for event in step.events {
                match event {
                    TraceEvent::Touch(touch) if are_grids[touch.array as usize] => {
                        let placement = &arrangement.placements[touch.array as usize];
                        let depth = depth_of(&placement.projection.layer(&touch.index));
                        evidence.accesses.push(Access {
                            position: placement.projection.position(&touch.index),
                            depth,
                            offset: placement.offset,
                        });
                    }
                    TraceEvent::Splice { container, at, removed, added } => {
                        let samples = evidence.entries.entry(*container).or_default();
                        if samples.len() == MAX_SAMPLES {
                            continue;
                        }
                        let entries = &mut contents[*container as usize];
                        let from = entries.len().min(*at as usize);
                        let taken = Vec::from_iter(
                            entries.splice(from..entries.len().min(from.saturating_add(*removed as usize)), added),
                        );
                        for entry in taken.into_iter().take(1).chain(added) {
                            sample(samples, entry.clone(), evidence.accesses.len());
                        }
                    }
                    _ => {}
                }
            }
        }
        evidence
    }

    /// Returns the accesses near each sample that are at its cell.
    fn matches<'a>(
        &'a self,
        samples: &'a [Sample],
        fields: CellFields,
    ) -> impl Iterator<Item = (&'a [Value], &'a Access)> {
        samples.iter().filter_map(move |(entry, time)| {
            let position = fields.position(entry)?;
            let near = self.accesses[time.saturating_sub(WINDOW)..].iter().take(2 * WINDOW);
            let best = near.filter(|access| access.position == position).max_by_key(|access| access.depth != NONE);
            Some((&entry[..], best?))
        })
    }

    fn best(&self, samples: &[Sample]) -> Option<CellFields> {
        let count = samples.first()?.0.len().min(MAX_FIELDS);
        let candidate = |fields, width| CellFields { fields, width, depth_field: None, offset: [0, 0] };
        let pairs = (0..count)
            .flat_map(|row| (0..count).filter(move |&col| col != row).map(move |col| candidate([row, col], 0)));
        let encoded = (0..count).flat_map(|field| self.widths.iter().map(move |&width| candidate([field; 2], width)));
        let scored = Vec::from_iter(pairs.chain(encoded).map(|fields| (self.matches(samples, fields).count(), fields)));
        let (score, fields) = scored.into_iter().rev().max_by_key(|&(score, _)| score)?;
        let is_depth = |field: &usize| {
            let is_equal = |(entry, access): &(&[Value], &Access)| {
                entry.get(*field).and_then(Value::integer) == Some(access.depth)
            };
            !fields.fields.contains(field) && self.matches(samples, fields).filter(is_equal).count() * 4 >= score * 3
        };
        let offset = self.matches(samples, fields).last()?.1.offset;
        (score * 5 >= samples.len() * 2).then(|| CellFields {
            depth_field: (0..count).find(is_depth),
            offset,
            ..fields
        })
    }

    pub fn of_container(&self, container: u32) -> Option<CellFields> {
        self.best(self.entries.get(&container)?)
    }

    /// For two parallel queues, whose entries are joined.
    pub fn of_pair(&self, one: u32, other: u32) -> Option<CellFields> {
        let pairs = self.entries.get(&one)?.iter().zip(self.entries.get(&other)?);
        self.best(&Vec::from_iter(pairs.map(|((entry, time), (partner, _))| ([&entry[..], partner].concat(), *time))))
    }

    /// Returns the changes of the route that a recursion's calls make on one layer.
    pub fn recursion_route(&self, log: &Log) -> Vec<RouteChange> {
        let found = self.calls.iter().filter_map(|(function, samples)| Some((function, self.best(samples)?)));
        let functions = BTreeMap::from_iter(found.filter(|(_, fields)| fields.depth_field.is_none()));
        let mut changes = Vec::new();
        // The depth of the call at each position of the route.
        let mut depths = Vec::new();
        let mut scope = Scope::default();
        for (step, logged) in log.steps().enumerate().take_while(|_| !functions.is_empty()) {
            scope.apply(&logged);
            let kept = depths.partition_point(|&depth| depth <= scope.kept);
            let fields = scope.entered().and_then(|call| functions.get(&call.function));
            let added = Vec::from_iter(fields.and_then(|fields| fields.position(&arguments(&scope))));
            if kept < depths.len() || !added.is_empty() {
                depths.splice(kept.., added.iter().map(|_| scope.calls.len()));
                changes.push(RouteChange { step, kept, added });
            }
        }
        changes
    }
}
