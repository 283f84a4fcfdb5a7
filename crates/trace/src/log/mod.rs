//! The events of a run, at the program's own names and indices, in the same form for every language.

mod event;
mod fold;
mod value;

pub use event::{
    AccessKind, ArrayInfo, ArrayKind, ContainerInfo, Fill, Index, MAX_RANK, NO_INDEX, Test, Touch, TraceEvent, padded,
    subscripts,
};
pub use value::{MEMBER, Name, UNINITIALISED, Value};

use crate::plan::Plan;
use fold::Fold;

/// A recording also stops after this many events, to bound its memory.
const MAX_EVENTS: usize = 2_500_000;

pub struct Log {
    pub plan: Plan,
    pub arrays: Vec<ArrayInfo>,
    pub containers: Vec<ContainerInfo>,
    /// How often each line has run, by its number.
    pub line_counts: Vec<u32>,
    events: Vec<TraceEvent>,
    /// The events of the step under way.
    current: Vec<TraceEvent>,
    fold: Option<Fold>,
    has_fault: bool,
    steps: u32,
    unfolded_steps: u32,
}

pub struct LogStep<'a> {
    pub line: u32,
    pub events: &'a [TraceEvent],
}

impl Log {
    pub fn new(plan: Plan) -> Self {
        Self {
            arrays: Vec::new(),
            containers: Vec::new(),
            line_counts: vec![0; plan.source.line_count() + 1],
            // Reserve up front: growth by doubling would hold two copies, and unwritten pages cost nothing.
            events: Vec::with_capacity(MAX_EVENTS.min(plan.max_steps as usize * 16)),
            current: Vec::new(),
            fold: None,
            has_fault: false,
            steps: 0,
            unfolded_steps: 0,
            plan,
        }
    }

    /// An event that does not fit the earlier ones closes the log. A Python program can reach its tracer.
    pub fn push(&mut self, event: TraceEvent) {
        if self.is_full() {
            return;
        }
        match event {
            _ if !self.is_valid(&event) => self.close(),
            TraceEvent::Array(info) => self.arrays.push(*info),
            TraceEvent::Container(info) => self.containers.push(*info),
            TraceEvent::Fault => self.has_fault = true,
            TraceEvent::Step(line) => self.end_step(line),
            TraceEvent::Fill(Fill { array, index, count, value: Some(_), .. }) => {
                self.grow(array, &index, count);
                self.current.push(event);
            }
            TraceEvent::Touch(Touch { array, index, value: Some(_), .. }) => {
                self.grow(array, &index, 1);
                self.current.push(event);
            }
            _ => self.current.push(event),
        }
    }

    fn is_valid(&self, event: &TraceEvent) -> bool {
        let rank = |array: &u32| self.arrays.get(*array as usize).map(|info| info.rank);
        match event {
            TraceEvent::Array(info) => (1..=MAX_RANK).contains(&info.rank),
            TraceEvent::ArrayScope { array, .. } => rank(array).is_some(),
            TraceEvent::Fill(Fill { array, index, count, .. }) => {
                *count > 0 && rank(array).is_some_and(|rank| (1..=rank).contains(&subscripts(index).len()))
            }
            TraceEvent::Touch(Touch { array, index, .. }) => rank(array) == Some(subscripts(index).len()),
            TraceEvent::ContainerScope { container, .. } | TraceEvent::Splice { container, .. } => {
                (*container as usize) < self.containers.len()
            }
            TraceEvent::Step(line) => (*line as usize) < self.line_counts.len(),
            _ => true,
        }
    }

    fn grow(&mut self, array: u32, index: &Index, count: u32) {
        let subscripts = subscripts(index);
        for (axis, (size, subscript)) in self.arrays[array as usize].size.iter_mut().zip(subscripts).enumerate() {
            *size = subscript.saturating_add_unsigned(if axis + 1 == subscripts.len() { count } else { 1 }).max(*size);
        }
    }

