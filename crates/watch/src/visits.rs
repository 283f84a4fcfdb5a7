//! The cells that a run visits, each with the visit that led to it.

use crate::layout::{ArrayLayout, Traversal, integers_of};
use mazewalk_core::{Cell, Geometry, Maze};
use mazewalk_trace::log::{Log, LogStep, TraceEvent};
use mazewalk_trace::scope::Scope;

pub struct Visit {
    pub cell: Cell,
    pub parent: Option<usize>,
    /// The number of ancestors.
    pub depth: usize,
    pub traversal: usize,
    /// The step that made the call, added the entry or moved to the cell.
    pub created_at: usize,
    /// The call's arguments, or the entry's fields.
    pub numbers: Vec<i32>,
}

/// Where the search is at one step.
#[derive(Clone, Copy, Default)]
pub struct StepPosition {
    /// The visit that the step processes.
    pub current_visit: Option<usize>,
    /// The candidate next cell, according to the program's variables.
    pub next_cell: Option<Cell>,
    pub depth: usize,
}

#[derive(Default)]
pub struct Visits {
    pub all: Vec<Visit>,
    pub steps: Vec<StepPosition>,
}

struct VisitTracker<'a> {
    log: &'a Log,
    maze: &'a Maze,
    traversals: &'a [Traversal],
    visits: Visits,
    /// The position of a script's top level, then of each call on the stack.
    positions: Vec<StepPosition>,
    /// For each container traversal: its entries, and the entry being processed.
    lists: Vec<(Vec<Option<usize>>, Option<usize>)>,
}

impl Visits {
    pub fn of(log: &Log, maze: &Maze, layout: &ArrayLayout) -> Self {
        let traversals = &layout.traversals[..];
        let mut scope = Scope::default();
        let positions = vec![StepPosition::default()];
        let lists = vec![Default::default(); traversals.len()];
        let mut tracker = VisitTracker { log, maze, traversals, visits: Self::default(), positions, lists };
        for step in log.steps() {
            scope.apply(&step);
            tracker.positions.truncate(scope.kept + 1);
            // A call inherits its caller's position until it turns out to be a visit.
            let mut position = tracker.positions.last().copied().unwrap_or_default();
            tracker.positions.resize(scope.calls.len() + 1, position);
            for traversal in 0..traversals.len() {
                tracker.track(traversal, &step, &scope, &mut position);
            }
            if let Some(next_cell) = layout.next_cells.iter().find(|next_cell| *next_cell.function == *scope.function())
            {
                position.next_cell = next_cell.pair.in_scope(&scope);
            }
            position.depth = scope.calls.len();
            tracker.positions[position.depth] = position;
            tracker.visits.steps.push(position);
        }
        tracker.visits
    }

    /// Returns a visit and its ancestors, back to the root.
    pub fn ancestors(&self, last: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(last), |&visit| self.all[visit].parent)
    }
}

impl VisitTracker<'_> {
    fn track(&mut self, traversal: usize, step: &LogStep, scope: &Scope, position: &mut StepPosition) {
        match &self.traversals[traversal] {
            Traversal::Recursion { function, pair } => {
                let Some(numbers) =
                    scope.entered().filter(|call| call.function == *function).map(|call| call.integers())
                else {
                    return;
                };
                let visit = self.add(traversal, pair.in_values(&numbers), position.current_visit, numbers);
                position.current_visit = visit.or(position.current_visit);
                position.next_cell = None;
            }
            Traversal::Walk { function, pair } if **function == *scope.function() => {
                let before = position
                    .current_visit
                    .map(|current_visit| &self.visits.all[current_visit])
                    .filter(|visit| visit.traversal == traversal);
                let Some(cell) = pair.in_scope(scope).filter(|&cell| self.maze.grid.contains(cell)) else { return };
                if before.is_none_or(|visit| visit.cell != cell) {
                    let parent =
                        position.current_visit.filter(|_| before.is_some_and(|visit| visit.cell.distance(cell) == 1));
                    position.current_visit = self.add(traversal, Some(cell), parent, Vec::new());
                }
            }
            Traversal::Walk { .. } => {}
            Traversal::Container { list, pair, peeks } => {
                // A container destroyed by its function's return has not been popped.
                let returned = step.events.iter().rposition(|event| matches!(event, TraceEvent::Return));
                for (index, event) in step.events.iter().enumerate() {
                    let TraceEvent::Splice { container, at, removed, added } = event else { continue };
                    if self.log.containers[*container as usize].name != *list {
                        continue;
                    }
                    let parent = self.lists[traversal].1;
                    let added_visits = Vec::from_iter(
                        added
                            .iter()
                            .map(|entry| integers_of(entry))
                            .map(|entry| self.add(traversal, pair.in_values(&entry), parent, entry)),
                    );
                    let (entries, current) = &mut self.lists[traversal];
                    let from = entries.len().min(*at as usize);
                    let last_removed =
                        entries.splice(from..entries.len().min(from + *removed as usize), added_visits).next_back();
                    match last_removed {
                        _ if Some(index) < returned => *current = None,
                        _ if *peeks => *current = entries.first().copied().flatten(),
                        Some(taken) if added.is_empty() && *removed == 1 => *current = taken,
                        // Removing several entries means that the search has ended or restarted.
                        Some(_) if *removed > 1 => *current = None,
                        _ => {}
                    }
                    position.current_visit = if Some(index) < returned { position.current_visit } else { *current };
                }
            }
        }
    }

    /// Adds a visit. `parent` is kept only if it is in the same row or column.
    fn add(&mut self, traversal: usize, cell: Option<Cell>, parent: Option<usize>, numbers: Vec<i32>) -> Option<usize> {
        let cell = cell.filter(|&cell| self.maze.grid.contains(cell))?;
        let Visits { all, steps } = &mut self.visits;
        let leads = |&parent: &usize| {
            all[parent].traversal == traversal && (all[parent].cell.row == cell.row || all[parent].cell.col == cell.col)
        };
        let parent = parent.filter(leads);
        let depth = parent.map_or(0, |parent| all[parent].depth + 1);
        all.push(Visit { cell, parent, depth, traversal, created_at: steps.len(), numbers });
        Some(all.len() - 1)
    }
}
