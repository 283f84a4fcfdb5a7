//! How what a program printed is understood.

use crate::problems::route_error::Walk;
use mazewalk_core::Maze;

#[derive(Clone, Copy)]
pub struct Printing {
    /// Groups the words, which are in lower case, into answers as the judge would print them.
    pub answers_among: fn(Vec<String>) -> Vec<String>,
    /// The moves or turns that an answer claims; nothing if it says that there is no way.
    pub cost: fn(&str) -> Option<u32>,
    /// For an answer that spells out a route.
    pub walk: Option<fn(&Maze, &str) -> Option<Walk>>,
    /// The answer with that route's steps in the opposite order.
    pub reversed: fn(&str) -> String,
}

pub const NUMBER: Printing = Printing {
    answers_among: |words| words.into_iter().filter(|word| word.parse::<i64>().is_ok()).collect(),
    cost: |answer| answer.parse().ok(),
    walk: None,
    reversed: str::to_owned,
};

pub const YES_OR_NO: Printing = Printing {
    answers_among: |words| {
        words.into_iter().filter(|word| word == "yes" || word == "no").map(|word| word.to_ascii_uppercase()).collect()
    },
    cost: |answer| (answer == "YES").then_some(0),
    ..NUMBER
};
