//! JavaScript bindings: they convert and call, and decide nothing.
//!
//! Mazes and answers cross as plain values, so JavaScript can keep them for undo and post them to a worker.
//! The one handle is `Figure`.
#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]

mod figure;
#[cfg(feature = "page")]
mod page;

use mazewalk::internal::{
    self as core, Answer, Cell, Edit, Judge, Link, Mark, Maze, Options, Reading, Rule, Stroke, View,
};
use mazewalk::{MazeReport, Report};
use mazewalk_render::Palette;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type Outcome<T> = Result<Ts<T>, JsValue>;

fn take<T: Tsify<JsType: JsCast + Clone> + serde::de::DeserializeOwned>(value: &Ts<T>) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value.js_value())?)
}

fn give<T: Tsify<JsType: JsCast> + Serialize>(value: &T) -> Outcome<T> {
    Ok(Ts::new_unchecked(value.into_js()?.into()))
}

/// Throws a plain value that the caller can put into words.
fn thrown(fault: impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(&fault).unwrap_or_else(JsValue::from)
}

#[derive(Deserialize, Tsify)]
pub struct Overrides {
    #[tsify(optional)]
    start: Option<Cell>,
    #[tsify(optional)]
    end: Option<Cell>,
    #[tsify(optional)]
    k: Option<u32>,
    #[tsify(optional)]
    walls: Option<String>,
    #[tsify(optional)]
    case: Option<usize>,
}

#[derive(Deserialize, Tsify)]
#[serde(transparent)]
pub struct Rules(Vec<Rule>);

/// Text comes as UTF-8 bytes, which `TextEncoder` makes several times faster than the generated glue.
fn reading(utf8: Vec<u8>, overrides: &Ts<Overrides>) -> Result<Reading, JsValue> {
    let mut options = Options::default();
    Overrides { start: options.start, end: options.end, k: options.k, walls: options.walls, case: options.case } =
        take(overrides)?;
    core::read(str::from_utf8(&utf8).unwrap_or_default(), &options).map_err(thrown)
}

/// Throws a `Refusal`.
#[wasm_bindgen]
pub fn read(utf8: Vec<u8>, overrides: Ts<Overrides>) -> Outcome<Reading> {
    give(&reading(utf8, &overrides)?)
}

/// Throws a `Refusal`.
#[wasm_bindgen]
pub fn solve(utf8: Vec<u8>, overrides: Ts<Overrides>, rules: Ts<Rules>) -> Outcome<Report> {
    give(&Report::new(reading(utf8, &overrides)?, &take(&rules)?.0))
}

#[wasm_bindgen]
pub fn report(maze: Ts<Maze>, rules: Ts<Rules>) -> Outcome<MazeReport> {
    give(&MazeReport::new(&take(&maze)?, &take(&rules)?.0))
}

#[wasm_bindgen]
pub fn answer(maze: Ts<Maze>, view: Ts<View>) -> Outcome<Answer> {
    give(&Answer::new(&take(&maze)?, &take(&view)?, &|_| ()))
}

#[wasm_bindgen(js_name = viewOf)]
pub fn view_of(mode: Ts<Judge>) -> Outcome<View> {
    give(&View::of(take(&mode)?))
}

#[wasm_bindgen(js_name = viewShowing)]
pub fn view_showing(rules: Ts<Rules>) -> Outcome<View> {
    give(&View::showing(take(&rules)?.0))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    default_k: u32,
    side: u32,
    text_bytes: u32,
    exact_cells: u32,
    explained_cells: u32,
}

#[wasm_bindgen]
pub fn limits() -> Outcome<Limits> {
    give(&Limits {
        default_k: Maze::DEFAULT_K,
        side: core::MAX_SIDE,
        text_bytes: core::MAX_TEXT_BYTES as u32,
        exact_cells: core::EXACT_CELLS as u32,
        explained_cells: core::EXPLAINED_CELLS as u32,
    })
}

#[wasm_bindgen]
pub fn palette(dark: bool) -> Outcome<Palette> {
    give(&Palette::new(dark))
}

#[wasm_bindgen(js_name = isOpen)]
pub fn is_open(maze: Ts<Maze>, cell: Ts<Cell>) -> Result<bool, JsValue> {
    Ok(take(&maze)?.grid.is_open(take(&cell)?))
}

fn edited(maze: &Ts<Maze>, edit: Edit) -> Outcome<Maze> {
    give(&take(maze)?.edited(edit))
}

#[wasm_bindgen]
pub fn paint(maze: Ts<Maze>, stroke: Ts<Stroke>, from: Ts<Cell>, to: Ts<Cell>, open: bool) -> Outcome<Maze> {
    edited(&maze, Edit::Paint { stroke: take(&stroke)?, from: take(&from)?, to: take(&to)?, open })
}

#[wasm_bindgen(js_name = moveMark)]
pub fn move_mark(maze: Ts<Maze>, mark: Ts<Mark>, to: Ts<Cell>, is_dragged: bool) -> Outcome<Maze> {
    edited(&maze, (if is_dragged { Edit::Drag } else { Edit::Place })(take(&mark)?, take(&to)?))
}

#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(link: Ts<Link>) -> Result<String, JsValue> {
    Ok(take(&link)?.encode())
}

/// Throws a `LinkFault`.
#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(fragment: &str) -> Outcome<Link> {
    give(&Link::decode(fragment).map_err(thrown)?)
}
