use serde::Serialize;
use std::collections::BTreeSet;

/// What to record of a run.
#[derive(Clone, Debug, Serialize)]
pub struct Plan {
    pub input: String,
    /// Lines whose steps are passed over.
    pub quiet: BTreeSet<u32>,
    /// The tables to follow, or else all.
    pub tables: Option<Vec<String>>,
    /// Subscripts from this on are not followed.
    pub window: u32,
    /// So many steps are passed over first.
    pub skip: u32,
    pub most: u32,
}
