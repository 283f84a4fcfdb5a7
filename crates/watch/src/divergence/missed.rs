//! A search that misses a route: of its visits that still lie on a right one, the nearest to the end went no further.

use super::{Divergence, DivergenceKind, DivergenceSearch, cells_along};
use crate::layout::{Mover, fewest_to_each};
use mazewalk_catalog::Mode;
use mazewalk_core::solve::{UNREACHED, fewest_turns, shortest};
use mazewalk_core::{Cell, Geometry, Heading, Maze};

/// Each costs a search, so of the visits that are as near as each other, only so many are looked at.
const MOST_COMPARED: usize = 200;

/// What the route to a visit has come to.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub moves: u32,
    pub turns: u32,
    pub facing: Option<Heading>,
}

fn leg(from: Cell, to: Cell) -> Option<Heading> {
    let is_nearer = |direction: &Heading| {
        let next = from.step(*direction);
        next.row != u32::MAX && next.col != u32::MAX && next.distance(to) < from.distance(to)
    };
    Heading::ALL.into_iter().find(is_nearer)
}

impl DivergenceSearch<'_> {
    /// For each visit, if it comes from the start over open cells.
    pub(super) fn spent(&self) -> Vec<Option<Spent>> {
        let maze = self.maze;
        let mut all = Vec::<Option<Spent>>::new();
        for visit in &self.visits.all {
            let first = (visit.cell.distance(maze.start) <= 1).then_some((maze.start, Spent::default()));
            let before = visit.parent.map_or(first, |parent| Some((self.visits.all[parent].cell, all[parent]?)));
            all.push(before.and_then(|(from, spent)| {
                let Some(direction) = leg(from, visit.cell) else { return Some(spent) };
                let length = from.distance(visit.cell);
                let turns = spent.turns + u32::from(spent.facing.is_some_and(|facing| facing != direction));
                let is_open = cells_along(from, &vec![direction; length as usize]).all(|at| maze.grid.is_open(at));
                is_open.then_some(Spent { moves: spent.moves + length, turns, facing: Some(direction) })
            }));
        }
        all
    }

    pub(super) fn missed(&self, mode: Mode) -> Option<(Divergence, Vec<Cell>)> {
        let maze = self.maze;
        let all = &self.visits.all;
        let to_end = fewest_to_each(&Maze { start: maze.end, ..maze.clone() }, mode);
        let left = |at: Cell| Some(to_end[maze.grid.index(at)]).filter(|&left| left != UNREACHED);
        let allowed = if mode == Mode::Turns { maze.turn_limit() } else { left(maze.start)? };
        // How much is left at best, and how far to go straight on for that.
        let onward = |cell: Cell, spent: Spent| match spent.facing.filter(|_| mode.counts_turns()) {
            None => Some((left(cell)?, 0)),
            Some(direction) => {
                let ahead = std::iter::successors(Some(cell), |at| Some(at.step(direction)))
                    .take_while(|&at| maze.grid.is_open(at));
                ahead.zip(0..).filter_map(|(at, length)| Some((left(at)? + u32::from(at != maze.end), length))).min()
            }
        };
        // Followers recurse too, so where there is a list, that is the search.
        let is_list = |mover: &Mover| matches!(mover, Mover::List { .. });
        let has_list = self.layout.movers.iter().any(is_list);
        let mut hopeful = Vec::from_iter(self.spent().into_iter().enumerate().filter_map(|(visit, spent)| {
            let mover = &self.layout.movers[all[visit].mover];
            let spent = spent.filter(|_| is_list(mover) == has_list && !matches!(mover, Mover::Walk { .. }))?;
            let (left, length) = onward(all[visit].cell, spent)?;
            (left + if mode.counts_turns() { spent.turns } else { spent.moves } <= allowed)
                .then_some((left, visit, spent, length))
        }));
        hopeful.sort_by_key(|&(left, visit, ..)| (left, visit));
        let nearest = hopeful.iter().take_while(|(left, ..)| *left == hopeful[0].0).take(MOST_COMPARED);
        let rests = nearest.map(|&(_, visit, spent, length)| {
            let mut moves = Vec::from_iter(spent.facing.into_iter().cycle().take(length));
            let start = cells_along(all[visit].cell, &moves).last().unwrap_or(all[visit].cell);
            moves.extend(
                (if mode.counts_turns() { fewest_turns } else { shortest })(&Maze { start, ..maze.clone() }).moves,
            );
            (visit, moves)
        });
        let (visit, moves) = rests.min_by_key(|(_, moves)| moves.len())?;
        let mut ghost = Vec::from_iter(self.visits.lineage(visit).map(|visit| all[visit].cell).chain([maze.start]));
        ghost.reverse();
        ghost.extend(cells_along(all[visit].cell, &moves));
        ghost.dedup();
        Some((self.halt(visit, &moves, mode)?, ghost))
    }

    /// Where a visit failed to go on by `moves`.
    fn halt(&self, visit: usize, moves: &[Heading], mode: Mode) -> Option<Divergence> {
        let own = &self.visits.all[visit];
        let steps = self.steps_of(visit);
        // Its route was right, and the fault is in a number.
        if moves.is_empty() && mode != Mode::Turns {
            return None;
        }
        if steps.clone().next().is_none() {
            let is_later = |step: &usize| self.visits.steps[*step].owner.is_some_and(|other| other > visit);
            let judged = (own.born..self.steps.len())
                .take(6)
                .rfind(|&step| self.is_test(step, false))
                .filter(|_| moves.is_empty());
            return match judged {
                Some(test) => Some(self.at(test, DivergenceKind::TurnedAway { at: own.cell })),
                None => (own.born..self.steps.len())
                    .find(is_later)
                    .map(|step| self.at(step, DivergenceKind::Waits { at: own.cell })),
            };
        }
        // A ray passes over several cells, and the last that it looked at is the one that stopped it.
        let straight = Vec::from_iter(cells_along(
            own.cell,
            &moves[..moves.iter().take_while(|direction| **direction == moves[0]).count()],
        ));
        let tested = straight.iter().map_while(|&at| Some((self.last_test_of(steps.clone(), at)?, at))).last();
        if let Some((step, at)) = tested {
            return Some(self.at(step, DivergenceKind::TurnedAway { at }));
        }
        let looks_around = self.visits.all.iter().any(|other| other.parent == Some(visit))
            || Heading::ALL
                .iter()
                .any(|&direction| self.last_test_of(steps.clone(), own.cell.step(direction)).is_some());
        match straight.first().filter(|_| looks_around) {
            Some(&at) => Some(self.at(self.last_loop_of(visit)?, DivergenceKind::Unseen { at, from: own.cell })),
            None if looks_around => {
                let test = steps.clone().find(|&step| self.is_test(step, false))?;
                Some(self.at(test, DivergenceKind::Passes { at: own.cell }))
            }
            None => {
                let test = steps.clone().rfind(|&step| self.is_test(step, false))?;
                Some(self.at(self.deciding(test), DivergenceKind::TurnedAway { at: own.cell }))
            }
        }
    }

    /// Where it leaves off trying its ways.
    fn last_loop_of(&self, visit: usize) -> Option<usize> {
        let mut steps = self.steps_of(visit);
        steps.clone().rfind(|&step| self.source.has(self.steps[step].line, &["for"])).or(steps.next_back())
    }
}
