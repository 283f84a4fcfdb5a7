//! Reading and writing, with every problem's layout and limits.

use super::answers::{is_right_route, parse_answers};
use super::problem::Problem;
use super::registry::{FORMATS, named};
use mazewalk_core::Maze;
use mazewalk_core::read::{Cause, Options, Reading, Refusal, Warning, fitting, read_with_advice};
use mazewalk_core::write::Writing;

/// Reads mazes in any form, with warnings about input that the judge would never send. The problem is the one named in
/// the options, or else the one detected from the text.
pub fn read(text: &str, options: &Options) -> Result<Reading, Refusal> {
    let unknown = || Refusal::of_whole_text(Cause::UnknownProblem);
    let asked = options.problem.as_deref().map(|id| named(id).ok_or_else(unknown)).transpose()?;
    let mut reading = read_with_advice(text, options, FORMATS)?;
    if let Some(format) = asked.map(Problem::format).filter(|format| reading.problem != Some(format.id)) {
        reading.warnings.push(Warning::OtherLayout { judge: format.judge });
    }
    let problem = asked.or(reading.problem.and_then(named));
    Ok(apply_problem(problem, reading, options))
}

/// Like [`read`], but the problem named in the options is only tried first. If the text is read as no judge's input,
/// also returns the problems that it could belong to.
pub fn read_and_offer(text: &str, options: &Options) -> (Result<Reading, Refusal>, Vec<&'static str>) {
    let read_own = |options: &Options| {
        let reading = read_with_advice(text, options, FORMATS)?;
        Ok(apply_problem(reading.problem.and_then(named), reading, options))
    };
    let result = read_own(options);
    if result.as_ref().is_ok_and(|reading: &Reading| reading.problem.is_some()) {
        return (result, Vec::new());
    }
    let offers = Vec::from_iter(fitting(text, FORMATS).into_iter().map(|format| format.id));
    match (result, offers.first()) {
        (Err(_), Some(&id)) => (read_own(&Options { problem: Some(id.to_owned()), ..options.clone() }), Vec::new()),
        (result, _) => (result, offers),
    }
}

fn apply_problem(problem: Option<&dyn Problem>, mut reading: Reading, options: &Options) -> Reading {
    let sample = reading.sample_output.take();
    let Some(problem) = problem else { return reading };
    if let Some(k) = options.k.or(problem.spec().k) {
        reading.mazes.iter_mut().for_each(|maze| maze.k = Some(k));
    }
    reading.warnings.extend(violation_warnings(problem, &reading.mazes));
    let answers = parse_answers(problem, &sample.unwrap_or_default());
    // A sample output with a different but equally good route counts as matching ours.
    let as_printed = |(index, found): (usize, String)| match reading.mazes.get(index) {
        Some(maze) if is_right_route(problem, maze, &found) => problem.answer(maze) + "\n",
        _ => found + "\n",
    };
    reading.sample_output = (!answers.is_empty()).then(|| answers.into_iter().enumerate().map(as_printed).collect());
    reading
}

/// Returns the form that `write` uses: `wanted`, or else the first that can hold these mazes.
pub fn writing_for(mazes: &[Maze], wanted: Writing) -> Writing {
    let others = FORMATS.iter().map(|&format| Writing::Judge(format));
    [wanted, Writing::Grid].into_iter().chain(others).find(|writing| writing.can_hold(mazes)).unwrap_or(wanted)
}

pub fn write(mazes: &[Maze], wanted: Writing) -> String {
    mazewalk_core::write::write(mazes, writing_for(mazes, wanted))
}

/// Returns one warning for each of the judge's guarantees that these mazes break.
pub fn violation_warnings(problem: &dyn Problem, mazes: &[Maze]) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for (index, maze) in mazes.iter().enumerate() {
        for found in problem.violations(maze, index) {
            let tally = warnings.iter_mut().find_map(|warning| match warning {
                Warning::BeyondJudge { violation, count, .. } if *violation == found => Some(count),
                _ => None,
            });
            match tally {
                Some(count) => *count += 1,
                None => warnings.push(Warning::BeyondJudge { violation: found, maze: index as u32 + 1, count: 1 }),
            }
        }
    }
    warnings
}
