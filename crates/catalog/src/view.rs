//! The settings that decide what is shown of a maze.

use crate::lessons::{self, CodeLanguage, LessonId, Order};
use crate::mode::Mode;
use crate::problems::ProblemId;
use crate::style::FigureStyle;
use mazewalk_core::{Heading, Rule};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct View {
    /// The problem whose answer is given.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub problem: ProblemId,
    /// The problem's mode, unless a figure's author chose the routes of another mode.
    pub mode: Mode,
    pub show: Vec<Rule>,
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub lesson: LessonId,
    /// The lesson's step, or `None` for its last.
    pub step: Option<u32>,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub order: Option<Order>,
    /// The language in which the lesson's code is shown, if it is shown.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub code: Option<CodeLanguage>,
    /// A second lesson, to be shown beside the first.
    #[cfg_attr(feature = "typescript", tsify(optional, type = "string"))]
    pub versus: Option<LessonId>,
    /// The moves that the user has tried while walking the maze. A link opens at the start of the walk.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub walk: Option<Vec<Heading>>,
    /// Whether the answer is hidden, so that the maze is a question. Not stored in links.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub hidden: Option<bool>,
    /// The author's additions. Not stored in links.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub style: Option<FigureStyle>,
}

impl View {
    /// Returns a view of these routes, with their default problem and lesson.
    pub fn showing(show: Vec<Rule>) -> Self {
        let is_about_turns = show.contains(&Rule::WithinK) || show.contains(&Rule::FewestTurns);
        let mode = if is_about_turns { Mode::Turns } else { Mode::Follow };
        Self::of(ProblemId::usual(mode)).with_routes(show)
    }

    /// Returns the view with these routes and their default lesson.
    pub fn with_routes(self, show: Vec<Rule>) -> Self {
        Self { lesson: lessons::usual(self.mode, &show), show, ..self }
    }

    pub fn of(problem: ProblemId) -> Self {
        let mode = problem.mode;
        let show = problem.mode.rules();
        Self {
            problem,
            mode,
            lesson: lessons::usual(mode, show),
            show: show.to_vec(),
            step: None,
            order: None,
            code: None,
            versus: None,
            walk: None,
            hidden: None,
            style: problem.counts_from_zero().then(|| FigureStyle { is_from_zero: true, ..FigureStyle::default() }),
        }
    }

    /// The problem to store in a link. The playground shows a problem only with its own mode's lessons and routes.
    pub fn linked_problem(&self) -> ProblemId {
        let own = self.problem.mode;
        let is_drawn = |rule: &Rule| *rule == Rule::Shortest || own.rules().contains(rule);
        let fits = own == self.mode || self.lesson.modes.contains(&own) && self.show.iter().all(is_drawn);
        if fits { self.problem } else { ProblemId::usual(self.mode) }
    }

    /// The rule that a user's walk must follow.
    pub fn walked_rule(&self) -> Rule {
        if self.mode == Mode::Turns { Rule::WithinK } else { self.lesson.rules[0] }
    }
}
