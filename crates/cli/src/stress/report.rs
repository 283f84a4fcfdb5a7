//! Describes a stress-test failure in words.

use crate::solve::{describe, name};
use crate::text_drawing::draw;
use mazewalk_catalog::Link;
use mazewalk_catalog::problems::{Mistake, Problem};
use mazewalk_core::Rule;
use mazewalk_core::solve::route;
use mazewalk_stress::{Diagnosis, Failure, RunEnding, Verdict};
use std::time::Duration;

/// A longer link would bury the report. The playground can open the input on standard output instead.
const MAX_LINK_LENGTH: usize = 20_000;

pub fn of_failure(problem: &dyn Problem, failure: &Failure, diagnosis: Diagnosis, timeout: Duration) -> String {
    let Failure { mazes, ending, verdict, together } = failure;
    let index = failure.index();
    let Diagnosis { mistakes, observations, route_error, view } = diagnosis;
    let mut lines = vec![headline(ending, verdict.as_ref(), timeout)];
    let first = u32::from(!problem.spec().counts_from_zero());
    let maze = &mazes[index];
    let mut walked = None;
    if let Some(Verdict::Wrong { expected, found, .. }) = verdict {
        let [expected, own] = [expected, found].map(|answer| truncated(answer).replace('\n', " "));
        lines.push(format!("  right answer: {expected}\n  your answer:  {own}"));
        lines.extend(route_error.iter().map(sentence));
        walked = problem.walk(maze, found).filter(|walk| !walk.moves.is_empty());
    } else if let RunEnding::Printed { output } = ending {
        lines.push(format!(
            "  right output: {:?}\n  your output:  {:?}",
            truncated(&problem.output(mazes)),
            truncated(output)
        ));
    }
    lines.extend(
        walked
            .and_then(|walk| draw(maze, &walk.moves, first))
            .map(|drawing| format!("\n{drawing}\n  Your route, as far as it goes")),
    );
    // Where no route is within k, the straightest shows why.
    let rule = view.show.first().copied().filter(|&rule| rule != Rule::WithinK).unwrap_or(Rule::FewestTurns);
    let right = route(maze, rule);
    let limit = maze.k.map(|k| format!("; k = {k}")).unwrap_or_default();
    let drawing = draw(maze, &right.moves, first).unwrap_or_else(|| {
        format!("  The maze, of {} by {} cells, is too large to draw.", maze.grid.rows(), maze.grid.cols())
    });
    lines.push(format!("\n{drawing}\n  {}: {}{limit}\n", name(rule, maze), describe(&right, problem.mode())));
    lines.extend(mistakes.iter().enumerate().map(|(position, Mistake { name, advice, .. })| match position {
        0 => format!("Likely mistake: {name}. {advice}"),
        _ => format!("Or, with the same output: {name}. {advice}"),
    }));
    if mistakes.is_empty() && matches!(verdict, Some(Verdict::Wrong { .. })) && !problem.mistakes().is_empty() {
        lines.push("No known mistake fits.".to_owned());
    }
    lines.extend(observations.iter().map(sentence));
    if mazes.len() > 1 {
        let why = together.as_ref().map(sentence).unwrap_or_default();
        lines.push(format!("This is maze {} of {}. {why}", index + 1, mazes.len()).trim_end().to_owned());
    }
    let link = Link { mazes: mazes.clone(), index: index as u32, view }.encode();
    lines.extend((link.len() <= MAX_LINK_LENGTH).then(|| format!("Paste into the playground: #{link}")));
    lines.join("\n")
}

fn truncated(text: &str) -> String {
    text.char_indices().nth(120).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

fn headline(ending: &RunEnding, verdict: Option<&Verdict>, timeout: Duration) -> String {
    match (ending, verdict) {
        (RunEnding::Crashed { details }, _) => format!("The program crashed {details}"),
        (RunEnding::TimedOut, _) => format!("The program timed out: no end after {} s.", timeout.as_secs_f64()),
        (RunEnding::OutputLimit, _) => {
            "The program's output is endless: it was stopped after several megabytes.".to_owned()
        }
        (_, None | Some(Verdict::Wrong { .. })) => "Wrong answer.".to_owned(),
        (_, Some(verdict)) => sentence(verdict),
    }
}

fn sentence(fact: &impl ToString) -> String {
    let words = fact.to_string();
    format!("{}{}{}", words[..1].to_uppercase(), &words[1..], if words.ends_with('?') { "" } else { "." })
}
