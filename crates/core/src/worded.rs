use serde::{Serialize, Serializer};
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

/// For `#[serde(serialize_with)]`, where Rust wants the bare facts and the page wants them worded.
impl<Fact: Display + Serialize> Worded<Fact> {
    pub fn serialize_all<S: Serializer>(facts: &[Fact], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(facts.iter().map(Worded::from))
    }

    pub fn serialize_some<S: Serializer>(fact: &Option<Fact>, serializer: S) -> Result<S::Ok, S::Error> {
        fact.as_ref().map(Worded::from).serialize(serializer)
    }
}
