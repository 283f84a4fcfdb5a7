//! Formats a refusal like a compiler error.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use mazewalk_core::read::{Cause, Refusal};
use std::io::IsTerminal;

/// Characters shown on each side of the fault, so that a huge line gives a short message.
const CONTEXT: usize = 36;

pub fn describe(refusal: &Refusal, text: &str, name: &str) -> String {
    let (head, tail) = text.split_at_checked(refusal.offset).unwrap_or(("", ""));
    let is_in_line = |character: &char| !['\n', '\r'].contains(character);
    let visible = |character: char| if character.is_control() && character != '\t' { '\u{FFFD}' } else { character };
    let column = refusal.column as usize - 1;
    let cut = |is_cut: bool| if is_cut { "…" } else { "" };
    let mut before: Vec<_> = head.chars().rev().take_while(is_in_line).take(CONTEXT).map(visible).collect();
    before.reverse();
    let before = cut(column > CONTEXT).to_owned() + &String::from_iter(before);
    let mut onward = tail.chars().take_while(is_in_line).map(visible).fuse();
    let faulty: String = onward.by_ref().take((refusal.length as usize).min(CONTEXT)).collect();
    let after = onward.by_ref().take(CONTEXT).collect::<String>() + cut(onward.next().is_some());
    if refusal.cause.is_file_type() || [&before, &faulty, &after].iter().all(|part| part.trim().is_empty()) {
        return format!("error: {refusal}");
    }
    let snippet = Snippet::source(format!("{before}{faulty}{after}"))
        .line_start(refusal.line as usize)
        .annotation(AnnotationKind::Primary.span(before.len()..before.len() + faulty.len()));
    let title = Level::ERROR.primary_title(refusal.to_string());
    // With a path, the renderer prints the excerpt's column, which is wrong once the line's start is cut.
    let report = match column > CONTEXT {
        true => title
            .element(snippet)
            .element(Level::NOTE.message(format!("at {name}:{}:{}", refusal.line, refusal.column))),
        false => title.element(snippet.path(name)),
    };
    let help = "give them with --walls CHARS; --start and --end choose the marks";
    let is_unknown = matches!(refusal.cause, Cause::UnknownAlphabet { .. });
    let report = report.elements(is_unknown.then(|| Level::HELP.message(help)));
    let coloured = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    if coloured { Renderer::styled() } else { Renderer::plain() }.render(&[report])
}
