//! Finds where a search claims an impossibly good result, or stores a count that is not optimal.

use super::{Divergence, DivergenceKind, DivergenceSearch};
use crate::layout::{ValueSource, optimal_counts};
use mazewalk_catalog::Mode;
use mazewalk_core::Cell;
use mazewalk_core::solve::UNREACHED;
use mazewalk_trace::log::Touch;
use mazewalk_trace::scope::Scope;

/// How many steps to look back for the computation of a stored value.
const MAX_STEPS_BACK: usize = 40;

impl DivergenceSearch<'_> {
    pub(super) fn impossible(&self, mode: Mode) -> Option<Divergence> {
        let seen = [self.wrong_start(), self.wall(), self.too_low(mode)];
        seen.into_iter()
            .flatten()
            .min_by_key(|divergence| divergence.step)
            .or_else(|| self.over_limit().filter(|_| mode == Mode::Turns))
    }

    fn wall(&self) -> Option<Divergence> {
        let parents = self.visits.all.iter().filter_map(|visit| Some(&self.visits.all[visit.parent?]));
        let first = parents.filter(|visit| !self.maze.grid.is_open(visit.cell)).min_by_key(|visit| visit.created_at)?;
        let before = first.parent.map(|parent| self.steps_of(parent).take_while(|&step| step < first.created_at));
        let test = before.and_then(|steps| self.last_test_of(steps, first.cell));
        Some(self.at(test.unwrap_or(first.created_at), DivergenceKind::Wall { at: first.cell }))
    }

    /// Returns each count stored for a cell: its source, step, cell, value and optimal value.
    fn counts(&self, mode: Mode) -> impl Iterator<Item = (ValueSource, usize, Cell, i32, i32)> {
        let maze = self.maze;
        let optimal = optimal_counts(self.maze, mode);
        ValueSource::all(self.log, maze, self.layout, self.visits).into_iter().filter_map(
            move |(value_source, step, at, value)| {
                let count = self.layout.counts.iter().find(|count| count.value_source == value_source)?;
                let fewest =
                    Some(optimal[maze.grid.index(at)]).filter(|&fewest| fewest != UNREACHED && at != maze.start)?;
                Some((value_source, step, at, value, i32::try_from(i64::from(fewest) + count.offset).ok()?))
            },
        )
    }

    /// Returns the count that a table holds for a cell, if a step reads it and it stands for this many turns.
    pub(super) fn equal_count(&self, step: usize, cell: Cell, turns: u32) -> Option<i32> {
        let is_count = |touch: &&Touch| self.log.arrays[touch.array as usize].rank == 2;
        let read = self.steps[step].touches().filter(is_count).filter_map(|touch| self.layout.locate(self.log, touch));
        let stored = ValueSource::all(self.log, self.maze, self.layout, self.visits);
        read.filter(|&(_, at)| at == cell).find_map(|(table, _)| {
            let source = ValueSource::Table(table);
            // The mistake may have spoilt the counts by which a table is recognised. A table of flags has only one value.
            let mut values = stored.iter().filter(|own| own.0 == source).map(|own| own.3);
            let is_varied = values.next().is_some_and(|first| values.any(|value| value != first));
            let count = self.layout.counts.iter().find(|count| count.value_source == source);
            let offset = count.map(|count| count.offset).or(is_varied.then_some(0))?;
            let &(.., value) = stored.iter().rfind(|own| (own.0, own.2) == (source, cell) && own.1 < step)?;
            (i64::from(value) == i64::from(turns) + offset).then_some(value)
        })
    }

    fn too_low(&self, mode: Mode) -> Option<Divergence> {
        let low = self.counts(mode).filter(|(.., value, least)| value < least);
        let (_, step, at, value, least) = low.min_by_key(|&(_, step, ..)| step)?;
        Some(self.at(self.computing_step(step, value), DivergenceKind::Impossible { at, value, least }))
    }

    /// Finds the first cell of a shortest route whose stored move count is too high. Used when the search's own route
    /// is unknown.
    pub(super) fn too_high(&self, mode: Mode, route: &[Cell]) -> Option<Divergence> {
        let stored = Vec::from_iter(
            self.counts(mode)
                .filter(|(value_source, ..)| !mode.counts_turns() && matches!(value_source, ValueSource::Table(_))),
        );
        let kept = route
            .iter()
            .filter_map(|&cell| stored.iter().filter(|(_, _, at, ..)| *at == cell).min_by_key(|(.., value, _)| value));
        let &(_, step, at, value, least) = kept.into_iter().find(|(.., value, least)| value > least)?;
        Some(self.at(self.computing_step(step, value), DivergenceKind::TooHigh { at, value, least }))
    }

    /// Returns the step that computed a stored value: `stored` itself, or the assignment to the variable that it
    /// copies.
    fn computing_step(&self, stored: usize, value: i32) -> usize {
        let depth = |step: usize| self.visits.steps[step].depth;
        // A call's first step is inside the callee, so the arguments were computed one step earlier.
        let stored = if stored > 0 && depth(stored) > depth(stored - 1) { stored - 1 } else { stored };
        let mut scope = Scope::default();
        let line = self.steps[stored].line;
        self.steps[..=stored].iter().for_each(|step| scope.apply(step));
        let is_next_cell = |name: &str| {
            self.layout.next_cells.iter().any(|next_cell| *next_cell.pair.row == *name || *next_cell.pair.col == *name)
        };
        let copied = Vec::from_iter(scope.integers().filter(|&(name, candidate)| {
            candidate == value && self.source.mentions_outside_subscript(line, name) && !is_next_cell(name)
        }));
        let current_visit = self.visits.steps[stored].current_visit;
        let earlier = (0..=stored)
            .rev()
            .take(MAX_STEPS_BACK)
            .take_while(|&step| self.visits.steps[step].current_visit == current_visit);
        let gives = |&step: &usize| {
            let line = self.steps[step].line;
            depth(step) == depth(stored)
                && !self.source.has_word(line, &["for"])
                && copied.iter().any(|(name, _)| self.source.assigns(line, name))
        };
        earlier.into_iter().find(gives).unwrap_or(stored)
    }

    /// Finds where the program's route to the end first exceeds k turns.
    fn over_limit(&self) -> Option<Divergence> {
        let all = &self.visits.all;
        let cost = self.route_costs();
        let last = (0..all.len()).rfind(|&visit| all[visit].cell == self.maze.end && cost[visit].is_some())?;
        let over = self.visits.ancestors(last).filter_map(|visit| Some((visit, cost[visit]?.turns)));
        let (visit, turns) = over.filter(|&(_, turns)| turns > self.maze.turn_limit()).last()?;
        let tests_k = |&step: &usize| self.source.has_word(self.steps[step].line, &["k", "K"]);
        let created_at = all[visit].created_at;
        let mut candidate = self.steps_of(visit);
        let before = || {
            all[visit]
                .parent
                .and_then(|parent| self.steps_of(parent).rfind(|&step| step <= created_at && tests_k(&step)))
        };
        let step = candidate.find(tests_k).or_else(before).or_else(|| (created_at..self.steps.len()).rfind(tests_k));
        Some(self.at(step.unwrap_or(created_at), DivergenceKind::OverLimit { at: all[visit].cell, turns }))
    }
}
