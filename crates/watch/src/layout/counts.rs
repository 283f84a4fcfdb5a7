//! Infers which of a program's values count the moves or turns to a cell.

use super::array_layout::{ArrayLayout, CountSource, ValueSource};
use super::traversal::Traversal;
use crate::visits::Visits;
use mazewalk_catalog::Mode;
use mazewalk_core::solve::{UNREACHED, move_map, turn_map};
use mazewalk_core::{Cell, Geometry, Maze};
use mazewalk_trace::log::{Log, Value};
use std::collections::BTreeMap;

/// The correlation with the true count that a value needs. It is below 1 because a buggy program's counts are inexact.
const MIN_CORRELATION: f64 = 0.7;

pub fn optimal_counts(maze: &Maze, mode: Mode) -> Vec<u32> {
    (if mode.counts_turns() { turn_map } else { move_map })(&maze.grid, maze.start)
}

impl ValueSource {
    /// Returns every value stored for a cell: its source, step, cell and value.
    pub fn all(log: &Log, maze: &Maze, layout: &ArrayLayout, visits: &Visits) -> Vec<(Self, usize, Cell, i32)> {
        let mut stored = Vec::new();
        for (number, step) in log.steps().enumerate() {
            for touch in step.touches() {
                let cell = layout.locate(log, touch).filter(|&(_, cell)| maze.grid.contains(cell));
                let located = cell.zip(touch.value.as_ref().map(Value::code));
                stored.extend(located.map(|((table, cell), value)| (Self::Table(table), number, cell, value)));
            }
        }
        for visit in &visits.all {
            let (Traversal::Recursion { pair, .. } | Traversal::Container { pair, .. }) =
                &layout.traversals[visit.traversal]
            else {
                continue;
            };
            let others =
                visit.numbers.iter().enumerate().filter(|(position, _)| ![pair.row, pair.col].contains(position));
            stored.extend(others.map(|(position, &value)| {
                (Self::Field { traversal: visit.traversal, position }, visit.created_at, visit.cell, value)
            }));
        }
        stored
    }
}

fn correlation(points: &[[f64; 2]]) -> f64 {
    let [mean_x, mean_y] = [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64);
    let sum = |term: fn(f64, f64) -> f64| points.iter().map(|[x, y]| term(x - mean_x, y - mean_y)).sum::<f64>();
    sum(|x, y| x * y) / (sum(|x, _| x * x) * sum(|_, y| y * y)).sqrt()
}

pub fn find(log: &Log, maze: &Maze, mode: Mode, layout: &ArrayLayout, visits: &Visits) -> Vec<CountSource> {
    let optimal = optimal_counts(maze, mode);
    let mut lowest = BTreeMap::<ValueSource, BTreeMap<usize, i32>>::new();
    for (value_source, _, cell, value) in ValueSource::all(log, maze, layout, visits) {
        if cell != maze.start && maze.grid.is_open(cell) && optimal[maze.grid.index(cell)] != UNREACHED {
            let known = lowest.entry(value_source).or_default().entry(maze.grid.index(cell)).or_insert(value);
            *known = value.min(*known);
        }
    }
    let neighbours =
        Vec::from_iter(maze.grid.cells().filter(|at| at.distance(maze.start) == 1).map(|at| maze.grid.index(at)));
    let count = |(value_source, values): (ValueSource, BTreeMap<usize, i32>)| {
        let points = Vec::from_iter(values.iter().map(|(&at, &value)| [f64::from(optimal[at]), f64::from(value)]));
        let (first, &value) =
            neighbours.iter().filter_map(|at| values.get_key_value(at)).min_by_key(|(_, value)| **value)?;
        let rises =
            points.len() > 5 && correlation(&points) >= MIN_CORRELATION && values.values().all(|&other| other >= value);
        rises.then_some(CountSource { value_source, offset: i64::from(value) - i64::from(optimal[*first]) })
    };
    lowest.into_iter().filter_map(count).collect()
}
