//! What the playground needs beyond a figure: reading and writing, and generators.

use crate::figure::edited;
use mazewalk_catalog::lessons::{Ending, LESSONS, Lesson, Order};
use mazewalk_catalog::problems::{self, Outline, PROBLEMS, Problem};
use mazewalk_catalog::{self as catalog, Link, LinkFault, Mode, Solution, View};
use mazewalk_core::Worded;
use mazewalk_core::read::{self, Damage, Form, Marks, Options, Refusal, Warning};
use mazewalk_core::write::Writing;
use mazewalk_core::{Edit, Maze, Pattern, Rule};
use mazewalk_wasm::{Returned, from_js, text_of, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Deserialize, Tsify)]
#[serde(transparent)]
pub struct Mazes(pub Vec<Maze>);

#[derive(Serialize, Tsify)]
pub struct Question {
    en: &'static str,
    zh: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct Starters {
    c: &'static str,
    python: &'static str,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProblemFacts {
    id: &'static str,
    judge: &'static str,
    mode: Mode,
    /// One of the two that stand side by side, and need not be named.
    is_main: bool,
    /// Its input is several mazes.
    has_count: bool,
    /// Its input gives k.
    has_k: bool,
    /// What its text has for S and E, if that is other letters.
    letters: Option<(char, char)>,
    /// The k of all its inputs.
    fixed_k: Option<u32>,
    /// The k for a maze that has none.
    default_k: Option<u32>,
    question: Question,
    starters: Starters,
}

impl ProblemFacts {
    fn of(problem: &dyn Problem) -> Self {
        let (&Outline { format, mode, k, .. }, introduction) = (problem.outline(), problem.introduction());
        let ([en, zh], [c, python]) = (introduction.question, introduction.starters);
        Self {
            id: format.id,
            judge: format.judge,
            mode,
            is_main: problem.id().is_main(),
            has_count: format.has_count,
            has_k: format.has_query(),
            letters: match format.marks {
                Marks::Letters(start, end) if [start, end] != *b"SE" => Some((start.into(), end.into())),
                _ => None,
            },
            fixed_k: k,
            default_k: mode.default_k(),
            question: Question { en, zh },
            starters: Starters { c, python },
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LessonFacts {
    id: &'static str,
    #[tsify(type = "Mode[]")]
    modes: &'static [Mode],
    #[tsify(type = "Rule[]")]
    rules: &'static [Rule],
    is_mistaken: bool,
    twin_of: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalog {
    problems: Vec<ProblemFacts>,
    lessons: Vec<LessonFacts>,
    /// Each order of the four ways, with its letters.
    orders: Vec<(Order, String)>,
    usual_order: Order,
    longest_side: u32,
    explained_cells: u32,
}

#[wasm_bindgen]
pub fn catalog() -> Returned<Catalog> {
    let (longest_side, explained_cells) = (mazewalk_core::MAX_SIDE, catalog::EXPLAINED_CELLS as u32);
    let lessons = LESSONS.iter().map(|&Lesson { id, modes, rules, ending, twin_of, .. }| LessonFacts {
        id,
        modes,
        rules,
        is_mistaken: ending == Ending::Mistake,
        twin_of,
    });
    let orders = Order::all().map(|order| (order, order.ways().iter().map(|way| char::from(way.letter())).collect()));
    let problems = PROBLEMS.iter().map(|&problem| ProblemFacts::of(problem)).collect();
    let (lessons, orders) = (lessons.collect(), orders.collect());
    to_js(&Catalog { problems, lessons, orders, usual_order: Order::USUAL, longest_side, explained_cells })
}

pub fn problem(id: &str) -> &'static dyn Problem {
    problems::spelling_named(id).expect_throw("no such problem")
}

/// A problem's id, `array`, or else `grid`.
fn writing(id: &str) -> Writing {
    let plain = if id == "array" { Writing::Array } else { Writing::Grid };
    problems::spelling_named(id).map_or(plain, |problem| Writing::Judge(problem.format()))
}

#[wasm_bindgen(js_name = exampleInput)]
pub fn example_input(id: &str) -> String {
    problem(id).input(&problem(id).example())
}

#[wasm_bindgen(js_name = viewOf)]
pub fn view_of(id: &str) -> Returned<View> {
    to_js(&View::of(problem(id).id()))
}

/// The view with these routes, and the lesson that goes with them.
#[wasm_bindgen(js_name = withRoutes)]
pub fn with_routes(view: Ts<View>, rules: Ts<crate::common::Rules>) -> Returned<View> {
    to_js(&from_js(&view).with_routes(from_js(&rules).0))
}

/// A breach has its Chinese here too, as that is a problem's own.
#[derive(Serialize, Tsify)]
pub struct Warned {
    fact: Warning,
    english: String,
    chinese: Option<&'static str>,
}

/// How a text was read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Understanding {
    form: Form,
    problem: Option<&'static str>,
    /// If it was read as no judge's: the problems whose input it could be.
    offers: Vec<&'static str>,
    warnings: Vec<Warned>,
    mended: Vec<Damage>,
    sample_output: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Read {
    Mazes { mazes: Vec<Maze>, understanding: Understanding },
    Refused { refusal: Worded<Refusal> },
}

fn worded(warnings: Vec<Warning>) -> Vec<Warned> {
    let chinese = |fact| if let Warning::BeyondJudge { breach, .. } = fact { Some(breach.chinese) } else { None };
    warnings.into_iter().map(|fact| Warned { fact, english: fact.to_string(), chinese: chinese(fact) }).collect()
}

/// `problem` is the one on show, whose input the text may well be.
#[wasm_bindgen]
pub fn read(utf8: Vec<u8>, walls: Option<String>, problem: Option<String>) -> Returned<Read> {
    to_js(&match problems::read_and_offer(text_of(&utf8), &Options { walls, problem, ..Options::default() }) {
        (Ok(read::Reading { form, problem, mazes, warnings, mended, sample_output }), offers) => Read::Mazes {
            mazes,
            understanding: Understanding { form, problem, offers, warnings: worded(warnings), mended, sample_output },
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
    warnings: Vec<Warned>,
}

#[wasm_bindgen]
pub fn fit(mazes: Ts<Mazes>, wanted: &str) -> Returned<Fit> {
    let mazes = from_js(&mazes).0;
    let warnings = problems::spelling_named(wanted).map(|problem| problems::breach_warnings(problem, &mazes));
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
pub enum Decoded {
    Link(Link),
    Fault(LinkFault),
}

#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(fragment: &str) -> Returned<Decoded> {
    to_js(&Link::decode(fragment).map_or_else(Decoded::Fault, Decoded::Link))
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
pub fn unsure_cells(count: u32) -> Returned<Warned> {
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

/// With a problem's id, it keeps to that judge's rules.
#[wasm_bindgen]
pub fn generate(pattern: Ts<Pattern>, rows: u32, cols: u32, seed: u32, id: Option<String>) -> Returned<Maze> {
    to_js(&match id {
        Some(id) => problem(&id).generate_within_limits(from_js(&pattern), rows, cols, seed),
        None => mazewalk_core::generate(from_js(&pattern), rows, cols, seed, false),
    })
}
