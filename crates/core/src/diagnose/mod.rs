//! Finding out why a program gets a Wrong Answer. No solver depends on any of this.

mod hdu_mistakes;
mod mistake;
mod poj_mistakes;
mod probe;
mod shrink;
mod trials;
mod verdict;

pub use mistake::{Mistake, diagnose};
pub use probe::probe;
pub use shrink::shrink;
pub use trials::{Trial, random_input, trials};
pub use verdict::{Verdict, judge_output, without_console};
