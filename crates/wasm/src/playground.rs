//! The module of playground.js.

#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen passes owned arguments")]

mod any;
mod common;
mod export;
mod figure;
mod judge;
mod mazes;
mod recording;

/// Logs panics, because the resulting trap does not say what caused it.
fn main() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
