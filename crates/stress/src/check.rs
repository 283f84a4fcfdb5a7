//! Checking the output of one run.

use crate::diagnosis::Diagnosis;
use crate::verdict::{Verdict, judge_output, parse_samples};
use mazewalk_catalog::problems::Problem;
use mazewalk_core::{Maze, WithMessage};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CheckResult {
    pub verdict: WithMessage<Verdict>,
    /// The index of the maze at fault.
    pub index: Option<usize>,
    pub diagnosis: Diagnosis,
}

pub fn check(problem: &dyn Problem, mazes: &[Maze], output: &str) -> CheckResult {
    let verdict = judge_output(problem, mazes, output);
    let samples = parse_samples(problem, mazes, output, true);
    let index = verdict.maze_at_fault();
    let shown = index.and_then(|index| samples.get(index));
    let diagnosis = shown.map_or(Diagnosis::none(problem), |shown| Diagnosis::of(problem, shown, &samples));
    CheckResult { verdict: verdict.into(), index, diagnosis }
}
