//! The search for a failing input of a catalog problem.

use crate::finding::Finding;
use crate::machine::{Machine, Next, RunResult};
use crate::runner::{Limits, RunRequest, TrialRunner};
use crate::search::search;
use fastrand::Rng;
use mazewalk_catalog::problems::Problem;
use std::cell::Cell;
use std::rc::Rc;

pub type StressStep = Next<RunRequest, Finding>;

pub struct Stress {
    machine: Machine<RunRequest, Finding>,
    variant: Rc<Cell<&'static dyn Problem>>,
}

impl Stress {
    pub fn new(problem: &'static dyn Problem, seed: u32, rounds: u32, limits: Limits) -> Self {
        let inputs = problem.trials(&mut Rng::with_seed(seed.into()), rounds);
        let variant = Rc::new(Cell::new(problem));
        let machine = Machine::start(|mailbox| search(TrialRunner::new(variant.clone(), limits, mailbox), inputs));
        Self { machine, variant }
    }

    /// The problem, in the input variant that the program is given.
    pub fn problem(&self) -> &'static dyn Problem {
        self.variant.get()
    }

    /// See [`Machine::step`].
    pub fn step(&mut self, run_result: Option<RunResult>) -> StressStep {
        self.machine.step(run_result)
    }
}
