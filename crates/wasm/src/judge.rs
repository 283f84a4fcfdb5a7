//! Judging a program's output.

use crate::mazes::{Mazes, problem};
use mazewalk_catalog::problems;
use mazewalk_core::Maze;
use mazewalk_stress::bindings::StressReply;
use mazewalk_stress::{self as stress, CheckResult, Limits, RunResult};
use mazewalk_trace::recording::Recording;
use mazewalk_wasm::{Returned, from_js, to_js};
use mazewalk_watch::{lines, upgrade};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Inputs(Vec<Vec<Maze>>);

/// Returns the inputs for the user to run by hand.
#[wasm_bindgen]
pub fn probes(id: &str) -> Returned<Inputs> {
    let extra = stress::extra_probes(problem(id)).into_iter().map(|maze| vec![maze]);
    to_js(&Inputs([problem(id).probe()].into_iter().chain(extra).collect()))
}

#[wasm_bindgen(js_name = guessProblem)]
pub fn guess_problem(source: &str, chosen: Option<String>) -> Option<String> {
    problems::guess_problem(source, chosen.as_deref().map(problem)).map(|problem| problem.format().id.to_owned())
}

/// With `is_copied`, the output may include prompts and other console text.
#[wasm_bindgen]
pub fn check(mazes: Ts<Mazes>, id: &str, output: String, is_copied: bool) -> Returned<CheckResult> {
    let mazes = from_js(&mazes).0;
    let output = if is_copied { stress::strip_console_text(problem(id), &mazes, &output) } else { output };
    to_js(&stress::check(problem(id), &mazes, &output))
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum TraceReply {
    Found { recording: Box<Recording>, base: u32, outside: usize },
    Missing,
    Unseparated,
}

/// Reads an output's trace lines for maze `case` of `cases`.
#[wasm_bindgen]
pub fn traced(
    maze: Ts<Maze>,
    case: usize,
    cases: usize,
    id: &str,
    output: &str,
    base: Option<u32>,
) -> Returned<TraceReply> {
    let own = lines::of_case(output, problem(id), case, cases);
    let maze = from_js(&maze);
    to_js(&match own.map(|own| lines::read(&own, &maze, base)) {
        Ok(Some(lines::ParsedTrace { recording, base, outside })) => {
            TraceReply::Found { recording: upgrade(&recording, &maze).into(), base, outside }
        }
        Ok(None) => TraceReply::Missing,
        Err(lines::Unseparated) => TraceReply::Unseparated,
    })
}

#[wasm_bindgen(js_name = smallMazeCells)]
pub fn small_maze_cells() -> usize {
    stress::SMALL_MAZE_CELLS
}

/// The stress search. JavaScript must free it.
#[wasm_bindgen]
pub struct Stress(stress::Stress);

#[wasm_bindgen]
impl Stress {
    #[wasm_bindgen(constructor)]
    pub fn new(id: &str, seed: u32, limits: Ts<Limits>) -> Self {
        Self(stress::Stress::new(problem(id), seed, 1, from_js(&limits)))
    }

    /// The id of the problem's input variant that the program is given.
    pub fn problem(&self) -> String {
        self.0.problem().format().id.to_owned()
    }

    pub fn step(&mut self, run_result: Option<Ts<RunResult>>) -> Returned<StressReply> {
        to_js(&StressReply::from(self.0.step(run_result.as_ref().map(from_js))))
    }
}

#[wasm_bindgen(js_name = plainSpaces)]
pub fn plain_spaces(text: &str) -> String {
    mazewalk_core::read::plain_spaces(text)
}

#[wasm_bindgen(js_name = halfWidth)]
pub fn half_width(text: &str) -> String {
    mazewalk_core::read::half_width(text)
}
