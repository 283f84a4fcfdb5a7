//! Handles a running program's reports, inspects its memory, and writes the log.

use super::arrays::WatchedArray;
use super::collection::{Accesses, Context, span};
use super::conditions::{Conditions, Progress};
use super::debug::{DebugInfo, DebugVariable, Site};
use super::hooks::Report;
use super::memory::{Allocations, Memory};
use super::subscripts::{self, Lookup};
use super::value_type::ValueType;
use super::variables::{Collections, Place, Variables};
use crate::log::{Log, TraceEvent, Value};
use crate::plan::Plan;
use std::ops::Range;
use std::rc::Rc;

/// A step that reads more than this is in a loop that has no sites, and its further reads are not shown.
const MAX_READS: usize = 200;
const MAX_RESULTS: usize = 16;
/// A result is looked for this far above the caller's stack frame.
const NEAR_FRAME_BYTES: u32 = 1 << 16;

struct ActiveCall {
    function: usize,
    variables: Variables,
    /// The call's current position, or `None` before its first line.
    site: Option<Site>,
    is_entering: bool,
    condition: Progress,
    /// The first few writes to the stack frames of its callers.
    results: Vec<Range<u32>>,
}

pub struct Observer {
    program: Rc<DebugInfo>,
    conditions: Conditions,
    log: Log,
    globals: Variables,
    calls: Vec<ActiveCall>,
    collections: Collections,
    accesses: Accesses,
    allocations: Allocations,
    next_allocation: u32,
    /// The sites passed during the current step. Reaching one again means that a loop has repeated.
    visited_sites: Vec<usize>,
    /// Whether the current step has an element that is out of bounds. One with two bad subscripts fails two checks.
    has_outside: bool,
    /// Whether the next access to an array is one whose bounds check has failed, so that it hits some other element.
    is_astray: bool,
    printed: u32,
    has_exited: bool,
}

