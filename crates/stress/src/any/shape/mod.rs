//! The shape of an input: what its cases consist of, and how they are written.

mod arguments;
mod case;
mod coordinates;
mod infer;
mod lines;
mod source;
mod structure;
mod text;

pub use case::{Block, Case, Point};
pub use infer::{MAX_SAMPLE_BYTES, infer};
pub use source::rows_field;
pub use structure::{Framing, NumberRole, Part, PartKind, Shape};
