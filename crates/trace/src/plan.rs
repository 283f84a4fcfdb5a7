use serde::Serialize;
use std::collections::BTreeSet;

/// What to record of a run.
#[derive(Clone, Debug, Serialize)]
pub struct Plan {
    pub input: String,
    /// Lines whose steps are not recorded.
    pub skipped_lines: BTreeSet<u32>,
    /// The names of the tables to record, or `None` for all.
    pub tables: Option<Vec<String>>,
    /// Subscripts at or above this value are not recorded.
    pub window: u32,
    /// The number of steps to skip before recording starts.
    pub skip: u32,
    pub max_steps: u32,
}
