//! What every figure needs.

use crate::convert::{Returned, Rules, Worded, give, take, text_of};
use mazewalk_catalog::lessons::{Fact, LessonId, Moment};
use mazewalk_catalog::report::{self, MazeReport};
use mazewalk_catalog::{self as catalog, FigureRequest, Link, LinkFault, Mode, Solution, Unshowable, View};
use mazewalk_core::frame::Container;
use mazewalk_core::read::Refusal;
use mazewalk_core::solve::TradeOff;
use mazewalk_core::{Cell, Edit, Heading, Mark, Maze, Outcome, Route, Rule, Stroke};
use mazewalk_render::{Layout, Palette, Viewport, canvas, draw};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Opened {
    Maze { maze: Maze, view: View },
    Refused { refusal: Worded<Refusal> },
    BadLink { fault: LinkFault },
    NoSuchCase,
}

#[wasm_bindgen]
pub fn open(utf8: Vec<u8>, request: Ts<FigureRequest>) -> Returned<Opened> {
    give(&match take(&request)?.open(text_of(&utf8)) {
        Ok((maze, view)) => Opened::Maze { maze, view },
        Err(Unshowable::Text(refusal)) => Opened::Refused { refusal: refusal.into() },
        Err(Unshowable::Link(fault)) => Opened::BadLink { fault },
        Err(Unshowable::NoSuchCase) => Opened::NoSuchCase,
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LessonFacts {
    id: &'static str,
    #[tsify(type = "Mode[]")]
    modes: &'static [Mode],
    mistaken_twin_of: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
pub struct Names {
    lessons: Vec<LessonFacts>,
    headings: Vec<Heading>,
}

#[wasm_bindgen]
pub fn names() -> Returned<Names> {
    let facts = |lesson: LessonId| LessonFacts {
        id: lesson.id(),
        modes: lesson.modes(),
        mistaken_twin_of: lesson.mistaken_twin_of(),
    };
    give(&Names { lessons: LessonId::all().map(facts).collect(), headings: Heading::ALL.to_vec() })
}

#[wasm_bindgen]
pub fn palette(dark: bool) -> Returned<Palette> {
    give(&Palette::new(dark))
}

pub fn edited(maze: &Ts<Maze>, edit: Edit) -> Returned<Maze> {
    give(&take(maze)?.edited(edit))
}

#[wasm_bindgen]
pub fn paint(maze: Ts<Maze>, stroke: Ts<Stroke>, from: Ts<Cell>, to: Ts<Cell>, open: bool) -> Returned<Maze> {
    edited(&maze, Edit::Paint { stroke: take(&stroke)?, from: take(&from)?, to: take(&to)?, open })
}

#[wasm_bindgen(js_name = moveMark)]
pub fn move_mark(maze: Ts<Maze>, mark: Ts<Mark>, to: Ts<Cell>, is_dragged: bool) -> Returned<Maze> {
    edited(&maze, (if is_dragged { Edit::Drag } else { Edit::Place })(take(&mark)?, take(&to)?))
}

#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(link: Ts<Link>) -> Result<String, JsValue> {
    Ok(take(&link)?.encode())
}

/// A route without its moves.
#[derive(Serialize, Tsify)]
pub struct Score {
    rule: Rule,
    outcome: Outcome,
    squares: u32,
    turns: u32,
    approximate: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    scores: Vec<Score>,
    trade_offs: Vec<TradeOff>,
    is_cut_off: bool,
}

/// What is to be kept in sight while zoomed: a cell, or else perhaps what the step is about.
#[derive(Deserialize, Tsify)]
pub struct Sight {
    cell: Option<Cell>,
    follows: bool,
}

/// What was drawn, and what goes beside it.
#[derive(Serialize, Tsify)]
pub struct Shown {
    layout: Layout,
    facts: Vec<Fact>,
    line: Option<u32>,
    containers: Vec<Container>,
}

/// A maze and its solution, with what playback has worked out so far. It must be freed.
#[wasm_bindgen]
pub struct Explanation(pub(crate) catalog::Explanation);

#[wasm_bindgen]
impl Explanation {
    /// Solves what the view needs. Without one it is the bare maze.
    #[wasm_bindgen(constructor)]
    pub fn new(maze: Ts<Maze>, view: Option<Ts<View>>) -> Result<Self, JsValue> {
        let (maze, view) = (take(&maze)?, view.as_ref().map(take).transpose()?);
        let solution = view.map(|view| Solution::new(&maze, &view, &|_| ())).unwrap_or_default();
        Ok(Self(catalog::Explanation::new(maze, solution)))
    }

    pub fn answer(&self) -> Returned<Answer> {
        let catalog::Explanation { solved, trade_offs, .. } = &self.0;
        let score = |rule| {
            let &Route { outcome, squares, turns, approximate, .. } = solved.routes.get(rule)?;
            Some(Score { rule, outcome, squares, turns, approximate })
        };
        let scores = Rule::ALL.into_iter().filter_map(score).collect();
        give(&Answer { scores, trade_offs: trade_offs.clone(), is_cut_off: solved.region.is_some() })
    }

    #[wasm_bindgen(js_name = isOpen)]
    pub fn is_open(&self, cell: Ts<Cell>) -> Result<bool, JsValue> {
        Ok(self.0.solved.maze.grid.is_open(take(&cell)?))
    }

    #[wasm_bindgen(js_name = lastStep)]
    pub fn last_step(&self, lesson: &str) -> u32 {
        LessonId::named(lesson).map_or(0, |lesson| self.0.last_step(lesson))
    }

    /// The published result. It solves the routes that are not solved yet.
    pub fn report(&self, rules: Ts<Rules>) -> Returned<MazeReport> {
        give(&report::of_maze(&self.0.solved.maze, self.0.solved.routes.clone(), &take(&rules)?.0))
    }

    pub fn show(
        &self,
        view: Ts<View>,
        viewport: Ts<Viewport>,
        sight: Ts<Sight>,
        palette: Ts<Palette>,
        context: &Context,
        scratch: &Context,
    ) -> Returned<Shown> {
        let (maze, viewport, sight) = (&self.0.solved.maze, take(&viewport)?, take(&sight)?);
        let Moment { frame, facts } = self.0.moment(&take(&view)?);
        let layout = match sight.cell.or(frame.subject.filter(|_| sight.follows)) {
            Some(cell) => Layout::revealing(&maze.grid, viewport, cell),
            None => Layout::new(&maze.grid, viewport),
        };
        canvas::paint(&draw(maze, &frame, &layout, &take(&palette)?), context, scratch)?;
        give(&Shown { layout, facts, line: frame.line, containers: frame.containers })
    }
}
