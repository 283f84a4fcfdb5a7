//! The problems and the lessons, and what is built on them: links, figures and reports.
//!
//! This crate serves mazewalk's own crates, and may change in any release.

#[cfg(feature = "typescript")]
pub mod bindings;
mod comparison;
mod contents;
mod explanation;
pub mod lessons;
pub mod link;
mod mode;
mod narration;
pub mod problems;
pub mod recording;
pub mod report;
mod request;
mod solution;
mod style;
mod view;

pub use comparison::LessonComparison;
pub use contents::Catalog;
pub use explanation::{Answer, EXPLAINED_CELLS, Explanation};
pub use link::{Link, LinkFault, LinkKind};
pub use mode::Mode;
pub use narration::{CellInfo, Narration};
pub use problems::{ProblemId, read, write};
pub use recording::RunFrame;
pub use request::{FigureRequest, RequestError};
pub use solution::Solution;
pub use style::{FigureStyle, highlight_routes};
pub use view::View;
