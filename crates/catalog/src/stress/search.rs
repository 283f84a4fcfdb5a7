//! Going through the trials until the program fails.

use super::finding::{Coverage, Ending, Failure, Finding, Shortage, Tally, Together};
use super::inquiry::{diagnosed, shrunk};
use super::runner::{Phase, Runner};
use crate::problems::{Diagnosis, Input};
use fastrand::Rng;
use mazewalk_core::Maze;
use std::cmp::Reverse;

/// No right program runs out of stack or memory on a maze of so few cells, wherever it runs.
const FEW_CELLS: usize = 100;

/// An input that shows no fault.
struct Cleared {
    passed: u32,
    /// Why the other mazes were not answered.
    shortage: Option<Shortage>,
}

pub async fn search(runner: Runner, inputs: Vec<Input>) -> Finding {
    let (limits, elapsed, mut coverage) = (runner.limits, runner.stopwatch(), Coverage::default());
    let trials: Vec<_> = inputs.chunk_by(|one, next| one.0 == next.0).collect();
    let mut slow = None;
    for (place, &own) in trials.iter().enumerate() {
        let share = limits.trying.map(|seconds| (seconds - elapsed()) / (trials.len() - place) as f32);
        let limit = share.map_or(limits.run, |share| share.clamp(limits.run / 4.0, limits.run));
        let (trial, spent, before) = (own[0].0, runner.stopwatch(), trials[..place].iter().map(|own| own.len()));
        let mut tally = Tally { trial, passed: 0, of: own.iter().map(|(_, mazes)| mazes.len() as u32).sum() };
        for (done, mazes) in (before.sum()..).zip(in_order(own, share.is_some())) {
            let taken = runner.stopwatch();
            let cleared = match try_input(&runner, mazes, Phase::Trying { trial, done, of: inputs.len() }, limit).await
            {
                Ok(cleared) => cleared,
                Err(first) => {
                    let failure = shrunk(&runner, first).await;
                    return Finding::Failed {
                        diagnosis: diagnosed(&runner, &failure, &inputs).await.into(),
                        failure,
                        trial,
                    };
                }
            };
            (tally.passed, coverage.inputs) = (tally.passed + cleared.passed, coverage.inputs + 1);
            match cleared.shortage {
                Some(shortage) => coverage.skip(shortage, mazes.len() as u32 - cleared.passed),
                None => coverage.slowest = coverage.slowest.max(taken()),
            }
            // A later trial may have one maze that shows the same, which says more.
            let is_slow = share.is_none() && cleared.shortage == Some(Shortage::Time);
            slow = slow.or(is_slow.then_some((trial, mazes)));
            if is_slow || share.is_some_and(|share| spent() + taken() > share) {
                break;
            }
        }
        coverage.tallies.push(tally);
    }
    let Some((trial, mazes)) = slow else { return Finding::Passed(coverage) };
    let (ending, together) = (Ending::TimedOut, Some(Together::Slow));
    let failure = Failure { mazes: mazes.to_vec(), ending, verdict: None, together };
    Finding::Failed { failure, trial, diagnosis: Diagnosis::none(runner.problem).into() }
}

/// A trial's inputs grow, so where not all may be tried they are taken from all over it.
fn in_order(inputs: &[Input], is_scattered: bool) -> Vec<&[Maze]> {
    let (mut order, mut rng) = (Vec::from_iter(inputs.iter().map(|(_, mazes)| &mazes[..])), Rng::with_seed(0));
    if is_scattered {
        order.sort_by_cached_key(|_| rng.u32(..));
    }
    order
}

async fn try_input(runner: &Runner, mazes: &[Maze], phase: Phase, limit: f32) -> Result<Cleared, Failure> {
    let all = Cleared { passed: mazes.len() as u32, shortage: None };
    let Some(failure) = runner.attempt(mazes, phase, limit).await else { return Ok(all) };
    let shortage = match failure.ending {
        Ending::TimedOut => Shortage::Time,
        Ending::Exhausted { shortage } => shortage,
        _ => return Err(failure),
    };
    let spent = runner.stopwatch();
    let passed = one_by_one(runner, mazes, phase, limit).await?;
    if passed < all.passed {
        return Ok(Cleared { passed, shortage: Some(shortage) });
    }
    if shortage == Shortage::Time && spent() < limit / 4.0 {
        // They are quick apart, so together they hang, unless the machine was busy.
        return runner.attempt(mazes, phase, runner.limits.run).await.map_or(Ok(all), Err);
    }
    let is_too_slow = shortage == Shortage::Time && runner.limits.trying.is_none();
    Ok(Cleared { shortage: is_too_slow.then_some(shortage), ..all })
}

/// Looks for one maze that is at fault alone, the largest first, for about `limit` seconds. Says how many passed.
async fn one_by_one(runner: &Runner, mazes: &[Maze], phase: Phase, limit: f32) -> Result<u32, Failure> {
    let (mut order, spent, mut passed) = (Vec::from_iter(mazes), runner.stopwatch(), 0);
    order.sort_by_key(|maze| Reverse(maze.grid.area()));
    for maze in order.into_iter().take_while(|_| spent() <= limit) {
        match runner.attempt(std::slice::from_ref(maze), phase, runner.limits.run).await {
            None => passed += 1,
            Some(Failure { ending: Ending::Exhausted { .. }, .. }) if maze.grid.area() > FEW_CELLS => {}
            Some(failure) => return Err(failure),
        }
    }
    Ok(passed)
}
