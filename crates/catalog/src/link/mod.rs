//! URL fragments. `docs/links.md` gives their formats, and every released version must stay readable.

mod fragment;
mod mazes;
pub mod recording;

pub use fragment::{LinkFault, LinkKind};
pub use mazes::Link;
