//! Separates a program's output from the console text around it.

use mazewalk_catalog::problems::{Problem, is_trace_line, parse_answers};
use mazewalk_core::Maze;

/// The usual beginnings of a prompt or a command, apart from Windows paths.
const PROMPT_PREFIXES: [&str; 13] = ["$", "% ", "> ", "# ", "❯", "➜", "λ", "PS ", "/", "./", ".\\", "~", "-----"];
/// What shells and editors say as a program starts or ends, in lower case.
const CONSOLE_MESSAGES: [&str; 18] = [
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

fn is_console_text(line: &str) -> bool {
    let line = line.trim();
    let after_user = line.split_once('@').filter(|(user, _)| !user.is_empty()).map_or("", |(_, rest)| rest);
    let lower = line.to_ascii_lowercase();
    PROMPT_PREFIXES.iter().any(|opening| line.starts_with(opening))
        || line.contains(":\\")
        || line.contains("$ ")
        || line.ends_with('$')
        || after_user.contains(['#', '%', '>'])
        || CONSOLE_MESSAGES.iter().any(|notice| lower.contains(notice))
}

/// Recovers a last answer that lacks a line break, and so shares its line with the prompt or footer.
fn answer_before<'a>(line: &'a str, last_answer: &str) -> Option<&'a str> {
    let start = line.get(..last_answer.len())?;
    start.eq_ignore_ascii_case(last_answer).then_some(start)
}

/// Returns the program's output from text copied from a console, without prompts, echoed input, trace lines or an IDE's
/// footer. If the text holds several runs, the last is used.
pub fn strip_console_text(problem: &dyn Problem, mazes: &[Maze], copied: &str) -> String {
    let input = problem.input(mazes);
    // Echoed input is detected by a maze row, because a line of numbers could also be an answer.
    let row = input.lines().rfind(|line| line.contains(|cell: char| !cell.is_ascii_digit() && cell != ' '));
    let row = row.or(input.lines().last());
    let input = if copied.lines().any(|line| Some(line.trim()) == row) { &input } else { "" };
    let last_answer = mazes.last().map(|maze| problem.answer(maze)).unwrap_or_default();
    let last_line = last_answer.lines().last().unwrap_or_default();
    let mut echo = input.lines().peekable();
    let mut runs = Vec::new();
    let mut run = String::new();
    // Trace lines are dropped first, because their free text may look like console text.
    for line in copied.lines().filter(|line| !is_trace_line(line)) {
        if echo.next_if_eq(&line.trim()).is_some() {
            continue;
        }
        if is_console_text(line) {
            let is_begun = last_line != last_answer && run.lines().count() + 1 == last_answer.lines().count();
            if is_begun || parse_answers(problem, &run).len() + 1 == mazes.len() {
                run.push_str(answer_before(line, last_line).unwrap_or_default());
            }
            runs.push(std::mem::take(&mut run));
        } else if !run.is_empty() || runs.is_empty() || !line.trim().is_empty() {
            run.extend([line, "\n"]);
        }
    }
    runs.push(run);
    runs.into_iter().max_by_key(|run| parse_answers(problem, run).len().min(mazes.len())).unwrap_or_default()
}
