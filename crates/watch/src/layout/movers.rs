//! Finding what carries a program from cell to cell.

use super::mover::{Mover, NextCell, Pair};
use crate::visits::Visits;
use mazewalk_catalog::Mode;
use mazewalk_core::{Cell, Maze};
use mazewalk_trace::log::{Log, LogStep, Name, TraceEvent};
use mazewalk_trace::scope::Scope;
use std::collections::{BTreeMap, HashSet};

/// Less than this could be chance.
const LEAST_MERIT: i32 = 7;

/// A wall counts for `wall`.
fn merit(cells: impl Iterator<Item = Option<Cell>>, maze: &Maze, wall: i32) -> i32 {
    let mut cells = cells.flatten().peekable();
    let begins_well = cells.peek().is_some_and(|first| [maze.start, maze.end].contains(first));
    let distinct: HashSet<_> = cells.collect();
    let is_joined = |at: &Cell| distinct.iter().any(|other| is_beside(*at, *other));
    let worth = |at: &Cell| match maze.grid.is_open(*at) {
        true => i32::from(is_joined(at)),
        false if maze.grid.contains(*at) => wall,
        false => -2,
    };
    distinct.iter().map(worth).sum::<i32>() + 4 * i32::from(begins_well)
}

fn is_beside(one: Cell, other: Cell) -> bool {
    u64::from(one.row.abs_diff(other.row)) + u64::from(one.col.abs_diff(other.col)) == 1
}

fn best_pair(rows: &[Vec<i32>], maze: &Maze) -> Option<Pair<usize>> {
    let rows = &rows[..rows.len().min(400)];
    let best = |wall| {
        let merited = Pair::all(rows.first()?.len())
            .map(|pair| (-merit(rows.iter().map(|row| pair.among(row)), maze, wall), pair));
        merited.min().filter(|(merit, _)| -merit >= LEAST_MERIT).map(|(_, pair)| pair)
    };
    // A wrong program may take no notice of the walls.
    best(-2).or_else(|| best(1).filter(|pair| pair.among(&rows[0]) == Some(maze.start)))
}

/// What a list held as an entry was added.
struct Birth {
    entry: Vec<i32>,
    taken: Vec<i32>,
    front: Vec<i32>,
}

#[derive(Default)]
struct Listed {
    entries: Vec<Vec<i32>>,
    taken: Vec<i32>,
    births: Vec<Birth>,
}

pub fn find(log: &Log, maze: &Maze, mode: Mode) -> Vec<Mover> {
    let mut scope = Scope::default();
    let mut lists = BTreeMap::<Name, Listed>::new();
    // Only the calls that call on are sure to stand on open cells.
    let mut callers = BTreeMap::<Name, BTreeMap<usize, Vec<i32>>>::new();
    let mut arguments = Vec::new();
    for step in log.steps() {
        scope.take(&step);
        if let Some(call) = scope.entered() {
            arguments.resize(scope.calls.len() - 1, Vec::new());
            let caller = scope.calls.iter().zip(&arguments).rfind(|(outer, _)| outer.function == call.function);
            if let Some((outer, numbers)) = caller {
                callers.entry(call.function.clone()).or_default().insert(outer.number, Vec::clone(numbers));
            }
            arguments.push(call.wholes());
        }
        for event in step.events {
            let TraceEvent::Splice { list, at, removed, added } = event else { continue };
            let Listed { entries, taken, births } = lists.entry(list.clone()).or_default();
            let front = entries.first().cloned().unwrap_or_default();
            let from = entries.len().min(*at as usize);
            let gone = entries.splice(from..entries.len().min(from + *removed as usize), added.clone()).next_back();
            *taken = gone.filter(|_| added.is_empty()).unwrap_or(taken.clone());
            births.extend(added.iter().map(|entry| Birth {
                entry: entry.clone(),
                taken: taken.clone(),
                front: front.clone(),
            }));
        }
    }
    let mut movers = Vec::from_iter(callers.into_iter().filter_map(|(function, calls)| {
        Some(Mover::Recursion { function, pair: best_pair(&Vec::from_iter(calls.into_values()), maze)? })
    }));
    for (list, Listed { births, .. }) in lists {
        let Some(pair) = best_pair(&Vec::from_iter(births.iter().map(|birth| birth.entry.clone())), maze) else {
            continue;
        };
        let in_line = |parent: fn(&Birth) -> &Vec<i32>| {
            let cells = births.iter().filter_map(|birth| pair.among(&birth.entry).zip(pair.among(parent(birth))));
            cells.filter(|(one, other)| (one.row == other.row) != (one.col == other.col)).count()
        };
        let peeks = in_line(|birth| &birth.front) > in_line(|birth| &birth.taken);
        movers.push(Mover::List { list, pair, peeks });
    }
    if mode == Mode::Follow {
        let walks = walks(log, maze, &movers);
        movers.extend(walks);
    }
    movers
}

