//! Runs the trials until the program fails.

use crate::diagnosis::Diagnosis;
use crate::finding::{
    Coverage, Failure, Finding, MultiMazeCause, ResourceLimit, RunEnding, SMALL_MAZE_CELLS, TrialTally,
};
use crate::investigation::{diagnose, minimize};
use crate::runner::{Phase, TrialRunner};
use crate::verdict::{Verdict, judge_output};
use fastrand::Rng;
use mazewalk_catalog::problems::{Trial, TrialInput};
use mazewalk_core::Maze;
use std::cmp::Reverse;

const VARIANT_TEST_INPUTS: usize = 8;

/// The result of an input that revealed no bug.
struct PassedInput {
    passed: u32,
    /// Why the remaining mazes were not answered.
    resource: Option<ResourceLimit>,
}

/// The inputs of a trial that have not run yet.
struct PendingInputs<'a> {
    tally: TrialTally,
    inputs: Vec<&'a [Maze]>,
    /// The time that the trial's latest input took.
    seconds: f32,
}

/// Chooses the input variant in which the program answers more of a few inputs correctly.
async fn choose_input_variant(runner: TrialRunner, inputs: &[TrialInput]) -> TrialRunner {
    let Some(other) = runner.problem.input_variant() else { return runner };
    let mut lead = 0;
    let phase = Phase::Trying { trial: Trial::Probe, done: 0, of: inputs.len() };
    let spent = runner.stopwatch();
    for (_, mazes) in inputs.iter().step_by(inputs.len().div_ceil(VARIANT_TEST_INPUTS)) {
        if spent() > runner.limits.run / 2.0 {
            break;
        }
        for (problem, vote) in [(runner.problem, -1), (other, 1)] {
            lead += match runner.request_run(&problem.input(mazes), phase, runner.limits.run / 4.0).await {
                RunEnding::Printed { output } if judge_output(problem, mazes, &output) == Verdict::Right => 2 * vote,
                RunEnding::Printed { .. } => vote,
                _ => 0,
            };
        }
    }
    drop(spent);
    if lead > 0 { runner.with_problem(other) } else { runner }
}

pub async fn search(runner: TrialRunner, inputs: Vec<TrialInput>) -> Finding {
    let runner = choose_input_variant(runner, &inputs).await;
    let limits = runner.limits;
    let elapsed = runner.stopwatch();
    let mut coverage = Coverage::default();
    let remainder =
        |own| PendingInputs { tally: tally_of(own), inputs: last_first(own, limits.trying.is_some()), seconds: 0.0 };
    let mut trials = Vec::from_iter(inputs.chunk_by(|one, next| one.0 == next.0).map(remainder));
    let mut slow = None;
    // The sampled trials share half of the budget: first equally, and then among those that were cut short. The others
    // run in full, unless the verdict is already in doubt.
    let mut sampling = 0.0;
    for is_first in [true, false] {
        for index in 0..trials.len() {
            let is_sampled = trials[index].tally.trial.is_sampled();
            let is_alike =
                |trial: &&PendingInputs| trial.tally.trial.is_sampled() == is_sampled && !trial.inputs.is_empty();
            let pending_trials = trials[index..].iter().filter(is_alike).count() as f32;
            let share = limits.trying.map(|all| match is_sampled {
                true => (all / 2.0 - sampling) / pending_trials,
                false if coverage.skipped.is_empty() => 4.0 * all - elapsed(),
                false => (all - elapsed()) / pending_trials,
            });
            let spent = runner.stopwatch();
            let limit = share.map_or(limits.run, |share| share.clamp(limits.run / 4.0, limits.run));
            let PendingInputs { tally: TrialTally { trial, passed, .. }, inputs: left, seconds } = &mut trials[index];
            let mut must_run_one = is_first;
            while let Some(mazes) = left
                .pop_if(|_| std::mem::take(&mut must_run_one) || share.is_none_or(|share| spent() + *seconds <= share))
            {
                let taken = runner.stopwatch();
                let phase = Phase::Trying { trial: *trial, done: coverage.inputs as usize, of: inputs.len() };
                let outcome = match try_input(&runner, mazes, phase, limit).await {
                    Ok(outcome) => outcome,
                    Err(first) => {
                        let failure = minimize(&runner, first).await;
                        let diagnosis = diagnose(&runner, &failure, &inputs).await.into();
                        return Finding::Failed { diagnosis, failure, trial: *trial };
                    }
                };
                *passed += outcome.passed;
                *seconds = taken();
                coverage.inputs += 1;
                match outcome.resource {
                    // Keep searching: a later trial may time out on a single maze, which is more informative.
                    Some(ResourceLimit::Time) if share.is_none() => {
                        slow = slow.or(Some((*trial, mazes)));
                        left.clear();
                    }
                    Some(resource) => {
                        coverage.skip(resource, mazes.len() as u32 - outcome.passed);
                        if resource == ResourceLimit::Time {
                            break;
                        }
                    }
                    None => coverage.slowest = coverage.slowest.max(*seconds),
                }
            }
            sampling += if is_sampled { spent() } else { 0.0 };
        }
    }
    let cut_short = trials.iter().filter(|trial| !trial.tally.trial.is_sampled()).flat_map(|trial| &trial.inputs);
    cut_short.for_each(|mazes| coverage.skip(ResourceLimit::Time, mazes.len() as u32));
    coverage.tallies = trials.iter().map(|trial| trial.tally).collect();
    let Some((trial, mazes)) = slow else { return Finding::Passed(coverage) };
    let ending = RunEnding::TimedOut;
    let together = Some(MultiMazeCause::Slow);
    let failure = Failure { mazes: mazes.to_vec(), ending, verdict: None, together };
    Finding::Failed { failure, trial, diagnosis: Diagnosis::none(runner.problem).into() }
}