impl Observer {
    /// `compiled` is the source as the compiler saw it, and `original` as the user does.
    pub fn new(program: Rc<DebugInfo>, plan: Plan, compiled: &str, original: &str) -> Self {
        Self {
            conditions: Conditions::new(compiled, original),
            log: Log::new(plan),
            globals: Variables::new(program.globals.len()),
            program,
            calls: Vec::new(),
            collections: Collections::default(),
            accesses: Accesses::default(),
            allocations: Allocations::new(),
            next_allocation: 0,
            visited_sites: Vec::new(),
            has_outside: false,
            is_astray: false,
            printed: 0,
            has_exited: false,
        }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// Takes reports as two values and a kind each. `printed` is the length of the output so far.
    pub fn report(&mut self, memory: &dyn Memory, reports: &[u32], printed: u32) {
        if std::mem::replace(&mut self.printed, printed) != printed {
            self.log.push(TraceEvent::Print(printed));
        }
        for &[one, other, kind] in reports.as_chunks().0 {
            let Some(&report) = Report::ALL.get(kind as usize).filter(|_| !self.has_exited) else { continue };
            match report {
                Report::Read if self.is_astray && self.collections.has_in_grid(one) => self.is_astray = false,
                Report::Read
                    if self.accesses.reads.len() < MAX_READS && !self.accesses.reads.contains(&span(one, other)) =>
                {
                    self.accesses.reads.push(span(one, other))
                }
                Report::Read => {}
                Report::Write => self.accesses.write(span(one, other)),
                Report::ReadBit | Report::WriteBit => {
                    let mask = memory.word(one.wrapping_add(4));
                    self.accesses.bits.push((memory.word(one), mask.trailing_zeros() % 32, report == Report::WriteBit));
                }
                Report::Allocating => self.next_allocation = one.saturating_mul(other),
                Report::Allocated => drop(self.allocations.insert(one, self.next_allocation)),
                Report::Located => self.locate(one as usize, other),
                Report::Site => self.site(memory, one as usize, other),
                Report::BadIndex => {
                    self.log_outside(memory);
                    self.is_astray = true;
                }
                Report::Enter => self.enter(memory, one as usize),
                Report::Leave => self.leave(memory),
                Report::Release => self.release(memory, one),
                Report::Exit => {
                    self.end_step(memory);
                    self.has_exited = true;
                }
            }
        }
    }

    fn locate(&mut self, index: usize, address: u32) {
        let Some(call) = self.calls.last_mut() else { return };
        let located = &mut call.variables.frame.located;
        located.resize(self.program.functions[call.function].located.len(), 0);
        located.get_mut(index).into_iter().for_each(|known| *known = address);
    }

    fn enter(&mut self, memory: &dyn Memory, number: usize) {
        self.end_step(memory);
        let Some(function) = self.program.functions.get(number) else { return };
        self.log.push(TraceEvent::Call(function.name.clone()));
        let variables = Variables::new(function.variables.len());
        self.calls.push(ActiveCall {
            function: number,
            variables,
            site: None,
            is_entering: true,
            condition: Progress::default(),
            results: Vec::new(),
        });
    }

    fn leave(&mut self, memory: &dyn Memory) {
        self.advance_condition(None);
        self.end_step(memory);
        self.accesses.results.extend(self.calls.pop().into_iter().flat_map(|call| call.results));
        self.collections.close_where(&mut self.log, |_, (depth, _), _| depth > self.calls.len());
        self.log.push(TraceEvent::Return);
    }

    fn advance_condition(&mut self, site: Option<Site>) {
        let Some(call) = self.calls.last_mut() else { return };
        let tests = self.conditions.advance(&mut call.condition, site.map(|site| (site.line, site.column)));
        tests.into_iter().for_each(|test| self.log.push(TraceEvent::Test(test)));
    }

    fn site(&mut self, memory: &dyn Memory, number: usize, frame: u32) {
        let Some(&site) = self.program.sites.get(number) else { return };
        // An exception leaves its calls without returning from them.
        let is_left = |call: &ActiveCall| {
            call.site.is_some() && (call.function != site.function as usize || call.variables.frame.base < frame)
        };
        while self.calls.len() > 1 && self.calls.last().is_some_and(is_left) {
            self.leave(memory);
        }
        let Some(call) = self.calls.last_mut() else { return };
        call.variables.frame.base = frame;
        let function = &self.program.functions[call.function];
        // A call's first step is its signature line, which shows the arguments.
        let is_first = call.site.is_none();
        let line = call.site.get_or_insert(Site { line: function.line, address: function.code.start, ..site }).line;
        self.visited_sites.extend(is_first.then_some(number));
        let is_new_step = line != site.line || self.visited_sites.contains(&number);
        self.advance_condition(Some(site));
        if is_new_step {
            self.end_step(memory);
        }
        self.visited_sites.push(number);
        self.calls.last_mut().into_iter().for_each(|call| call.site = Some(site));
    }

    /// The step so far is logged first, so that an array keeps the values that it had before its destructor ran.
    fn release(&mut self, memory: &dyn Memory, address: u32) {
        self.log_changes(memory);
        self.allocations.remove(&address);
        if let Some((depth, index)) = self.collections.release(address) {
            depth
                .checked_sub(1)
                .map_or(&mut self.globals, |depth| &mut self.calls[depth].variables)
                .mark_released(index);
        }
    }

    fn log_changes(&mut self, memory: &dyn Memory) {
        let depth = self.calls.len();
        let caller_base = self.calls.get(depth.wrapping_sub(2)).map_or(u32::MAX, |caller| caller.variables.frame.base);
        let Some((call, site)) = self.calls.last_mut().and_then(|call| call.site.map(|site| (call, site))) else {
            return;
        };
        let results = self
            .accesses
            .writes
            .iter()
            .chain(&self.accesses.results)
            .filter(|write| span(caller_base, NEAR_FRAME_BYTES).contains(&write.start));
        call.results.extend(results.take(MAX_RESULTS - call.results.len()).cloned());
        let context = &mut Context { memory, allocations: &self.allocations, log: &mut self.log };
        let place = Place { variables: &self.program.globals, depth: 0, site, is_entering: call.is_entering };
        self.collections.update_variables(&mut self.globals, &place, &self.accesses, context);
        let place = Place { variables: &self.program.functions[call.function].variables, depth, ..place };
        self.collections.update_variables(&mut call.variables, &place, &self.accesses, context);
        self.collections.update(&self.accesses, context);
        self.accesses.clear();
    }

    fn end_step(&mut self, memory: &dyn Memory) {
        let Some(site) = self.calls.last().and_then(|call| call.site).filter(|_| !self.visited_sites.is_empty()) else {
            return;
        };
        self.log_changes(memory);
        self.log.push(TraceEvent::Step(site.line));
        self.collections.close_where(&mut self.log, |_, _, is_released| is_released);
        self.calls.last_mut().into_iter().for_each(|call| call.is_entering = false);
        self.visited_sites.clear();
        self.has_outside = false;
        self.is_astray = false;
    }

    fn log_outside(&mut self, memory: &dyn Memory) {
        self.log_changes(memory);
        let Some((call, site)) = self.calls.last().and_then(|call| call.site.map(|site| (call, site))) else { return };
        let locals =
            self.program.functions[call.function].variables.iter().filter(|variable| variable.is_in_scope(site));
        let scoped = locals
            .rev()
            .map(|variable| (variable, &call.variables))
            .chain(self.program.globals.iter().map(|variable| (variable, &self.globals)));
        let variables =
            scoped.filter_map(|(variable, own)| Some((variable, variable.address(memory, &own.frame)?))).collect();
        let lookup =
            VariablesInScope { variables, collections: &self.collections, memory, allocations: &self.allocations };
        let source = self.log.plan.source.clone();
        if let Some((array, index)) = subscripts::outside(source.line(site.line), &lookup).filter(|_| !self.has_outside)
        {
            array.log_outside(&index, &mut self.log);
            self.has_outside = true;
        }
    }

    /// Ends the log with the current step. `is_out_of_bounds` says that a container's own check stopped the program.
    pub fn finish(mut self, memory: &dyn Memory, has_failed: bool, is_out_of_bounds: bool) -> Log {
        if is_out_of_bounds {
            self.log_outside(memory);
        }
        if has_failed {
            self.log.push(TraceEvent::Fault);
        }
        self.end_step(memory);
        self.log.finish();
        self.log
    }
}

struct VariablesInScope<'a> {
    /// With their addresses, the innermost first.
    variables: Vec<(&'a DebugVariable, u32)>,
    collections: &'a Collections,
    memory: &'a dyn Memory,
    allocations: &'a Allocations,
}

impl VariablesInScope<'_> {
    fn find(&self, name: &str) -> Option<(&ValueType, u32)> {
        self.variables
            .iter()
            .find(|(variable, _)| *variable.name == *name)
            .map(|(variable, address)| (&variable.value_type, *address))
    }
}

impl Lookup for VariablesInScope<'_> {
    fn integer(&self, name: &str) -> Option<i32> {
        let (ValueType::Scalar(scalar), address) = self.find(name)? else { return None };
        scalar.read(self.memory, address).integer()
    }

    fn array(&self, name: &str) -> Option<&WatchedArray> {
        let (value_type, address) = self.find(name)?;
        let target = if let ValueType::Pointer(_) = value_type { self.memory.word(address) } else { address };
        self.collections.arrays().find(|array| array.is_at(target) && array.rank() == WatchedArray::rank_of(value_type))
    }

    fn element(&self, array: &WatchedArray, index: &[i32]) -> Result<Option<Value>, ()> {
        array.element(index, self.memory, self.allocations)
    }
}
