//! Programs that clang has compiled to WebAssembly.

mod rewrite;

pub use rewrite::{Unreadable, confined};
