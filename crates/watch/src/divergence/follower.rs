//! Finds where a wall follower leaves the correct route for its hand.

use super::{Divergence, DivergenceKind, DivergenceSearch, cells_along};
use crate::layout::Traversal;
use mazewalk_core::solve::{Hand, follow};
use mazewalk_core::{Geometry, Rule};
use mazewalk_trace::log::TraceEvent;

impl DivergenceSearch<'_> {
    /// Returns the visits of each walk or recursion that begins at the start, in order.
    fn walks(&self) -> Vec<Vec<usize>> {
        let all = &self.visits.all;
        let mut walks = Vec::<Vec<usize>>::new();
        let mut walk_of = Vec::<Option<usize>>::new();
        for (number, visit) in all.iter().enumerate() {
            let walks_alone = !matches!(self.layout.traversals[visit.traversal], Traversal::Container { .. });
            let is_first = walks_alone && visit.parent.is_none() && visit.cell.distance(self.maze.start) <= 1;
            walks.extend(is_first.then(Vec::new));
            let walk = if is_first { Some(walks.len() - 1) } else { visit.parent.and_then(|parent| walk_of[parent]) };
            // A recursion may be called on a wall, only to return.
            if let Some(walk) = walk.filter(|_| self.maze.grid.is_open(visit.cell)) {
                walks[walk].push(number);
            }
            walk_of.push(walk);
        }
        walks.retain(|walk| walk.len() > 1);
        walks
    }

    /// `claimed` is the number of squares that the program printed for this hand.
    pub(super) fn follower(&self, rule: Rule, claimed: Option<i64>) -> Option<Divergence> {
        let hand = if rule == Rule::Left { Hand::Left } else { Hand::Right };
        let all = &self.visits.all;
        let start = self.maze.start;
        let walks = self.walks();
        // The left hand usually walks first, unless the claimed count matches the other walk.
        let is_counted = |walk: &&Vec<usize>| {
            let depth =
                walk.iter().find(|&&visit| all[visit].cell == self.maze.end).map_or(0, |&visit| all[visit].depth + 1);
            claimed.is_some_and(|claimed| {
                [walk.len(), depth].iter().any(|&squares| (0..=1).contains(&(claimed - squares as i64)))
            })
        };
        let usual = walks.get(usize::from(hand == Hand::Right)).filter(|_| claimed.is_none() || walks.len() > 1);
        let walk = usual.filter(is_counted).or_else(|| walks.iter().take(2).find(is_counted)).or(usual)?;
        let right = follow(self.maze, hand);
        let skipped = usize::from(all[walk[0]].cell != start);
        let mut cells = [start].into_iter().chain(cells_along(start, &right.moves)).skip(skipped);
        let (index, wanted) = (0..)
            .map_while(|index| Some((index, cells.next()?)))
            .find(|&(index, at)| walk.get(index).is_none_or(|&visit| all[visit].cell != at))?;
        let before = *walk.get(index.checked_sub(1)?)?;
        let until = walk.get(index).map_or(self.steps.len(), |&visit| all[visit].created_at);
        let steps = self.steps_of(before).take_while(|&step| step < until);
        if let Some(test) = self.last_test_of(steps.clone(), wanted) {
            return Some(self.at(test, DivergenceKind::Rejected { at: wanted }));
        }
        let Some(&next) = walk.get(index) else {
            let last = steps.clone().filter(|&step| self.is_test(step, true)).last().or(steps.last())?;
            return (claimed.is_some() && !self.log.is_full())
                .then(|| self.at(last, DivergenceKind::Stops { hand, at: all[before].cell }));
        };
        let taken = all[next].cell;
        let look =
            steps.clone().find(|&step| self.touches(step, taken) || self.visits.steps[step].next_cell == Some(taken));
        let chosen = steps
            .take_while(|&step| step < look.unwrap_or(until))
            .filter(|&step| self.sets_heading(step, before))
            .last();
        // A call's first step is inside the callee, so the move was made one step earlier.
        let moved = until - usize::from(self.visits.steps[until].depth > self.visits.steps[until - 1].depth);
        Some(
            self.at(
                chosen.unwrap_or(moved),
                DivergenceKind::Strays { hand, from: all[before].cell, right: wanted, taken },
            ),
        )
    }

    /// Whether a step assigns a value that could be a heading.
    fn sets_heading(&self, step: usize, visit: usize) -> bool {
        let line = self.steps[step].line;
        let created_at = self.visits.all[visit].created_at;
        let is_next_cell = |name: &str| {
            self.layout.next_cells.iter().any(|next_cell| *next_cell.pair.row == *name || *next_cell.pair.col == *name)
        };
        let sets = |event: &TraceEvent| match event {
            TraceEvent::Set { name, value: Some(value), .. } => {
                value.integer().is_some_and(|direction| (-4..8).contains(&direction))
                    && !is_next_cell(name)
                    && self.source.assigns(line, name)
                    && !self.source.increments(line, name)
            }
            _ => false,
        };
        step > created_at
            && self.visits.steps[step].depth == self.visits.steps[created_at].depth
            && self.steps[step].events.iter().any(sets)
    }
}
