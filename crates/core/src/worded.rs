use serde::Serialize;
use std::fmt::Display;

/// A fact with its English, which the command prints too. Other languages word the fact themselves.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Worded<Fact> {
    pub fact: Fact,
    pub english: String,
}

impl<Fact: Display> From<Fact> for Worded<Fact> {
    fn from(fact: Fact) -> Self {
        Self { english: fact.to_string(), fact }
    }
}
