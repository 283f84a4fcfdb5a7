//! Follows the variables of the innermost call and the globals, and the arrays and containers that they own.

use super::array_queue::{ArrayQueue, Cursor, is_top_name};
use super::arrays::WatchedArray;
use super::collection::{Accesses, Collection, Context, overlaps, span};
use super::containers::WatchedContainer;
use super::debug::{DebugVariable, Frame, Site, VariableKind};
use super::format::value_at;
use super::keyed::WatchedKeys;
use super::memory::{Memory, Scalar, allocated_at};
use super::value_type::ValueType;
use crate::log::{Log, Name, TraceEvent, Value};
use crate::recording::CollectionKind;
use crate::source::SourceLines;

#[derive(Clone, PartialEq)]
enum State {
    /// It is out of scope, or has no value yet.
    Dormant,
    Scalar(u64),
    /// It is shown as a text, or not at all.
    Text(Option<Value>),
    /// It has owned a collection at this address.
    Owner(u32),
    /// It has been destroyed, and is still in scope.
    Released(u32),
}

/// The variables of one call, or the globals.
pub struct Variables {
    pub frame: Frame,
    states: Vec<State>,
}

impl Variables {
    pub fn new(count: usize) -> Self {
        Self { frame: Frame::default(), states: vec![State::Dormant; count] }
    }

    pub fn mark_released(&mut self, index: usize) {
        if let Some(state) = self.states.get_mut(index)
            && let State::Owner(address) = *state
        {
            *state = State::Released(address);
        }
    }
}

enum Watcher {
    Array(WatchedArray),
    Other(Box<dyn Collection>),
}

/// A variable, as the depth of its call and its index there. Globals have the depth 0.
type Owner = (usize, usize);

struct Owned {
    name: Name,
    owner: Owner,
    address: u32,
    watcher: Watcher,
    queue: Option<ArrayQueue>,
    is_released: bool,
}

impl Owned {
    fn collection(&mut self) -> &mut dyn Collection {
        match &mut self.watcher {
            Watcher::Array(array) => array,
            Watcher::Other(other) => other.as_mut(),
        }
    }
}

/// Of the collections with one name, only the innermost is followed. That keeps them few in a deep recursion.
#[derive(Default)]
pub struct Collections {
    all: Vec<Owned>,
    cursors: Vec<Cursor>,
}

/// Where a step is, for the variables of one scope.
pub struct Place<'a> {
    pub variables: &'a [DebugVariable],
    pub depth: usize,
    pub site: Site,
    /// A call's first step shows only its arguments.
    pub is_entering: bool,
}

fn is_used_as_container(name: &str, of: &ValueType, source: &SourceLines) -> bool {
    let is_entry = matches!(of, ValueType::Struct { .. } | ValueType::Array { length: 2..=4, .. });
    let is_row = matches!(of, ValueType::String | ValueType::Bits);
    !is_row && source.calls_method(name, &["pop_back"])
        || is_entry && source.calls_method(name, &["push_back", "emplace_back"])
}

/// Whether a local has been given a value. A plain array counts at once, and shows which elements have none.
fn has_begun(variable: &DebugVariable, address: u32, frame: &Frame, accesses: &Accesses, memory: &dyn Memory) -> bool {
    let reference = variable.reference_address(memory, frame);
    let is_array = matches!(variable.value_type, ValueType::Array { .. } | ValueType::VariableArray { .. });
    let own = span(address, variable.value_type.size().max(1));
    is_array && variable.value_type.is_plain() && reference.is_none()
        || accesses.writes.iter().chain(&accesses.results).any(|write| overlaps(write, &own))
        || reference.is_some_and(|reference| accesses.is_written(&span(reference, 4)))
        || matches!(variable.value_type, ValueType::Scalar(_)) && accesses.reads.iter().any(|read| overlaps(read, &own))
}