/// A function's whole numbers at each of its steps.
#[derive(Default)]
struct Columns {
    names: Vec<Name>,
    rows: Vec<Vec<Option<i32>>>,
}

impl Columns {
    fn add(&mut self, scope: &Scope) {
        for (name, _) in scope.wholes() {
            if !self.names.contains(name) {
                self.names.push(name.clone());
            }
        }
        self.rows.push(self.names.iter().map(|name| scope.whole(name)).collect());
    }

    fn value(&self, row: usize, column: usize) -> Option<i32> {
        self.rows[row].get(column).copied().flatten()
    }

    /// The two variables for which the cells, a row at a time, have the most merit.
    fn best(&self, merit: impl Fn(&[Option<Cell>]) -> i32) -> Option<(i32, Pair<Name>)> {
        let spread =
            |column| HashSet::<_>::from_iter((0..self.rows.len()).filter_map(|row| self.value(row, column))).len();
        let changing = Vec::from_iter((0..self.names.len()).filter(|&column| spread(column) > 1));
        let merited = Pair::all(changing.len()).map(|pair| {
            let cells = (0..self.rows.len()).map(|row| pair.cell(|&place| self.value(row, changing[place])));
            (-merit(&Vec::from_iter(cells)), pair)
        });
        let (merit, Pair { row, col, origin }) = merited.min()?;
        Some((-merit, Pair { row: self.names[changing[row]].clone(), col: self.names[changing[col]].clone(), origin }))
    }
}

/// Two variables that go from an open cell to one beside it, again and again.
fn walks(log: &Log, maze: &Maze, movers: &[Mover]) -> Vec<Mover> {
    let mut scope = Scope::default();
    let mut functions = BTreeMap::<Name, (Columns, Vec<usize>)>::new();
    // While a list is searched, its entries pass through such variables too.
    let is_listed = |name: &Name| movers.iter().any(|mover| matches!(mover, Mover::List { list, .. } if list == name));
    let searches = |step: &LogStep| {
        step.events.iter().any(|event| matches!(event, TraceEvent::Splice { list, .. } if is_listed(list)))
    };
    let steps = Vec::from_iter(log.steps().take(5000));
    let search = steps.iter().position(searches).zip(steps.iter().rposition(searches));
    for (number, step) in steps.iter().enumerate() {
        scope.take(step);
        if search.is_some_and(|(first, last)| (first..=last).contains(&number)) {
            continue;
        }
        let (columns, calls) = functions.entry(scope.function().into()).or_default();
        columns.add(&scope);
        calls.push(scope.calls.last().map_or(0, |call| call.number));
    }
    let is_recursion =
        |name: &Name| movers.iter().any(|mover| matches!(mover, Mover::Recursion { function, .. } if function == name));
    let walk = |(function, (columns, calls)): (Name, (Columns, Vec<usize>))| {
        let merit = |cells: &[Option<Cell>]| {
            let mut places = Vec::from_iter(cells.iter().zip(&calls).filter_map(|(cell, call)| Some(((*cell)?, call))));
            places.dedup();
            let moves = places.windows(2).filter(|pair| pair[0].1 == pair[1].1);
            moves.map(|pair| if is_beside(pair[0].0, pair[1].0) && maze.grid.is_open(pair[1].0) { 1 } else { -3 }).sum()
        };
        let (_, pair) = columns.best(merit).filter(|(merit, _)| *merit >= LEAST_MERIT)?;
        Some(Mover::Walk { function, pair })
    };
    functions.into_iter().filter(|(name, _)| !is_recursion(name)).filter_map(walk).collect()
}

/// Just before a cell is come to, it is in these.
pub fn aims(log: &Log, visits: &Visits) -> Vec<NextCell> {
    let mut scope = Scope::default();
    let mut functions = BTreeMap::<Name, (Columns, Vec<Cell>)>::new();
    let mut births = visits.all.iter().filter(|visit| visit.parent.is_some()).take(400).peekable();
    for (number, step) in log.steps().enumerate() {
        while let Some(visit) = births.next_if(|visit| visit.born <= number) {
            let (columns, cells) = functions.entry(scope.function().into()).or_default();
            columns.add(&scope);
            cells.push(visit.cell);
        }
        scope.take(&step);
    }
    let aim = |(function, (columns, wanted)): (Name, (Columns, Vec<Cell>))| {
        let hits = |cells: &[Option<Cell>]| {
            cells.iter().zip(&wanted).filter(|(cell, wanted)| **cell == Some(**wanted)).count()
        };
        let (_, pair) =
            columns.best(|cells| hits(cells) as i32).filter(|(hits, _)| *hits as usize * 3 > wanted.len() * 2)?;
        Some(NextCell { function, pair })
    };
    functions.into_iter().filter_map(aim).collect()
}
