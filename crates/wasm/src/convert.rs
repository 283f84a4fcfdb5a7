//! Values across the boundary.

use crate::from_js::FromJs;
use mazewalk_core::Rule;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt::Display;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A typed value for JavaScript. It is a `Result` even where nothing fails: Node 20 can crash when it optimises a call
/// that returns a bare JavaScript value.
pub type Returned<T> = Result<Ts<T>, JsValue>;

/// The error of a conversion. `tsc` has checked the shapes, so a wrong one is a bug, and is thrown where it is met.
#[derive(Debug, thiserror::Error)]
pub enum Never {}

impl Never {
    pub fn throw() -> ! {
        wasm_bindgen::throw_str("a value has the wrong shape")
    }
}

impl serde::de::Error for Never {
    #[inline(always)]
    fn custom<T: Display>(_: T) -> Self {
        Self::throw()
    }
}

impl serde::ser::Error for Never {
    fn custom<T: Display>(_: T) -> Self {
        Self::throw()
    }
}

pub fn take<T: Tsify<JsType: JsCast + Clone> + DeserializeOwned>(value: &Ts<T>) -> T {
    let Ok(taken) = T::deserialize(FromJs(value.js_value()));
    taken
}

#[cfg(any(feature = "library", feature = "playground", feature = "picture"))]
pub fn give<T: Tsify<JsType: JsCast> + Serialize>(value: &T) -> Returned<T> {
    Ok(Ts::new_unchecked(value.into_js()?.into()))
}

#[cfg(not(any(feature = "library", feature = "playground", feature = "picture")))]
pub fn give<T: Tsify<JsType: JsCast> + Serialize>(value: &T) -> Returned<T> {
    Ok(Ts::new_unchecked(crate::to_js::ToJs { has_nulls: T::SERIALIZATION_CONFIG.missing_as_null }.value(value)))
}

/// A fact with its English, which the command prints too. Other languages word the fact themselves.
#[derive(Serialize, Tsify)]
pub struct Worded<Fact> {
    fact: Fact,
    english: String,
}

impl<Fact: Display> From<Fact> for Worded<Fact> {
    fn from(fact: Fact) -> Self {
        Self { english: fact.to_string(), fact }
    }
}

#[derive(Serialize, Deserialize, Tsify)]
#[serde(transparent)]
pub struct Rules(pub Vec<Rule>);

/// Text comes as UTF-8 bytes, which `TextEncoder` makes several times faster than the generated glue.
#[cfg(any(feature = "library", feature = "playground"))]
pub fn text_of(utf8: &[u8]) -> &str {
    str::from_utf8(utf8).unwrap_or_default()
}

#[wasm_bindgen(js_name = mostTextBytes)]
pub fn most_text_bytes() -> u32 {
    mazewalk_core::read::MAX_TEXT_BYTES as u32
}

#[wasm_bindgen]
pub fn rules() -> Returned<Rules> {
    give(&Rules(Rule::ALL.to_vec()))
}
