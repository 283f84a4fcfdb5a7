//! The module of playground.js.

mod common;
mod export;
mod figure;
mod judge;
mod mazes;

/// A panic ends in a trap, which says nothing of its cause.
fn main() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
