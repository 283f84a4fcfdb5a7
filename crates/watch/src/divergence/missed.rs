//! Finds where a search misses a route: at the visit nearest the end that still lies on a correct route.

use super::{Divergence, DivergenceKind, DivergenceSearch, cells_along};
use crate::layout::{Traversal, optimal_counts};
use mazewalk_catalog::Mode;
use mazewalk_core::solve::{UNREACHED, fewest_turns, shortest};
use mazewalk_core::{Cell, Geometry, Heading, Maze};

/// Limits how many equally near visits are compared, because each costs a search.
const MAX_COMPARED: usize = 200;

/// The cost of the route to a visit.
#[derive(Clone, Copy, Default)]
pub struct RouteCost {
    pub moves: u32,
    pub turns: u32,
    pub facing: Option<Heading>,
}

fn direction_towards(from: Cell, to: Cell) -> Option<Heading> {
    let is_nearer = |direction: &Heading| {
        let next = from.step(*direction);
        next.row != u32::MAX && next.col != u32::MAX && next.distance(to) < from.distance(to)
    };
    Heading::ALL.into_iter().find(is_nearer)
}

impl DivergenceSearch<'_> {
    /// Returns each visit's route cost, or `None` if it is not reached from the start over open cells.
    pub(super) fn route_costs(&self) -> Vec<Option<RouteCost>> {
        let maze = self.maze;
        let mut all = Vec::<Option<RouteCost>>::new();
        for visit in &self.visits.all {
            let first = (visit.cell.distance(maze.start) <= 1).then_some((maze.start, RouteCost::default()));
            let before = visit.parent.map_or(first, |parent| Some((self.visits.all[parent].cell, all[parent]?)));
            all.push(before.and_then(|(from, cost)| {
                let Some(direction) = direction_towards(from, visit.cell) else { return Some(cost) };
                let length = from.distance(visit.cell);
                let turns = cost.turns + u32::from(cost.facing.is_some_and(|facing| facing != direction));
                let is_open = cells_along(from, &vec![direction; length as usize]).all(|at| maze.grid.is_open(at));
                is_open.then_some(RouteCost { moves: cost.moves + length, turns, facing: Some(direction) })
            }));
        }
        all
    }

    pub(super) fn missed(&self, mode: Mode) -> Option<(Divergence, Vec<Cell>)> {
        let maze = self.maze;
        let all = &self.visits.all;
        let to_end = optimal_counts(&Maze { start: maze.end, ..maze.clone() }, mode);
        let remaining = |at: Cell| Some(to_end[maze.grid.index(at)]).filter(|&remaining| remaining != UNREACHED);
        let allowed = if mode == Mode::Turns { maze.turn_limit() } else { remaining(maze.start)? };
        // Returns the lowest remaining cost, and how far to go straight on to achieve it.
        let onward = |cell: Cell, cost: RouteCost| match cost.facing.filter(|_| mode.counts_turns()) {
            None => Some((remaining(cell)?, 0)),
            Some(direction) => {
                let ahead = std::iter::successors(Some(cell), |at| Some(at.step(direction)))
                    .take_while(|&at| maze.grid.is_open(at));
                ahead
                    .zip(0..)
                    .filter_map(|(at, length)| Some((remaining(at)? + u32::from(at != maze.end), length)))
                    .min()
            }
        };
        // Wall followers recurse too, so a container, if there is one, is taken to be the search.
        let is_list = |traversal: &Traversal| matches!(traversal, Traversal::Container { .. });
        let has_list = self.layout.traversals.iter().any(is_list);
        let mut candidates = Vec::from_iter(self.route_costs().into_iter().enumerate().filter_map(|(visit, cost)| {
            let traversal = &self.layout.traversals[all[visit].traversal];
            let cost =
                cost.filter(|_| is_list(traversal) == has_list && !matches!(traversal, Traversal::Walk { .. }))?;
            let (remaining, length) = onward(all[visit].cell, cost)?;
            (remaining + if mode.counts_turns() { cost.turns } else { cost.moves } <= allowed)
                .then_some((remaining, visit, cost, length))
        }));
        candidates.sort_by_key(|&(remaining, visit, ..)| (remaining, visit));
        let nearest = candidates.iter().take_while(|(remaining, ..)| *remaining == candidates[0].0).take(MAX_COMPARED);
        let continuations = nearest.map(|&(_, visit, cost, length)| {
            let mut moves = Vec::from_iter(cost.facing.into_iter().cycle().take(length));
            let start = cells_along(all[visit].cell, &moves).last().unwrap_or(all[visit].cell);
            moves.extend(
                (if mode.counts_turns() { fewest_turns } else { shortest })(&Maze { start, ..maze.clone() }).moves,
            );
            (visit, cost, moves)
        });
        let (visit, cost, moves) = continuations.min_by_key(|(.., moves)| moves.len())?;
        let mut correct_route =
            Vec::from_iter(self.visits.ancestors(visit).map(|visit| all[visit].cell).chain([maze.start]));
        correct_route.reverse();
        correct_route.extend(cells_along(all[visit].cell, &moves));
        correct_route.dedup();
        let mut divergence = self.stopping_point(visit, &moves, mode)?;
        if let DivergenceKind::Rejected { at } = divergence.seen
            && mode.counts_turns()
        {
            let is_turn = at != all[visit].cell && cost.facing.is_some_and(|facing| Some(&facing) != moves.first());
            if let Some(value) = self.equal_count(divergence.step, at, cost.turns + u32::from(is_turn)) {
                divergence.seen = DivergenceKind::EqualSkipped { at, value };
            }
        }
        Some((divergence, correct_route))
    }

    /// Finds the step at which a visit failed to continue along `moves`.
    fn stopping_point(&self, visit: usize, moves: &[Heading], mode: Mode) -> Option<Divergence> {
        let visited = &self.visits.all[visit];
        let steps = self.steps_of(visit);
        // The route was correct, so the bug is in a count.
        if moves.is_empty() && mode != Mode::Turns {
            return None;
        }
        if steps.clone().next().is_none() {
            let is_later = |step: &usize| self.visits.steps[*step].current_visit.is_some_and(|other| other > visit);
            let last_test = (visited.created_at..self.steps.len())
                .take(6)
                .rfind(|&step| self.is_test(step, false))
                .filter(|_| moves.is_empty());
            return match last_test {
                Some(test) => Some(self.at(test, DivergenceKind::Rejected { at: visited.cell })),
                None => (visited.created_at..self.steps.len())
                    .find(is_later)
                    .map(|step| self.at(step, DivergenceKind::Waits { at: visited.cell })),
            };
        }
        // A ray crosses several cells, and the last one tested is the one that stopped it.
        let straight = Vec::from_iter(cells_along(
            visited.cell,
            &moves[..moves.iter().take_while(|direction| **direction == moves[0]).count()],
        ));
        let tested = straight.iter().map_while(|&at| Some((self.last_test_of(steps.clone(), at)?, at))).last();
        if let Some((step, at)) = tested {
            return Some(self.at(step, DivergenceKind::Rejected { at }));
        }
        let looks_around = self.visits.all.iter().any(|other| other.parent == Some(visit))
            || Heading::ALL
                .iter()
                .any(|&direction| self.last_test_of(steps.clone(), visited.cell.step(direction)).is_some());
        match straight.first().filter(|_| looks_around) {
            Some(&at) => Some(self.at(self.last_loop_of(visit)?, DivergenceKind::Unseen { at, from: visited.cell })),
            None if looks_around => {
                let test = steps.clone().find(|&step| self.is_test(step, false))?;
                Some(self.at(test, DivergenceKind::Passes { at: visited.cell }))
            }
            None => {
                let test = steps.clone().rfind(|&step| self.is_test(step, false))?;
                Some(self.at(self.deciding_step(test), DivergenceKind::Rejected { at: visited.cell }))
            }
        }
    }

    /// Returns the step at which the visit's loop over directions ends.
    fn last_loop_of(&self, visit: usize) -> Option<usize> {
        let mut steps = self.steps_of(visit);
        steps.clone().rfind(|&step| self.source.has_word(self.steps[step].line, &["for"])).or(steps.next_back())
    }
}
