//! The search for a failing input, as a state machine with no I/O or clock: it requests a run and is given the result.
//! The search is written as an `async` function that only `Stress` polls.

use crate::finding::Finding;
use crate::runner::{Limits, Mailbox, RunRequest, RunResult, TrialRunner};
use crate::search;
use fastrand::Rng;
use mazewalk_catalog::problems::Problem;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

#[derive(Debug)]
pub enum StressStep {
    Run(RunRequest),
    Done(Box<Finding>),
}

pub struct Stress {
    search: Pin<Box<dyn Future<Output = Finding>>>,
    problem: &'static dyn Problem,
    mailbox: Rc<Mailbox>,
}

impl Stress {
    pub fn new(problem: &'static dyn Problem, seed: u32, rounds: u32, limits: Limits) -> Self {
        let mailbox = Rc::new(Mailbox::default());
        let mut rng = Rng::with_seed(seed.into());
        let inputs = problem.trials(&mut rng, rounds);
        Self {
            search: Box::pin(search::search(TrialRunner::new(problem, limits, mailbox.clone()), inputs)),
            problem,
            mailbox,
        }
    }

    /// The problem, in the input variant that the program is given.
    pub fn problem(&self) -> &'static dyn Problem {
        self.mailbox.input_variant.get().unwrap_or(self.problem)
    }

    /// Advances the search with the result of the requested run, or `None` at first. A later `None` repeats the
    /// request. Must not be called after `StressStep::Done`.
    pub fn step(&mut self, run_result: Option<RunResult>) -> StressStep {
        self.mailbox.run_result.set(run_result);
        match self.search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(finding) => StressStep::Done(Box::new(finding)),
            Poll::Pending => StressStep::Run(self.mailbox.request.take().expect("the search waits only for a run")),
        }
    }
}
