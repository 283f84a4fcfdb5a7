//! What every module that reads mazes exports.

use mazewalk_core::Rule;
use mazewalk_wasm::{Returned, to_js};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Deserialize, Tsify)]
#[serde(transparent)]
pub struct Rules(pub Vec<Rule>);

#[wasm_bindgen]
pub fn rules() -> Returned<Rules> {
    to_js(&Rules(Rule::ALL.to_vec()))
}

#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> u32 {
    mazewalk_core::read::MAX_TEXT_BYTES as u32
}
