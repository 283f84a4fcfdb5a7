//! The module of mazewalk.js.

#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen passes owned arguments")]

mod common;
mod figure;
mod recording;

fn main() {}
