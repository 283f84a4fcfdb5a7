//! The search for an input that a program fails on, as a state machine with no I/O and no clock: it asks for a run, and
//! is told how that ended. It is written as an `async` function, which only its own `Stress` ever polls.

mod finding;
mod inquiry;
mod runner;
mod search;
mod shrink;

pub use finding::{Coverage, Ending, Failure, Finding, Shortage, Tally, Together};
pub use runner::{Limits, Phase, Ran, Request};

use crate::problems::Problem;
use fastrand::Rng;
use runner::{Exchange, Runner};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

#[derive(Debug)]
pub enum Step {
    Run(Request),
    Done(Box<Finding>),
}

pub struct Stress {
    search: Pin<Box<dyn Future<Output = Finding>>>,
    problem: &'static dyn Problem,
    exchange: Rc<Exchange>,
}

impl Stress {
    pub fn new(problem: &'static dyn Problem, seed: u32, rounds: u32, limits: Limits) -> Self {
        let (exchange, mut rng) = (Rc::new(Exchange::default()), Rng::with_seed(seed.into()));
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
    /// It must not be called after `Step::Done`.
    pub fn step(&mut self, ran: Option<Ran>) -> Step {
        self.exchange.ran.set(ran);
        match self.search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(finding) => Step::Done(Box::new(finding)),
            Poll::Pending => Step::Run(self.exchange.request.take().expect("the search waits only for a run")),
        }
    }
}
