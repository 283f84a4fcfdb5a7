//! A search as a state machine with no I/O or clock: it requests a run and is given the result. The search is written
//! as an `async` function that only its machine polls.

use crate::finding::RunEnding;
use serde::Deserialize;
use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RunResult {
    pub ending: RunEnding,
    pub seconds: f32,
}

pub struct Mailbox<Request> {
    request: Cell<Option<Request>>,
    run_result: Cell<Option<RunResult>>,
    spent: Cell<f32>,
}

impl<Request: Clone> Mailbox<Request> {
    pub async fn run(&self, request: Request) -> RunResult {
        let answered = |_: &mut Context| match self.run_result.take() {
            Some(run_result) => Poll::Ready(run_result),
            None => {
                self.request.set(Some(request.clone()));
                Poll::Pending
            }
        };
        let run_result = std::future::poll_fn(answered).await;
        self.spent.set(self.spent.get() + run_result.seconds);
        run_result
    }

    /// Returns a function that gives the running time since this call, in seconds.
    pub fn stopwatch(&self) -> impl Fn() -> f32 {
        let began = self.spent.get();
        move || self.spent.get() - began
    }
}

#[derive(Debug)]
pub enum Next<Request, Conclusion> {
    Run(Request),
    Done(Box<Conclusion>),
}

pub struct Machine<Request, Conclusion> {
    search: Pin<Box<dyn Future<Output = Conclusion>>>,
    mailbox: Rc<Mailbox<Request>>,
}

impl<Request, Conclusion> Machine<Request, Conclusion> {
    pub(crate) fn start<Search>(search: impl FnOnce(Rc<Mailbox<Request>>) -> Search) -> Self
    where
        Search: Future<Output = Conclusion> + 'static,
    {
        let mailbox = Rc::new(Mailbox { request: Cell::new(None), run_result: Cell::new(None), spent: Cell::new(0.0) });
        Self { search: Box::pin(search(mailbox.clone())), mailbox }
    }

    /// Advances the search with the result of the requested run, or `None` at first. A later `None` repeats the
    /// request. Must not be called after `Next::Done`.
    pub fn step(&mut self, run_result: Option<RunResult>) -> Next<Request, Conclusion> {
        self.mailbox.run_result.set(run_result);
        match self.search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(conclusion) => Next::Done(Box::new(conclusion)),
            Poll::Pending => Next::Run(self.mailbox.request.take().expect("the search waits only for a run")),
        }
    }
}
