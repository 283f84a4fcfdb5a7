use crate::source::SourceLines;
use std::collections::BTreeSet;

/// A recording stops after this many steps.
pub const MAX_STEPS: u32 = 250_000;

/// What to record of a run.
#[derive(Clone, Debug)]
pub struct Plan {
    pub input: String,
    pub source: SourceLines,
    /// Lines that read the input or clear an array. Consecutive steps on them become one.
    pub setup_lines: BTreeSet<u32>,
    /// The number of steps at the start that are treated in the same way, whatever their lines.
    pub skip: u32,
    pub max_steps: u32,
}

impl Plan {
    pub fn new(input: &str, source: &SourceLines) -> Self {
        Self {
            input: input.to_owned(),
            source: source.clone(),
            setup_lines: BTreeSet::new(),
            skip: 0,
            max_steps: MAX_STEPS,
        }
    }
}
