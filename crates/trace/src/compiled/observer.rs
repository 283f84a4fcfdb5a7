//! Handles a running program's hook calls, inspects its memory, and writes the log.

use super::arrays::WatchedArray;
use super::containers::{ArrayQueue, HEAD_NAMES, WatchedContainer};
use super::debug::Site;
use super::debug::{DebugFunction, DebugInfo, DebugVariable};
use super::memory::Memory;
use super::value_type::ValueType;
use crate::log::{AccessKind, Log, TraceEvent};
use crate::plan::Plan;

/// The variables of one call, or the globals, with their last known state.
#[derive(Default)]
struct ScopeState<'a> {
    variables: &'a [DebugVariable],
    frame: u32,
    /// For each variable in scope: a scalar's bits, or 0 for any other type.
    known: Vec<Option<u64>>,
    tables: Vec<(usize, WatchedArray<'a>)>,
    containers: Vec<(usize, WatchedContainer<'a>)>,
    queues: Vec<ArrayQueue>,
}

struct ActiveCall<'a> {
    function: &'a DebugFunction,
    scope: ScopeState<'a>,
    /// The call's current position, or `None` before its first line.
    site: Option<Site>,
}

pub struct Observer<'a> {
    program: &'a DebugInfo,
    plan: Plan,
    log: Log,
    globals: ScopeState<'a>,
    calls: Vec<ActiveCall<'a>>,
    /// The depths of the calls that own an array or container, to avoid scanning a deep recursion.
    owner_depths: Vec<usize>,
    /// The sites passed during the current step. Reaching one again means that a loop has repeated.
    visited_sites: Vec<usize>,
}

impl<'a> ScopeState<'a> {
    fn new(variables: &'a [DebugVariable]) -> Self {
        Self { variables, known: vec![None; variables.len()], ..Self::default() }
    }

    fn has_collections(&self) -> bool {
        !(self.tables.is_empty() && self.containers.is_empty() && self.queues.is_empty())
    }

    /// Logs changed scalars, and starts or stops watching arrays and containers as they enter or leave scope.
    fn update(&mut self, memory: &dyn Memory, site: Site, plan: &Plan, log: &mut Log) {
        let is_global = self.frame == 0;
        for (index, variable @ DebugVariable { name, value_type, .. }) in self.variables.iter().enumerate() {
            let address = variable.is_in_scope(site).then(|| variable.address(memory, self.frame));
            let current =
                address.map(
                    |address| if let ValueType::Scalar(scalar) = value_type { scalar.bits(memory, address) } else { 0 },
                );
            if std::mem::replace(&mut self.known[index], current) == current {
                continue;
            }
            match (value_type, address) {
                (ValueType::Scalar(scalar), _) => log.push(TraceEvent::Set {
                    name: name.clone(),
                    is_global,
                    value: current.map(|bits| scalar.value(bits)),
                }),
                (_, Some(address)) => {
                    let is_wanted = plan
                        .tables
                        .iter()
                        .all(|names| names.iter().any(|wanted| wanted.split("[]").next() == Some(name)));
                    self.tables.extend(
                        WatchedArray::new(name, value_type, address, plan.window)
                            .filter(|_| is_wanted)
                            .map(|table| (index, table)),
                    );
                    self.containers
                        .extend(WatchedContainer::new(name, value_type, address).map(|container| (index, container)));
                    let queue = ArrayQueue::new(name, value_type, address, &mut self.queues);
                    self.queues.extend(queue);
                }
                (_, None) => {
                    self.tables.retain(|(variable_index, _)| *variable_index != index);
                    self.containers
                        .extract_if(.., |(variable_index, _)| *variable_index == index)
                        .for_each(|(_, container)| container.close(log));
                }
            }
        }
    }

    fn has_head(&self, memory: &dyn Memory, index: u32) -> bool {
        self.variables.iter().zip(&self.known).any(|(variable, before)| match (&variable.value_type, before) {
            (ValueType::Scalar(scalar), Some(before)) if HEAD_NAMES.contains(&&*variable.name.to_lowercase()) => {
                [*before, scalar.bits(memory, variable.address(memory, self.frame))].contains(&index.into())
            }
            _ => false,
        })
    }
}

impl<'a> Observer<'a> {
    pub fn new(program: &'a DebugInfo, plan: Plan) -> Self {
        let log = Log::new(plan.max_steps);
        let globals = ScopeState::new(&program.globals);
        Self { program, plan, log, globals, calls: Vec::new(), owner_depths: Vec::new(), visited_sites: Vec::new() }
    }

    /// Whether the log is full, so that the hooks need not be called any more.
    pub fn is_full(&self) -> bool {
        self.log.is_full()
    }

