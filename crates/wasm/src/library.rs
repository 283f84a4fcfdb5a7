//! What mazewalk.mjs needs.

use crate::convert::{Returned, Rules, Worded, give, take, text_of};
use mazewalk_catalog::report::{self, Report};
use mazewalk_core::read::{Options, Refusal};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "lowercase")]
pub enum Solved {
    Report(Report),
    Refusal(Worded<Refusal>),
}

#[wasm_bindgen]
pub fn solve(utf8: Vec<u8>, options: Ts<Options>, rules: Ts<Rules>) -> Returned<Solved> {
    give(&match mazewalk_catalog::read(text_of(&utf8), &take(&options)) {
        Ok(reading) => Solved::Report(report::of_reading(reading, &take(&rules).0)),
        Err(refusal) => Solved::Refusal(refusal.into()),
    })
}
