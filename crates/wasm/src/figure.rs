//! What every figure needs.

use crate::common::Rules;
use mazewalk_catalog::bindings::Opened;
use mazewalk_catalog::lessons::{CodeLanguage, LessonId, Order};
use mazewalk_catalog::report::{self, MazeReport};
use mazewalk_catalog::{
    self as catalog, Answer, CellInfo, FigureRequest, Link, LinkKind, Mode, Narration, Solution, View,
};
use mazewalk_core::frame::Role;
use mazewalk_core::{Cell, Edit, Mark, Maze, Stroke};
use mazewalk_render::{Layout, Palette, Viewport, canvas, draw, size_of};
use mazewalk_wasm::{Returned, from_js, to_js};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;
use web_sys::js_sys::Function;

#[wasm_bindgen]
pub fn open(source: &str, request: Ts<FigureRequest>) -> Returned<Opened> {
    to_js(&Opened::new(&from_js(&request), source))
}

#[wasm_bindgen(js_name = isLesson)]
pub fn is_lesson(id: &str) -> bool {
    LessonId::named(id).is_some()
}

/// Whether the user may choose k.
#[wasm_bindgen(js_name = asksForK)]
pub fn asks_for_k(view: Ts<View>) -> bool {
    from_js(&view).problem.k.is_none()
}

#[wasm_bindgen(js_name = orderNamed)]
pub fn order_named(letters: &str) -> Option<u32> {
    Order::named(letters).map(Order::number)
}

/// Returns the lesson's listing, or the complete program around it, which is empty unless it solves the view's problem.
#[wasm_bindgen(js_name = codeOf)]
pub fn code_of(view: Ts<View>, is_complete: bool) -> String {
    let View { lesson, code, order, problem, mode, .. } = from_js(&view);
    let language = code.unwrap_or(CodeLanguage::Cpp);
    let order = order.unwrap_or(Order::USUAL);
    match is_complete {
        true if problem.is_main() && lesson.modes[0] == problem.mode => lesson.program(language, order),
        true => String::new(),
        false => lesson.code(language, order, mode),
    }
}

#[wasm_bindgen(js_name = roleName)]
pub fn role_name(role: Ts<Role>) -> String {
    from_js(&role).name().to_owned()
}

#[wasm_bindgen]
pub fn palette(dark: bool) -> Returned<Palette> {
    to_js(&Palette::new(dark))
}

pub fn edited(maze: &Ts<Maze>, edit: Edit) -> Returned<Maze> {
    to_js(&from_js(maze).edited(edit))
}

#[wasm_bindgen]
pub fn paint(maze: Ts<Maze>, stroke: Ts<Stroke>, from: Ts<Cell>, to: Ts<Cell>, open: bool) -> Returned<Maze> {
    edited(&maze, Edit::Paint { stroke: from_js(&stroke), from: from_js(&from), to: from_js(&to), open })
}

#[wasm_bindgen(js_name = moveMark)]
pub fn move_mark(maze: Ts<Maze>, mark: Ts<Mark>, to: Ts<Cell>, is_dragged: bool) -> Returned<Maze> {
    edited(&maze, (if is_dragged { Edit::Drag } else { Edit::Place })(from_js(&mark), from_js(&to)))
}

#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(link: Ts<Link>) -> String {
    from_js(&link).encode()
}

#[wasm_bindgen(js_name = linkKind)]
pub fn link_kind(text: &str) -> Result<Option<Ts<LinkKind>>, JsValue> {
    LinkKind::of(text).as_ref().map(to_js).transpose()
}

/// Solves in a worker. `progress` is called with the fraction of the work done.
#[wasm_bindgen(js_name = solveWithProgress)]
pub fn solve_with_progress(maze: Ts<Maze>, view: Ts<View>, progress: &Function) -> Returned<Solution> {
    to_js(&Solution::new(&from_js(&maze), &from_js(&view), &|share| {
        drop(progress.call1(&JsValue::NULL, &share.into()))
    }))
}

/// What the pointer is on. When zoomed, `cell` is kept in view, or with `follows`, the step's own cell.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Hover {
    cell: Option<Cell>,
    follows: bool,
    /// The colour or name of the route to highlight.
    path: Option<String>,
}

/// A maze, its solution and cached playback. JavaScript must free it.
#[wasm_bindgen]
pub struct Explanation(pub(crate) catalog::Explanation);

#[wasm_bindgen]
impl Explanation {
    /// Solves what the view needs. Without a view, only the maze is shown.
    #[wasm_bindgen(constructor)]
    pub fn new(maze: Ts<Maze>, view: Option<Ts<View>>) -> Self {
        let maze = from_js(&maze);
        let view = view.as_ref().map(from_js);
        let solution = view.as_ref().map(|view| Solution::new(&maze, view, &|_| ())).unwrap_or_default();
        Self(catalog::Explanation::new(maze, solution, view.map_or(Mode::Follow, |view| view.mode)))
    }

    /// Uses a solution that a worker computed.
    #[wasm_bindgen(js_name = fromSolution)]
    pub fn from_solution(maze: Ts<Maze>, solution: Ts<Solution>, view: Ts<View>) -> Self {
        Self(catalog::Explanation::new(from_js(&maze), from_js(&solution), from_js(&view).mode))
    }

    pub fn text(&self, view: Ts<View>) -> String {
        self.0.text(&from_js(&view))
    }

    pub fn output(&self, view: Ts<View>) -> String {
        self.0.output(&from_js(&view))
    }

    pub fn answer(&self) -> Returned<Answer> {
        to_js(&self.0.answer())
    }

    #[wasm_bindgen(js_name = isOpen)]
    pub fn is_open(&self, cell: Ts<Cell>) -> bool {
        self.0.solved.maze.grid.is_open(from_js(&cell))
    }

    #[wasm_bindgen(js_name = lastStep)]
    pub fn last_step(&self, view: Ts<View>) -> u32 {
        self.0.last_step(&from_js(&view))
    }

    pub fn narrate(&self, view: Ts<View>) -> Returned<Narration> {
        to_js(&self.0.narrate(&from_js(&view)))
    }

    #[wasm_bindgen(js_name = cellInfo)]
    pub fn cell_info(&self, view: Ts<View>, cell: Ts<Cell>) -> Result<Option<Ts<CellInfo>>, JsValue> {
        self.0.cell_info(&from_js(&view), from_js(&cell)).as_ref().map(to_js).transpose()
    }

    /// Returns the public report, solving any routes that are still missing.
    pub fn report(&self, rules: Ts<Rules>) -> Returned<MazeReport> {
        to_js(&report::of_maze(&self.0.solved.maze, self.0.solved.routes.clone(), &from_js(&rules).0))
    }

    pub fn show(
        &self,
        view: Ts<View>,
        viewport: Ts<Viewport>,
        hover: Ts<Hover>,
        palette: Ts<Palette>,
        context: &Context,
        scratch: &Context,
    ) -> Returned<Layout> {
        let maze = &self.0.solved.maze;
        let viewport = from_js(&viewport);
        let hover = from_js(&hover);
        let mut frame = self.0.frame(&from_js(&view));
        catalog::highlight_routes(&mut frame, hover.path.as_deref().unwrap_or_default());
        let layout = match hover.cell.or(frame.subject.filter(|_| hover.follows)) {
            Some(cell) => Layout::revealing(size_of(&maze.grid), viewport, cell),
            None => Layout::new(&maze.grid, viewport),
        };
        canvas::paint(&draw(maze, &frame, &layout, &from_js(&palette)), context, scratch).unwrap_throw();
        to_js(&layout)
    }
}
