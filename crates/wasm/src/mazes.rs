//! What the playground needs beyond a figure: reading and writing, and generators.

use crate::figure::edited;
use mazewalk_catalog::problems::{self, Problem};
use mazewalk_catalog::{self as catalog, Catalog, Link, LinkFault, Mode, Solution, View};
use mazewalk_core::Worded;
use mazewalk_core::read::{self, CleanupKind, Form, Options, Refusal, Warning};
use mazewalk_core::write::Writing;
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

/// A problem's id, `array`, or else `grid`.
fn writing(id: &str) -> Writing {
    let plain = if id == "array" { Writing::Array } else { Writing::Grid };
    problems::variant_named(id).map_or(plain, |problem| Writing::Judge(problem.format()))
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

/// A breach has its Chinese here too, as that is a problem's own.
#[derive(Serialize, Tsify)]
pub struct WordedWarning {
    fact: Warning,
    english: String,
    chinese: Option<&'static str>,
}

/// How a text was read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadInfo {
    form: Form,
    problem: Option<&'static str>,
    /// If it was read as no judge's: the problems whose input it could be.
    offers: Vec<&'static str>,
    warnings: Vec<WordedWarning>,
    repaired: Vec<CleanupKind>,
    sample_output: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Read {
    Mazes { mazes: Vec<Maze>, read_info: ReadInfo },
    Refused { refusal: Worded<Refusal> },
}

fn worded(warnings: Vec<Warning>) -> Vec<WordedWarning> {
    let chinese = |fact| if let Warning::BeyondJudge { violation, .. } = fact { Some(violation.chinese) } else { None };
    warnings.into_iter().map(|fact| WordedWarning { fact, english: fact.to_string(), chinese: chinese(fact) }).collect()
}

/// `problem` is the problem currently shown, whose format is tried first.
#[wasm_bindgen]
pub fn read(utf8: Vec<u8>, walls: Option<String>, problem: Option<String>) -> Returned<Read> {
    to_js(&match problems::read_and_offer(text_of(&utf8), &Options { walls, problem, ..Options::default() }) {
        (Ok(read::Reading { form, problem, mazes, warnings, repaired, sample_output }), offers) => Read::Mazes {
            mazes,
            read_info: ReadInfo { form, problem, offers, warnings: worded(warnings), repaired, sample_output },
        },
        (Err(refusal), _) => Read::Refused { refusal: refusal.into() },
    })
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct TooLong(Worded<read::Cause>);

#[wasm_bindgen(js_name = tooLong)]
pub fn too_long() -> Returned<TooLong> {
    to_js(&TooLong(read::Cause::TextTooLong.into()))
}

#[derive(Serialize, Tsify)]
pub struct Fit {
    /// The problem whose form `write` will use, if it is a judge's.
    problem: Option<&'static str>,
    /// What the judge that was asked for would never send.
    warnings: Vec<WordedWarning>,
}

#[wasm_bindgen]
pub fn fit(mazes: Ts<Mazes>, wanted: &str) -> Returned<Fit> {
    let mazes = from_js(&mazes).0;
    let warnings = problems::variant_named(wanted).map(|problem| problems::violation_warnings(problem, &mazes));
    let problem = match problems::writing_for(&mazes, writing(wanted)) {
        Writing::Judge(format) => Some(format.id),
        Writing::Grid | Writing::Array => None,
    };
    to_js(&Fit { problem, warnings: worded(warnings.unwrap_or_default()) })
}

#[wasm_bindgen]
pub fn write(mazes: Ts<Mazes>, wanted: &str) -> String {
    catalog::write(&from_js(&mazes).0, writing(wanted))
}

#[wasm_bindgen(js_name = isPicture)]
pub fn is_picture(first_bytes: &[u8]) -> bool {
    mazewalk_picture::file::is_picture(first_bytes)
}

#[wasm_bindgen(js_name = encodeRecording)]
pub fn encode_recording(json: &str) -> Option<String> {
    catalog::link::recording::encode(json)
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum DecodedLink {
    Link(Link),
    Fault(LinkFault),
}

#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(fragment: &str) -> Returned<DecodedLink> {
    to_js(&Link::decode(fragment).map_or_else(DecodedLink::Fault, DecodedLink::Link))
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
pub fn unsure_cells(count: u32) -> Returned<WordedWarning> {
    to_js(&worded(vec![Warning::UnsureCells { count }])[0])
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
