//! Telling what a program printed from what its console put around that.

use mazewalk_catalog::problems::{Problem, answers_in, is_trace_line};
use mazewalk_core::Maze;

/// How a prompt or a command begins, besides with a path.
const OPENINGS: [&str; 13] = ["$", "% ", "> ", "# ", "❯", "➜", "λ", "PS ", "/", "./", ".\\", "~", "-----"];
/// What shells and editors say as a program starts or ends, in lower case.
const NOTICES: [&str; 18] = [
    "exit",
    "process",
    "press ",
    "finished",
    "execution",
    "to automatically close",
    "[running]",
    "real\t",
    "user\t",
    "sys\t",
    "^z",
    "^d",
    "进程",
    "程序",
    "任意键",
    "退出",
    "调试",
    "运行",
];

fn is_consoles(line: &str) -> bool {
    let line = line.trim();
    let after_user = line.split_once('@').filter(|(user, _)| !user.is_empty()).map_or("", |(_, rest)| rest);
    let lower = line.to_ascii_lowercase();
    OPENINGS.iter().any(|opening| line.starts_with(opening))
        || line.contains(":\\")
        || line.contains("$ ")
        || line.ends_with('$')
        || after_user.contains(['#', '%', '>'])
        || NOTICES.iter().any(|notice| lower.contains(notice))
}

/// Where the last answer has no line break, the prompt or the footer follows it on its line.
fn answer_before<'a>(line: &'a str, last_answer: &str) -> Option<&'a str> {
    let start = line.get(..last_answer.len())?;
    start.eq_ignore_ascii_case(last_answer).then_some(start)
}

/// What a program printed, out of all that was copied from its console: prompts, the echoed input, trace lines and the
/// footer that an IDE adds are left out. Of several runs, it is the last.
pub fn without_console(problem: &dyn Problem, mazes: &[Maze], copied: &str) -> String {
    let input = problem.input(mazes);
    // An answer may be the same as a line of numbers, but not as a row.
    let row = input.lines().rfind(|line| line.contains(|cell: char| !cell.is_ascii_digit() && cell != ' '));
    let row = row.or(input.lines().last());
    let input = if copied.lines().any(|line| Some(line.trim()) == row) { &input } else { "" };
    let last_answer = mazes.last().map(|maze| problem.answer(maze)).unwrap_or_default();
    let last_line = last_answer.lines().last().unwrap_or_default();
    let mut echo = input.lines().peekable();
    let mut runs = Vec::new();
    let mut run = String::new();
    // A trace line's remark may be any words, those of a console too.
    for line in copied.lines().filter(|line| !is_trace_line(line)) {
        if echo.next_if_eq(&line.trim()).is_some() {
            continue;
        }
        if is_consoles(line) {
            let is_begun = last_line != last_answer && run.lines().count() + 1 == last_answer.lines().count();
            if is_begun || answers_in(problem, &run).len() + 1 == mazes.len() {
                run.push_str(answer_before(line, last_line).unwrap_or_default());
            }
            runs.push(std::mem::take(&mut run));
        } else if !run.is_empty() || runs.is_empty() || !line.trim().is_empty() {
            run.extend([line, "\n"]);
        }
    }
    runs.push(run);
    runs.into_iter().max_by_key(|run| answers_in(problem, run).len().min(mazes.len())).unwrap_or_default()
}
