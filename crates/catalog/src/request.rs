//! Turns a figure's attributes or command-line flags into a maze and a view.

use crate::lessons::{CodeLanguage, LessonId, Order};
use crate::link::{Link, LinkFault, LinkKind};
use crate::mode::Mode;
use crate::problems::{FORMATS, ProblemId};
use crate::style::FigureStyle;
use crate::view::View;
use mazewalk_core::read::{self, Options, Refusal, Warning};
use mazewalk_core::{Cell, Heading, Maze, Rule};
use serde::Deserialize;

/// The lessons below this number do not change which routes are shown, and published posts rely on that. Later lessons
/// show their own route.
const ORIGINAL_LESSON_COUNT: usize = 7;

/// A figure's settings. Missing ones come from the text or the link.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FigureRequest {
    pub problem: Option<String>,
    /// The index of the maze, from 0.
    pub case: Option<usize>,
    pub start: Option<Cell>,
    pub end: Option<Cell>,
    pub k: Option<u32>,
    pub heading: Option<Heading>,
    pub show: Option<Vec<Rule>>,
    #[cfg_attr(feature = "typescript", tsify(type = "string | undefined"))]
    pub lesson: Option<LessonId>,
    pub step: Option<u32>,
    pub order: Option<Order>,
    pub code: Option<CodeLanguage>,
    pub walk: bool,
    pub style: FigureStyle,
}

#[derive(Debug)]
pub enum RequestError {
    Text(Refusal),
    Link(LinkFault),
    /// The name of a setting that does not fit the maze.
    Setting(&'static str),
}

impl FigureRequest {
    /// `source` is a link's fragment, or text in any form.
    pub fn open(&self, source: &str) -> Result<(Maze, View), RequestError> {
        Ok(self.open_with_warnings(source)?.0)
    }

    /// Like [`Self::open`], but also returns warnings about what the readers assumed.
    pub fn open_with_warnings(&self, source: &str) -> Result<((Maze, View), Vec<Warning>), RequestError> {
        let fragment = source.trim_ascii();
        let mut case = self.case.unwrap_or(0);
        let mut linked = None;
        let (mazes, warnings) = if LinkKind::of(fragment) == Some(LinkKind::Mazes) {
            let Link { mazes, index, view } = Link::decode(fragment).map_err(RequestError::Link)?;
            case = self.case.unwrap_or(index as usize);
            linked = Some(view);
            (mazes, Vec::new())
        } else {
            let options = Options {
                start: self.start,
                end: self.end,
                k: self.k,
                walls: None,
                marks: None,
                case: Some(case),
                problem: self.problem.clone(),
            };
            let reading = read::read_with_advice(source, &options, FORMATS).map_err(RequestError::Text)?;
            (reading.mazes, reading.warnings)
        };
        let maze = mazes.into_iter().nth(case).ok_or("case");
        Ok((maze.and_then(|maze| self.show(maze, linked)).map_err(RequestError::Setting)?, warnings))
    }

    /// Applies the start, end, k and heading to the maze, and builds its view. `linked` is the view from a link.
    pub fn show(&self, mut maze: Maze, linked: Option<View>) -> Result<(Maze, View), &'static str> {
        for (name, asked, mark) in [("start", self.start, &mut maze.start), ("end", self.end, &mut maze.end)] {
            *mark = Some(asked.unwrap_or(*mark)).filter(|&cell| maze.grid.is_open(cell)).ok_or(name)?;
        }
        let named = self.problem.as_deref().map(|id| ProblemId::named(id).ok_or("problem")).transpose()?;
        let linked_problem = linked.as_ref().map(|view| view.problem);
        // If neither the named nor the linked problem sets the mode, the routes shown do.
        let mode_from = named.or(linked_problem.filter(|problem| !problem.is_main()));
        if let Some(mode) = mode_from.filter(|problem| !problem.is_main()).map(|problem| problem.mode) {
            self.lesson.is_none_or(|lesson| lesson.modes.contains(&mode)).then_some(()).ok_or("lesson")?;
        }
        let k = self.k.or(mode_from.and_then(|problem| problem.k)).or(maze.k);
        let problem = named.or(linked_problem).unwrap_or(ProblemId::usual(Mode::for_limit(k)));
        let showing = |show: &[Rule]| {
            let drawn = mode_from.map_or(View::showing(show.to_vec()), |own| View::of(own).with_routes(show.to_vec()));
            // What is drawn never changes which question is answered.
            View { problem, ..drawn }
        };
        let mut view = match (&self.show, self.lesson, linked) {
            (Some(show), ..) => showing(show),
            (None, Some(lesson), _) if lesson.number() >= ORIGINAL_LESSON_COUNT => showing(lesson.rules),
            (None, None, _) if !self.style.paths.is_empty() && !self.walk => showing(&[]),
            (None, _, Some(linked)) if problem == linked.problem => linked,
            _ => View::of(problem),
        };
        maze.k = k.or(view.mode.default_k());
        maze.heading = self.heading.or(maze.heading);
        view.lesson = self.lesson.unwrap_or(view.lesson);
        view.step = self.step.or(view.step);
        view.order = self.order.or(view.order);
        view.code = self.code.or(view.code);
        view.walk = self.walk.then(Vec::new).or(view.walk);
        view.versus = None;
        let is_from_zero = self.style.is_from_zero || view.problem.counts_from_zero();
        view.style = Some(FigureStyle { is_from_zero, ..self.style.clone() }.validated(&maze)?);
        Ok((maze, view))
    }
}
