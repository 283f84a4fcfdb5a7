use serde::{Serialize, Serializer};
use std::fmt::Display;

/// A value with its English message, which the command prints too. Other languages build their own from the value.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WithMessage<Fact> {
    pub fact: Fact,
    pub english: String,
}

impl<Fact: Display> From<Fact> for WithMessage<Fact> {
    fn from(fact: Fact) -> Self {
        Self { english: fact.to_string(), fact }
    }
}

/// Helpers for `#[serde(serialize_with)]`, where Rust keeps plain values and the page needs their messages too.
impl<Fact: Display + Serialize> WithMessage<Fact> {
    pub fn serialize_all<S: Serializer>(facts: &[Fact], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(facts.iter().map(WithMessage::from))
    }

    pub fn serialize_some<S: Serializer>(fact: &Option<Fact>, serializer: S) -> Result<S::Ok, S::Error> {
        fact.as_ref().map(WithMessage::from).serialize(serializer)
    }
}
