//! The step at which a run parts from the right route. It tells what was seen, and does not guess why.

mod follower;
mod impossible;
mod missed;

use crate::layout::ArrayLayout;
use crate::visits::Visits;
use mazewalk_catalog::problems::{Problem, expected_of};
use mazewalk_core::solve::{Hand, route};
use mazewalk_core::{Cell, Geometry, Heading, Maze, Rule};
use mazewalk_trace::log::{AccessKind, Log, LogStep};
use mazewalk_trace::source::SourceLines;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum DivergenceKind {
    /// The search begins away from the start.
    Begins { at: Cell },
    /// It goes on from a wall.
    Wall { at: Cell },
    /// It stores a count below the `least` that any route has there, counted as the program does.
    Impossible { at: Cell, value: i32, least: i32 },
    /// Or one above it, on a right route.
    TooHigh { at: Cell, value: i32, least: i32 },
    /// It is at the end by a right route, and searches on.
    Passes { at: Cell },
    /// It goes on by a route that has `turns` already, which is more than k.
    OverLimit { at: Cell, turns: u32 },
    /// A right route goes on to a cell, and a test turns that away.
    TurnedAway { at: Cell },
    /// Or the program leaves the cell before without a look at it.
    Unseen { at: Cell, from: Cell },
    /// Or it takes another entry, and never this one.
    Waits { at: Cell },
    /// A follower goes to another cell than the hand's.
    Strays { hand: Hand, from: Cell, right: Cell, taken: Cell },
    /// Or stops short of it.
    Stops { hand: Hand, at: Cell },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Divergence {
    pub step: usize,
    pub line: u32,
    pub seen: DivergenceKind,
}

pub struct DivergenceSearch<'a> {
    log: &'a Log,
    steps: Vec<LogStep<'a>>,
    maze: &'a Maze,
    source: &'a SourceLines,
    layout: &'a ArrayLayout,
    visits: &'a Visits,
}

fn cells_along(from: Cell, moves: &[Heading]) -> impl Iterator<Item = Cell> {
    moves.iter().scan(from, |at, &direction| {
        *at = at.step(direction);
        Some(*at)
    })
}

impl<'a> DivergenceSearch<'a> {
    pub fn new(
        log: &'a Log,
        maze: &'a Maze,
        source: &'a SourceLines,
        layout: &'a ArrayLayout,
        visits: &'a Visits,
    ) -> Self {
        Self { log, steps: log.steps().collect(), maze, source, layout, visits }
    }

    /// `found` is the program's answer, if it gave one. Also returns a right route to draw beside the run.
    pub fn hold(&self, problem: &dyn Problem, found: Option<&str>) -> (Option<Divergence>, Vec<Cell>) {
        let maze = self.maze;
        let expected = expected_of(problem, self.maze, found.unwrap_or_default());
        let rules = problem.routes_at_issue(&expected, found.unwrap_or(&expected));
        let ghost = |rule| {
            let right = route(maze, rule);
            let cells = [maze.start].into_iter().chain(cells_along(maze.start, &right.moves));
            if right.arrives() { cells.collect() } else { Vec::new() }
        };
        for &rule in rules.iter().filter(|_| found != Some(&expected)) {
            let claimed = found.and_then(|found| problem.squares_claimed(found, rule));
            let is_too_good = found.is_some_and(|found| problem.is_too_good(maze, found, rule));
            let parted = match rule {
                Rule::Left | Rule::Right => self.follower(rule, claimed).map(|divergence| (divergence, ghost(rule))),
                // A search that is cut short has not yet missed anything.
                _ if found.is_none() || self.log.is_full() => None,
                _ if is_too_good => self.impossible(problem.mode()).map(|divergence| (divergence, ghost(rule))),
                _ => {
                    let with_ghost =
                        |divergence: Option<Divergence>| divergence.map(|divergence| (divergence, ghost(rule)));
                    let too_high = || with_ghost(self.too_high(problem.mode(), &ghost(rule)));
                    with_ghost(self.begins()).or_else(|| self.missed(problem.mode())).or_else(too_high)
                }
            };
            if let Some((divergence, ghost)) = parted {
                return (Some(divergence), ghost);
            }
        }
        (None, rules.first().map_or(Vec::new(), |&rule| ghost(rule)))
    }

    fn at(&self, step: usize, seen: DivergenceKind) -> Divergence {
        Divergence { step, line: self.steps[step].line, seen }
    }

    fn begins(&self) -> Option<Divergence> {
        let is_near = |cell: Cell| cell.distance(self.maze.start) <= 1 || cell == self.maze.end;
        let mut roots = self.visits.all.iter().filter(|visit| visit.parent.is_none());
        let first = roots.clone().next()?;
        // Where S and E are sought in the grid, a program may set out from beside S. From numbers, it is S or a slip.
        let is_astray =
            !roots.any(|root| if self.maze.k.is_some() { root.cell == self.maze.start } else { is_near(root.cell) });
        (is_astray && first.cell != self.maze.end)
            .then(|| self.at(first.born, DivergenceKind::Begins { at: first.cell }))
    }

    fn touches(&self, step: usize, cell: Cell) -> bool {
        let located = self.steps[step].touches().filter(|&(.., how)| how != AccessKind::Fill);
        located.filter_map(|(table, index, ..)| self.layout.locate(self.maze, table, index)).any(|(_, at)| at == cell)
    }

    /// The steps that work on a visit.
    fn steps_of(&self, visit: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (self.visits.all[visit].born..self.steps.len())
            .filter(move |&step| self.visits.steps[step].owner == Some(visit))
    }

    /// Of these steps, the last that tests anything while the program first looks at a cell.
    fn last_test_of(&self, steps: impl Iterator<Item = usize>, cell: Cell) -> Option<usize> {
        let mut found = None;
        let mut is_looking = false;
        let mut before = 0;
        for step in steps {
            let line = self.steps[step].line;
            let standing = self.visits.steps[step];
            let names_aim = self
                .layout
                .aims
                .iter()
                .any(|aim| [&aim.pair.row, &aim.pair.col].iter().any(|name| self.source.names(line, name)));
            let is_about = self.touches(step, cell) || standing.aim == Some(cell) && names_aim;
            let is_elsewhere = !is_about
                && (self.steps[step].touches().next().is_some() && names_aim
                    || standing.aim.is_some_and(|aim| aim != cell));
            // Going back up the page, it has gone on to its next try.
            let has_looped = standing.depth == self.visits.steps[before].depth && line < self.steps[before].line;
            if has_looped && !is_about && found.is_some() {
                break;
            }
            is_looking = is_about || is_looking && !is_elsewhere && !has_looped;
            if is_looking && self.is_test(step, is_about) {
                found = Some(step);
            }
            before = step;
        }
        found.map(|step| self.deciding(step))
    }

    fn is_test(&self, step: usize, may_be_loop: bool) -> bool {
        let line = self.steps[step].line;
        self.source.has(line, &["if", "elif"]) || may_be_loop && self.source.has(line, &["while", "for"])
    }

    /// A test that only hears from a function was decided there.
    fn deciding(&self, test: usize) -> usize {
        let depth = |step: usize| self.visits.steps[step].depth;
        let has_returned = test > 0 && depth(test - 1) > depth(test) && self.steps[test].touches().next().is_none();
        if !has_returned || self.visits.steps[test - 1].owner != self.visits.steps[test].owner {
            return test;
        }
        let within = (0..test).rev().take_while(|&step| depth(step) > depth(test));
        within.take(2).find(|&step| self.is_test(step, false)).unwrap_or(test - 1)
    }
}
