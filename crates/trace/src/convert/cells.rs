//! Infers which fields of a container's entries, or arguments of a recursion, name a cell: those that equal the
//! subscripts of the elements that are accessed at about the same time.

use super::arrangement::Arrangement;
use super::containers::clamped;
use super::hints::{CellFields, RouteChange};
use super::placement::depth_of;
use crate::log::{Log, Name, TraceEvent, Value};
use crate::recording::{NONE, Position};
use crate::scope::Scope;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// How many accesses before and after an entry are compared with it.
const WINDOW: usize = 8;
const MAX_SAMPLES: usize = 200;
const MAX_FIELDS: usize = 12;

struct Access {
    position: Position,
    depth: i32,
    offset: Position,
}

/// An entry, and the number of accesses before it was added and before it was taken. A search marks its cell at one
/// of those times, and need not at the other.
type Sample = (Vec<Value>, Vec<usize>);

struct Match<'a> {
    entry: &'a [Value],
    access: &'a Access,
    /// The number of accesses between the two.
    distance: usize,
}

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
            if let Some(call) = scope.entered()
                && scope.calls.iter().rev().skip(1).take(2).any(|caller| caller.function == call.function)
            {
                let samples = evidence.calls.entry(call.function.clone()).or_default();
                if samples.len() < MAX_SAMPLES {
                    samples.push((arguments(&scope), vec![evidence.accesses.len()]));
                }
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
                        let time = evidence.accesses.len();
                        let present = &mut contents[*container as usize];
                        let numbers = samples.len()..samples.len() + added.len();
                        let range = clamped(present.len(), *at, *removed);
                        // An entry past the limit has no sample.
                        let taken = present.splice(range, numbers).next().and_then(|number| samples.get_mut(number));
                        taken.into_iter().for_each(|(_, times)| times.push(time));
                        let room = MAX_SAMPLES - samples.len();
                        samples.extend(added.iter().take(room).map(|entry| (entry.clone(), vec![time])));
                    }
                    _ => {}
                }
            }
        }
        evidence
    }

    /// Returns the nearest access to each sample's cell, if there is one. An access with a depth tells more.
    fn matches<'a>(&'a self, samples: &'a [Sample], fields: CellFields) -> impl Iterator<Item = Match<'a>> {
        samples.iter().filter_map(move |(entry, times)| {
            let position = fields.position(entry)?;
            let near = times.iter().flat_map(|&time| {
                let before = self.accesses[..time].iter().rev().take(WINDOW).enumerate();
                before.chain(self.accesses[time..].iter().take(WINDOW).enumerate())
            });
            let (distance, access) = near
                .filter(|(_, access)| access.position == position)
                .min_by_key(|&(distance, access)| (access.depth == NONE, distance))?;
            Some(Match { entry, access, distance })
        })
    }

    fn best(&self, samples: &[Sample]) -> Option<CellFields> {
        let count = samples.first()?.0.len().min(MAX_FIELDS);
        let candidate = |fields, width| CellFields { fields, width, depth_field: None, offset: [0, 0] };
        let pairs = (0..count)
            .flat_map(|row| (0..count).filter(move |&col| col != row).map(move |col| candidate([row, col], 0)));
        let encoded = (0..count).flat_map(|field| self.widths.iter().map(move |&width| candidate([field; 2], width)));
        // On a tiny grid nearly every cell is within the window, so the distances break a tie.
        let rank = |&fields: &CellFields| {
            let distances = Vec::from_iter(self.matches(samples, fields).map(|found| found.distance));
            (Reverse(distances.len()), distances.iter().sum::<usize>())
        };
        let fields = pairs.chain(encoded).min_by_key(rank)?;
        let score = self.matches(samples, fields).count();
        let is_depth = |field: &usize| {
            let is_equal = |found: &Match| found.entry.get(*field).and_then(Value::integer) == Some(found.access.depth);
            !fields.fields.contains(field) && self.matches(samples, fields).filter(is_equal).count() * 4 >= score * 3
        };
        let offset = self.matches(samples, fields).last()?.access.offset;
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
        self.best(&Vec::from_iter(
            pairs.map(|((entry, times), (partner, _))| ([&entry[..], partner].concat(), times.clone())),
        ))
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
