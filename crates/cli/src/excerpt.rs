//! A refusal, shown as a compiler would.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use mazewalk::Refusal;
use std::io::IsTerminal;

/// Characters shown on each side of the fault, so that a huge line gives a short message.
const CONTEXT: usize = 36;

pub fn describe(refusal: &Refusal, text: &str, name: &str) -> String {
    let mut lines = text.lines().flat_map(|line| line.split('\r'));
    let line = lines.nth(refusal.line as usize - 1).unwrap_or_default();
    if line.trim().is_empty() {
        return format!("error: {refusal}");
    }
    let column = refusal.column as usize - 1;
    let piece = |from: usize, count: usize| -> String {
        let visible =
            |character: char| if character.is_control() && character != '\t' { '\u{FFFD}' } else { character };
        line.chars().skip(from).take(count).map(visible).collect()
    };
    let cut = |is_cut: bool| if is_cut { "…" } else { "" };
    let length = (refusal.length as usize).min(CONTEXT);
    let before = cut(column > CONTEXT).to_owned() + &piece(column.saturating_sub(CONTEXT), column.min(CONTEXT));
    let faulty = piece(column, length);
    let after = piece(column + length, CONTEXT) + cut(line.chars().nth(column + length + CONTEXT).is_some());
    let snippet = Snippet::source(format!("{before}{faulty}{after}"))
        .line_start(refusal.line as usize)
        .annotation(AnnotationKind::Primary.span(before.len()..before.len() + faulty.len()));
    let title = Level::ERROR.primary_title(refusal.to_string());
    // Beside a path goes the column in the excerpt, which is not the line's once its start is cut.
    let report = match column > CONTEXT {
        true => title
            .element(snippet)
            .element(Level::NOTE.message(format!("at {name}:{}:{}", refusal.line, refusal.column))),
        false => title.element(snippet.path(name)),
    };
    let coloured = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    if coloured { Renderer::styled() } else { Renderer::plain() }.render(&[report])
}
