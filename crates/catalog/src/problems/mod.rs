//! The judges' problems. A problem is a folder here, and a name in `register!`.

mod console;
mod diagnosis;
pub mod hdu1728;
mod mistake;
mod observation;
pub mod poj3083;
mod problem;
mod trials;
mod verdict;

pub use console::without_console;
pub use diagnosis::{Diagnosis, Sample};
pub use mistake::{Fit, Mistake, fits};
pub use observation::{Observation, Remark, Side};
pub use problem::Problem;
pub use trials::{Input, Trial, hard_input, random_input};
pub use verdict::{Verdict, answers_in, counted, judge_output};

use crate::view::Mode;
use mazewalk_core::Maze;
use mazewalk_core::read::{JudgeFormat, Options, Reading, Refusal, Warning, read_with_advice};
use mazewalk_core::write::Writing;

macro_rules! register {
    ($($folder:ident),*) => {
        /// The first of each mode is the one that the playground shows in it.
        pub static PROBLEMS: &[&dyn Problem] = &[$(&$folder::Definition),*];

        /// Their formats alone, so that what only reads need not carry their trials and mistakes.
        pub static FORMATS: &[&JudgeFormat] = &[$(&$folder::FORMAT),*];
    };
}

register!(poj3083, hdu1728);

pub fn named(id: &str) -> Option<&'static dyn Problem> {
    PROBLEMS.iter().copied().find(|problem| problem.format().id == id)
}

/// The problem that a program seems to be written for, if one has more of its clues in it than any other.
pub fn meant_by(source: &str) -> Option<&'static dyn Problem> {
    let source = source.to_ascii_lowercase().replace('"', "'");
    let merit = |problem: &dyn Problem| problem.clues().iter().filter(|&clue| source.contains(clue)).count();
    let best = PROBLEMS.iter().copied().max_by_key(|&problem| merit(problem))?;
    (PROBLEMS.iter().filter(|&&problem| merit(problem) == merit(best)).count() == 1).then_some(best)
}

pub fn usual(mode: Mode) -> &'static dyn Problem {
    PROBLEMS.iter().copied().find(|problem| problem.mode() == mode).unwrap_or(PROBLEMS[0])
}

/// Reads any form. A judge's text is warned of what that judge would never send.
pub fn read(text: &str, options: &Options) -> Result<Reading, Refusal> {
    let mut reading = read_with_advice(text, options, FORMATS)?;
    if let Some(problem) = reading.problem.and_then(named) {
        reading.warnings.extend(breach_warnings(problem, &reading.mazes));
    }
    Ok(reading)
}

/// The form that `write` uses: this one, or else the first that can hold these mazes.
pub fn writing_for(mazes: &[Maze], wanted: Writing) -> Writing {
    let others = FORMATS.iter().map(|&format| Writing::Judge(format));
    [wanted].into_iter().chain(others).find(|writing| writing.can_hold(mazes)).unwrap_or(wanted)
}

pub fn write(mazes: &[Maze], wanted: Writing) -> String {
    mazewalk_core::write::write(mazes, writing_for(mazes, wanted))
}

/// One warning for each kind of thing in these mazes that the judge would never send.
pub fn breach_warnings(problem: &dyn Problem, mazes: &[Maze]) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for (index, maze) in mazes.iter().enumerate() {
        for found in problem.breaches(maze, index) {
            let tally = warnings.iter_mut().find_map(|warning| match warning {
                Warning::BeyondJudge { breach, count, .. } if *breach == found => Some(count),
                _ => None,
            });
            match tally {
                Some(count) => *count += 1,
                None => warnings.push(Warning::BeyondJudge { breach: found, maze: index as u32 + 1, count: 1 }),
            }
        }
    }
    warnings
}
