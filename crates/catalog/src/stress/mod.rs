//! The search for an input that a program fails on, as a state machine with no I/O: it asks for a run, and is told how
//! that ended. It is written as an `async` function, which only its own `Stress` ever polls.

mod shrink;

use crate::problems::{Input, Mistake, Problem, Trial, Verdict, diagnose, judge_output};
use fastrand::Rng;
use mazewalk_core::Maze;
use std::cell::Cell;
use std::mem::discriminant;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// How a run of the program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Printed(String),
    /// With what the system and the program said of it.
    Crashed(String),
    TimedOut,
    Flooded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Trying { trial: Trial, done: usize, of: usize },
    Shrinking { mazes: usize },
    Diagnosing,
}

/// Asks for the program to be run.
#[derive(Debug)]
pub struct Request {
    pub input: String,
    pub phase: Phase,
    /// A tenth of the time limit will do. Waiting out all of it at every try would allow only a few.
    pub is_brief: bool,
}

#[derive(Debug)]
pub struct Failure {
    pub mazes: Vec<Maze>,
    pub ending: Ending,
    /// Present if the program finished.
    pub verdict: Option<Verdict>,
}

#[derive(Debug)]
pub enum Finding {
    Passed { inputs: usize, mazes: usize },
    Failed { failure: Failure, trial: Trial, mistakes: Vec<&'static Mistake> },
}

#[derive(Debug)]
pub enum Step {
    Run(Request),
    Done(Finding),
}

pub struct Stress {
    search: Pin<Box<dyn Future<Output = Finding>>>,
    exchange: Rc<Exchange>,
}

impl Stress {
    pub fn new(problem: &'static dyn Problem, seed: u32, rounds: u32) -> Self {
        let exchange = Rc::new(Exchange::default());
        let search = Search { problem, exchange: exchange.clone() };
        Self { search: Box::pin(search.run(problem.trials(&mut Rng::with_seed(seed.into()), rounds))), exchange }
    }

    /// Takes how the requested run ended, or nothing at first. Without that it asks for the same run again.
    /// It must not be called after `Step::Done`.
    pub fn step(&mut self, ending: Option<Ending>) -> Step {
        self.exchange.ending.set(ending);
        match self.search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(finding) => Step::Done(finding),
            Poll::Pending => Step::Run(self.exchange.request.take().expect("the search waits only for a run")),
        }
    }

    /// The smallest failing input so far will do.
    pub fn stop_shrinking(&self) {
        self.exchange.is_hurried.set(true);
    }
}

#[derive(Default)]
struct Exchange {
    request: Cell<Option<Request>>,
    ending: Cell<Option<Ending>>,
    is_hurried: Cell<bool>,
}

impl Failure {
    fn is_like(&self, other: &Self) -> bool {
        discriminant(&self.ending) == discriminant(&other.ending)
            && self.verdict.as_ref().map(discriminant) == other.verdict.as_ref().map(discriminant)
    }
}

struct Search {
    problem: &'static dyn Problem,
    exchange: Rc<Exchange>,
}

impl Search {
    async fn run(self, inputs: Vec<Input>) -> Finding {
        for (done, &(trial, ref mazes)) in inputs.iter().enumerate() {
            if let Some(failure) = self.attempt(mazes, Phase::Trying { trial, done, of: inputs.len() }, false).await {
                let failure = self.shrunk(failure).await;
                return Finding::Failed { mistakes: self.mistakes(&failure, &inputs).await, failure, trial };
            }
        }
        Finding::Passed { inputs: inputs.len(), mazes: inputs.iter().map(|(_, mazes)| mazes.len()).sum() }
    }

    async fn ask(&self, mazes: &[Maze], phase: Phase, is_brief: bool) -> Ending {
        let answered = |_: &mut Context| match self.exchange.ending.take() {
            Some(ending) => Poll::Ready(ending),
            None => {
                self.exchange.request.set(Some(Request { input: self.problem.input(mazes), phase, is_brief }));
                Poll::Pending
            }
        };
        std::future::poll_fn(answered).await
    }

    async fn attempt(&self, mazes: &[Maze], phase: Phase, is_brief: bool) -> Option<Failure> {
        let ending = self.ask(mazes, phase, is_brief).await;
        let verdict = match &ending {
            Ending::Printed(output) => Some(judge_output(self.problem, mazes, output)),
            _ => None,
        };
        (verdict != Some(Verdict::Right)).then(|| Failure { mazes: mazes.to_vec(), ending, verdict })
    }

    async fn shrunk(&self, first: Failure) -> Failure {
        let retry = async |mazes: &[Maze], is_brief| {
            let failure = self.attempt(mazes, Phase::Shrinking { mazes: mazes.len() }, is_brief).await;
            failure.filter(|failure| failure.is_like(&first))
        };
        let fails = async |mazes: &[Maze]| match self.exchange.is_hurried.get() {
            true => None,
            false => Some(retry(mazes, first.ending == Ending::TimedOut).await.is_some()),
        };
        let smallest = shrink::shrink(self.problem, first.mazes.clone(), fails).await;
        retry(&smallest, false).await.unwrap_or(first)
    }

    /// One answer could fit by chance, so a mistake must also give the program's output on the probe and on small mazes.
    async fn mistakes(&self, failure: &Failure, inputs: &[Input]) -> Vec<&'static Mistake> {
        let Ending::Printed(output) = &failure.ending else { return Vec::new() };
        let mut runs = vec![(failure.mazes.clone(), output.clone())];
        for (_, mazes) in inputs.iter().filter(|(trial, _)| matches!(trial, Trial::Probe | Trial::Small)).take(9) {
            let mazes: Vec<_> =
                mazes.iter().filter(|maze| self.problem.are_mistakes_foreseeable(maze)).cloned().collect();
            match self.ask(&mazes, Phase::Diagnosing, false).await {
                Ending::Printed(output) => runs.push((mazes, output)),
                _ => return Vec::new(),
            }
        }
        diagnose(self.problem, &runs.iter().map(|(mazes, output)| (&mazes[..], &output[..])).collect::<Vec<_>>())
    }
}
