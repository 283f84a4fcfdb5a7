//! A classic mistake, modelled by what a program that makes it prints.

use mazewalk_core::{Heading, Maze};

#[derive(Debug, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Mistake {
    pub id: &'static str,
    /// In English, as it goes on after a colon.
    pub name: &'static str,
    pub advice: &'static str,
    /// A tiny legal input on which it can give a wrong answer.
    #[serde(skip)]
    pub example: &'static str,
    /// The id of a lesson that plays its first `ORDERS` variants.
    #[serde(skip)]
    pub lesson: Option<&'static str>,
    /// Programs make one mistake in several ways: mostly, they try the four directions in different orders.
    #[serde(skip)]
    pub variants: usize,
    /// What a program that makes it in one of those ways prints for a maze.
    #[serde(skip)]
    pub answer: fn(&Maze, usize) -> String,
}

pub const ORDERS: usize = 24;

/// One of the orders of the four directions.
pub fn order(mut number: usize) -> [Heading; 4] {
    let mut order = Heading::ALL;
    number %= ORDERS;
    for place in 0..3 {
        order.swap(place, place + number % (4 - place));
        number /= 4 - place;
    }
    order
}
