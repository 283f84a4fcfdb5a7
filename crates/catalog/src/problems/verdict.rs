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
    #[error("a formatting slip: the answers are right, but the judge wants them in {} case", if *upper { "upper" } else { "lower" })]
    LetterCase { upper: bool },
    #[error(
        "a formatting slip: the answers are right, but the judge wants one line per maze, single spaces, and nothing else"
    )]
    Layout,
    /// For an answer of several lines.
    #[error("a formatting slip: the answer is right, but the judge wants its own lines and spaces, and nothing else")]
    Lines,
    #[error(
        "{} for {}: {}", counted(*found, "answer"), counted(*expected, "maze"),
        if found < expected { "a line is missing, or the program stopped early" } else { "there are lines too many" }
    )]
    Count { expected: u32, found: u32 },
    /// `index` is the first maze that differs, from 0; `wrong` is how many do, and `unanswered` how many have no answer.
    #[error(
        "wrong on {}. The first is maze {}{}", counted(*wrong, "maze"), index + 1,
        if *unanswered > 0 { format!(". The output also ends {} early", counted(*unanswered, "answer")) } else { String::new() }
    )]
    Wrong { index: u32, expected: String, found: String, wrong: u32, unanswered: u32 },
}

impl Verdict {
    /// The answers are right, and only their form is not.
    pub fn is_slip(&self) -> bool {
        matches!(self, Self::LetterCase { .. } | Self::Layout | Self::Lines)
    }

    /// The maze to look at, from 0: the first with a wrong answer, or with none.
    pub fn maze_at_fault(&self) -> Option<usize> {
        match *self {
            Self::Wrong { index, .. } => Some(index as usize),
            Self::Count { expected, found } if found < expected => Some(found as usize),
            _ => None,
        }
    }
}

pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A line such as `@ 2 3 any remark`, by which a program tells where it is.
pub fn is_trace_line(line: &str) -> bool {
    line.starts_with("@ ")
}

/// Trace lines are no part of an answer.
fn answer_lines(output: &str) -> impl Iterator<Item = &str> {
    output.lines().filter(|line| !is_trace_line(line))
}

/// The answers in an output, however it is laid out, each as the judge would print it.
pub fn answers_in(problem: &dyn Problem, output: &str) -> Vec<String> {
    // What stands before a colon is a label, such as `Case 1`.
    let unlabelled = answer_lines(output).flat_map(|line| line.rsplit([':', '：']).next());
    let words = unlabelled.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && c != '-'));
    problem.answers_among(words.filter(|word| !word.is_empty()).map(str::to_ascii_lowercase).collect())
}

/// Whether an answer spells out one of the right routes.
pub fn is_right_route(problem: &dyn Problem, maze: &Maze, found: &str) -> bool {
    problem.walk(maze, found).is_some_and(|walk| walk.stumble.is_none())
}

/// The answer to hold a program's against: its own, if that is one of several right ones.
pub fn expected_of(problem: &dyn Problem, maze: &Maze, found: &str) -> String {
    if is_right_route(problem, maze, found) { found.to_owned() } else { problem.answer(maze) }
}

/// The right answers, but for the spaces or line breaks that should part them.
fn are_run_together(found: &[String], expected: &[String]) -> bool {
    let [found, expected] = [found, expected].map(|answers| answers.join(" "));
    found.len() < expected.len() && found.replace(' ', "") == expected.replace(' ', "")
}

/// Like the judges, it forgives space at the end of a line and of the output.
pub fn judge_output(problem: &dyn Problem, mazes: &[Maze], output: &str) -> Verdict {
    let found = answers_in(problem, output);
    let expected = mazes.iter().enumerate();
    let expected = Vec::from_iter(
        expected.map(|(index, maze)| expected_of(problem, maze, found.get(index).map_or("", |own| own))),
    );
    if are_run_together(&found, &expected) {
        return Verdict::Layout;
    }
    // Among too many answers, there is no telling which belongs to which maze.
    let compared = if found.len() > expected.len() { 0 } else { found.len() };
    let mut differing = (0..compared).filter(|&index| found[index] != expected[index]);
    if let Some(index) = differing.next() {
        return Verdict::Wrong {
            index: index as u32,
            expected: expected[index].clone(),
            found: found[index].clone(),
            wrong: differing.count() as u32 + 1,
            unanswered: (expected.len() - found.len()) as u32,
        };
    }
    let printed = Vec::from_iter(answer_lines(output.trim_end()).map(str::trim_end)).join("\n");
    let wanted = expected.join("\n");
    match () {
        () if found.len() != expected.len() => {
            Verdict::Count { expected: expected.len() as u32, found: found.len() as u32 }
        }
        () if printed == wanted => Verdict::Right,
        () if printed.eq_ignore_ascii_case(&wanted) => {
            Verdict::LetterCase { upper: wanted != wanted.to_ascii_lowercase() }
        }
        () if expected.iter().any(|answer| answer.contains('\n')) => Verdict::Lines,
        () => Verdict::Layout,
    }
}
