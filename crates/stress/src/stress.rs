//! The search for an input that a program fails on, as a state machine with no I/O and no clock: it asks for a run, and
//! is told how that ended. It is written as an `async` function, which only its own `Stress` ever polls.

use crate::finding::Finding;
use crate::runner::{Exchange, Limits, RunRequest, RunResult, Runner};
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
    exchange: Rc<Exchange>,
}

impl Stress {
    pub fn new(problem: &'static dyn Problem, seed: u32, rounds: u32, limits: Limits) -> Self {
        let exchange = Rc::new(Exchange::default());
        let mut rng = Rng::with_seed(seed.into());
        let inputs = problem.trials(&mut rng, rounds);
        Self {
            search: Box::pin(search::search(Runner::new(problem, limits, exchange.clone()), inputs)),
            problem,
            exchange,
        }
    }

    /// The problem, in the spelling that the program is given.
    pub fn problem(&self) -> &'static dyn Problem {
        self.exchange.respelled.get().unwrap_or(self.problem)
    }

    /// Takes how the requested run went, or nothing at first. Without that it asks for the same run again.
    /// It must not be called after `StressStep::Done`.
    pub fn step(&mut self, ran: Option<RunResult>) -> StressStep {
        self.exchange.ran.set(ran);
        match self.search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(finding) => StressStep::Done(Box::new(finding)),
            Poll::Pending => StressStep::Run(self.exchange.request.take().expect("the search waits only for a run")),
        }
    }
}
