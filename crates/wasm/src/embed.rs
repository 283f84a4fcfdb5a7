//! The module of mazewalk.js.

mod common;
mod figure;

fn main() {}
