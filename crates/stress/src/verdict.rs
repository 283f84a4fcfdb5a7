//! Comparing a program's output with the judge's.

use mazewalk_catalog::problems::{Problem, Sample, answer_lines, expected_answer, parse_answers, pluralize};
use mazewalk_core::Maze;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Verdict {
    #[error("every answer is right")]
    Right,
    #[error("a formatting error: the answers are right, but the judge wants them in {} case", if *upper { "upper" } else { "lower" })]
    LetterCase { upper: bool },
    #[error(
        "a formatting error: the answers are right, but the judge wants one line per maze, single spaces, and nothing else"
    )]
    Layout,
    /// A format error in an answer of several lines.
    #[error("a formatting error: the answer is right, but the judge wants its own lines and spaces, and nothing else")]
    Lines,
    #[error(
        "{} for {}: {}", pluralize(*found, "answer"), pluralize(*expected, "maze"),
        if found < expected { "a line is missing, or the program stopped early" } else { "there are lines too many" }
    )]
    Count { expected: u32, found: u32 },
    /// `index` is the first maze that differs, from 0; `wrong` is how many do, and `unanswered` how many have no answer.
    #[error(
        "wrong on {}. The first is maze {}{}", pluralize(*wrong, "maze"), index + 1,
        if *unanswered > 0 { format!(". The output also ends {} early", pluralize(*unanswered, "answer")) } else { String::new() }
    )]
    Wrong { index: u32, expected: String, found: String, wrong: u32, unanswered: u32 },
}

impl Verdict {
    /// Whether the answers are right and only their format is wrong.
    pub fn is_format_error(&self) -> bool {
        matches!(self, Self::LetterCase { .. } | Self::Layout | Self::Lines)
    }

    /// The index of the first maze with a wrong or missing answer.
    pub fn maze_at_fault(&self) -> Option<usize> {
        match *self {
            Self::Wrong { index, .. } => Some(index as usize),
            Self::Count { expected, found } if found < expected => Some(found as usize),
            _ => None,
        }
    }
}

/// Whether the answers are right except for missing spaces or line breaks between them.
fn are_run_together(found: &[String], expected: &[String]) -> bool {
    let [found, expected] = [found, expected].map(|answers| answers.join(" "));
    found.len() < expected.len() && found.replace(' ', "") == expected.replace(' ', "")
}

/// Ignores trailing whitespace on each line and at the end of the output, as the judges do.
pub fn judge_output(problem: &dyn Problem, mazes: &[Maze], output: &str) -> Verdict {
    let found = parse_answers(problem, output);
    let expected = mazes.iter().enumerate();
    let expected = Vec::from_iter(
        expected.map(|(index, maze)| expected_answer(problem, maze, found.get(index).map_or("", |own| own))),
    );
    if are_run_together(&found, &expected) {
        return Verdict::Layout;
    }
    // Answers cannot be matched to mazes if there are too many.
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
        () if !problem.info().is_layout_judged && printed.split_whitespace().eq(wanted.split_whitespace()) => {
            Verdict::Right
        }
        () if printed.eq_ignore_ascii_case(&wanted) => {
            Verdict::LetterCase { upper: wanted != wanted.to_ascii_lowercase() }
        }
        () if expected.iter().any(|answer| answer.contains('\n')) => Verdict::Lines,
        () => Verdict::Layout,
    }
}

/// Pairs the mazes with the output's answers. Returns nothing if there are more answers than mazes.
pub fn parse_samples(problem: &dyn Problem, mazes: &[Maze], output: &str, is_unbiased: bool) -> Vec<Sample> {
    let answers = Some(parse_answers(problem, output)).filter(|answers| answers.len() <= mazes.len());
    let sample = |(maze, found): (&Maze, String)| Sample {
        maze: maze.clone(),
        expected: expected_answer(problem, maze, &found),
        found,
        is_unbiased,
    };
    mazes.iter().zip(answers.unwrap_or_default()).map(sample).collect()
}
