//! Reads trace lines, which let a program in any language be watched: `@ ROW COL`, then any text.

use mazewalk_catalog::problems::{Problem, parse_answers};
use mazewalk_catalog::recording::{ListItem, MazeRun, PaintedTable, ROUTE, RecordedStep, TABLES};
use mazewalk_core::{Cell, Geometry, Maze};
use mazewalk_trace::MAX_STEPS;

/// Limits the free text of a trace line.
const MAX_CHARACTERS: usize = 200;

pub struct ParsedTrace {
    /// A recording whose table counts the visits to each cell. Each step's `read` is its trace line.
    pub recording: MazeRun,
    /// The number of the first row and column in the trace lines.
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

/// The error for a multi-maze output whose trace lines are not interleaved with its answers.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the trace lines are not among the answers, so they may be of any of the mazes; print them to standard output, \
    or run the program on one maze"
)]
pub struct Unseparated;

/// Returns the trace lines for maze `case` of `cases`: the ones just before that maze's answer.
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
            _ => blocks.extend(parse_answers(problem, line).iter().map(|_| Vec::new())),
        }
    }
    if cases == 1 || !problem.format().has_count {
        return Ok(blocks.concat());
    }
    // Standard error is often shown in one block, before or after the answers.
    match Vec::from_iter((0..blocks.len()).filter(|&index| !blocks[index].is_empty()))[..] {
        [0] => Err(Unseparated),
        [.., last] if last >= cases => Err(Unseparated),
        _ => Ok(blocks.into_iter().nth(case).unwrap_or_default()),
    }
}

/// Returns `None` if there is no trace line. The default `base` is the one that puts more lines on open cells.
pub fn read(lines: &[&str], maze: &Maze, base: Option<u32>) -> Option<ParsedTrace> {
    let marks = Vec::from_iter(lines.iter().filter_map(|line| parse(line)).take(MAX_STEPS as usize + 1));
    let cell = |[row, col]: [i64; 2], base: u32| {
        let [row, col] = [row, col].map(|number| u32::try_from(number.saturating_sub(base.into())).unwrap_or(u32::MAX));
        Some(Cell::new(row, col)).filter(|&cell| maze.grid.contains(cell))
    };
    let first = marks.first()?.0;
    let score = |&base: &u32| {
        let open = marks.iter().filter_map(|(at, _)| cell(*at, base)).filter(|&cell| maze.grid.is_open(cell));
        (open.count(), cell(first, base) == Some(maze.start))
    };
    let base = base.or_else(|| (0..=1).max_by_key(score))?;
    let mut counts = vec![0; maze.grid.area()];
    let mut route = Vec::<Cell>::new();
    let mut steps = Vec::new();
    for &(at, text) in marks.iter().take(MAX_STEPS as usize) {
        let label = format!("@ {} {} {}", at[0], at[1], String::from_iter(text.chars().take(MAX_CHARACTERS)));
        let mut step = RecordedStep { read: label.trim_end().to_owned(), ..RecordedStep::default() };
        if let Some(cell) = cell(at, base) {
            let index = maze.grid.index(cell);
            counts[index] += 1;
            step.cells.push(index as u32);
            step.splice(TABLES, index, 1, [ListItem::Number(counts[index])]);
            // The trail continues as long as each cell is adjacent to the previous one.
            let kept = if route.last().is_some_and(|last| last.distance(cell) <= 1) { route.len() } else { 0 };
            step.splice(ROUTE, kept, route.len() - kept, [ListItem::Number(index as u32)]);
            route.splice(kept.., [cell]);
        }
        steps.push(step);
    }
    let highest = counts.iter().max().map_or(0, |max| max.saturating_sub(1));
    let tables = vec![PaintedTable { name: "@".to_owned(), slots: 1, lowest: 1, highest, numbered: true }];
    let outside = steps.iter().filter(|step| step.cells.is_empty()).count();
    let recording = MazeRun { tables, steps, capped: marks.len() > MAX_STEPS as usize, ..MazeRun::default() };
    Some(ParsedTrace { recording, base, outside })
}
