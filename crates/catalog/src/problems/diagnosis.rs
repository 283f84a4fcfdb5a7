//! What can be said of a wrong answer, from it and from the program's other answers.

use super::mistake::{Mistake, fits};
use super::observation::{Observation, only_where};
use super::problem::Problem;
use super::stumble::{Stumble, Walk};
use super::verdict::{answers_in, expected_of};
use crate::dress::Dress;
use crate::lessons::Order;
use crate::view::View;
use mazewalk_core::Maze;

/// A model of a mistake may search for ever, so it is held against mazes up to this size alone.
const MODELLED_CELLS: usize = 400;

/// A program's answer for one maze.
#[derive(Clone, Debug)]
pub struct Sample {
    pub maze: Maze,
    pub expected: String,
    pub found: String,
    /// The maze was not picked for being like one that failed.
    pub is_fair: bool,
}

impl Sample {
    /// Those of an output, as far as it goes; none if it has more answers than there are mazes.
    pub fn all_in(problem: &dyn Problem, mazes: &[Maze], output: &str, is_fair: bool) -> Vec<Self> {
        let answers = Some(answers_in(problem, output)).filter(|answers| answers.len() <= mazes.len());
        let sample = |(maze, found): (&Maze, String)| Self {
            maze: maze.clone(),
            expected: expected_of(problem, maze, &found),
            found,
            is_fair,
        };
        mazes.iter().zip(answers.unwrap_or_default()).map(sample).collect()
    }

    pub fn is_wrong(&self) -> bool {
        self.expected != self.found
    }
}

#[derive(Debug)]
pub struct Diagnosis {
    pub mistakes: Vec<&'static Mistake>,
    /// What is known where no mistake fits.
    pub observations: Vec<Observation>,
    /// Where the route that it printed fails.
    pub stumble: Option<Stumble>,
    /// How to show the maze.
    pub view: View,
}

impl Diagnosis {
    /// For a failure that is no wrong answer.
    pub fn none(problem: &dyn Problem) -> Self {
        Self { mistakes: Vec::new(), observations: Vec::new(), stumble: None, view: View::of(problem.id()) }
    }

    /// One answer could fit a mistake by chance, so that must also give the other `samples`.
    pub fn of(problem: &dyn Problem, shown: &Sample, samples: &[Sample]) -> Self {
        let is_modelled = |Sample { maze, is_fair, .. }: &&Sample| {
            *is_fair && maze.grid.area() <= MODELLED_CELLS && problem.are_mistakes_foreseeable(maze)
        };
        let fits = fits(problem, [shown].into_iter().chain(samples.iter().filter(is_modelled)));
        let mut view = View::of(problem.id()).with_routes(problem.routes_at_issue(&shown.expected, &shown.found));
        let walk = problem.walk(&shown.maze, &shown.found);
        let is_from_zero = problem.outline().counts_from_zero();
        view.dress = walk.as_ref().map(|walk| Dress { is_from_zero, ..drawn(walk) }).or(view.dress);
        let stumble = walk.and_then(|walk| walk.stumble).map(|stumble| stumble.numbered(is_from_zero));
        if let Some((lesson, order)) = fits.iter().find_map(|fit| fit.demonstration(shown)) {
            (view.lesson, view.order) = (lesson, (order != Order::USUAL).then_some(order));
        }
        let remark = problem.remark(shown).map(|remark| Observation::Here { remark });
        let observations = match fits.is_empty() {
            true => remark.into_iter().chain(only_where(problem, samples)).collect(),
            false => Vec::new(),
        };
        Self { mistakes: fits.iter().map(|fit| fit.mistake).collect(), observations, stumble, view }
    }
}

/// The program's route as far as it goes, and a ring where it fails.
fn drawn(&Walk { ref moves, mut stumble }: &Walk) -> Dress {
    let letters = String::from_iter(moves.iter().map(|way| char::from(way.letter())));
    let ring = stumble.as_mut().and_then(Stumble::place).map(|at| format!("{},{}", at.row + 1, at.col + 1));
    Dress { paths: format!("red:{letters}"), marks: ring.unwrap_or_default(), ..Dress::default() }
}
