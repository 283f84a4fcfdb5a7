//! Minimizes a failing input and diagnoses the failure.

use crate::diagnosis::Diagnosis;
use crate::finding::{Failure, MultiMazeCause, RunEnding, SMALL_MAZE_CELLS};
use crate::observation::Observation;
use crate::runner::{Phase, TrialRunner};
use crate::shrink::shrink;
use crate::verdict::{Verdict, judge_output};
use mazewalk_catalog::problems::{Sample, Trial, TrialInput};
use mazewalk_core::Maze;
use mazewalk_core::read::{Header, JudgeFormat};
use mazewalk_core::write::write_for_judge;

/// More mazes than this remain only if shrinking was cut short.
const MAX_MAZES_TO_ISOLATE: usize = 8;
/// The number of right answers that rules out luck, even if each is a yes or no.
const CONVINCING_SAMPLES: usize = 20;

pub async fn minimize(runner: &TrialRunner, first: Failure) -> Failure {
    let mut failure = shrink_same_kind(runner, first).await;
    if !(2..=MAX_MAZES_TO_ISOLATE).contains(&failure.mazes.len()) || failure.is_format_error() {
        return failure;
    }
    for maze in failure.mazes.chunks(1) {
        if let Some(alone) = runner.attempt(maze, Phase::Shrinking { mazes: 1 }, runner.limits.run).await {
            return shrink_same_kind(runner, alone).await;
        }
    }
    let stops = matches!(failure.verdict, Some(Verdict::Count { expected, found }) if found < expected);
    failure.together = Some(if stops { MultiMazeCause::Stops } else { MultiMazeCause::Stale });
    failure
}

async fn shrink_same_kind(runner: &TrialRunner, first: Failure) -> Failure {
    let limits = runner.limits;
    // A shrunk timeout must be confirmed at the full limit, which is not worth the wait for a small maze.
    let is_small = matches!(&first.mazes[..], [maze] if maze.grid.area() <= SMALL_MAZE_CELLS);
    if first.ending == RunEnding::TimedOut && is_small && limits.trying.is_some() {
        return first;
    }
    let spent = runner.stopwatch();
    // Retries of a timeout get a shorter limit, or there would be time for only a few.
    let (each, all) = match first.ending {
        RunEnding::TimedOut => (limits.run / 10.0, limits.shrinking.min(2.0 * limits.run)),
        _ => (limits.run, limits.shrinking),
    };
    let retry = async |mazes: &[Maze], seconds| {
        let failure = runner.attempt(mazes, Phase::Shrinking { mazes: mazes.len() }, seconds).await;
        failure.filter(|failure| failure.is_same_kind(&first))
    };
    let fails = async |mazes: &[Maze]| if spent() < all { Some(retry(mazes, each).await.is_some()) } else { None };
    let smallest = shrink(runner.problem, first.mazes.clone(), first.index(), fails).await;
    if smallest == first.mazes { first } else { retry(&smallest, limits.run).await.unwrap_or(first) }
}

pub async fn diagnose(runner: &TrialRunner, failure: &Failure, inputs: &[TrialInput]) -> Diagnosis {
    let problem = runner.problem;
    if !failure.is_format_error() && reads_sides_exchanged(runner, failure, inputs).await {
        return Diagnosis { observations: vec![Observation::SidesExchanged], ..Diagnosis::none(problem) };
    }
    let Some(Verdict::Wrong { expected, found, .. }) = failure.verdict.clone() else { return Diagnosis::none(problem) };
    let shown = Sample { maze: failure.mazes[failure.index()].clone(), expected, found, is_unbiased: false };
    if failure.together.is_none() {
        collect_samples(runner, inputs).await;
    }
    let mut diagnosis = Diagnosis::of(problem, &shown, &runner.samples.borrow());
    // If mazes fail only together, a wrong answer depends on the earlier mazes, so patterns mean nothing.
    if failure.together.is_some() {
        diagnosis.observations.clear();
    }
    diagnosis
}

async fn reads_sides_exchanged(runner: &TrialRunner, failure: &Failure, inputs: &[TrialInput]) -> bool {
    let problem = runner.problem;
    let format = runner.problem.format();
    let is_oblong = |mazes: &[Maze]| mazes.iter().any(|maze| maze.grid.rows() != maze.grid.cols());
    if !is_oblong(&failure.mazes) {
        return false;
    }
    let header = if format.header == Header::WidthFirst { Header::RowsFirst } else { Header::WidthFirst };
    let probe = problem.probe();
    let small = inputs.iter().filter(|(trial, mazes)| *trial == Trial::Small && is_oblong(mazes));
    // Take inputs from the end, because the first are the smallest and nearly all have the same answer.
    let extra_inputs = small.rev().map(|(_, mazes)| mazes).take(if format.has_count { 0 } else { CONVINCING_SAMPLES });
    for mazes in [&failure.mazes, &probe].into_iter().chain(extra_inputs) {
        let mut input = String::new();
        write_for_judge(&mut input, mazes, &JudgeFormat { header, ..*format });
        match runner.request_run(&input, Phase::Diagnosing, runner.limits.run / 4.0).await {
            RunEnding::Printed { output } if judge_output(problem, mazes, &output) == Verdict::Right => {}
            _ => return false,
        }
    }
    true
}

/// Collects answers to many kinds of maze, small ones first.
async fn collect_samples(runner: &TrialRunner, inputs: &[TrialInput]) {
    let of = |wanted| inputs.iter().filter(move |(trial, _)| *trial == wanted).map(|(_, mazes)| mazes);
    let spent = runner.stopwatch();
    let small = if runner.problem.format().has_count { 8 } else { usize::MAX };
    for mazes in of(Trial::Small).take(small).chain(of(Trial::Thin)).chain(of(Trial::FullSize).take(2)) {
        // Unpredictable mazes run separately, because a crash on one would lose the other answers.
        let is_predictable = |maze: &&Maze| runner.problem.are_mistakes_predictable(maze);
        let (plain, odd): (Vec<_>, Vec<_>) = mazes.iter().partition(is_predictable);
        for part in [plain, odd].into_iter().filter(|part| !part.is_empty() && spent() < runner.limits.shrinking / 3.0)
        {
            let part: Vec<_> = part.into_iter().cloned().collect();
            runner.attempt(&part, Phase::Diagnosing, runner.limits.run / 4.0).await;
        }
    }
}
