//! Finds the arrays of one dimension that hold a grid, by the `row * width + column` in the source.

use super::usage::Usage;
use crate::log::{ArrayInfo, Log};
use crate::scope::Scope;
use crate::source::{SourceLines, is_word_character, words_of};
use std::collections::{BTreeMap, BTreeSet};

fn is_operand_character(character: char) -> bool {
    is_word_character(character) || character == '.'
}

/// Returns the operands of each product in `text` that is added to something. One in brackets is empty.
fn products(text: &str) -> Vec<[String; 2]> {
    let text = text.replace([' ', '\t'], "");
    let product = |(at, _): (usize, &str)| {
        let before = text[..at].trim_end_matches(is_operand_character);
        let after = text[at + 1..].trim_start_matches(is_operand_character);
        let operands = [&text[before.len()..at], &text[at + 1..text.len() - after.len()]];
        (before.ends_with('+') || after.starts_with('+')).then(|| operands.map(str::to_owned))
    };
    text.match_indices('*').filter_map(product).collect()
}

/// The value of a number, or of a name that a `#define` or a `const` gives one.
fn constant(operand: &str, source: &SourceLines) -> Option<i32> {
    let defined = |line: &str| {
        let words = Vec::from_iter(words_of(line));
        let is_constant = words.iter().any(|word| ["define", "const", "constexpr"].contains(word));
        words.windows(2).find(|pair| is_constant && pair[0] == operand)?[1].parse().ok()
    };
    operand.parse().ok().or_else(|| source.lines().find_map(defined))
}

/// Returns the width that each line multiplies by: of a product's operands, the one that changes least.
pub fn widths_by_line(log: &Log) -> BTreeMap<u32, u32> {
    let source = &log.plan.source;
    let by_line = BTreeMap::from_iter((1..).zip(source.lines().map(products)).filter(|(_, found)| !found.is_empty()));
    let operands = || by_line.iter().flat_map(|(&line, found)| found.iter().flatten().map(move |name| (line, name)));
    let constants = BTreeMap::from_iter(operands().filter_map(|(_, name)| Some((name, constant(name, source)?))));
    // The values that each operand has had, and the latest.
    let mut values = BTreeMap::<(u32, &str), (BTreeSet<i32>, i32)>::new();
    let mut scope = Scope::default();
    for step in log.steps().take_while(|_| !by_line.is_empty()) {
        scope.apply(&step);
        for name in by_line.get(&step.line).into_iter().flatten().flatten() {
            if let Some(value) = scope.integer(name).or(constants.get(name).copied()) {
                let known = values.entry((step.line, name)).or_default();
                known.0.insert(value);
                known.1 = value;
            }
        }
    }
    let width = |(&line, found): (&u32, &Vec<[String; 2]>)| {
        let known = found.iter().flatten().filter_map(|name| values.get(&(line, name.as_str())));
        let &(_, width) = known.min_by_key(|(all, latest)| (all.len(), -i64::from(*latest)))?;
        (2..=4096).contains(&width).then_some((line, width as u32))
    };
    by_line.iter().filter_map(width).collect()
}

/// Returns the array's width, if a subscript of it has such a product, or else it is long and used in no set order.
pub fn width_of(info: &ArrayInfo, usage: &Usage, widths: &BTreeMap<u32, u32>, log: &Log) -> Option<u32> {
    if info.rank != 1 {
        return None;
    }
    let opening = format!("{}[", words_of(&info.name).last()?);
    let has_product = |text: &str| {
        let subscripts = text.match_indices(&opening).filter(|&(at, _)| !text[..at].ends_with(is_word_character));
        subscripts.filter_map(|(at, _)| text[at..].split(']').next()).any(|subscript| !products(subscript).is_empty())
    };
    let own = widths.iter().find(|&(&line, _)| has_product(log.plan.source.line(line)));
    let is_queue = log.containers.iter().any(|container| container.name.split(", ").any(|name| *name == *info.name))
        && usage.written.len() * 2 > usage.writes
        && usage.reads <= 2 * usage.writes;
    let is_grid = |width: &&u32| usage.bounds.length(0) > u64::from(**width) && usage.writes > 0 && !is_queue;
    let is_table = usage.bounds.length(0) <= 9 && usage.written.is_empty();
    own.map(|(_, width)| width).or_else(|| widths.values().filter(is_grid).max().filter(|_| !is_table)).copied()
}
