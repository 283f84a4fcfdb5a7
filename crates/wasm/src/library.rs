//! The module of mazewalk.mjs.

#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen passes owned arguments")]

mod common;

use crate::common::Rules;
use mazewalk_catalog::problems::{self, FORMATS};
use mazewalk_catalog::report::{self, Report};
use mazewalk_core::WithMessage;
use mazewalk_core::read::{Options, Refusal};
use mazewalk_wasm::{Returned, from_js, text_of, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "lowercase")]
pub enum Solved {
    Report(Report),
    Refusal(WithMessage<Refusal>),
}

#[wasm_bindgen]
pub fn solve(utf8: Vec<u8>, options: Ts<Options>, rules: Ts<Rules>) -> Returned<Solved> {
    let options = from_js(&options);
    let asked = options.problem.as_deref().and_then(problems::named);
    to_js(&match mazewalk_catalog::read(text_of(&utf8), &options) {
        Ok(reading) => Solved::Report(report::of_reading(reading, &from_js(&rules).0, asked)),
        Err(refusal) => Solved::Refusal(refusal.into()),
    })
}

#[wasm_bindgen(js_name = problemIds)]
pub fn problem_ids() -> Vec<String> {
    FORMATS.iter().map(|format| format.id.to_owned()).collect()
}

fn main() {}
