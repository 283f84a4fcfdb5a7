//! After a failure: making it small, and finding what can be said of it.

use crate::diagnosis::Diagnosis;
use crate::finding::{Failure, MultiMazeCause, RunEnding};
use crate::observation::Observation;
use crate::runner::{Phase, Runner};
use crate::shrink::shrink;
use crate::verdict::{Verdict, judge_output};
use mazewalk_catalog::problems::{Sample, Trial, TrialInput};
use mazewalk_core::Maze;
use mazewalk_core::read::{Header, JudgeFormat};
use mazewalk_core::write::write_for_judge;

/// More mazes than this are left only by a shrinking that was cut short.
const MOST_TOGETHER: usize = 8;
/// So many right answers are no luck, even where each is a yes or a no.
const CONVINCING: usize = 20;

pub async fn shrunk(runner: &Runner, first: Failure) -> Failure {
    let mut failure = smallest_like(runner, first).await;
    if !(2..=MOST_TOGETHER).contains(&failure.mazes.len()) || failure.is_format_error() {
        return failure;
    }
    for maze in failure.mazes.chunks(1) {
        if let Some(alone) = runner.attempt(maze, Phase::Shrinking { mazes: 1 }, runner.limits.run).await {
            return smallest_like(runner, alone).await;
        }
    }
    let stops = matches!(failure.verdict, Some(Verdict::Count { expected, found }) if found < expected);
    failure.together = Some(if stops { MultiMazeCause::Stops } else { MultiMazeCause::Stale });
    failure
}

async fn smallest_like(runner: &Runner, first: Failure) -> Failure {
    let limits = runner.limits;
    let spent = runner.stopwatch();
    // Waiting out the whole limit at every try would allow only a few.
    let (each, all) = match first.ending {
        RunEnding::TimedOut => (limits.run / 10.0, limits.shrinking.min(2.0 * limits.run)),
        _ => (limits.run, limits.shrinking),
    };
    let retry = async |mazes: &[Maze], seconds| {
        let failure = runner.attempt(mazes, Phase::Shrinking { mazes: mazes.len() }, seconds).await;
        failure.filter(|failure| failure.is_like(&first))
    };
    let fails = async |mazes: &[Maze]| if spent() < all { Some(retry(mazes, each).await.is_some()) } else { None };
    let smallest = shrink(runner.problem, first.mazes.clone(), first.index(), fails).await;
    if smallest == first.mazes { first } else { retry(&smallest, limits.run).await.unwrap_or(first) }
}

pub async fn diagnosed(runner: &Runner, failure: &Failure, inputs: &[TrialInput]) -> Diagnosis {
    let problem = runner.problem;
    if !failure.is_format_error() && reads_sides_exchanged(runner, failure, inputs).await {
        return Diagnosis { observations: vec![Observation::SidesExchanged], ..Diagnosis::none(problem) };
    }
    let Some(Verdict::Wrong { expected, found, .. }) = failure.verdict.clone() else { return Diagnosis::none(problem) };
    let shown = Sample { maze: failure.mazes[failure.index()].clone(), expected, found, is_fair: false };
    if failure.together.is_none() {
        survey(runner, inputs).await;
    }
    let mut diagnosis = Diagnosis::of(problem, &shown, &runner.samples.borrow());
    // Which mazes it gets wrong then depends on those before them.
    if failure.together.is_some() {
        diagnosis.observations.clear();
    }
    diagnosis
}

async fn reads_sides_exchanged(runner: &Runner, failure: &Failure, inputs: &[TrialInput]) -> bool {
    let problem = runner.problem;
    let format = runner.problem.format();
    let is_oblong = |mazes: &[Maze]| mazes.iter().any(|maze| maze.grid.rows() != maze.grid.cols());
    if !is_oblong(&failure.mazes) {
        return false;
    }
    let header = if format.header == Header::WidthFirst { Header::RowsFirst } else { Header::WidthFirst };
    let probe = problem.probe();
    let small = inputs.iter().filter(|(trial, mazes)| *trial == Trial::Small && is_oblong(mazes));
    // The smallest come first, and nearly all have the same answer.
    let further = small.rev().map(|(_, mazes)| mazes).take(if format.has_count { 0 } else { CONVINCING });
    for mazes in [&failure.mazes, &probe].into_iter().chain(further) {
        let mut input = String::new();
        write_for_judge(&mut input, mazes, &JudgeFormat { header, ..*format });
        match runner.ask(&input, Phase::Diagnosing, runner.limits.run / 4.0).await {
            RunEnding::Printed { output } if judge_output(problem, mazes, &output) == Verdict::Right => {}
            _ => return false,
        }
    }
    true
}

/// Gathers answers to mazes of many kinds, the small ones first.
async fn survey(runner: &Runner, inputs: &[TrialInput]) {
    let of = |wanted| inputs.iter().filter(move |(trial, _)| *trial == wanted).map(|(_, mazes)| mazes);
    let spent = runner.stopwatch();
    let small = if runner.problem.format().has_count { 8 } else { usize::MAX };
    for mazes in of(Trial::Small).take(small).chain(of(Trial::Thin)).chain(of(Trial::FullSize).take(2)) {
        // Where a known mistake may do anything, it may crash, and the other answers would be lost.
        let is_foreseeable = |maze: &&Maze| runner.problem.are_mistakes_foreseeable(maze);
        let (plain, odd): (Vec<_>, Vec<_>) = mazes.iter().partition(is_foreseeable);
        for part in [plain, odd].into_iter().filter(|part| !part.is_empty() && spent() < runner.limits.shrinking / 3.0)
        {
            let part: Vec<_> = part.into_iter().cloned().collect();
            runner.attempt(&part, Phase::Diagnosing, runner.limits.run / 4.0).await;
        }
    }
}
