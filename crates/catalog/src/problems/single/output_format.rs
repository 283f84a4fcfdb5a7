//! How a program's output is parsed.

use crate::problems::route_error::Walk;
use mazewalk_core::Maze;

#[derive(Clone, Copy)]
pub struct OutputFormat {
    /// Groups the words, which are in lower case, into answers as the judge would print them.
    pub group_answers: fn(Vec<String>) -> Vec<String>,
    /// Returns the moves or turns that an answer claims, or `None` if it says that there is no route.
    pub cost: fn(&str) -> Option<u32>,
    /// Walks the route, for answers that spell one out.
    pub walk: Option<fn(&Maze, &str) -> Option<Walk>>,
    /// Returns the answer with its route's steps reversed.
    pub reversed: fn(&str) -> String,
}

pub const NUMBER: OutputFormat = OutputFormat {
    group_answers: |words| words.into_iter().filter(|word| word.parse::<i64>().is_ok()).collect(),
    cost: |answer| answer.parse().ok(),
    walk: None,
    reversed: str::to_owned,
};

pub const YES_OR_NO: OutputFormat = OutputFormat {
    group_answers: |words| {
        words.into_iter().filter(|word| word == "yes" || word == "no").map(|word| word.to_ascii_uppercase()).collect()
    },
    cost: |answer| (answer == "YES").then_some(0),
    ..NUMBER
};
