pub use mazewalk_catalog::lessons::{CodeLanguage, EventKind, Fact, LessonEnding, LessonId, LessonStep, Order};
pub use mazewalk_catalog::problems::*;
pub use mazewalk_catalog::*;
pub use mazewalk_core::frame::*;
pub use mazewalk_core::read::{Cause, MAX_MAZES, MAX_TEXT_BYTES, Options, Reading, Refusal, Warning};
pub use mazewalk_core::solve::*;
pub use mazewalk_core::write::Writing;
pub use mazewalk_core::{Cell, Grid, Heading, Maze, Outcome, Pattern, Rule, destination};
use proptest::test_runner::{Config, RngSeed};

pub const POJ: &dyn Problem = &poj3083::Poj3083;
pub const HDU: &dyn Problem = &hdu1728::Hdu1728;
pub const WRITINGS: [Writing; 4] =
    [Writing::Judge(&poj3083::FORMAT), Writing::Judge(&hdu1728::FORMAT), Writing::Grid, Writing::Array];

pub const POJ_SAMPLE: &str = include_str!("../fixtures/poj-sample.txt");
pub const HDU_SAMPLE: &str = include_str!("../fixtures/hdu-sample.txt");
pub const HDU_TIE: &str = include_str!("../fixtures/hdu-tie.txt");

pub fn singles() -> impl Iterator<Item = &'static dyn Problem> {
    PROBLEMS.iter().copied().filter(|problem| !problem.format().has_count)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3083), failure_persistence: None, ..Config::default() }
}

pub fn reading(text: &str) -> Reading {
    read(text, &Options::default()).unwrap_or_else(|refusal| panic!("{refusal} in\n{text}"))
}

pub fn maze(text: &str) -> Maze {
    reading(text).mazes.remove(0)
}

pub fn explained(maze: &Maze) -> Explanation {
    Explanation::new(maze.clone(), Solution::new(maze, &View::showing(Rule::ALL.to_vec()), &|_| ()), Mode::Turns)
}

/// A lesson in its own mode, at its last step.
pub fn view_of(lesson: &str) -> View {
    let lesson = LessonId::named(lesson).unwrap();
    View { lesson, ..View::of(ProblemId::usual(lesson.modes[0])) }
}

pub fn problem(id: &str) -> &'static dyn Problem {
    named(id).unwrap()
}

pub fn as_input_of(id: &str, text: &str) -> Result<Reading, Refusal> {
    read(text, &Options { problem: Some(id.into()), ..Options::default() })
}
