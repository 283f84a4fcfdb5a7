//! A follower that leaves its hand's route.

use super::{Divergence, DivergenceKind, DivergenceSearch, cells_along};
use crate::layout::Mover;
use mazewalk_core::solve::{Hand, follow};
use mazewalk_core::{Geometry, Rule};
use mazewalk_trace::log::TraceEvent;

impl DivergenceSearch<'_> {
    /// The visits of each walk or recursion that sets out from the start, in the order in which they were made.
    fn walks(&self) -> Vec<Vec<usize>> {
        let all = &self.visits.all;
        let mut walks = Vec::<Vec<usize>>::new();
        let mut walk_of = Vec::<Option<usize>>::new();
        for (number, visit) in all.iter().enumerate() {
            let walks_alone = !matches!(self.layout.movers[visit.mover], Mover::List { .. });
            let begins = walks_alone && visit.parent.is_none() && visit.cell.distance(self.maze.start) <= 1;
            walks.extend(begins.then(Vec::new));
            let walk = if begins { Some(walks.len() - 1) } else { visit.parent.and_then(|parent| walk_of[parent]) };
            // A recursion may be called on a wall, only to return.
            if let Some(walk) = walk.filter(|_| self.maze.grid.is_open(visit.cell)) {
                walks[walk].push(number);
            }
            walk_of.push(walk);
        }
        walks.retain(|walk| walk.len() > 1);
        walks
    }

    /// `claimed` is the count of squares that the program printed for this hand.
    pub(super) fn follower(&self, rule: Rule, claimed: Option<i64>) -> Option<Divergence> {
        let (hand, usual) = if rule == Rule::Left { (Hand::Left, 0) } else { (Hand::Right, 1) };
        let all = &self.visits.all;
        let start = self.maze.start;
        let walks = self.walks();
        // The left hand usually goes first, unless the count says that it is the other.
        let is_counted = |walk: &&Vec<usize>| {
            let depth =
                walk.iter().find(|&&visit| all[visit].cell == self.maze.end).map_or(0, |&visit| all[visit].depth + 1);
            claimed.is_some_and(|claimed| {
                [walk.len(), depth].iter().any(|&squares| (0..=1).contains(&(claimed - squares as i64)))
            })
        };
        let usual = walks.get(usual).filter(|_| claimed.is_none() || walks.len() > 1);
        let walk = usual.filter(is_counted).or_else(|| walks.iter().take(2).find(is_counted)).or(usual)?;
        let right = follow(self.maze, hand);
        let skipped = usize::from(all[walk[0]].cell != start);
        let mut cells = [start].into_iter().chain(cells_along(start, &right.moves)).skip(skipped);
        let (place, wanted) = (0..)
            .map_while(|place| Some((place, cells.next()?)))
            .find(|&(place, at)| walk.get(place).is_none_or(|&visit| all[visit].cell != at))?;
        let before = *walk.get(place.checked_sub(1)?)?;
        let until = walk.get(place).map_or(self.steps.len(), |&visit| all[visit].born);
        let steps = self.steps_of(before).take_while(|&step| step < until);
        if let Some(test) = self.last_test_of(steps.clone(), wanted) {
            return Some(self.at(test, DivergenceKind::TurnedAway { at: wanted }));
        }
        let Some(&next) = walk.get(place) else {
            let last = steps.clone().filter(|&step| self.is_test(step, true)).last().or(steps.last())?;
            return (claimed.is_some() && !self.log.is_full())
                .then(|| self.at(last, DivergenceKind::Stops { hand, at: all[before].cell }));
        };
        let taken = all[next].cell;
        let look = steps.clone().find(|&step| self.touches(step, taken) || self.visits.steps[step].aim == Some(taken));
        let chosen =
            steps.take_while(|&step| step < look.unwrap_or(until)).filter(|&step| self.turns(step, before)).last();
        // A call's first step is in the function that is called.
        let moved = until - usize::from(self.visits.steps[until].depth > self.visits.steps[until - 1].depth);
        Some(
            self.at(
                chosen.unwrap_or(moved),
                DivergenceKind::Strays { hand, from: all[before].cell, right: wanted, taken },
            ),
        )
    }

    /// Whether a step gives a variable a value that could be a heading.
    fn turns(&self, step: usize, visit: usize) -> bool {
        let line = self.steps[step].line;
        let born = self.visits.all[visit].born;
        let is_aim = |name: &str| self.layout.aims.iter().any(|aim| *aim.pair.row == *name || *aim.pair.col == *name);
        let sets = |event: &TraceEvent| match event {
            TraceEvent::Set { name, value: Some(value), .. } => {
                value.whole().is_some_and(|direction| (-4..8).contains(&direction))
                    && !is_aim(name)
                    && self.source.assigns(line, name)
                    && !self.source.counts(line, name)
            }
            _ => false,
        };
        step > born
            && self.visits.steps[step].depth == self.visits.steps[born].depth
            && self.steps[step].events.iter().any(sets)
    }
}
