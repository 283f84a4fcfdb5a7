//! URL fragments. `docs/links.md` gives their formats; each version must stay readable for good.

mod fragment;
mod mazes;
pub mod recording;

pub use fragment::{LinkFault, LinkKind};
pub use mazes::Link;
