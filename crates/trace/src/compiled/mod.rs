//! Records programs that clang has compiled to WebAssembly.

mod accesses;
mod array_queue;
mod arrays;
mod collection;
mod conditions;
mod containers;
mod debug;
mod dwarf_types;
mod format;
mod hooks;
mod keyed;
mod library_calls;
mod memory;
mod observer;
mod recursion;
mod rewrite;
mod subscripts;
#[cfg(test)]
mod tests;
mod value_type;
mod variables;

pub use debug::DebugInfo;
pub use hooks::Report;
pub use memory::Memory;
pub use observer::Observer;
pub use rewrite::{RewriteError, add_fuel_checks, add_tracing};
