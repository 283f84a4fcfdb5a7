//! JavaScript bindings, which only convert values and call the library crates.
//!
//! Each binary of this crate is one WebAssembly module, and this library holds what they share. Values cross through
//! serde-wasm-bindgen, typed by tsify. Mazes cross as plain values, so JavaScript can keep them for undo and post them
//! to a worker.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Smaller than the standard library's allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A typed value for JavaScript. It is a `Result` even where nothing fails: Node 20 can crash when it optimises a call
/// that returns a bare JavaScript value.
pub type Returned<T> = Result<Ts<T>, JsValue>;

/// Throws on a value of the wrong shape, which is a bug because `tsc` has checked the types.
pub fn from_js<T: Tsify<JsType: JsCast + Clone> + DeserializeOwned>(value: &Ts<T>) -> T {
    serde_wasm_bindgen::from_value(value.js_value()).unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()))
}

pub fn to_js<T: Tsify<JsType: JsCast> + Serialize>(value: &T) -> Returned<T> {
    Ok(Ts::new_unchecked(value.into_js()?.into()))
}

/// Text comes as UTF-8 bytes, which `TextEncoder` makes several times faster than the generated glue.
pub fn text_of(utf8: &[u8]) -> &str {
    simdutf8::basic::from_utf8(utf8).unwrap_or_default()
}
