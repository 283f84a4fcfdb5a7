//! Trace lines, by which a program in any language is watched: `@ ROW COL` and then any text.

use crate::recording::{ListItem, PaintedTable, ROUTE, Recording, Step, TABLES};
use mazewalk_catalog::problems::{Problem, answers_in};
use mazewalk_core::{Cell, Geometry, Maze};
use mazewalk_trace::log::MOST_STEPS;

/// Of a line's own text.
const MOST_CHARACTERS: usize = 200;

pub struct Traced {
    /// Its table counts the visits to each cell, and each step's `read` is its line's text.
    pub recording: Recording,
    /// What the first row and column are called.
    pub base: u32,
    /// How many lines name no cell of the maze.
    pub outside: usize,
}

fn parse(line: &str) -> Option<([i64; 2], &str)> {
    let mut rest = line.strip_prefix("@ ")?;
    let mut number = || {
        let (word, after) = rest.trim_start().split_once(char::is_whitespace).unwrap_or((rest.trim_start(), ""));
        rest = after;
        word.parse().ok()
    };
    Some(([number()?, number()?], rest.trim()))
}

/// An output for several mazes whose trace lines do not stand among its answers.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the trace lines are not among the answers, so they may be of any of the mazes; print them to standard output, \
    or run the program on one maze"
)]
pub struct Unseparated;

/// The lines for maze `case` of an input of `cases` mazes are those before its answer.
pub fn of_case<'a>(
    output: &'a str,
    problem: &dyn Problem,
    case: usize,
    cases: usize,
) -> Result<Vec<&'a str>, Unseparated> {
    let mut blocks = vec![Vec::new()];
    for line in output.lines() {
        match (parse(line), blocks.last_mut()) {
            (Some(_), Some(lines)) => lines.push(line),
            _ => blocks.extend(answers_in(problem, line).iter().map(|_| Vec::new())),
        }
    }
    if cases == 1 || !problem.format().has_count {
        return Ok(blocks.concat());
    }
    // Standard error is often shown whole, before or after the answers.
    match Vec::from_iter((0..blocks.len()).filter(|&index| !blocks[index].is_empty()))[..] {
        [0] => Err(Unseparated),
        [.., last] if last >= cases => Err(Unseparated),
        _ => Ok(blocks.into_iter().nth(case).unwrap_or_default()),
    }
}

/// Nothing, if there is no trace line. Without a `base`, it is the one that puts more of them on open cells.
pub fn read(lines: &[&str], maze: &Maze, base: Option<u32>) -> Option<Traced> {
    let marks = Vec::from_iter(lines.iter().filter_map(|line| parse(line)).take(MOST_STEPS as usize + 1));
    let cell = |[row, col]: [i64; 2], base: u32| {
        let [row, col] = [row, col].map(|number| u32::try_from(number.saturating_sub(base.into())).unwrap_or(u32::MAX));
        Some(Cell::new(row, col)).filter(|&cell| maze.grid.contains(cell))
    };
    let first = marks.first()?.0;
    let merit = |&base: &u32| {
        let open = marks.iter().filter_map(|(at, _)| cell(*at, base)).filter(|&cell| maze.grid.is_open(cell));
        (open.count(), cell(first, base) == Some(maze.start))
    };
    let base = base.or_else(|| (0..=1).max_by_key(merit))?;
    let mut counts = vec![0; maze.grid.area()];
    let mut route = Vec::<Cell>::new();
    let mut steps = Vec::new();
    for &(at, text) in marks.iter().take(MOST_STEPS as usize) {
        let said = format!("@ {} {} {}", at[0], at[1], String::from_iter(text.chars().take(MOST_CHARACTERS)));
        let mut step = Step { read: said.trim_end().to_owned(), ..Step::default() };
        if let Some(cell) = cell(at, base) {
            let place = maze.grid.index(cell);
            counts[place] += 1;
            step.cells.push(place as u32);
            step.splice(TABLES, place, 1, [ListItem::Number(counts[place])]);
            // A trail is drawn for as long as each cell is beside the one before.
            let kept = if route.last().is_some_and(|last| last.distance(cell) <= 1) { route.len() } else { 0 };
            step.splice(ROUTE, kept, route.len() - kept, [ListItem::Number(place as u32)]);
            route.splice(kept.., [cell]);
        }
        steps.push(step);
    }
    let highest = counts.iter().max().map_or(0, |most| most.saturating_sub(1));
    let tables = vec![PaintedTable { name: "@".to_owned(), slots: 1, lowest: 1, highest, numbered: true }];
    let outside = steps.iter().filter(|step| step.cells.is_empty()).count();
    let recording = Recording { tables, steps, capped: marks.len() > MOST_STEPS as usize, ..Recording::default() };
    Some(Traced { recording, base, outside })
}
