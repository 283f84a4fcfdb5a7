//! Checking a program's output, searching for an input that it fails on, shrinking that, and diagnosing the failure.
//!
//! This crate serves mazewalk's own crates, and may change in any release.

pub mod any;
#[cfg(feature = "typescript")]
pub mod bindings;
mod check;
mod console;
mod diagnosis;
mod finding;
mod fit;
mod investigation;
mod machine;
mod observation;
mod probes;
mod runner;
mod search;
mod shrink;
mod stress;
mod verdict;

pub use check::{CheckResult, check};
pub use console::strip_console_text;
pub use diagnosis::Diagnosis;
pub use finding::{Coverage, Failure, Finding, MultiMazeCause, ResourceLimit, RunEnding, SMALL_MAZE_CELLS, TrialTally};
pub use fit::{MistakeFit, fits};
pub use machine::{Machine, Next, RunResult};
pub use observation::{MazeSide, Observation};
pub use probes::extra_probes;
pub use runner::{Limits, Phase, RunRequest};
pub use stress::{Stress, StressStep};
pub use verdict::{Verdict, judge_output, parse_samples};
