//! Infers how a program moves from cell to cell.

use super::traversal::{CellPair, NextCell, Traversal, integers_of};
use crate::visits::Visits;
use mazewalk_catalog::Mode;
use mazewalk_core::{Cell, Maze};
use mazewalk_trace::log::{Log, LogStep, Name, TraceEvent};
use mazewalk_trace::scope::Scope;
use std::collections::{BTreeMap, HashSet};

/// A lower score could be chance.
const MIN_SCORE: i32 = 7;

/// Scores how much a sequence of cells looks like a search of the maze. Each wall adds `wall`.
fn score(cells: impl Iterator<Item = Option<Cell>>, maze: &Maze, wall: i32) -> i32 {
    let mut cells = cells.flatten().peekable();
    let begins_well = cells.peek().is_some_and(|first| [maze.start, maze.end].contains(first));
    let distinct: HashSet<_> = cells.collect();
    let is_joined = |at: &Cell| distinct.iter().any(|other| is_adjacent(*at, *other));
    let cell_score = |at: &Cell| match maze.grid.is_open(*at) {
        true => i32::from(is_joined(at)),
        false if maze.grid.contains(*at) => wall,
        false => -2,
    };
    distinct.iter().map(cell_score).sum::<i32>() + 4 * i32::from(begins_well)
}

fn is_adjacent(one: Cell, other: Cell) -> bool {
    u64::from(one.row.abs_diff(other.row)) + u64::from(one.col.abs_diff(other.col)) == 1
}

fn best_pair(rows: &[Vec<i32>], maze: &Maze) -> Option<CellPair<usize>> {
    let rows = &rows[..rows.len().min(400)];
    let best = |wall| {
        let scored = CellPair::all(rows.first()?.len())
            .map(|pair| (-score(rows.iter().map(|row| pair.in_values(row)), maze, wall), pair));
        scored.min().filter(|(score, _)| -score >= MIN_SCORE).map(|(_, pair)| pair)
    };
    // A buggy program may ignore the walls.
    best(-2).or_else(|| best(1).filter(|pair| pair.in_values(&rows[0]) == Some(maze.start)))
}

/// An entry added to a container, with the last entry taken and the front entry at that time.
struct Insertion {
    entry: Vec<i32>,
    taken: Vec<i32>,
    front: Vec<i32>,
}

#[derive(Default)]
struct ContainerHistory {
    entries: Vec<Vec<i32>>,
    taken: Vec<i32>,
    insertions: Vec<Insertion>,
}

pub fn find(log: &Log, maze: &Maze, mode: Mode) -> Vec<Traversal> {
    let mut scope = Scope::default();
    let mut lists = BTreeMap::<Name, ContainerHistory>::new();
    // Only calls that recurse further are certain to be on open cells.
    let mut callers = BTreeMap::<Name, BTreeMap<usize, Vec<i32>>>::new();
    let mut arguments = Vec::new();
    for step in log.steps() {
        scope.apply(&step);
        if let Some(call) = scope.entered() {
            arguments.resize(scope.calls.len() - 1, Vec::new());
            let caller = scope.calls.iter().zip(&arguments).rfind(|(outer, _)| outer.function == call.function);
            if let Some((outer, numbers)) = caller {
                callers.entry(call.function.clone()).or_default().insert(outer.number, Vec::clone(numbers));
            }
            arguments.push(call.integers());
        }
        for event in step.events {
            let TraceEvent::Splice { container, at, removed, added } = event else { continue };
            let list = &log.containers[*container as usize].name;
            let added = Vec::from_iter(added.iter().map(|entry| integers_of(entry)));
            let ContainerHistory { entries, taken, insertions } = lists.entry(list.clone()).or_default();
            let front = entries.first().cloned().unwrap_or_default();
            let from = entries.len().min(*at as usize);
            let last_removed =
                entries.splice(from..entries.len().min(from + *removed as usize), added.clone()).next_back();
            *taken = last_removed.filter(|_| added.is_empty()).unwrap_or(taken.clone());
            insertions.extend(added.iter().map(|entry| Insertion {
                entry: entry.clone(),
                taken: taken.clone(),
                front: front.clone(),
            }));
        }
    }
    let mut traversals = Vec::from_iter(callers.into_iter().filter_map(|(function, calls)| {
        Some(Traversal::Recursion { function, pair: best_pair(&Vec::from_iter(calls.into_values()), maze)? })
    }));
    for (list, ContainerHistory { insertions, .. }) in lists {
        let Some(pair) = best_pair(&Vec::from_iter(insertions.iter().map(|insertion| insertion.entry.clone())), maze)
        else {
            continue;
        };
        let in_line = |parent: fn(&Insertion) -> &Vec<i32>| {
            let cells = insertions
                .iter()
                .filter_map(|insertion| pair.in_values(&insertion.entry).zip(pair.in_values(parent(insertion))));
            cells.filter(|(one, other)| (one.row == other.row) != (one.col == other.col)).count()
        };
        let peeks = in_line(|insertion| &insertion.front) > in_line(|insertion| &insertion.taken);
        traversals.push(Traversal::Container { list, pair, peeks });
    }
    if mode == Mode::Follow {
        let walks = walks(log, maze, &traversals);
        traversals.extend(walks);
    }
    traversals
}

