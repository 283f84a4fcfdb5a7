//! The calls and the variables as they stand at a step.

use crate::log::{LogStep, Name, TraceEvent, Value};

pub type Variables = Vec<(Name, Value)>;

pub struct Call {
    pub function: Name,
    /// Counts the calls of the run.
    pub number: usize,
    pub variables: Variables,
}

#[derive(Default)]
pub struct Scope {
    pub calls: Vec<Call>,
    pub globals: Variables,
    /// How many of the calls are older than the latest step.
    pub kept: usize,
    count: usize,
}

impl Scope {
    pub fn take(&mut self, step: &LogStep) {
        self.kept = self.calls.len();
        for event in step.events {
            match event {
                TraceEvent::Call(function) => {
                    self.count += 1;
                    self.calls.push(Call { function: function.clone(), number: self.count, variables: Vec::new() });
                }
                TraceEvent::Return => {
                    self.calls.pop();
                    self.kept = self.kept.min(self.calls.len());
                }
                TraceEvent::Set { name, is_global, value } => {
                    let own = self.calls.last_mut().filter(|_| !is_global);
                    let variables = own.map_or(&mut self.globals, |call| &mut call.variables);
                    match (variables.iter().position(|(known, _)| known == name), value.clone()) {
                        (Some(place), Some(value)) => variables[place].1 = value,
                        (Some(place), None) => drop(variables.remove(place)),
                        (None, value) => variables.extend(value.map(|value| (name.clone(), value))),
                    }
                }
                _ => {}
            }
        }
    }

    /// The latest step began the innermost call, whose variables are then its arguments.
    pub fn entered(&self) -> Option<&Call> {
        self.calls.last().filter(|_| self.kept < self.calls.len())
    }

    /// Empty at the top level of a script.
    pub fn function(&self) -> &str {
        self.calls.last().map_or("", |call| &call.function)
    }

    pub fn locals(&self) -> &[(Name, Value)] {
        self.calls.last().map_or(&[], |call| &call.variables)
    }

    /// The whole numbers in sight, the innermost call's first.
    pub fn wholes(&self) -> impl Iterator<Item = (&Name, i32)> {
        self.locals().iter().chain(&self.globals).filter_map(|(name, value)| Some((name, value.whole()?)))
    }

    pub fn whole(&self, wanted: &str) -> Option<i32> {
        self.wholes().find(|(name, _)| ***name == *wanted).map(|(_, value)| value)
    }
}

impl Call {
    pub fn wholes(&self) -> Vec<i32> {
        self.variables.iter().filter_map(|(_, value)| value.whole()).collect()
    }
}
