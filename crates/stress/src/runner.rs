//! Asking for a run, and keeping account of the answers and the time.

use crate::finding::{Failure, RunEnding};
use crate::verdict::{Verdict, judge_output, samples_in};
use mazewalk_catalog::problems::{Problem, Sample, Trial};
use mazewalk_core::Maze;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::task::{Context, Poll};

/// In seconds of the program's running.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Limits {
    /// For one input.
    pub run: f32,
    /// For all the trials, which then try fewer inputs. Without it, they try every one.
    pub trying: Option<f32>,
    /// After this, the smallest failing input so far will do.
    pub shrinking: f32,
    /// A right program may be too slow here on a maze of more cells than this, which is then skipped.
    #[serde(rename = "timedCells")]
    pub timed_cells: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Phase {
    Trying { trial: Trial, done: usize, of: usize },
    Shrinking { mazes: usize },
    Diagnosing,
}

/// Asks for the program to be run, for at most so many seconds.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RunRequest {
    pub input: String,
    pub phase: Phase,
    pub seconds: f32,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RunResult {
    pub ending: RunEnding,
    pub seconds: f32,
}

#[derive(Default)]
pub struct Exchange {
    pub request: Cell<Option<RunRequest>>,
    pub ran: Cell<Option<RunResult>>,
    /// The other spelling of the problem, if the program reads that better.
    pub respelled: Cell<Option<&'static dyn Problem>>,
}

pub struct Runner {
    pub problem: &'static dyn Problem,
    pub limits: Limits,
    /// Every answer so far that is known to belong to its maze.
    pub samples: RefCell<Vec<Sample>>,
    spent: Cell<f32>,
    exchange: Rc<Exchange>,
}

impl Runner {
    pub fn new(problem: &'static dyn Problem, limits: Limits, exchange: Rc<Exchange>) -> Self {
        Self { problem, limits, samples: RefCell::default(), spent: Cell::new(0.0), exchange }
    }

    /// For the same program, with the time that it has spent.
    pub fn respelled(self, problem: &'static dyn Problem) -> Self {
        self.exchange.respelled.set(Some(problem));
        Self { problem, samples: RefCell::default(), ..self }
    }

    /// Gives the seconds that the program has run since this call.
    pub fn stopwatch(&self) -> impl Fn() -> f32 {
        let began = self.spent.get();
        move || self.spent.get() - began
    }

    pub async fn ask(&self, input: &str, phase: Phase, seconds: f32) -> RunEnding {
        let answered = |_: &mut Context| match self.exchange.ran.take() {
            Some(ran) => Poll::Ready(ran),
            None => {
                self.exchange.request.set(Some(RunRequest { input: input.to_owned(), phase, seconds }));
                Poll::Pending
            }
        };
        let RunResult { ending, seconds } = std::future::poll_fn(answered).await;
        self.spent.set(self.spent.get() + seconds);
        ending
    }

    pub async fn attempt(&self, mazes: &[Maze], phase: Phase, seconds: f32) -> Option<Failure> {
        let ending = self.ask(&self.problem.input(mazes), phase, seconds).await;
        let verdict = match &ending {
            RunEnding::Printed { output } => {
                let verdict = judge_output(self.problem, mazes, output);
                if matches!(verdict, Verdict::Right | Verdict::LetterCase { .. } | Verdict::Wrong { unanswered: 0, .. })
                {
                    let is_fair = !matches!(phase, Phase::Shrinking { .. });
                    self.samples.borrow_mut().extend(samples_in(self.problem, mazes, output, is_fair));
                }
                Some(verdict)
            }
            _ => None,
        };
        (verdict != Some(Verdict::Right)).then(|| Failure { mazes: mazes.to_vec(), ending, verdict, together: None })
    }
}
