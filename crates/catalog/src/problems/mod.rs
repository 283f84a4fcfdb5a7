//! The judges' problems. A problem is a file or a folder here, and a name in `register!`.

mod abc007c;
mod cf793b;
mod console;
mod cses1193;
mod diagnosis;
mod further;
pub mod hdu1728;
mod laser_phones;
mod mistake;
mod observation;
mod obstacle_course;
mod outline;
pub mod poj3083;
mod poj3984;
mod problem;
mod reading;
mod single;
mod stumble;
mod trials;
mod verdict;

pub use console::without_console;
pub use diagnosis::{Diagnosis, Sample};
pub use further::further_probes;
pub use mistake::{Fit, Mistake, fits};
pub use observation::{Observation, Remark, Side};
pub use outline::{Outline, ProblemId};
pub use problem::{Introduction, Problem};
pub use reading::{breach_warnings, read, read_and_offer, write, writing_for};
pub use stumble::{Stumble, Walk};
pub use trials::{Input, Trial, hard_input, random_input};
pub use verdict::{Verdict, answers_in, counted, expected_of, judge_output};

use mazewalk_core::read::JudgeFormat;

macro_rules! register {
    ($($module:ident),*) => {
        pub static PROBLEMS: &[&dyn Problem] = &[$(&$module::DEFINITION),*];

        /// These two lists are apart, so that a figure need not carry the problems' trials, mistakes and words.
        static OUTLINES: &[&Outline] = &[$(&$module::OUTLINE),*];
        pub static FORMATS: &[&JudgeFormat] = &[$($module::OUTLINE.format),*];
    };
}

// Links store a problem by its place here, so a new one goes last. The first two are the main ones.
register!(poj3083, hdu1728, cses1193, poj3984, abc007c, cf793b, laser_phones, obstacle_course);

pub fn named(id: &str) -> Option<&'static dyn Problem> {
    ProblemId::named(id).map(|id| PROBLEMS[id.number()])
}

/// A problem, or the other spelling of one that a program may turn out to read.
pub fn spelling_named(id: &str) -> Option<&'static dyn Problem> {
    let mut respelled = PROBLEMS.iter().filter_map(|problem| problem.respelled());
    named(id).or_else(|| respelled.find(|problem| problem.format().id == id))
}

/// The problem that a program seems to be written for: `shown`, unless one has more of its clues in it than any other.
pub fn meant_by(source: &str, shown: &'static dyn Problem) -> &'static dyn Problem {
    let source = source.to_ascii_lowercase().replace('"', "'");
    let merit = |problem: &dyn Problem| {
        let Introduction { names, clues, .. } = problem.introduction();
        let found = |clues: &[&str]| clues.iter().filter(|&clue| source.contains(clue)).count();
        // A stray letter or two in quotes must not lead away to a problem of the menu.
        let is_stray = found(clues) < 3 && !problem.id().is_main() && problem.id() != shown.id();
        (found(names), if is_stray { 0 } else { found(clues) })
    };
    let best = PROBLEMS.iter().copied().rev().max_by_key(|&problem| merit(problem)).unwrap_or(shown);
    // The others look much alike, so one that was chosen gives way only to a name, or to clues that leave no doubt.
    let (names, clues) = merit(shown);
    let lead = usize::from(!shown.id().is_main() || !best.id().is_main());
    if merit(best) > (names, clues + lead) { best } else { shown }
}