impl Collections {
    pub fn close_where(&mut self, log: &mut Log, is_closed: impl Fn(&Name, Owner, bool) -> bool) {
        for mut owned in self.all.extract_if(.., |owned| is_closed(&owned.name, owned.owner, owned.is_released)) {
            owned.collection().close(log);
            owned.queue.iter_mut().for_each(|queue| queue.close(log));
        }
    }

    pub fn arrays(&self) -> impl Iterator<Item = &WatchedArray> {
        self.all.iter().filter_map(|owned| if let Watcher::Array(array) = &owned.watcher { Some(array) } else { None })
    }

    pub fn has_in_grid(&self, address: u32) -> bool {
        self.arrays().any(|array| array.rank() > 1 && array.contains(address))
    }

    /// Stops following what is at the address, and returns its owner.
    pub fn release(&mut self, address: u32) -> Option<Owner> {
        let is_there = |owned: &&mut Owned| match &owned.watcher {
            Watcher::Array(array) => array.is_at(address) || array.has_in_root(address),
            Watcher::Other(_) => owned.address == address,
        };
        if let Some(owned) = self.all.iter_mut().find(is_there) {
            owned.is_released = true;
            return Some(owned.owner);
        }
        for owned in &mut self.all {
            if let Watcher::Array(array) = &mut owned.watcher {
                array.release(address);
            }
        }
        None
    }

    /// Logs a step's accesses.
    pub fn update(&mut self, accesses: &Accesses, context: &mut Context) {
        for owned in self.all.iter_mut().filter(|owned| !owned.is_released) {
            owned.collection().update(accesses, context);
            owned.queue.iter_mut().for_each(|queue| queue.update(accesses, &self.cursors, context));
        }
        self.cursors.clear();
    }

    /// Logs the variables that have changed, and starts or stops following their collections.
    pub fn update_variables(
        &mut self,
        scope: &mut Variables,
        place: &Place,
        accesses: &Accesses,
        context: &mut Context,
    ) {
        let has_queues = self.all.iter().any(|owned| owned.queue.is_some());
        for (index, variable) in place.variables.iter().enumerate() {
            let before = &scope.states[index];
            let is_hidden = place.is_entering && variable.kind == VariableKind::Member;
            let address = (variable.is_in_scope(place.site) && !is_hidden)
                .then(|| variable.address(context.memory, &scope.frame))
                .flatten();
            let is_waiting = |&address: &u32| {
                *before == State::Dormant
                    && variable.kind == VariableKind::Local
                    && !has_begun(variable, address, &scope.frame, accesses, context.memory)
            };
            let state = match (address.filter(|address| !is_waiting(address)), &variable.value_type) {
                (None, _) => State::Dormant,
                (Some(address), ValueType::Scalar(scalar)) => State::Scalar(scalar.bits(context.memory, address)),
                (Some(address), _) => {
                    self.state_of(variable, (place.depth, index), address, before, &scope.frame, context)
                }
            };
            if let (State::Scalar(before), State::Scalar(now), true) = (before, &state, has_queues) {
                self.cursors
                    .extend(is_top_name(&variable.name).map(|is_top| Cursor { is_top, values: [*before, *now] }));
            }
            if state == *before {
                continue;
            }
            if matches!(before, State::Owner(_)) && !matches!(state, State::Owner(_)) {
                self.close_where(context.log, |_, owner, _| owner == (place.depth, index));
            }
            let value = match (&state, &variable.value_type) {
                (State::Scalar(bits), ValueType::Scalar(scalar)) => Some(scalar.value(*bits)),
                (State::Text(value), _) => value.clone(),
                _ => None,
            };
            if value.is_some() || matches!(before, State::Scalar(_) | State::Text(Some(_))) {
                context.log.push(TraceEvent::Set { name: variable.name.clone(), is_global: place.depth == 0, value });
            }
            scope.states[index] = state;
        }
    }