    pub fn enter(&mut self, memory: &dyn Memory, function: usize) {
        let Some(function) = self.program.functions.get(function) else { return };
        self.end_step(memory);
        self.log.push(TraceEvent::Call(function.name.clone()));
        self.calls.push(ActiveCall { function, scope: ScopeState::new(&function.variables), site: None });
    }

    pub fn leave(&mut self, memory: &dyn Memory) {
        self.end_step(memory);
        if let Some(ActiveCall { scope, .. }) = self.calls.pop() {
            scope.containers.iter().for_each(|(_, container)| container.close(&mut self.log));
            scope.queues.iter().for_each(|queue| queue.close(&mut self.log));
        }
        self.owner_depths.retain(|&depth| depth < self.calls.len());
        self.log.push(TraceEvent::Return);
    }

    pub fn site(&mut self, memory: &dyn Memory, number: usize, frame: u32) {
        let Some((call, &site)) = self.calls.last_mut().zip(self.program.sites.get(number)) else { return };
        call.scope.frame = frame;
        // A call's first step is its signature line, which shows the arguments.
        let line = call.site.get_or_insert(Site { line: call.function.line, address: call.function.code.start }).line;
        if call.site.is_some_and(|known| known.address == call.function.code.start) {
            self.visited_sites.push(number);
        }
        if line != site.line || self.visited_sites.contains(&number) {
            self.end_step(memory);
        }
        self.visited_sites.push(number);
        if let Some(call) = self.calls.last_mut() {
            call.site = Some(site);
        }
    }

    fn is_quiet(&self) -> bool {
        let site = self.calls.last().and_then(|call| call.site);
        self.plan.skip > 0 || site.is_none_or(|site| self.plan.skipped_lines.contains(&site.line))
    }

    /// Takes memory accesses as pairs of an address and a length and kind, encoded as for `Hook::Touch`.
    pub fn touches(&mut self, memory: &dyn Memory, touches: &[u32]) {
        let written = if self.is_quiet() { AccessKind::Fill } else { AccessKind::Write };
        for touch in touches.chunks_exact(2) {
            let range = touch[0]..touch[0].saturating_add(touch[1] / 2);
            let is_write = touch[1] % 2 == 1;
            if !is_write && written == AccessKind::Fill {
                continue;
            }
            for owner_depth in self.owner_depths.iter().copied().map(Some).chain([None]) {
                let scope = owner_depth.map_or(&mut self.globals, |depth| &mut self.calls[depth].scope);
                for (_, table) in &mut scope.tables {
                    table.touch(
                        memory,
                        range.clone(),
                        if is_write { written } else { AccessKind::Read },
                        &mut self.log,
                    );
                }
                let mut queues = std::mem::take(&mut scope.queues);
                let is_head = |index| {
                    self.calls
                        .last()
                        .map(|call| &call.scope)
                        .into_iter()
                        .chain([&self.globals])
                        .any(|scope| scope.has_head(memory, index))
                };
                for queue in &mut queues {
                    match is_write {
                        true => queue.write(memory, &range, &mut self.log),
                        false => queue.read(&range, is_head, &mut self.log),
                    }
                }
                owner_depth.map_or(&mut self.globals, |depth| &mut self.calls[depth].scope).queues = queues;
            }
        }
    }

    fn end_step(&mut self, memory: &dyn Memory) {
        let has_run = !self.visited_sites.is_empty();
        let is_quiet = self.is_quiet();
        let depth = self.calls.len().wrapping_sub(1);
        self.visited_sites.clear();
        let Some((call, site)) =
            self.calls.last_mut().and_then(|call| call.site.map(|site| (call, site))).filter(|_| has_run)
        else {
            return;
        };
        if is_quiet {
            self.plan.skip = self.plan.skip.saturating_sub((!self.plan.skipped_lines.contains(&site.line)).into());
            return;
        }
        call.scope.update(memory, site, &self.plan, &mut self.log);
        self.owner_depths
            .extend((call.scope.has_collections() && self.owner_depths.last() != Some(&depth)).then_some(depth));
        self.globals.update(memory, site, &self.plan, &mut self.log);
        for owner_depth in self.owner_depths.iter().copied().map(Some).chain([None]) {
            let scope = owner_depth.map_or(&mut self.globals, |depth| &mut self.calls[depth].scope);
            scope.tables.iter_mut().for_each(|(_, table)| table.refresh(memory, &mut self.log));
            scope.containers.iter_mut().for_each(|(_, container)| container.update(memory, &mut self.log));
        }
        self.log.push(TraceEvent::Step(site.line));
    }

    /// Ends the log with the current step, in which the program may have crashed.
    pub fn finish(mut self, memory: &dyn Memory, has_crashed: bool) -> Log {
        if has_crashed {
            self.plan.skipped_lines.clear();
        }
        self.end_step(memory);
        self.log
    }
}