/// The values of a function's integer variables at each of its steps.
#[derive(Default)]
struct VariableHistory {
    names: Vec<Name>,
    rows: Vec<Vec<Option<i32>>>,
}

impl VariableHistory {
    fn add(&mut self, scope: &Scope) {
        for (name, _) in scope.integers() {
            if !self.names.contains(name) {
                self.names.push(name.clone());
            }
        }
        self.rows.push(self.names.iter().map(|name| scope.integer(name)).collect());
    }

    fn value(&self, row: usize, column: usize) -> Option<i32> {
        self.rows[row].get(column).copied().flatten()
    }

    /// Returns the pair of variables whose cells, one per recorded step, score highest.
    fn best(&self, score: impl Fn(&[Option<Cell>]) -> i32) -> Option<(i32, CellPair<Name>)> {
        let spread =
            |column| HashSet::<_>::from_iter((0..self.rows.len()).filter_map(|row| self.value(row, column))).len();
        let changing = Vec::from_iter((0..self.names.len()).filter(|&column| spread(column) > 1));
        let scored = CellPair::all(changing.len()).map(|pair| {
            let cells = (0..self.rows.len()).map(|row| pair.cell(|&index| self.value(row, changing[index])));
            (-score(&Vec::from_iter(cells)), pair)
        });
        let (score, CellPair { row, col, origin }) = scored.min()?;
        Some((
            -score,
            CellPair { row: self.names[changing[row]].clone(), col: self.names[changing[col]].clone(), origin },
        ))
    }
}

/// Finds pairs of variables that repeatedly move from an open cell to an adjacent one.
fn walks(log: &Log, maze: &Maze, traversals: &[Traversal]) -> Vec<Traversal> {
    let mut scope = Scope::default();
    let mut functions = BTreeMap::<Name, (VariableHistory, Vec<usize>)>::new();
    // Steps of a container search are skipped, because its entries pass through such variables too.
    let is_listed = |name: &Name| {
        traversals.iter().any(|traversal| matches!(traversal, Traversal::Container { list, .. } if list == name))
    };
    let searches = |step: &LogStep| {
        step.events.iter().any(|event| matches!(event, TraceEvent::Splice { container, .. } if is_listed(&log.containers[*container as usize].name)))
    };
    let steps = Vec::from_iter(log.steps().take(5000));
    let search = steps.iter().position(searches).zip(steps.iter().rposition(searches));
    for (number, step) in steps.iter().enumerate() {
        scope.apply(step);
        if search.is_some_and(|(first, last)| (first..=last).contains(&number)) {
            continue;
        }
        let (columns, calls) = functions.entry(scope.function().into()).or_default();
        columns.add(&scope);
        calls.push(scope.calls.last().map_or(0, |call| call.number));
    }
    let is_recursion = |name: &Name| {
        traversals
            .iter()
            .any(|traversal| matches!(traversal, Traversal::Recursion { function, .. } if function == name))
    };
    let walk = |(function, (columns, calls)): (Name, (VariableHistory, Vec<usize>))| {
        let score = |cells: &[Option<Cell>]| {
            let mut positions =
                Vec::from_iter(cells.iter().zip(&calls).filter_map(|(cell, call)| Some(((*cell)?, call))));
            positions.dedup();
            let moves = positions.windows(2).filter(|pair| pair[0].1 == pair[1].1);
            moves
                .map(|pair| if is_adjacent(pair[0].0, pair[1].0) && maze.grid.is_open(pair[1].0) { 1 } else { -3 })
                .sum()
        };
        let (_, pair) = columns.best(score).filter(|(score, _)| *score >= MIN_SCORE)?;
        Some(Traversal::Walk { function, pair })
    };
    functions.into_iter().filter(|(name, _)| !is_recursion(name)).filter_map(walk).collect()
}

/// Finds the variables that hold a cell just before it is visited.
pub fn next_cells(log: &Log, visits: &Visits) -> Vec<NextCell> {
    let mut scope = Scope::default();
    let mut functions = BTreeMap::<Name, (VariableHistory, Vec<Cell>)>::new();
    let mut insertions = visits.all.iter().filter(|visit| visit.parent.is_some()).take(400).peekable();
    for (number, step) in log.steps().enumerate() {
        while let Some(visit) = insertions.next_if(|visit| visit.created_at <= number) {
            let (columns, cells) = functions.entry(scope.function().into()).or_default();
            columns.add(&scope);
            cells.push(visit.cell);
        }
        scope.apply(&step);
    }
    let next_cell = |(function, (columns, wanted)): (Name, (VariableHistory, Vec<Cell>))| {
        let hits = |cells: &[Option<Cell>]| {
            cells.iter().zip(&wanted).filter(|(cell, wanted)| **cell == Some(**wanted)).count()
        };
        let (_, pair) =
            columns.best(|cells| hits(cells) as i32).filter(|(hits, _)| *hits as usize * 3 > wanted.len() * 2)?;
        Some(NextCell { function, pair })
    };
    functions.into_iter().filter_map(next_cell).collect()
}
