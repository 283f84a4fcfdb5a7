//! Explains a wrong answer, using the program's other answers as evidence.

use crate::fit::fits;
use crate::observation::{Observation, failure_pattern};
use mazewalk_catalog::lessons::Order;
use mazewalk_catalog::problems::{Mistake, Problem, RouteError, Sample, Walk};
use mazewalk_catalog::{FigureStyle, View};
use mazewalk_core::WithMessage;
use serde::Serialize;

/// Mistake models run only on mazes up to this size, because some take too long on larger ones.
const MAX_MODELLED_CELLS: usize = 400;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    pub mistakes: Vec<&'static Mistake>,
    /// Observations about the answers, given when no known mistake fits.
    #[serde(serialize_with = "WithMessage::serialize_all")]
    #[cfg_attr(feature = "typescript", tsify(type = "WithMessage<Observation>[]"))]
    pub observations: Vec<Observation>,
    /// Where the printed route fails.
    #[serde(serialize_with = "WithMessage::serialize_some")]
    #[cfg_attr(feature = "typescript", tsify(type = "WithMessage<RouteError> | undefined"))]
    pub route_error: Option<RouteError>,
    /// How to show the maze.
    pub view: View,
}

impl Diagnosis {
    /// An empty diagnosis, for a failure that is not a wrong answer.
    pub fn none(problem: &dyn Problem) -> Self {
        Self { mistakes: Vec::new(), observations: Vec::new(), route_error: None, view: View::of(problem.id()) }
    }

    /// A mistake must also reproduce the other `samples`, because one answer could match by chance.
    pub fn of(problem: &dyn Problem, shown: &Sample, samples: &[Sample]) -> Self {
        let is_modelled = |Sample { maze, is_unbiased, .. }: &&Sample| {
            *is_unbiased && maze.grid.area() <= MAX_MODELLED_CELLS && problem.are_mistakes_predictable(maze)
        };
        let fits = fits(problem, [shown].into_iter().chain(samples.iter().filter(is_modelled)));
        let mut view = View::of(problem.id()).with_routes(problem.disputed_routes(&shown.expected, &shown.found));
        let walk = problem.walk(&shown.maze, &shown.found);
        let is_from_zero = problem.spec().counts_from_zero();
        view.style = walk.as_ref().map(|walk| FigureStyle { is_from_zero, ..route_style(walk) }).or(view.style);
        let route_error = walk.and_then(|walk| walk.route_error).map(|route_error| route_error.numbered(is_from_zero));
        if let Some((lesson, order)) = fits.iter().find_map(|fit| fit.demonstration(shown)) {
            view.lesson = lesson;
            view.order = (order != Order::USUAL).then_some(order);
        }
        let remark = problem.remark(shown).map(|remark| Observation::Here { remark });
        let observations = match fits.is_empty() {
            true => remark.into_iter().chain(failure_pattern(problem, samples)).collect(),
            false => Vec::new(),
        };
        Self { mistakes: fits.iter().map(|fit| fit.mistake).collect(), observations, route_error, view }
    }
}

/// Draws the valid part of the program's route, and a ring where it fails.
fn route_style(&Walk { ref moves, mut route_error }: &Walk) -> FigureStyle {
    let letters = String::from_iter(moves.iter().map(|direction| char::from(direction.letter())));
    let ring = route_error.as_mut().and_then(RouteError::cell_mut).map(|at| format!("{},{}", at.row + 1, at.col + 1));
    FigureStyle { paths: format!("red:{letters}"), marks: ring.unwrap_or_default(), ..FigureStyle::default() }
}
