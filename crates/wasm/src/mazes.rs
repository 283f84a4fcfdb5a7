//! What the playground needs beyond a figure: reading and writing, and generators.

use crate::figure::edited;
use mazewalk_catalog::bindings::{DecodedLink, Fit, Read, WarningWithMessage, writing_named};
use mazewalk_catalog::problems::{self, Problem};
use mazewalk_catalog::{self as catalog, Catalog, Mode, Solution, View};
use mazewalk_core::WithMessage;
use mazewalk_core::read::{self, Options, Warning};
use mazewalk_core::{Edit, Maze, Pattern};
use mazewalk_wasm::{Returned, from_js, text_of, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Deserialize, Tsify)]
#[serde(transparent)]
pub struct Mazes(pub Vec<Maze>);

#[wasm_bindgen]
pub fn catalog() -> Returned<Catalog> {
    to_js(&Catalog::full())
}

pub fn problem(id: &str) -> &'static dyn Problem {
    problems::variant_named(id).expect_throw("no such problem")
}

#[wasm_bindgen(js_name = exampleInput)]
pub fn example_input(id: &str) -> String {
    problem(id).input(&problem(id).example())
}

#[wasm_bindgen(js_name = viewOf)]
pub fn view_of(id: &str) -> Returned<View> {
    to_js(&View::of(problem(id).id()))
}

/// Returns the view with these routes and their default lesson.
#[wasm_bindgen(js_name = withRoutes)]
pub fn with_routes(view: Ts<View>, rules: Ts<crate::common::Rules>) -> Returned<View> {
    to_js(&from_js(&view).with_routes(from_js(&rules).0))
}

/// The options' problem is the one currently shown, whose format is tried first.
#[wasm_bindgen]
pub fn read(utf8: Vec<u8>, options: Ts<Options>) -> Returned<Read> {
    to_js(&Read::new(text_of(&utf8), &from_js(&options)))
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct TooLong(WithMessage<read::Cause>);

#[wasm_bindgen(js_name = tooLong)]
pub fn too_long() -> Returned<TooLong> {
    to_js(&TooLong(read::Cause::TextTooLong.into()))
}

#[wasm_bindgen]
pub fn fit(mazes: Ts<Mazes>, wanted: &str) -> Returned<Fit> {
    to_js(&Fit::new(&from_js(&mazes).0, wanted))
}

#[wasm_bindgen]
pub fn write(mazes: Ts<Mazes>, wanted: &str) -> String {
    catalog::write(&from_js(&mazes).0, writing_named(wanted))
}

#[wasm_bindgen(js_name = isPicture)]
pub fn is_picture(first_bytes: &[u8]) -> bool {
    mazewalk_picture::file::is_picture(first_bytes)
}

#[wasm_bindgen(js_name = encodeRecording)]
pub fn encode_recording(json: &str) -> Option<String> {
    catalog::link::recording::encode(json)
}

#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(fragment: &str) -> Returned<DecodedLink> {
    to_js(&DecodedLink::new(fragment))
}

#[wasm_bindgen(js_name = isSlow)]
pub fn is_slow(cells: usize, mode: Ts<Mode>) -> bool {
    Solution::is_slow(cells, from_js(&mode))
}

#[wasm_bindgen(js_name = judgeAnswers)]
pub fn judge_answers(mazes: Ts<Mazes>, id: &str) -> Vec<String> {
    from_js(&mazes).0.iter().map(|maze| problem(id).answer(maze)).collect()
}

#[wasm_bindgen]
pub fn resize(maze: Ts<Maze>, rows: u32, cols: u32, id: &str) -> Returned<Maze> {
    to_js(&problem(id).resized(&from_js(&maze), rows, cols))
}

#[wasm_bindgen(js_name = withRolesOf)]
pub fn with_roles_of(maze: Ts<Maze>, before: Ts<Maze>) -> Returned<Maze> {
    to_js(&from_js(&maze).with_roles_of(&from_js(&before)))
}

#[wasm_bindgen(js_name = unsureCells)]
pub fn unsure_cells(count: u32) -> Returned<WarningWithMessage> {
    to_js(&WarningWithMessage::from(Warning::UnsureCells { count }))
}

#[wasm_bindgen]
pub fn clear(maze: Ts<Maze>) -> Returned<Maze> {
    edited(&maze, Edit::Clear)
}

#[wasm_bindgen]
pub fn border(maze: Ts<Maze>) -> Returned<Maze> {
    edited(&maze, Edit::Border)
}

#[wasm_bindgen]
pub fn blank(id: &str) -> Returned<Maze> {
    to_js(&problem(id).blank())
}

/// With a problem's id, the maze keeps to that judge's limits.
#[wasm_bindgen]
pub fn generate(pattern: Ts<Pattern>, rows: u32, cols: u32, seed: u32, id: Option<String>) -> Returned<Maze> {
    to_js(&match id {
        Some(id) => problem(&id).generate_within_limits(from_js(&pattern), rows, cols, seed),
        None => mazewalk_core::generate(from_js(&pattern), rows, cols, seed, false),
    })
}