fn tally_of(inputs: &[TrialInput]) -> TrialTally {
    TrialTally { trial: inputs[0].0, passed: 0, of: inputs.iter().map(|(_, mazes)| mazes.len() as u32).sum() }
}

/// Orders a trial's inputs for popping. They grow in size, so they are shuffled if there may not be time for all.
fn last_first(inputs: &[TrialInput], is_scattered: bool) -> Vec<&[Maze]> {
    let mut order = Vec::from_iter(inputs.iter().rev().map(|(_, mazes)| &mazes[..]));
    let mut rng = Rng::with_seed(0);
    if is_scattered {
        order.sort_by_cached_key(|_| rng.u32(..));
    }
    order
}

async fn try_input(runner: &TrialRunner, mazes: &[Maze], phase: Phase, limit: f32) -> Result<PassedInput, Failure> {
    let all = PassedInput { passed: mazes.len() as u32, resource: None };
    let Some(failure) = runner.attempt(mazes, phase, limit).await else { return Ok(all) };
    let resource = match failure.ending {
        RunEnding::TimedOut => ResourceLimit::Time,
        RunEnding::OutOfStack => ResourceLimit::Stack,
        _ => return Err(failure),
    };
    let may_be_slow = |maze: &Maze| runner.limits.timed_cells.is_some_and(|cells| maze.grid.area() > cells as usize);
    if mazes.iter().all(may_be_slow) {
        return Ok(PassedInput { passed: 0, resource: Some(resource) });
    }
    if resource == ResourceLimit::Time && mazes.len() == 1 && limit >= runner.limits.run {
        return Err(failure);
    }
    let spent = runner.stopwatch();
    let passed = try_individually(runner, mazes, phase, limit).await?;
    if passed < all.passed {
        return Ok(PassedInput { passed, resource: Some(resource) });
    }
    if resource == ResourceLimit::Time && spent() < limit / 4.0 {
        // The mazes are quick alone, so together they hang, unless the machine was busy. A rerun decides.
        return runner.attempt(mazes, phase, runner.limits.run).await.map_or(Ok(all), Err);
    }
    let is_too_slow = resource == ResourceLimit::Time && runner.limits.trying.is_none();
    Ok(PassedInput { resource: is_too_slow.then_some(resource), ..all })
}

/// Runs the mazes one at a time, largest first, for about `limit` seconds. Returns how many passed, or the first
/// failure.
async fn try_individually(runner: &TrialRunner, mazes: &[Maze], phase: Phase, limit: f32) -> Result<u32, Failure> {
    let mut order = Vec::from_iter(mazes);
    let spent = runner.stopwatch();
    let mut passed = 0;
    order.sort_by_key(|maze| Reverse(maze.grid.area()));
    for maze in order.into_iter().take_while(|_| spent() <= limit) {
        match runner.attempt(std::slice::from_ref(maze), phase, runner.limits.run).await {
            None => passed += 1,
            Some(Failure { ending: RunEnding::OutOfStack, .. }) if maze.grid.area() > SMALL_MAZE_CELLS => {}
            Some(failure) => return Err(failure),
        }
    }
    Ok(passed)
}
