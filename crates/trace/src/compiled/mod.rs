//! Records programs that clang has compiled to WebAssembly.

mod accesses;
mod arrays;
mod containers;
mod debug;
mod memory;
mod observer;
mod rewrite;
#[cfg(test)]
mod tests;
mod value_type;

pub use debug::DebugInfo;
pub use memory::Memory;
pub use observer::Observer;
pub use rewrite::{RewriteError, add_fuel_checks, add_tracing};
