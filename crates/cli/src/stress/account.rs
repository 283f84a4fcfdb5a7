//! A failure, in words.

use super::Failure;
use crate::program::Ending;
use crate::solve::{counted, describe, name};
use crate::text_drawing::draw;
use mazewalk::internal::{Judge, Link, Mistake, Rule, Verdict, View, route};
use std::time::Duration;

pub fn of_failure(judge: Judge, failure: &Failure, mistakes: &[Mistake], timeout: Duration) -> String {
    let Failure { mazes, ending, verdict } = failure;
    let mut lines = vec![headline(ending, verdict.as_ref(), timeout)];
    let (mut index, mut view) = (mazes.len() - 1, View::of(judge));
    if let Some(Verdict::Wrong { index: first, expected, found, .. }) = verdict {
        (index, view) = (*first as usize, View::of_difference(judge, expected, found));
        lines.push(format!("  right answer: {expected}\n  your answer:  {found}"));
    } else if let Ending::Printed(output) = ending {
        let brief = |text: &str| format!("{:?}", text.chars().take(120).collect::<String>());
        lines.push(format!("  right output: {}\n  your output:  {}", brief(&judge.output(mazes)), brief(output)));
    }
    let maze = &mazes[index];
    let rule = if judge == Judge::Hdu1728 { Rule::FewestTurns } else { view.show[0] };
    let right = route(maze, rule);
    let limit = maze.k.map(|k| format!("; k = {k}")).unwrap_or_default();
    lines.push(format!("\n{}\n  {}: {}{limit}\n", draw(maze, &right), name(rule, maze), describe(&right)));
    lines.extend(mistakes.iter().enumerate().map(|(place, mistake)| match place {
        0 => format!("Likely mistake: {mistake}"),
        _ => format!("Or, with the same output: {mistake}"),
    }));
    if mistakes.is_empty() && matches!(verdict, Some(Verdict::Wrong { .. })) {
        lines.push("No known mistake fits.".to_owned());
    }
    if mazes.len() > 1 {
        lines.push(format!(
            "This is maze {} of {}. With fewer it did not fail: is state left over?",
            index + 1,
            mazes.len()
        ));
    }
    lines.push(format!(
        "Paste into the playground: #{}",
        Link { mazes: mazes.clone(), index: index as u32, view }.encode()
    ));
    lines.join("\n")
}

fn headline(ending: &Ending, verdict: Option<&Verdict>, timeout: Duration) -> String {
    match (ending, verdict) {
        (Ending::Crashed { status, errors }, _) => {
            let printable = errors.replace(|character: char| character.is_control() && character != '\n', " ");
            format!("The program crashed ({status}).\n{printable}").trim_end().to_owned()
        }
        (Ending::TimedOut, _) => format!("The program timed out: no end after {} s.", timeout.as_secs_f64()),
        (Ending::Flooded, _) => "The program's output is endless: it was stopped after several megabytes.".to_owned(),
        (_, Some(Verdict::LetterCase)) => "Formatting slip: the judge wants yes and no in lower case.".to_owned(),
        (_, Some(Verdict::Layout)) => {
            "Formatting slip: the judge wants one line per maze, single spaces, and nothing else.".to_owned()
        }
        (_, Some(&Verdict::Count { expected, found })) => {
            format!("Lines missing or extra: {} for {}.", counted(found, "answer"), counted(expected, "maze"))
        }
        _ => "Wrong answer.".to_owned(),
    }
}
