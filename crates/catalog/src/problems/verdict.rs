//! Comparing a program's output with the judge's.

use super::problem::Problem;
use mazewalk_core::Maze;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Verdict {
    #[error("every answer is right")]
    Right,
    #[error("a formatting slip: the answers are right, but the judge wants them in lower case")]
    LetterCase,
    #[error(
        "a formatting slip: the answers are right, but the judge wants one line per maze, single spaces, and nothing else"
    )]
    Layout,
    #[error(
        "{} for {}: {}", counted(*found, "answer"), counted(*expected, "maze"),
        if found < expected { "a line is missing, or the program stopped early" } else { "there are lines too many" }
    )]
    Count { expected: u32, found: u32 },
    /// `index` is the first maze that differs, from 0; `wrong` is how many do.
    #[error("wrong on {}. The first is maze {}", counted(*wrong, "maze"), index + 1)]
    Wrong { index: u32, expected: String, found: String, wrong: u32 },
}

pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The answers in an output, however it is laid out, each as the judge would print it.
pub fn answers_in(problem: &dyn Problem, output: &str) -> Vec<String> {
    // What stands before a colon is a label, such as `Case 1`.
    let unlabelled = output.lines().flat_map(|line| line.rsplit([':', '：']).next());
    let words = unlabelled.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && c != '-'));
    problem.answers_among(words.map(str::to_ascii_lowercase).collect())
}

/// What a program printed, out of all that was copied from its console: the prompt, the echoed input and the
/// footer that an IDE adds are left out.
pub fn without_console(problem: &dyn Problem, mazes: &[Maze], copied: &str) -> String {
    const OPENINGS: [&str; 7] = ["$ ", "-----", "Process ", "Press ", "请按任意键", "...Program finished", "=== Code"];
    let is_echoed =
        copied.lines().any(|line| line.len() > 1 && line.trim().bytes().all(|byte| b"#*.SE".contains(&byte)));
    let input = if is_echoed { problem.input(mazes) } else { String::new() };
    let mut echo = input.lines().peekable();
    let is_own = |line: &&str| {
        !OPENINGS.iter().any(|opening| line.starts_with(opening)) && echo.next_if_eq(&line.trim()).is_none()
    };
    copied.lines().filter(is_own).collect::<Vec<_>>().join("\n")
}

/// Like the judges, it forgives space at the end of a line and of the output.
pub fn judge_output(problem: &dyn Problem, mazes: &[Maze], output: &str) -> Verdict {
    let expected: Vec<_> = mazes.iter().map(|maze| problem.answer(maze)).collect();
    let found = answers_in(problem, output);
    if found.len() != expected.len() {
        return Verdict::Count { expected: expected.len() as u32, found: found.len() as u32 };
    }
    let mut differing = (0..expected.len()).filter(|&index| found[index] != expected[index]);
    if let Some(index) = differing.next() {
        let wrong = differing.count() as u32 + 1;
        return Verdict::Wrong {
            index: index as u32,
            expected: expected[index].clone(),
            found: found[index].clone(),
            wrong,
        };
    }
    let is_exact = |output: &str| output.trim_end().lines().map(str::trim_end).eq(&expected);
    match () {
        () if is_exact(output) => Verdict::Right,
        () if is_exact(&output.to_ascii_lowercase()) => Verdict::LetterCase,
        () => Verdict::Layout,
    }
}
