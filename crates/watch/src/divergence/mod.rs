//! Finds the step at which a run leaves a correct route. It reports what was observed, and does not guess the cause.

mod follower;
mod impossible;
mod missed;

use crate::layout::ArrayLayout;
use crate::visits::Visits;
use mazewalk_catalog::problems::{Problem, expected_answer};
use mazewalk_core::solve::{Hand, route};
use mazewalk_core::{Cell, Geometry, Heading, Maze, Rule};
use mazewalk_trace::log::{Log, LogStep};
use mazewalk_trace::source::SourceLines;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum DivergenceKind {
    /// The search begins away from the start.
    Begins { at: Cell },
    /// The search continues from a wall.
    Wall { at: Cell },
    /// The search stores a count below `least`, the optimal value in the program's own numbering.
    Impossible { at: Cell, value: i32, least: i32 },
    /// The search stores a count above `least` for a cell on a correct route.
    TooHigh { at: Cell, value: i32, least: i32 },
    /// The search reaches the end by a correct route, but does not stop.
    Passes { at: Cell },
    /// The search continues along a route whose `turns` already exceed k.
    OverLimit { at: Cell, turns: u32 },
    /// A condition rejects the next cell of a correct route.
    Rejected { at: Cell },
    /// A condition rejects that cell because it already has the same count, although from another direction.
    EqualSkipped { at: Cell, value: i32 },
    /// The search finishes with `from` without examining `at`, the next cell of a correct route.
    Unseen { at: Cell, from: Cell },
    /// A cell of a correct route is queued but never taken.
    Waits { at: Cell },
    /// A wall follower moves to `taken` instead of `right`.
    Strays { hand: Hand, from: Cell, right: Cell, taken: Cell },
    /// A wall follower stops before the end of its route.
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

    /// Returns the divergence, if any, and a correct route to draw beside the run. `found` is the program's answer, if
    /// it gave one.
    pub fn find(&self, problem: &dyn Problem, found: Option<&str>) -> (Option<Divergence>, Vec<Cell>) {
        let maze = self.maze;
        let expected = expected_answer(problem, self.maze, found.unwrap_or_default());
        let rules = problem.disputed_routes(&expected, found.unwrap_or(&expected));
        let correct_route = |rule| {
            let right = route(maze, rule);
            let cells = [maze.start].into_iter().chain(cells_along(maze.start, &right.moves));
            if right.arrives() { cells.collect() } else { Vec::new() }
        };
        for &rule in rules.iter().filter(|_| found != Some(&expected)) {
            let claimed = found.and_then(|found| problem.squares_claimed(found, rule));
            let claims_impossible_route = found.is_some_and(|found| problem.claims_impossible_route(maze, found, rule));
            let divergence_and_route = match rule {
                Rule::Left | Rule::Right => {
                    self.follower(rule, claimed).map(|divergence| (divergence, correct_route(rule)))
                }
                // A run that was cut short may not have reached the route yet.
                _ if found.is_none() || self.log.is_full() => None,
                _ if claims_impossible_route => {
                    self.impossible(problem.mode()).map(|divergence| (divergence, correct_route(rule)))
                }
                _ => {
                    let with_correct_route =
                        |divergence: Option<Divergence>| divergence.map(|divergence| (divergence, correct_route(rule)));
                    let too_high = || with_correct_route(self.too_high(problem.mode(), &correct_route(rule)));
                    with_correct_route(self.wrong_start()).or_else(|| self.missed(problem.mode())).or_else(too_high)
                }
            };
            if let Some((divergence, correct_route)) = divergence_and_route {
                return (Some(divergence), correct_route);
            }
        }
        (None, rules.first().map_or(Vec::new(), |&rule| correct_route(rule)))
    }

    fn at(&self, step: usize, seen: DivergenceKind) -> Divergence {
        Divergence { step, line: self.steps[step].line, seen }
    }

    fn wrong_start(&self) -> Option<Divergence> {
        let is_near = |cell: Cell| cell.distance(self.maze.start) <= 1 || cell == self.maze.end;
        let mut roots = self.visits.all.iter().filter(|visit| visit.parent.is_none());
        let first = roots.clone().next()?;
        // A program that looks for S in the grid may begin beside it. With coordinates given, it must begin exactly
        // there.
        let is_wrong_start =
            !roots.any(|root| if self.maze.k.is_some() { root.cell == self.maze.start } else { is_near(root.cell) });
        (is_wrong_start && first.cell != self.maze.end)
            .then(|| self.at(first.created_at, DivergenceKind::Begins { at: first.cell }))
    }

    fn touches(&self, step: usize, cell: Cell) -> bool {
        self.touched_cells(step).any(|at| at == cell)
    }

    fn touched_cells(&self, step: usize) -> impl Iterator<Item = Cell> {
        self.steps[step].touches().filter_map(|touch| self.layout.locate(self.log, touch)).map(|(_, cell)| cell)
    }

    /// Returns the steps that process a visit.
    fn steps_of(&self, visit: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (self.visits.all[visit].created_at..self.steps.len())
            .filter(move |&step| self.visits.steps[step].current_visit == Some(visit))
    }

    /// Returns the last of `steps` that tests a condition while the program first examines `cell`.
    fn last_test_of(&self, steps: impl Iterator<Item = usize>, cell: Cell) -> Option<usize> {
        let mut found = None;
        let mut is_looking = false;
        let mut before = 0;
        for step in steps {
            let line = self.steps[step].line;
            let position = self.visits.steps[step];
            let mentions_next_cell = self.layout.next_cells.iter().any(|next_cell| {
                [&next_cell.pair.row, &next_cell.pair.col].iter().any(|name| self.source.mentions(line, name))
            });
            let is_about_cell = self.touches(step, cell) || position.next_cell == Some(cell) && mentions_next_cell;
            let is_elsewhere = !is_about_cell
                && (self.touched_cells(step).next().is_some() && mentions_next_cell
                    || position.next_cell.is_some_and(|next_cell| next_cell != cell));
            // A jump back to an earlier line means that the loop has moved on to its next candidate.
            let has_looped = position.depth == self.visits.steps[before].depth && line < self.steps[before].line;
            if has_looped && !is_about_cell && found.is_some() {
                break;
            }
            is_looking = is_about_cell || is_looking && !is_elsewhere && !has_looped;
            if is_looking && self.is_test(step, is_about_cell) {
                found = Some(step);
            }
            before = step;
        }
        found.map(|step| self.deciding_step(step))
    }

    fn is_test(&self, step: usize, may_be_loop: bool) -> bool {
        let line = self.steps[step].line;
        self.source.has_word(line, &["if", "elif"]) || may_be_loop && self.source.has_word(line, &["while", "for"])
    }

    /// If a condition only checks a function's result, returns the step in that function that decided it.
    fn deciding_step(&self, test: usize) -> usize {
        let depth = |step: usize| self.visits.steps[step].depth;
        let has_returned = test > 0 && depth(test - 1) > depth(test) && self.touched_cells(test).next().is_none();
        if !has_returned || self.visits.steps[test - 1].current_visit != self.visits.steps[test].current_visit {
            return test;
        }
        let inside_call = (0..test).rev().take_while(|&step| depth(step) > depth(test));
        inside_call.take(2).find(|&step| self.is_test(step, false)).unwrap_or(test - 1)
    }
}
