//! Hears a running program's hooks, looks into its memory, and writes the log.

use super::debug::Site;
use super::debug::{DebugInfo, Function, Variable};
use super::lists::{ArrayQueue, HEADS, WatchedContainer};
use super::memory::Memory;
use super::shape::ValueType;
use super::tables::WatchedArray;
use crate::log::{AccessKind, Log, TraceEvent};
use crate::plan::Plan;

/// The variables of a call, or the global ones, and what is known of them.
#[derive(Default)]
struct ScopeState<'a> {
    variables: &'a [Variable],
    frame: u32,
    /// For each variable that is in sight: its bits, or for what is no number, 0.
    known: Vec<Option<u64>>,
    tables: Vec<(usize, WatchedArray<'a>)>,
    containers: Vec<(usize, WatchedContainer<'a>)>,
    queues: Vec<ArrayQueue>,
}

struct ActiveCall<'a> {
    function: &'a Function,
    sight: ScopeState<'a>,
    /// Where it is; nothing until its first line.
    site: Option<Site>,
}

pub struct Observer<'a> {
    program: &'a DebugInfo,
    plan: Plan,
    log: Log,
    globals: ScopeState<'a>,
    calls: Vec<ActiveCall<'a>>,
    /// The depths of the calls that have a table or a list, so that a deep recursion need not be gone through.
    holders: Vec<usize>,
    /// The sites that the step under way has passed. To come to one again is to loop.
    passed: Vec<usize>,
}

impl<'a> ScopeState<'a> {
    fn new(variables: &'a [Variable]) -> Self {
        Self { variables, known: vec![None; variables.len()], ..Self::default() }
    }

    fn holds_any(&self) -> bool {
        !(self.tables.is_empty() && self.containers.is_empty() && self.queues.is_empty())
    }

    /// Logs the numbers that have changed, and finds or drops the tables and lists that have come or gone.
    fn look(&mut self, memory: &dyn Memory, site: Site, plan: &Plan, log: &mut Log) {
        let is_global = self.frame == 0;
        for (place, variable @ Variable { name, shape, .. }) in self.variables.iter().enumerate() {
            let address = variable.is_in_sight(site).then(|| variable.address(memory, self.frame));
            let now = address
                .map(|address| if let ValueType::Scalar(scalar) = shape { scalar.bits(memory, address) } else { 0 });
            if std::mem::replace(&mut self.known[place], now) == now {
                continue;
            }
            match (shape, address) {
                (ValueType::Scalar(scalar), _) => log.push(TraceEvent::Set {
                    name: name.clone(),
                    is_global,
                    value: now.map(|bits| scalar.value(bits)),
                }),
                (_, Some(address)) => {
                    let is_wanted = plan
                        .tables
                        .iter()
                        .all(|names| names.iter().any(|wanted| wanted.split("[]").next() == Some(name)));
                    self.tables.extend(
                        WatchedArray::new(name, shape, address, plan.window)
                            .filter(|_| is_wanted)
                            .map(|table| (place, table)),
                    );
                    self.containers
                        .extend(WatchedContainer::new(name, shape, address).map(|container| (place, container)));
                    let queue = ArrayQueue::new(name, shape, address, &mut self.queues);
                    self.queues.extend(queue);
                }
                (_, None) => {
                    self.tables.retain(|(own, _)| *own != place);
                    self.containers
                        .extract_if(.., |(own, _)| *own == place)
                        .for_each(|(_, container)| container.close(log));
                }
            }
        }
    }

    fn has_head(&self, memory: &dyn Memory, place: u32) -> bool {
        self.variables.iter().zip(&self.known).any(|(variable, before)| match (&variable.shape, before) {
            (ValueType::Scalar(scalar), Some(before)) if HEADS.contains(&&*variable.name.to_lowercase()) => {
                [*before, scalar.bits(memory, variable.address(memory, self.frame))].contains(&place.into())
            }
            _ => false,
        })
    }
}

impl<'a> Observer<'a> {
    pub fn new(program: &'a DebugInfo, plan: Plan) -> Self {
        let log = Log::new(plan.most);
        let globals = ScopeState::new(&program.globals);
        Self { program, plan, log, globals, calls: Vec::new(), holders: Vec::new(), passed: Vec::new() }
    }

    /// The hooks need not be called any more.
    pub fn is_full(&self) -> bool {
        self.log.is_full()
    }

