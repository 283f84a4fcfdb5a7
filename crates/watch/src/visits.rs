//! The cells that a run comes to, each with the one from which it came.

use crate::layout::{ArrayLayout, Mover};
use mazewalk_core::{Cell, Geometry, Maze};
use mazewalk_trace::log::{Log, LogStep, TraceEvent};
use mazewalk_trace::scope::Scope;

pub struct Visit {
    pub cell: Cell,
    pub parent: Option<usize>,
    /// How many visits lead to it.
    pub depth: usize,
    pub mover: usize,
    /// The step that called it, added it or moved to it.
    pub born: usize,
    /// Its arguments, or its entry.
    pub numbers: Vec<i32>,
}

/// Where a step stands.
#[derive(Clone, Copy, Default)]
pub struct StepPosition {
    /// The visit that it works on.
    pub owner: Option<usize>,
    /// The cell that the program's variables say it may go to.
    pub aim: Option<Cell>,
    pub depth: usize,
}

#[derive(Default)]
pub struct Visits {
    pub all: Vec<Visit>,
    pub steps: Vec<StepPosition>,
}

struct Follower<'a> {
    maze: &'a Maze,
    movers: &'a [Mover],
    visits: Visits,
    /// For each call, and before them for the top level of a script.
    standings: Vec<StepPosition>,
    /// For each mover that is a list: its entries, and the one that is worked on.
    lists: Vec<(Vec<Option<usize>>, Option<usize>)>,
}

impl Visits {
    pub fn of(log: &Log, maze: &Maze, layout: &ArrayLayout) -> Self {
        let movers = &layout.movers[..];
        let mut scope = Scope::default();
        let standings = vec![StepPosition::default()];
        let lists = vec![Default::default(); movers.len()];
        let mut follower = Follower { maze, movers, visits: Self::default(), standings, lists };
        for step in log.steps() {
            scope.take(&step);
            follower.standings.truncate(scope.kept + 1);
            // A call stands where its caller does, until it turns out to be a visit.
            let mut standing = follower.standings.last().copied().unwrap_or_default();
            follower.standings.resize(scope.calls.len() + 1, standing);
            for mover in 0..movers.len() {
                follower.follow(mover, &step, &scope, &mut standing);
            }
            if let Some(aim) = layout.aims.iter().find(|aim| *aim.function == *scope.function()) {
                standing.aim = aim.pair.within(&scope);
            }
            standing.depth = scope.calls.len();
            follower.standings[standing.depth] = standing;
            follower.visits.steps.push(standing);
        }
        follower.visits
    }

    /// A visit, and those that lead to it, back to the first.
    pub fn lineage(&self, last: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(last), |&visit| self.all[visit].parent)
    }
}

impl Follower<'_> {
    fn follow(&mut self, mover: usize, step: &LogStep, scope: &Scope, standing: &mut StepPosition) {
        match &self.movers[mover] {
            Mover::Recursion { function, pair } => {
                let Some(numbers) = scope.entered().filter(|call| call.function == *function).map(|call| call.wholes())
                else {
                    return;
                };
                let visit = self.add(mover, pair.among(&numbers), standing.owner, numbers);
                standing.owner = visit.or(standing.owner);
                standing.aim = None;
            }
            Mover::Walk { function, pair } if **function == *scope.function() => {
                let before = standing.owner.map(|owner| &self.visits.all[owner]).filter(|visit| visit.mover == mover);
                let Some(cell) = pair.within(scope).filter(|&cell| self.maze.grid.contains(cell)) else { return };
                if before.is_none_or(|visit| visit.cell != cell) {
                    let parent = standing.owner.filter(|_| before.is_some_and(|visit| visit.cell.distance(cell) == 1));
                    standing.owner = self.add(mover, Some(cell), parent, Vec::new());
                }
            }
            Mover::Walk { .. } => {}
            Mover::List { list, pair, peeks } => {
                // A list that ends with its function is not taken from.
                let returned = step.events.iter().rposition(|event| matches!(event, TraceEvent::Return));
                for (place, event) in step.events.iter().enumerate() {
                    let TraceEvent::Splice { list: spliced, at, removed, added } = event else { continue };
                    if spliced != list {
                        continue;
                    }
                    let parent = self.lists[mover].1;
                    let born = Vec::from_iter(
                        added.iter().map(|entry| self.add(mover, pair.among(entry), parent, entry.clone())),
                    );
                    let (entries, current) = &mut self.lists[mover];
                    let from = entries.len().min(*at as usize);
                    let gone = entries.splice(from..entries.len().min(from + *removed as usize), born).next_back();
                    match gone {
                        _ if Some(place) < returned => *current = None,
                        _ if *peeks => *current = entries.first().copied().flatten(),
                        Some(taken) if added.is_empty() && *removed == 1 => *current = taken,
                        // The search is over, or begins again.
                        Some(_) if *removed > 1 => *current = None,
                        _ => {}
                    }
                    standing.owner = if Some(place) < returned { standing.owner } else { *current };
                }
            }
        }
    }

    /// Only a cell in line with another can have been come to from it.
    fn add(&mut self, mover: usize, cell: Option<Cell>, parent: Option<usize>, numbers: Vec<i32>) -> Option<usize> {
        let cell = cell.filter(|&cell| self.maze.grid.contains(cell))?;
        let Visits { all, steps } = &mut self.visits;
        let leads = |&parent: &usize| {
            all[parent].mover == mover && (all[parent].cell.row == cell.row || all[parent].cell.col == cell.col)
        };
        let parent = parent.filter(leads);
        let depth = parent.map_or(0, |parent| all[parent].depth + 1);
        all.push(Visit { cell, parent, depth, mover, born: steps.len(), numbers });
        Some(all.len() - 1)
    }
}
