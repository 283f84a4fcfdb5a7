//! The captions under a picture: the frame's legend, and the answer or step shown.

use crate::solve::{describe, length, name};
use mazewalk_catalog::lessons::Fact;
use mazewalk_catalog::{Explanation, Mode, View};
use mazewalk_core::Rule;
use mazewalk_core::frame::{Measure, Role};
use mazewalk_render::Caption;

const MAX_OUTPUT_LENGTH: usize = 60;

pub fn captions(explanation: &Explanation, view: &View) -> Vec<Caption> {
    let narration = explanation.narrate(view);
    let solved = &explanation.solved;
    let answered = if narration.is_answer { &view.show[..] } else { &[] };
    let mut captions = Vec::new();
    for (&rule, route) in answered.iter().filter_map(|rule| Some((rule, solved.routes.get(*rule)?))) {
        let role = Some(rule.into()).filter(|role| narration.legend.contains(role));
        captions.push(Caption { role, text: format!("{}: {}", name(rule, &solved.maze), describe(route, view.mode)) });
    }
    if narration.is_answer && !view.problem.is_main() {
        let output = explanation.output(view).replace('\n', " ");
        captions.extend(
            (output.len() <= MAX_OUTPUT_LENGTH)
                .then(|| Caption { role: None, text: format!("{}: {output}", view.problem.format.judge) }),
        );
    }
    for &role in narration.legend.iter().filter(|&&role| !answered.iter().any(|&rule| role == rule.into())) {
        let text = if role == Role::WithinK { name(Rule::WithinK, &solved.maze) } else { role.name().into() };
        captions.push(Caption { role: Some(role), text });
    }
    if !narration.is_answer {
        let last = explanation.last_step(view);
        let mut text = format!("Lesson {}, step {} of {last}.", view.lesson.id, view.step.unwrap_or(last).min(last));
        text.extend(narration.facts.iter().filter_map(|fact| verdict(fact, view.mode)));
        captions.push(Caption { role: None, text });
    }
    captions
}

fn verdict(fact: &Fact, mode: Mode) -> Option<String> {
    let (opening, measure, squares) = match *fact {
        Fact::Claimed { measure, squares, .. } => ("This search answers", measure, squares),
        Fact::Corrected { measure, squares } => ("The right answer is", measure, squares),
        _ => return None,
    };
    let answer = match (measure, squares) {
        (Measure::Turns, 0) => "no".into(),
        (Measure::Turns, _) => "yes".into(),
        (Measure::Moves, 0) => "that there is no route".into(),
        (Measure::Moves, _) => length(squares, mode),
    };
    Some(format!(" {opening} {answer}."))
}
