//! Comparing a program's output with the judge's.

use crate::judge::Judge;
use crate::maze::Maze;
use crate::write::write;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Verdict {
    Right,
    /// Right answers, but with capitals.
    LetterCase,
    /// Right answers, but with other words, spacing or line breaks.
    Layout,
    Count {
        expected: u32,
        found: u32,
    },
    /// `index` is the first maze that differs, from 0; `wrong` is how many do.
    Wrong {
        index: u32,
        expected: String,
        found: String,
        wrong: u32,
    },
}

/// The answers in an output, however it is laid out, each as the judge would print it.
pub fn answers_in(judge: Judge, output: &str) -> Vec<String> {
    // What stands before a colon is a label, such as `Case 1`.
    let unlabelled = output.lines().flat_map(|line| line.rsplit([':', '：']).next());
    let words = unlabelled.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && c != '-'));
    let (is_answer, length): (fn(&String) -> bool, _) = match judge {
        Judge::Hdu1728 => (|word| word == "yes" || word == "no", 1),
        Judge::Poj3083 => (|word| word.parse::<i64>().is_ok(), 3),
    };
    let words: Vec<_> = words.map(str::to_ascii_lowercase).filter(is_answer).collect();
    words.chunks(length).map(|answer| answer.join(" ")).collect()
}

/// What a program printed, out of all that was copied from its console: the prompt, the echoed input and the
/// footer that an IDE adds are left out.
pub fn without_console(judge: Judge, mazes: &[Maze], copied: &str) -> String {
    const OPENINGS: [&str; 7] = ["$ ", "-----", "Process ", "Press ", "请按任意键", "...Program finished", "=== Code"];
    let is_echoed =
        copied.lines().any(|line| line.len() > 1 && line.trim().bytes().all(|byte| b"#*.SE".contains(&byte)));
    let input = if is_echoed { write(mazes, judge.into()) } else { String::new() };
    let mut echo = input.lines().peekable();
    let is_own = |line: &&str| {
        !OPENINGS.iter().any(|opening| line.starts_with(opening)) && echo.next_if_eq(&line.trim()).is_none()
    };
    copied.lines().filter(is_own).collect::<Vec<_>>().join("\n")
}

/// Like the judges, it forgives space at the end of a line and of the output.
pub fn judge_output(judge: Judge, mazes: &[Maze], output: &str) -> Verdict {
    let expected: Vec<_> = mazes.iter().map(|maze| judge.answer(maze)).collect();
    let found = answers_in(judge, output);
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
