//! A failure, in words.

use crate::solve::{describe, name};
use crate::text_drawing::draw;
use mazewalk_catalog::Link;
use mazewalk_catalog::problems::{Diagnosis, Mistake, Problem, Verdict};
use mazewalk_catalog::stress::{Ending, Failure};
use mazewalk_core::Rule;
use mazewalk_core::solve::route;
use std::time::Duration;

pub fn of_failure(problem: &dyn Problem, failure: &Failure, diagnosis: Diagnosis, timeout: Duration) -> String {
    let (Failure { mazes, ending, verdict, together }, index) = (failure, failure.index());
    let Diagnosis { mistakes, observations, view } = diagnosis;
    let mut lines = vec![headline(ending, verdict.as_ref(), timeout)];
    if let Some(Verdict::Wrong { expected, found, .. }) = verdict {
        lines.push(format!("  right answer: {expected}\n  your answer:  {found}"));
    } else if let Ending::Printed { output } = ending {
        let brief = |text: &str| format!("{:?}", text.chars().take(120).collect::<String>());
        lines.push(format!("  right output: {}\n  your output:  {}", brief(&problem.output(mazes)), brief(output)));
    }
    let maze = &mazes[index];
    // Where no route is within k, the straightest shows why.
    let rule = view.show.first().copied().filter(|&rule| rule != Rule::WithinK).unwrap_or(Rule::FewestTurns);
    let right = route(maze, rule);
    let limit = maze.k.map(|k| format!("; k = {k}")).unwrap_or_default();
    lines.push(format!("\n{}\n  {}: {}{limit}\n", draw(maze, &right), name(rule, maze), describe(&right)));
    lines.extend(mistakes.iter().enumerate().map(|(place, Mistake { name, advice, .. })| match place {
        0 => format!("Likely mistake: {name}. {advice}"),
        _ => format!("Or, with the same output: {name}. {advice}"),
    }));
    if mistakes.is_empty() && matches!(verdict, Some(Verdict::Wrong { .. })) {
        lines.push("No known mistake fits.".to_owned());
    }
    lines.extend(observations.iter().map(sentence));
    if mazes.len() > 1 {
        let why = together.as_ref().map(sentence).unwrap_or_default();
        lines.push(format!("This is maze {} of {}. {why}", index + 1, mazes.len()).trim_end().to_owned());
    }
    lines.push(format!(
        "Paste into the playground: #{}",
        Link { mazes: mazes.clone(), index: index as u32, view }.encode()
    ));
    lines.join("\n")
}

fn headline(ending: &Ending, verdict: Option<&Verdict>, timeout: Duration) -> String {
    match (ending, verdict) {
        (Ending::Crashed { account }, _) => format!("The program crashed {account}"),
        (Ending::TimedOut, _) => format!("The program timed out: no end after {} s.", timeout.as_secs_f64()),
        (Ending::Flooded, _) => "The program's output is endless: it was stopped after several megabytes.".to_owned(),
        (_, None | Some(Verdict::Wrong { .. })) => "Wrong answer.".to_owned(),
        (_, Some(verdict)) => sentence(verdict),
    }
}

fn sentence(fact: &impl ToString) -> String {
    let words = fact.to_string();
    format!("{}{}{}", words[..1].to_uppercase(), &words[1..], if words.ends_with('?') { "" } else { "." })
}
