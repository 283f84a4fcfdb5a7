//! A classic mistake, modelled by what a program that makes it prints.

use mazewalk_core::{Heading, Maze};

#[derive(Debug, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Mistake {
    pub id: &'static str,
    /// The English name, worded to follow a colon.
    pub name: &'static str,
    pub advice: &'static str,
    /// A tiny legal input on which the mistake can give a wrong answer.
    #[serde(skip)]
    pub example: &'static str,
    /// The id of a lesson that plays the first `ORDERS` variants.
    #[serde(skip)]
    pub lesson: Option<&'static str>,
    /// The number of variants, which mostly differ in the order of trying the four directions.
    #[serde(skip)]
    pub variants: usize,
    /// Returns what a program with the given variant of the mistake prints for a maze.
    #[serde(skip)]
    pub answer: fn(&Maze, usize) -> String,
}

pub const ORDERS: usize = 24;

/// One of the orders of the four directions.
pub fn order(mut number: usize) -> [Heading; 4] {
    let mut order = Heading::ALL;
    number %= ORDERS;
    for index in 0..3 {
        order.swap(index, index + number % (4 - index));
        number /= 4 - index;
    }
    order
}
