//! Finding the answers in a program's output.

use super::problem::Problem;
use mazewalk_core::Maze;

pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A line such as `@ 2 3 any remark`, by which a program tells where it is.
pub fn is_trace_line(line: &str) -> bool {
    line.starts_with("@ ")
}

/// Trace lines are no part of an answer.
pub fn answer_lines(output: &str) -> impl Iterator<Item = &str> {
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
    problem.walk(maze, found).is_some_and(|walk| walk.route_error.is_none())
}

/// The answer to hold a program's against: its own, if that is one of several right ones.
pub fn expected_of(problem: &dyn Problem, maze: &Maze, found: &str) -> String {
    if is_right_route(problem, maze, found) { found.to_owned() } else { problem.answer(maze) }
}
