//! Programs that clang has compiled to WebAssembly.

mod accesses;
mod debug;
mod lists;
mod memory;
mod observer;
mod rewrite;
mod shape;
mod tables;

pub use debug::DebugInfo;
pub use memory::Memory;
pub use observer::Observer;
pub use rewrite::{Unreadable, confined, traced};
