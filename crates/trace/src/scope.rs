//! The call stack and the variables at a step of a log.

use crate::log::{LogStep, Name, TraceEvent, Value};

pub type Variables = Vec<(Name, Value)>;

pub struct Call {
    pub function: Name,
    /// The call's sequence number in the run, from 1.
    pub number: usize,
    pub variables: Variables,
}

#[derive(Default)]
pub struct Scope {
    pub calls: Vec<Call>,
    pub globals: Variables,
    /// The number of calls that were already on the stack before the latest step.
    pub kept: usize,
    call_count: usize,
}

impl Scope {
    pub fn apply(&mut self, step: &LogStep) {
        self.kept = self.calls.len();
        for event in step.events {
            match event {
                TraceEvent::Call(function) => {
                    self.call_count += 1;
                    self.calls.push(Call {
                        function: function.clone(),
                        number: self.call_count,
                        variables: Vec::new(),
                    });
                }
                TraceEvent::Return => {
                    self.calls.pop();
                    self.kept = self.kept.min(self.calls.len());
                }
                TraceEvent::Set { name, is_global, value } => {
                    let innermost = self.calls.last_mut().filter(|_| !is_global);
                    let variables = innermost.map_or(&mut self.globals, |call| &mut call.variables);
                    match (variables.iter().position(|(known, _)| known == name), value.clone()) {
                        (Some(index), Some(value)) => variables[index].1 = value,
                        (Some(index), None) => drop(variables.remove(index)),
                        (None, value) => variables.extend(value.map(|value| (name.clone(), value))),
                    }
                }
                _ => {}
            }
        }
    }

    /// Returns the innermost call if the latest step entered it. Its variables are then its arguments.
    pub fn entered(&self) -> Option<&Call> {
        self.calls.last().filter(|_| self.kept < self.calls.len())
    }

    /// Returns the innermost function's name, which is empty at the top level of a script.
    pub fn function(&self) -> &str {
        self.calls.last().map_or("", |call| &call.function)
    }

    pub fn locals(&self) -> &[(Name, Value)] {
        self.calls.last().map_or(&[], |call| &call.variables)
    }

    /// Returns the integer variables in scope, locals before globals.
    pub fn integers(&self) -> impl Iterator<Item = (&Name, i32)> {
        self.locals().iter().chain(&self.globals).filter_map(|(name, value)| Some((name, value.integer()?)))
    }

    pub fn integer(&self, wanted: &str) -> Option<i32> {
        self.integers().find(|(name, _)| ***name == *wanted).map(|(_, value)| value)
    }
}

impl Call {
    pub fn integers(&self) -> Vec<i32> {
        self.variables.iter().filter_map(|(_, value)| value.integer()).collect()
    }
}
