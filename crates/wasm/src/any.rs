//! Problems outside the catalog.

use mazewalk_stress::RunResult;
use mazewalk_stress::any::{
    self, ArgumentFault, Difference, Harness, InputDescription, Sample, SearchSettings, Solution,
};
use mazewalk_stress::bindings::SearchReply;
use mazewalk_wasm::{Returned, from_js, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type Optional<T> = Result<Option<Ts<T>>, JsValue>;

#[wasm_bindgen(js_name = firstDifference)]
pub fn first_difference(found: &str, expected: &str, are_values: bool) -> Optional<Difference> {
    any::first_difference(found, expected, are_values).as_ref().map(to_js).transpose()
}

#[wasm_bindgen(js_name = sampleInPost)]
pub fn sample_in_post(post: &str) -> Optional<Sample> {
    any::sample_in_post(post).as_ref().map(to_js).transpose()
}

/// Returns nothing unless the source is a LeetCode solution.
#[wasm_bindgen(js_name = harnessFor)]
pub fn harness_for(source: &str, is_python: bool) -> Optional<Harness> {
    Solution::find(source, is_python).map(|solution| to_js(&solution.harness())).transpose()
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum ProgramInput {
    Text(String),
    Fault(ArgumentFault),
}

/// Returns what the program reads: the input itself, or for a LeetCode solution the form that its harness takes.
#[wasm_bindgen(js_name = programInput)]
pub fn program_input(source: &str, is_python: bool, input: String) -> Returned<ProgramInput> {
    let converted = Solution::find(source, is_python).map(|solution| solution.input(&input));
    to_js(&converted.unwrap_or(Ok(input)).map_or_else(ProgramInput::Fault, ProgramInput::Text))
}

/// A grid of an input, with the range of each cell's text in UTF-16 units.
#[derive(Serialize, Tsify)]
pub struct InputGrid {
    cols: usize,
    cells: Vec<[usize; 2]>,
}

#[wasm_bindgen(js_name = findGrids)]
pub fn find_grids(input: &str) -> Result<Vec<Ts<InputGrid>>, JsValue> {
    let mut units = (0, 0);
    // The cells come in the order of the text.
    let mut in_utf16 = |at: usize| {
        units = (at, units.1 + input[units.0..at].encode_utf16().count());
        units.1
    };
    let grids = any::find_grids(input).into_iter();
    grids
        .map(|grid| {
            to_js(&InputGrid {
                cols: grid.cols,
                cells: grid.cells.iter().map(|cell| [cell.start, cell.end].map(&mut in_utf16)).collect(),
            })
        })
        .collect()
}

#[wasm_bindgen(js_name = describeShapes)]
pub fn describe_shapes(samples: Vec<String>, source: &str) -> Result<Vec<Ts<InputDescription>>, JsValue> {
    any::describe_shapes(&samples, source).iter().map(to_js).collect()
}

/// A search that asks for runs of the user's programs. JavaScript must free it.
#[wasm_bindgen]
pub struct Search(Box<dyn FnMut(Option<RunResult>) -> SearchReply>);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(js_name = forBug)]
    pub fn for_bug(settings: Ts<SearchSettings>) -> Self {
        let mut machine = any::find_bug(from_js(&settings));
        Self(Box::new(move |run_result| machine.step(run_result).into()))
    }

    #[wasm_bindgen(js_name = forFacts)]
    pub fn for_facts(settings: Ts<SearchSettings>, found: String) -> Self {
        let mut machine = any::check_failure(from_js(&settings), found);
        Self(Box::new(move |run_result| machine.step(run_result).into()))
    }

    pub fn step(&mut self, run_result: Option<Ts<RunResult>>) -> Returned<SearchReply> {
        to_js(&self.0(run_result.as_ref().map(from_js)))
    }
}
