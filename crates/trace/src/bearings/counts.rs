//! Which of a program's numbers count the moves or the turns to a cell.

use super::{Bearings, Mover};
use crate::log::{How, Log};
use crate::visits::Visits;
use mazewalk_catalog::Mode;
use mazewalk_core::solve::{UNREACHED, move_map, turn_map};
use mazewalk_core::{Cell, Geometry, Maze};
use std::collections::BTreeMap;

/// How closely a number must rise with the true count. A wrong program's is not exact.
const LEAST_CORRELATION: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stream {
    /// What is written to a table.
    Table(usize),
    /// One of the numbers in a mover's calls or entries.
    Field { mover: usize, place: usize },
}

#[derive(Debug)]
pub struct Count {
    pub stream: Stream,
    /// What the program adds to the true count, as it may begin at 1 or -1.
    pub offset: i64,
}

pub fn fewest_to_each(maze: &Maze, mode: Mode) -> Vec<u32> {
    (if mode.counts_turns() { turn_map } else { move_map })(&maze.grid, maze.start)
}

impl Stream {
    /// Every number that is stored for a cell, with its step.
    pub fn all(log: &Log, maze: &Maze, bearings: &Bearings, visits: &Visits) -> Vec<(Self, usize, Cell, i32)> {
        let mut stored = Vec::new();
        for (number, step) in log.steps().enumerate() {
            for (table, index, value, _) in step.touches().filter(|&(.., how)| how == How::Write) {
                let located = bearings.locate(maze, table, index).zip(value);
                stored.extend(located.map(|((table, cell), value)| (Self::Table(table), number, cell, value)));
            }
        }
        for visit in &visits.all {
            let (Mover::Recursion { pair, .. } | Mover::List { pair, .. }) = &bearings.movers[visit.mover] else {
                continue;
            };
            let others = visit.numbers.iter().enumerate().filter(|(place, _)| ![pair.row, pair.col].contains(place));
            stored.extend(
                others
                    .map(|(place, &value)| (Self::Field { mover: visit.mover, place }, visit.born, visit.cell, value)),
            );
        }
        stored
    }
}

fn correlation(points: &[[f64; 2]]) -> f64 {
    let [across, up] = [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64);
    let sum = |term: fn(f64, f64) -> f64| points.iter().map(|[x, y]| term(x - across, y - up)).sum::<f64>();
    sum(|x, y| x * y) / (sum(|x, _| x * x) * sum(|_, y| y * y)).sqrt()
}

pub fn find(log: &Log, maze: &Maze, mode: Mode, bearings: &Bearings, visits: &Visits) -> Vec<Count> {
    let (truth, mut lowest) = (fewest_to_each(maze, mode), BTreeMap::<Stream, BTreeMap<usize, i32>>::new());
    for (stream, _, cell, value) in Stream::all(log, maze, bearings, visits) {
        if cell != maze.start && maze.grid.is_open(cell) && truth[maze.grid.index(cell)] != UNREACHED {
            let known = lowest.entry(stream).or_default().entry(maze.grid.index(cell)).or_insert(value);
            *known = value.min(*known);
        }
    }
    let beside =
        Vec::from_iter(maze.grid.cells().filter(|at| at.distance(maze.start) == 1).map(|at| maze.grid.index(at)));
    let count = |(stream, values): (Stream, BTreeMap<usize, i32>)| {
        let points = Vec::from_iter(values.iter().map(|(&at, &value)| [f64::from(truth[at]), f64::from(value)]));
        let (first, &value) =
            beside.iter().filter_map(|at| values.get_key_value(at)).min_by_key(|(_, value)| **value)?;
        let rises = points.len() > 5
            && correlation(&points) >= LEAST_CORRELATION
            && values.values().all(|&other| other >= value);
        rises.then_some(Count { stream, offset: i64::from(value) - i64::from(truth[*first]) })
    };
    lowest.into_iter().filter_map(count).collect()
}
