//! Relations between outputs.

use super::compare::first_difference;
use super::json;

/// Whether two outputs that differ may be two routes, or the same items in another order.
pub fn may_both_be_right(one: &str, other: &str) -> bool {
    fn items(text: &str) -> Vec<&str> {
        text.split(|character: char| character.is_whitespace() || "[](),".contains(character))
            .filter(|item| !item.is_empty())
            .collect()
    }
    fn sorted<Item: Ord>(mut items: Vec<Item>) -> Vec<Item> {
        items.sort();
        items
    }
    let is_route = |word: &str| {
        word.len() > 1
            && ["UDLR", "udlr", "NSEW", "nsew"].iter().any(|letters| word.chars().all(|own| letters.contains(own)))
    };
    let are_routes =
        |(one, other): (&&str, &&str)| one == other || one.len() == other.len() && is_route(one) && is_route(other);
    let (own, others) = (items(one), items(other));
    let is_cell_list = |text: &str| text.lines().count() > 2 && text.lines().skip(1).all(|line| items(line).len() == 2);
    let has_same_ends = own.first() == others.first() && own.last() == others.last();
    let is_drawing = |text: &str| text.lines().count() > 1 && text.contains(['*', '+']);
    let tuples = |text: &str| {
        let list = json::parse(text).ok()?.pop()?.items?;
        let is_table = list.iter().all(|item| item.items.as_ref().is_some_and(|own| own.len() > 2));
        (!is_table).then(|| sorted(list.iter().map(|item| item.to_json(text)).collect()))
    };
    own.len() == others.len()
        && (own.iter().zip(&others).all(are_routes)
            || is_cell_list(one) && is_cell_list(other) && has_same_ends
            || tuples(one).is_some() && tuples(one) == tuples(other)
            || is_drawing(one) && sorted(one.chars().collect()) == sorted(other.chars().collect()))
}

/// Returns the output that is a table with its rows and columns exchanged.
fn transposed(output: &str) -> Option<String> {
    let table = json::parse(output).ok().and_then(|mut items| items.pop()?.items).and_then(|rows| {
        rows.iter()
            .map(|row| Some(Vec::from_iter(row.items.as_ref()?.iter().map(|item| item.to_json(output)))))
            .collect::<Option<Vec<_>>>()
    });
    let is_packed = output.lines().all(|line| line.split_whitespace().count() <= 1);
    let cells = |line: &str| match is_packed {
        true => Vec::from_iter(line.trim().chars().map(String::from)),
        false => line.split_whitespace().map(String::from).collect(),
    };
    let is_json = table.is_some();
    let rows = table.unwrap_or_else(|| output.trim().lines().map(cells).collect());
    let width = rows.first()?.len();
    rows.iter().all(|row| row.len() == width).then_some(())?;
    let separator = if is_json { "," } else { [" ", ""][usize::from(is_packed)] };
    let columns =
        Vec::from_iter((0..width).map(|col| Vec::from_iter(rows.iter().map(|row| &*row[col])).join(separator)));
    Some(if is_json { format!("[[{}]]", columns.join("],[")) } else { columns.join("\n") })
}

/// Whether the outputs for a grid and for its transpose agree: they are the same, or each other's transpose.
pub fn agree_on_transpose(one: &str, other: &str) -> bool {
    let is_same = |one: &str| first_difference(one, other, false).is_none();
    let without_spaces = |text: &str| text.split_whitespace().collect::<String>();
    is_same(one)
        || transposed(one).is_some_and(|own| is_same(&own) || own.starts_with('[') && own == without_spaces(other))
}

/// Joins the outputs of cases that were run alone, numbering them as in `Case 1:` if they all are numbered so.
pub fn joined(outputs: &[String]) -> String {
    let number_at = |output: &String| {
        let at = output.find(|character: char| character.is_ascii_digit())?;
        let (before, after) = (&output[..at], output[at..].strip_prefix('1')?);
        let is_label =
            before.contains(char::is_alphabetic) && before.split_whitespace().count() <= 3 || before.trim() == "#";
        let is_followed =
            !after.starts_with(|character: char| character.is_ascii_digit()) && after.contains(char::is_alphanumeric);
        (is_label && is_followed).then_some(at)
    };
    let is_numbered =
        outputs.iter().all(|output| number_at(output).is_some() && number_at(output) == number_at(&outputs[0]));
    let numbered = |(case, output): (usize, &String)| match number_at(output).filter(|_| is_numbered) {
        Some(at) => format!("{}{}{}", &output[..at], case + 1, &output[at + 1..]),
        None => output.clone(),
    };
    outputs.iter().enumerate().map(numbered).collect()
}