    fn end_step(&mut self, line: u32) {
        let Plan { source, setup_lines, skip, .. } = &self.plan;
        let input = source.input_distance(line);
        let is_silent = source.is_punctuation(line);
        let is_setup = is_silent || setup_lines.contains(&line);
        self.line_counts[line as usize] = self.line_counts[line as usize].saturating_add(1);
        self.unfolded_steps += u32::from(!is_setup);
        for event in &mut self.current {
            if let TraceEvent::Fill(fill) = event {
                fill.input = input;
            }
        }
        if (is_setup || self.unfolded_steps <= *skip) && !std::mem::take(&mut self.has_fault) {
            let line = Some(line).filter(|_| !is_silent);
            self.fold.get_or_insert_default().add(self.current.drain(..), line, input, &mut self.events);
            return;
        }
        self.has_fault = false;
        self.finish();
        self.events.append(&mut self.current);
        self.events.push(TraceEvent::Step(line));
        self.steps += 1;
    }

    /// Ends the folded steps, if there are any. Call after the last event.
    pub fn finish(&mut self) {
        if let Some(line) = self.fold.take().and_then(|fold| fold.finish(&mut self.events)) {
            self.events.push(TraceEvent::Step(line));
            self.steps += 1;
        }
    }

    /// Takes no further event. Call when one was lost, because the later ones would show a state that never was.
    pub fn close(&mut self) {
        self.plan.max_steps = self.steps;
    }

    pub fn is_full(&self) -> bool {
        self.steps >= self.plan.max_steps || self.events.len() + self.current.len() >= MAX_EVENTS
    }

    pub fn step_count(&self) -> u32 {
        self.steps
    }

    /// The number of steps that were not on setup lines, as `Plan::skip` counts them.
    pub fn unfolded_step_count(&self) -> u32 {
        self.unfolded_steps
    }

    pub fn steps(&self) -> impl Iterator<Item = LogStep<'_>> {
        self.events.split_inclusive(|event| matches!(event, TraceEvent::Step(_))).filter_map(|events| {
            match events.last() {
                Some(&TraceEvent::Step(line)) => Some(LogStep { line, events }),
                _ => None,
            }
        })
    }

    /// Returns the number of the array with this name, field and rank, which is added if it is new.
    pub fn array_number(&mut self, info: ArrayInfo) -> u32 {
        let is_same =
            |known: &ArrayInfo| (&known.name, &known.field, known.rank) == (&info.name, &info.field, info.rank);
        let number = self.arrays.iter().position(is_same).unwrap_or(self.arrays.len());
        match self.arrays.get_mut(number) {
            Some(known) => known.size = std::array::from_fn(|axis| known.size[axis].max(info.size[axis])),
            None => self.arrays.push(info),
        }
        number as u32
    }

    /// Returns the number of the container with this name and these fields, which is added if it is new.
    pub fn container_number(&mut self, info: ContainerInfo) -> u32 {
        let number =
            self.containers.iter().position(|known| (&known.name, &known.fields) == (&info.name, &info.fields));
        number.unwrap_or_else(|| {
            self.containers.push(info);
            self.containers.len() - 1
        }) as u32
    }
}

impl<'a> LogStep<'a> {
    pub fn touches(&self) -> impl Iterator<Item = &'a Touch> + use<'a> {
        self.events.iter().filter_map(|event| if let TraceEvent::Touch(touch) = event { Some(touch) } else { None })
    }
}

/// Returns the single splice that turns `before` into `after`: its position, the number removed, and the items added.
pub fn difference<'a, T: PartialEq>(before: &[T], after: &'a [T]) -> Option<(usize, usize, &'a [T])> {
    let head = before.iter().zip(after).take_while(|(one, other)| one == other).count();
    let tails = before[head..].iter().rev().zip(after[head..].iter().rev());
    let tail = tails.take_while(|(one, other)| one == other).count();
    let removed = before.len() - head - tail;
    let added = &after[head..after.len() - tail];
    (removed + added.len() > 0).then_some((head, removed, added))
}
