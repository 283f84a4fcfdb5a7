//! The problems and the lessons, and what is built on them: links, reports and the stress search.
//!
//! This crate serves mazewalk's own crates, and may change in any release.

mod dress;
mod explanation;
pub mod lessons;
pub mod link;
pub mod problems;
pub mod report;
mod request;
mod sketch;
mod solution;
pub mod stress;
mod told;
mod view;

pub use dress::{Dress, light};
pub use explanation::{EXPLAINED_CELLS, Explanation};
pub use link::{Link, LinkFault, LinkKind};
pub use problems::{ProblemId, read, write};
pub use request::{FigureRequest, Unshowable};
pub use sketch::Sketch;
pub use solution::Solution;
pub use told::{Knowledge, Told};
pub use view::{Mode, View};
