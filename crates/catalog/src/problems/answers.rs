//! Finding the answers in a program's output.

use super::problem::Problem;
use mazewalk_core::Maze;

pub fn pluralize(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Whether the line is like `@ 2 3 any remark`, by which a program reports its position.
pub fn is_trace_line(line: &str) -> bool {
    line.starts_with("@ ")
}

/// Returns the output's lines without its trace lines.
pub fn answer_lines(output: &str) -> impl Iterator<Item = &str> {
    output.lines().filter(|line| !is_trace_line(line))
}

/// Extracts the answers from an output in any layout, each formatted as the judge would print it.
pub fn parse_answers(problem: &dyn Problem, output: &str) -> Vec<String> {
    // Text before a colon is a label, such as `Case 1`.
    let unlabelled = answer_lines(output).flat_map(|line| line.rsplit([':', '：']).next());
    let words = unlabelled.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && c != '-'));
    problem.group_answers(words.filter(|word| !word.is_empty()).map(str::to_ascii_lowercase).collect())
}

/// Whether an answer spells out one of the right routes.
pub fn is_right_route(problem: &dyn Problem, maze: &Maze, found: &str) -> bool {
    problem.walk(maze, found).is_some_and(|walk| walk.route_error.is_none())
}

/// Returns the answer to compare `found` with, which is `found` itself if it is one of several correct routes.
pub fn expected_answer(problem: &dyn Problem, maze: &Maze, found: &str) -> String {
    if is_right_route(problem, maze, found) { found.to_owned() } else { problem.answer(maze) }
}
