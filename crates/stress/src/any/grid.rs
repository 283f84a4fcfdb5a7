//! Finds the grids in an input, and the place of each cell in its text.

use super::json::{self, Item};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputGrid {
    pub cols: usize,
    /// Row by row.
    pub cells: Vec<Range<usize>>,
}

impl InputGrid {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    fn of_rows(rows: &[Vec<Range<usize>>]) -> Option<Self> {
        let cols = rows.first()?.len();
        (cols > 0 && rows.iter().all(|row| row.len() == cols)).then(|| Self { cols, cells: rows.concat() })
    }
}

fn characters(text: &str, span: &Range<usize>) -> Vec<Range<usize>> {
    text[span.clone()]
        .char_indices()
        .map(|(at, character)| span.start + at..span.start + at + character.len_utf8())
        .collect()
}

fn grid_of_value(text: &str, item: &Item) -> Option<InputGrid> {
    let row = |row: &Item| match &row.items {
        Some(cells) => cells.iter().map(|cell| cell.items.is_none().then(|| cell.inner_span(text))).collect(),
        None => (row.inner_span(text) != row.span).then(|| characters(text, &row.inner_span(text))),
    };
    InputGrid::of_rows(&item.items.as_ref()?.iter().map(row).collect::<Option<Vec<_>>>()?)
}

/// The words of each line that has any.
pub(super) fn lines_of(text: &str) -> Vec<Vec<Range<usize>>> {
    let span = |word: &str| {
        let start = word.as_ptr() as usize - text.as_ptr() as usize;
        start..start + word.len()
    };
    text.trim_start_matches('\u{feff}')
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace().map(span)))
        .filter(|words| !words.is_empty())
        .collect()
}

/// A line's cells: its words, or the characters of its only word.
fn cells_of(text: &str, words: &[Range<usize>]) -> Vec<Range<usize>> {
    if let [word] = words { characters(text, word) } else { words.to_vec() }
}

/// Returns the number of rows of a grid that starts at the first of `lines`. The `numbers` before it may give its size.
fn height(text: &str, lines: &[Vec<Range<usize>>], numbers: &[usize]) -> Option<usize> {
    let cols = cells_of(text, &lines[0]).len();
    let is_alike = |words: &&Vec<Range<usize>>| words.len() == lines[0].len() && cells_of(text, words).len() == cols;
    let alike = lines.iter().take_while(is_alike).count();
    let at = numbers.iter().position(|&number| number == cols);
    let neighbours = at.into_iter().flat_map(|at| [at.checked_sub(1), Some(at + 1), Some(at)]).flatten();
    let is_number = |span: &Range<usize>| text[span.clone()].parse::<f64>().is_ok();
    let is_drawn = !lines[0].iter().all(is_number) && lines[0].len() == 1;
    // Numbers on a line or two are more often sizes or coordinates than a grid.
    let stated = neighbours.filter_map(|at| numbers.get(at).copied()).filter(|rows| (1..=alike).contains(rows));
    let stated = Vec::from_iter(stated.filter(|&rows| is_drawn || rows * cols > 2));
    let exact = stated.iter().find(|&&rows| rows == alike).or(stated.first()).copied();
    exact.or((alike >= if is_drawn { 2 } else { 3 } && cols >= if is_drawn { 2 } else { 3 }).then_some(alike))
}

/// The text may also be LeetCode's arguments.
pub fn find_grids(text: &str) -> Vec<InputGrid> {
    if let Some(items) = json::parse(text).ok().filter(|items| items.iter().any(|item| item.items.is_some())) {
        return items.iter().filter_map(|item| grid_of_value(text, item)).collect();
    }
    let lines = lines_of(text);
    let mut grids = Vec::new();
    // The numbers of the last two lines that are not in a grid.
    let mut numbers = [Vec::new(), Vec::new()];
    let mut at = 0;
    let mut layer_width = None;
    while at < lines.len() {
        let [earlier, latest] = &numbers;
        let sizes = if latest.len() > 1 { latest.clone() } else { [&earlier[..], latest].concat() };
        // A line of sizes may be as long as the rows after it.
        let own: Option<Vec<usize>> = lines[at].iter().map(|word| text[word.clone()].parse().ok()).collect();
        let next =
            own.as_ref().zip(lines.get(at + 1..).filter(|rest| !rest.is_empty() && (2..=4).contains(&lines[at].len())));
        let width = cells_of(text, &lines[at]).len();
        // What follows a grid without sizes of its own is another layer only if it is as wide.
        let rows = height(text, &lines[at..], &sizes).filter(|_| layer_width.is_none_or(|layer| layer == width));
        let is_header = next.is_some_and(|(own, rest)| {
            height(text, rest, own)
                .is_some_and(|next| own.contains(&next) && own.contains(&cells_of(text, &rest[0]).len()))
        });
        match rows
            .filter(|rows| !is_header || grids.is_empty() && sizes.contains(rows) && sizes.contains(&lines[at].len()))
        {
            Some(rows) => {
                grids.extend(InputGrid::of_rows(&Vec::from_iter(
                    lines[at..at + rows].iter().map(|words| cells_of(text, words)),
                )));
                layer_width = Some(width);
                at += rows;
            }
            None => {
                numbers = [std::mem::take(&mut numbers[1]), own.unwrap_or_default()];
                layer_width = None;
                at += 1;
            }
        }
    }
    grids
}
