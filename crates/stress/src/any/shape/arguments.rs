//! Reads LeetCode's arguments.

use super::case::{Block, Case};
use super::lines::number;
use super::structure::{Framing, Part, PartKind, Shape, Style};
use crate::any::json::{self, Item};

/// A list of more numbers than this is kept as it is.
const MAX_NUMBERS: usize = 4;

fn characters(text: &str, item: &Item) -> Option<Vec<i64>> {
    let inner = &text[item.inner_span(text)];
    let is_plain = item.inner_span(text) != item.span && !inner.is_empty() && !inner.contains(['\\', '"']);
    is_plain.then(|| inner.chars().map(|character| u32::from(character).into()).collect())
}

fn row(text: &str, item: &Item, is_text: bool) -> Option<Vec<i64>> {
    let value = |item: &Item| match is_text {
        true => characters(text, item).filter(|codes| codes.len() == 1).map(|codes| codes[0]),
        false => number(&text[item.span.clone()]),
    };
    match &item.items {
        Some(items) => items.iter().map(value).collect(),
        None if is_text => characters(text, item),
        None => value(item).map(|value| vec![value]),
    }
}

fn block(text: &str, item: &Item, part: &Part) -> Option<Block> {
    match part.kind {
        PartKind::Numbers | PartKind::Word => Some(vec![row(text, item, part.is_text)?]),
        PartKind::Grid | PartKind::List => {
            item.items.as_ref()?.iter().map(|own| row(text, own, part.is_text)).collect()
        }
    }
}

pub fn read(shape: &Shape, text: &str) -> Option<Case> {
    let items = json::parse(text).ok()?;
    let mut case = Case { layers: 1, rows: 1, cols: 1, blocks: Vec::new() };
    for part in &shape.parts {
        shape.push_block(&mut case, block(text, items.get(part.argument)?, part)?)?;
    }
    shape.fits(&case).then_some(case)
}

/// Returns what an argument may be, the likeliest first.
fn parts_for(text: &str, item: &Item) -> Vec<Part> {
    let first = item.items.as_ref().and_then(|items| items.first());
    let is_text = text[item.span.clone()].contains(['"', '\'']);
    let is_table = first.is_some_and(|first| first.items.is_some() || is_text);
    let line = if is_table { first.unwrap_or(item) } else { item };
    let style = Style {
        before: if is_table { "[" } else { "" }.to_owned(),
        after: if is_table { "]" } else { "" }.to_owned(),
        row_ends: if line.items.is_some() { ["[", "]"] } else { [if is_text { "\"" } else { "" }; 2] },
        between_rows: ",",
        between_values: if line.items.is_some() { "," } else { "" }.to_owned(),
        quote: if is_text && line.items.is_some() { "\"" } else { "" },
        ..Style::default()
    };
    let width = line.items.as_ref().map_or(1, Vec::len);
    let kinds = [
        (PartKind::Grid, 0, is_table),
        (PartKind::List, width, is_table && !is_text && width <= MAX_NUMBERS + 1),
        (PartKind::Word, 0, !is_table && is_text),
        (PartKind::Numbers, width, !is_table && !is_text && width <= MAX_NUMBERS),
    ];
    let parts =
        kinds.into_iter().filter(|kind| kind.2).map(|(kind, width, _)| Part::new(kind, width, is_text, style.clone()));
    parts.filter(|part| block(text, item, part).is_some_and(|block| block.iter().all(|row| !row.is_empty()))).collect()
}

/// Returns the ways to take a text as arguments, with no number given a role yet.
pub fn outlines(text: &str) -> Option<Vec<Shape>> {
    let items = json::parse(text).ok().filter(|_| text.contains(['[', '=']))?;
    let mut outlines = vec![Vec::<Part>::new()];
    // Names, and arguments that cannot be varied, are kept as text.
    let mut kept_from = 0;
    for (argument, item) in items.iter().enumerate().take(6) {
        let mut parts = parts_for(text, item);
        if parts.is_empty() {
            continue;
        }
        for part in &mut parts {
            part.argument = argument;
            part.style.before.insert_str(0, &text[kept_from..item.span.start]);
        }
        kept_from = item.span.end;
        let extended = |outline: &Vec<Part>| {
            Vec::from_iter(parts.iter().map(|part| [&outline[..], std::slice::from_ref(part)].concat()))
        };
        outlines = outlines.iter().flat_map(extended).collect();
    }
    let shape = |mut parts: Vec<Part>| {
        parts.last_mut()?.style.after.push_str(&text[kept_from..]);
        Some(Shape { framing: Framing::Arguments, parts, fixed_size: None, base: 1, assumes_square: false })
    };
    Some(outlines.into_iter().filter_map(shape).collect())
}