    fn state_of(
        &mut self,
        variable: &DebugVariable,
        owner: Owner,
        address: u32,
        before: &State,
        frame: &Frame,
        context: &mut Context,
    ) -> State {
        let DebugVariable { name, value_type, kind, .. } = variable;
        let is_pointer = matches!(value_type, ValueType::Pointer(_));
        let target = if is_pointer { context.memory.word(address) } else { address };
        if *before == State::Released(target)
            || *before == State::Owner(target) && self.all.iter().any(|owned| owned.owner == owner)
        {
            return before.clone();
        }
        let text = || State::Text(Some(value_at(value_type, context.memory, address)));
        let is_followed = match value_type {
            ValueType::Keyed { key, .. } => WatchedKeys::holds_cells(key),
            ValueType::Pointer(of) => allocated_at(context.allocations, target)
                .is_some_and(|bytes| of.size() > 0 && bytes / 2 >= of.size() || matches!(**of, ValueType::Pointer(_))),
            _ => !matches!(value_type, ValueType::String),
        };
        if self
            .all
            .iter_mut()
            .any(|owned| owned.owner != owner && !owned.is_released && owned.collection().contains(target))
        {
            // Another name for one row shows that row. Any other adds nothing.
            let is_row = *kind == VariableKind::Local && !is_pointer && WatchedArray::rank_of(value_type) == 1;
            return if is_row || !is_followed && !is_pointer { text() } else { State::Text(None) };
        }
        if !is_followed {
            return if is_pointer && target != 0 { State::Text(None) } else { text() };
        }
        if self.all.iter().any(|owned| owned.name == *name && owned.owner > owner) {
            return State::Owner(target);
        }
        self.close_where(context.log, |other, _, _| other == name);
        self.follow(variable, owner, address, *before == State::Dormant, frame, context);
        State::Owner(target)
    }

    fn follow(
        &mut self,
        variable: &DebugVariable,
        owner: Owner,
        address: u32,
        is_new: bool,
        frame: &Frame,
        context: &mut Context,
    ) {
        let name = &variable.name;
        let value_type = variable.value_type.in_frame(context.memory, frame.base);
        let container = |of, kind, is_deque, log: &mut Log| {
            Watcher::Other(Box::new(WatchedContainer::new(name, of, kind, is_deque, address, log)))
        };
        let mut watcher = match &value_type {
            ValueType::Container { of, kind, is_deque } => container(of, *kind, *is_deque, context.log),
            ValueType::Vector(of) if is_used_as_container(name, of, &context.log.plan.source) => {
                container(of, CollectionKind::List, false, context.log)
            }
            ValueType::Keyed { key, value, is_hashed } => {
                Watcher::Other(Box::new(WatchedKeys::new(name, key, value.as_ref(), *is_hashed, address, context.log)))
            }
            _ => {
                let is_fresh = is_new
                    && variable.kind == VariableKind::Local
                    && value_type.is_plain()
                    && variable.reference_address(context.memory, frame).is_none();
                let is_fixed = matches!(variable.value_type, ValueType::Array { .. } | ValueType::BitSet { .. });
                Watcher::Array(WatchedArray::new(name, &value_type, address, !is_fresh, is_fixed, context))
            }
        };
        if let Watcher::Other(other) = &mut watcher {
            other.update(&Accesses::default(), context);
        }
        let pointee = context.memory.word(address);
        let elements = match &value_type {
            ValueType::Array { of, length } => Some((of, *length, address)),
            ValueType::Pointer(of) => {
                allocated_at(context.allocations, pointee).map(|bytes| (of, bytes / of.size().max(1), pointee))
            }
            _ => None,
        };
        let siblings =
            self.all.iter_mut().filter(|owned| owned.owner.0 == owner.0).filter_map(|owned| owned.queue.as_mut());
        let queue = elements
            .filter(|(of, ..)| !matches!(***of, ValueType::Scalar(Scalar::Bool)))
            .and_then(|(of, length, start)| ArrayQueue::new(name, of, length, start, siblings));
        self.all.push(Owned { name: name.clone(), owner, address, watcher, queue, is_released: false });
    }
}
