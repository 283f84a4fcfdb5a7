//! From what an author asks of a figure, in attributes or in flags, to a maze and a view.

use crate::lessons::{CodeLanguage, LessonId, Order};
use crate::link::{Link, LinkFault};
use crate::problems::FORMATS;
use crate::view::{Mode, View};
use mazewalk_core::read::{self, Options, Refusal};
use mazewalk_core::{Cell, Heading, Maze, Rule};
use serde::Deserialize;

/// Posts rely on these leaving the routes on show as they are. A later lesson brings the route that it is about.
const FIRST_LESSONS: usize = 7;

/// Whatever is missing comes from the text or the link.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FigureRequest {
    /// From 0.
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
}

#[derive(Debug)]
pub enum Unshowable {
    Text(Refusal),
    Link(LinkFault),
    NoSuchCase,
}

impl FigureRequest {
    /// `source` is a link's fragment, or text in any form.
    pub fn open(&self, source: &str) -> Result<(Maze, View), Unshowable> {
        let fragment = source.trim_ascii();
        if Link::is_meant_by(fragment) {
            let Link { mazes, index, view } = Link::decode(fragment).map_err(Unshowable::Link)?;
            let maze = mazes.into_iter().nth(self.case.unwrap_or(index as usize)).ok_or(Unshowable::NoSuchCase)?;
            let mark = |asked: Option<Cell>, own| asked.filter(|&cell| maze.grid.is_open(cell)).unwrap_or(own);
            let (start, end) = (mark(self.start, maze.start), mark(self.end, maze.end));
            return Ok(self.show(Maze { start, end, ..maze }, Some(view)));
        }
        let case = self.case.unwrap_or(0);
        let options = Options { start: self.start, end: self.end, k: self.k, walls: None, case: Some(case) };
        let mazes = read::read(source, &options, FORMATS).map_err(Unshowable::Text)?.mazes;
        Ok(self.show(mazes.into_iter().nth(case).ok_or(Unshowable::NoSuchCase)?, None))
    }

    /// The maze with its k and heading settled, and the view of it. `linked` is the view that came with it.
    pub fn show(&self, maze: Maze, linked: Option<View>) -> (Maze, View) {
        let k = self.k.or(maze.k);
        let about = self.lesson.filter(|lesson| lesson.number() >= FIRST_LESSONS).map(|lesson| lesson.rules.to_vec());
        let linked = linked.filter(|_| self.show.is_none());
        let view = linked.or_else(|| self.show.clone().or(about).map(View::showing));
        let view = view.unwrap_or_else(|| View::of(Mode::for_limit(k)));
        let maze = Maze { k: k.or(view.mode.default_k()), heading: self.heading.or(maze.heading), ..maze };
        let (lesson, step, order) =
            (self.lesson.unwrap_or(view.lesson), self.step.or(view.step), self.order.or(view.order));
        let (code, walk) = (self.code.or(view.code), self.walk.then(Vec::new));
        (maze, View { lesson, step, order, code, walk, versus: None, ..view })
    }
}