    pub fn enter(&mut self, memory: &dyn Memory, function: usize) {
        let Some(function) = self.program.functions.get(function) else { return };
        self.end_step(memory);
        self.log.push(TraceEvent::Call(function.name.clone()));
        self.calls.push(ActiveCall { function, sight: ScopeState::new(&function.variables), site: None });
    }

    pub fn leave(&mut self, memory: &dyn Memory) {
        self.end_step(memory);
        if let Some(ActiveCall { sight, .. }) = self.calls.pop() {
            sight.containers.iter().for_each(|(_, container)| container.close(&mut self.log));
            sight.queues.iter().for_each(|queue| queue.close(&mut self.log));
        }
        self.holders.retain(|&depth| depth < self.calls.len());
        self.log.push(TraceEvent::Return);
    }

    pub fn site(&mut self, memory: &dyn Memory, number: usize, frame: u32) {
        let Some((call, &site)) = self.calls.last_mut().zip(self.program.sites.get(number)) else { return };
        call.sight.frame = frame;
        // A call's first step is its heading, with the arguments.
        let line = call.site.get_or_insert(Site { line: call.function.line, address: call.function.code.start }).line;
        if call.site.is_some_and(|known| known.address == call.function.code.start) {
            self.passed.push(number);
        }
        if line != site.line || self.passed.contains(&number) {
            self.end_step(memory);
        }
        self.passed.push(number);
        if let Some(call) = self.calls.last_mut() {
            call.site = Some(site);
        }
    }

    fn is_quiet(&self) -> bool {
        let site = self.calls.last().and_then(|call| call.site);
        self.plan.skip > 0 || site.is_none_or(|site| self.plan.quiet.contains(&site.line))
    }

    /// Takes addresses, each with its length and kind as `Hook::Touch` has them.
    pub fn touches(&mut self, memory: &dyn Memory, touches: &[u32]) {
        let written = if self.is_quiet() { AccessKind::Fill } else { AccessKind::Write };
        for touch in touches.chunks_exact(2) {
            let range = touch[0]..touch[0].saturating_add(touch[1] / 2);
            let is_write = touch[1] % 2 == 1;
            if !is_write && written == AccessKind::Fill {
                continue;
            }
            for holder in self.holders.iter().copied().map(Some).chain([None]) {
                let sight = holder.map_or(&mut self.globals, |depth| &mut self.calls[depth].sight);
                for (_, table) in &mut sight.tables {
                    table.touch(
                        memory,
                        range.clone(),
                        if is_write { written } else { AccessKind::Read },
                        &mut self.log,
                    );
                }
                let mut queues = std::mem::take(&mut sight.queues);
                let is_head = |place| {
                    self.calls
                        .last()
                        .map(|call| &call.sight)
                        .into_iter()
                        .chain([&self.globals])
                        .any(|sight| sight.has_head(memory, place))
                };
                for queue in &mut queues {
                    match is_write {
                        true => queue.write(memory, &range, &mut self.log),
                        false => queue.read(&range, is_head, &mut self.log),
                    }
                }
                holder.map_or(&mut self.globals, |depth| &mut self.calls[depth].sight).queues = queues;
            }
        }
    }

    fn end_step(&mut self, memory: &dyn Memory) {
        let has_run = !self.passed.is_empty();
        let is_quiet = self.is_quiet();
        let depth = self.calls.len().wrapping_sub(1);
        self.passed.clear();
        let Some((call, site)) =
            self.calls.last_mut().and_then(|call| call.site.map(|site| (call, site))).filter(|_| has_run)
        else {
            return;
        };
        if is_quiet {
            self.plan.skip = self.plan.skip.saturating_sub((!self.plan.quiet.contains(&site.line)).into());
            return;
        }
        call.sight.look(memory, site, &self.plan, &mut self.log);
        self.holders.extend((call.sight.holds_any() && self.holders.last() != Some(&depth)).then_some(depth));
        self.globals.look(memory, site, &self.plan, &mut self.log);
        for holder in self.holders.iter().copied().map(Some).chain([None]) {
            let sight = holder.map_or(&mut self.globals, |depth| &mut self.calls[depth].sight);
            sight.tables.iter_mut().for_each(|(_, table)| table.refresh(memory, &mut self.log));
            sight.containers.iter_mut().for_each(|(_, container)| container.look(memory, &mut self.log));
        }
        self.log.push(TraceEvent::Step(site.line));
    }

    /// The step under way, at which the program may have crashed, is the last.
    pub fn finish(mut self, memory: &dyn Memory, has_crashed: bool) -> Log {
        if has_crashed {
            self.plan.quiet.clear();
        }
        self.end_step(memory);
        self.log
    }
}
