//! How a maze is being looked at.

use crate::lessons::{self, CodeLanguage, LessonId, Order};
use crate::mode::Mode;
use crate::problems::ProblemId;
use crate::style::FigureStyle;
use mazewalk_core::{Heading, Rule};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct View {
    /// Whose answer is given.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub problem: ProblemId,
    /// How it is drawn. That is the problem's mode, except in a figure whose author chose routes of another.
    pub mode: Mode,
    pub show: Vec<Rule>,
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub lesson: LessonId,
    /// A step of the lesson; without one, its last.
    pub step: Option<u32>,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub order: Option<Order>,
    /// The lesson's code is on show, in this language.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub code: Option<CodeLanguage>,
    /// A second lesson, to be shown beside the first.
    #[cfg_attr(feature = "typescript", tsify(optional, type = "string"))]
    pub versus: Option<LessonId>,
    /// The reader is walking, and has tried these moves. A link does not hold them.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub walk: Option<Vec<Heading>>,
    /// The maze alone is shown, as a question. A link does not hold that.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub hidden: Option<bool>,
    /// Nor does it hold this.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub style: Option<FigureStyle>,
}

impl View {
    /// The problem and the lesson that go with these routes.
    pub fn showing(show: Vec<Rule>) -> Self {
        let is_about_turns = show.contains(&Rule::WithinK) || show.contains(&Rule::FewestTurns);
        let mode = if is_about_turns { Mode::Turns } else { Mode::Follow };
        Self::of(ProblemId::usual(mode)).with_routes(show)
    }

    /// The same problem, with these routes and the lesson that goes with them.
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

    /// The problem that a link names. The playground shows a problem only with the lessons and routes of its mode.
    pub fn linked_problem(&self) -> ProblemId {
        let own = self.problem.mode;
        let is_drawn = |rule: &Rule| *rule == Rule::Shortest || own.rules().contains(rule);
        let fits = own == self.mode || self.lesson.modes.contains(&own) && self.show.iter().all(is_drawn);
        if fits { self.problem } else { ProblemId::usual(self.mode) }
    }

    /// The rule that a reader's walk must keep.
    pub fn walked_rule(&self) -> Rule {
        if self.mode == Mode::Turns { Rule::WithinK } else { self.lesson.rules[0] }
    }
}
