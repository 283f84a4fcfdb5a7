//! A search that does better than is possible, or keeps a count that is not the least.

use super::{Divergence, DivergenceKind, DivergenceSearch};
use crate::layout::{Stream, fewest_to_each};
use mazewalk_catalog::Mode;
use mazewalk_core::Cell;
use mazewalk_core::solve::UNREACHED;
use mazewalk_trace::scope::Scope;

/// A stored number was worked out no more than so many steps before.
const MOST_STEPS_BACK: usize = 40;

impl DivergenceSearch<'_> {
    pub(super) fn impossible(&self, mode: Mode) -> Option<Divergence> {
        let seen = [self.begins(), self.wall(), self.too_low(mode)];
        seen.into_iter()
            .flatten()
            .min_by_key(|divergence| divergence.step)
            .or_else(|| self.over_limit().filter(|_| mode == Mode::Turns))
    }

    fn wall(&self) -> Option<Divergence> {
        let parents = self.visits.all.iter().filter_map(|visit| Some(&self.visits.all[visit.parent?]));
        let first = parents.filter(|visit| !self.maze.grid.is_open(visit.cell)).min_by_key(|visit| visit.born)?;
        let before = first.parent.map(|parent| self.steps_of(parent).take_while(|&step| step < first.born));
        let test = before.and_then(|steps| self.last_test_of(steps, first.cell));
        Some(self.at(test.unwrap_or(first.born), DivergenceKind::Wall { at: first.cell }))
    }

    /// Each count that is stored for a cell, with its step and the least that it can be.
    fn counts(&self, mode: Mode) -> impl Iterator<Item = (Stream, usize, Cell, i32, i32)> {
        let maze = self.maze;
        let truth = fewest_to_each(self.maze, mode);
        Stream::all(self.log, maze, self.layout, self.visits).into_iter().filter_map(
            move |(stream, step, at, value)| {
                let count = self.layout.counts.iter().find(|count| count.stream == stream)?;
                let fewest =
                    Some(truth[maze.grid.index(at)]).filter(|&fewest| fewest != UNREACHED && at != maze.start)?;
                Some((stream, step, at, value, i32::try_from(i64::from(fewest) + count.offset).ok()?))
            },
        )
    }

    fn too_low(&self, mode: Mode) -> Option<Divergence> {
        let low = self.counts(mode).filter(|(.., value, least)| value < least);
        let (_, step, at, value, least) = low.min_by_key(|&(_, step, ..)| step)?;
        Some(self.at(self.worked_out(step, value), DivergenceKind::Impossible { at, value, least }))
    }

    /// For a search whose route could not be followed: the first cell of a shortest route that keeps too many moves.
    pub(super) fn too_high(&self, mode: Mode, route: &[Cell]) -> Option<Divergence> {
        let stored = Vec::from_iter(
            self.counts(mode).filter(|(stream, ..)| !mode.counts_turns() && matches!(stream, Stream::Table(_))),
        );
        let kept = route
            .iter()
            .filter_map(|&cell| stored.iter().filter(|(_, _, at, ..)| *at == cell).min_by_key(|(.., value, _)| value));
        let &(_, step, at, value, least) = kept.into_iter().find(|(.., value, least)| value > least)?;
        Some(self.at(self.worked_out(step, value), DivergenceKind::TooHigh { at, value, least }))
    }

    /// The step that stores a value, or if that only copies a variable, the one that gave the variable its value.
    fn worked_out(&self, stored: usize, value: i32) -> usize {
        let depth = |step: usize| self.visits.steps[step].depth;
        // A call's first step is in the function that is called.
        let stored = if stored > 0 && depth(stored) > depth(stored - 1) { stored - 1 } else { stored };
        let mut scope = Scope::default();
        let line = self.steps[stored].line;
        self.steps[..=stored].iter().for_each(|step| scope.take(step));
        let is_place = |name: &str| self.layout.aims.iter().any(|aim| *aim.pair.row == *name || *aim.pair.col == *name);
        let copied = Vec::from_iter(
            scope.wholes().filter(|&(name, own)| own == value && self.source.copies(line, name) && !is_place(name)),
        );
        let owner = self.visits.steps[stored].owner;
        let earlier =
            (0..=stored).rev().take(MOST_STEPS_BACK).take_while(|&step| self.visits.steps[step].owner == owner);
        let gives = |&step: &usize| {
            let line = self.steps[step].line;
            depth(step) == depth(stored)
                && !self.source.has(line, &["for"])
                && copied.iter().any(|(name, _)| self.source.assigns(line, name))
        };
        earlier.into_iter().find(gives).unwrap_or(stored)
    }

    /// On the route by which it came to the end.
    fn over_limit(&self) -> Option<Divergence> {
        let all = &self.visits.all;
        let spent = self.spent();
        let last = (0..all.len()).rfind(|&visit| all[visit].cell == self.maze.end && spent[visit].is_some())?;
        let over = self.visits.lineage(last).filter_map(|visit| Some((visit, spent[visit]?.turns)));
        let (visit, turns) = over.filter(|&(_, turns)| turns > self.maze.turn_limit()).last()?;
        let tests_k = |&step: &usize| self.source.has(self.steps[step].line, &["k", "K"]);
        let born = all[visit].born;
        let mut own = self.steps_of(visit);
        let before =
            || all[visit].parent.and_then(|parent| self.steps_of(parent).rfind(|&step| step <= born && tests_k(&step)));
        let step = own.find(tests_k).or_else(before).or_else(|| (born..self.steps.len()).rfind(tests_k));
        Some(self.at(step.unwrap_or(born), DivergenceKind::OverLimit { at: all[visit].cell, turns }))
    }
}
