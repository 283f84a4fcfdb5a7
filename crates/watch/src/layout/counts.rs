//! Which of a program's numbers count the moves or the turns to a cell.

use super::array_layout::{ArrayLayout, Count, Stream};
use super::mover::Mover;
use crate::visits::Visits;
use mazewalk_catalog::Mode;
use mazewalk_core::solve::{UNREACHED, move_map, turn_map};
use mazewalk_core::{Cell, Geometry, Maze};
use mazewalk_trace::log::{AccessKind, Log};
use std::collections::BTreeMap;

/// How closely a number must rise with the true count. A wrong program's is not exact.
const LEAST_CORRELATION: f64 = 0.7;

pub fn fewest_to_each(maze: &Maze, mode: Mode) -> Vec<u32> {
    (if mode.counts_turns() { turn_map } else { move_map })(&maze.grid, maze.start)
}

impl Stream {
    /// Every number that is stored for a cell, with its step.
    pub fn all(log: &Log, maze: &Maze, layout: &ArrayLayout, visits: &Visits) -> Vec<(Self, usize, Cell, i32)> {
        let mut stored = Vec::new();
        for (number, step) in log.steps().enumerate() {
            for (table, index, value, _) in step.touches().filter(|&(.., how)| how == AccessKind::Write) {
                let located = layout.locate(maze, table, index).zip(value);
                stored.extend(located.map(|((table, cell), value)| (Self::Table(table), number, cell, value)));
            }
        }
        for visit in &visits.all {
            let (Mover::Recursion { pair, .. } | Mover::List { pair, .. }) = &layout.movers[visit.mover] else {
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

pub fn find(log: &Log, maze: &Maze, mode: Mode, layout: &ArrayLayout, visits: &Visits) -> Vec<Count> {
    let truth = fewest_to_each(maze, mode);
    let mut lowest = BTreeMap::<Stream, BTreeMap<usize, i32>>::new();
    for (stream, _, cell, value) in Stream::all(log, maze, layout, visits) {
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
