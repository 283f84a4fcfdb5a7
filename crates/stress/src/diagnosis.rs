//! What can be said of a wrong answer, from it and from the program's other answers.

use crate::fit::fits;
use crate::observation::{Observation, only_where};
use mazewalk_catalog::lessons::Order;
use mazewalk_catalog::problems::{Mistake, Problem, RouteError, Sample, Walk};
use mazewalk_catalog::{FigureStyle, View};
use mazewalk_core::Worded;
use serde::Serialize;

/// A model of a mistake may search for ever, so it is held against mazes up to this size alone.
const MODELLED_CELLS: usize = 400;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    pub mistakes: Vec<&'static Mistake>,
    /// What is known where no mistake fits.
    #[serde(serialize_with = "Worded::serialize_all")]
    #[cfg_attr(feature = "typescript", tsify(type = "Worded<Observation>[]"))]
    pub observations: Vec<Observation>,
    /// Where the route that it printed fails.
    #[serde(serialize_with = "Worded::serialize_some")]
    #[cfg_attr(feature = "typescript", tsify(type = "Worded<RouteError> | undefined"))]
    pub route_error: Option<RouteError>,
    /// How to show the maze.
    pub view: View,
}

impl Diagnosis {
    /// For a failure that is no wrong answer.
    pub fn none(problem: &dyn Problem) -> Self {
        Self { mistakes: Vec::new(), observations: Vec::new(), route_error: None, view: View::of(problem.id()) }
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
        view.style = walk.as_ref().map(|walk| FigureStyle { is_from_zero, ..drawn(walk) }).or(view.style);
        let route_error = walk.and_then(|walk| walk.route_error).map(|route_error| route_error.numbered(is_from_zero));
        if let Some((lesson, order)) = fits.iter().find_map(|fit| fit.demonstration(shown)) {
            view.lesson = lesson;
            view.order = (order != Order::USUAL).then_some(order);
        }
        let remark = problem.remark(shown).map(|remark| Observation::Here { remark });
        let observations = match fits.is_empty() {
            true => remark.into_iter().chain(only_where(problem, samples)).collect(),
            false => Vec::new(),
        };
        Self { mistakes: fits.iter().map(|fit| fit.mistake).collect(), observations, route_error, view }
    }
}

/// The program's route as far as it goes, and a ring where it fails.
fn drawn(&Walk { ref moves, mut route_error }: &Walk) -> FigureStyle {
    let letters = String::from_iter(moves.iter().map(|direction| char::from(direction.letter())));
    let ring = route_error.as_mut().and_then(RouteError::place).map(|at| format!("{},{}", at.row + 1, at.col + 1));
    FigureStyle { paths: format!("red:{letters}"), marks: ring.unwrap_or_default(), ..FigureStyle::default() }
}
