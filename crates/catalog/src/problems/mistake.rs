//! The classic mistakes, and which of them explain a program's output.

use super::problem::Problem;
use super::verdict::answers_in;
use mazewalk_core::{Heading, Maze};

#[derive(Debug)]
pub struct Mistake {
    pub id: &'static str,
    /// In English, as it goes on after a colon.
    pub name: &'static str,
    pub advice: &'static str,
    /// A tiny legal input on which it can give a wrong answer.
    pub example: &'static str,
    /// The id of a lesson that plays it.
    pub lesson: Option<&'static str>,
    /// Programs make one mistake in several ways: mostly, they try the four directions in different orders.
    pub variants: usize,
    /// What a program that makes it in one of those ways prints for a maze.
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

/// The mistakes that, made in one way throughout, reproduce every answer of every run: an input and its output.
pub fn diagnose(problem: &dyn Problem, runs: &[(&[Maze], &str)]) -> Vec<&'static Mistake> {
    let mut printed = Vec::new();
    for &(mazes, output) in runs {
        let answers = answers_in(problem, output);
        if answers.len() != mazes.len() {
            return Vec::new();
        }
        printed.extend(mazes.iter().zip(answers));
    }
    // The wrong answers rule out most variants, so they go first.
    let (wrong, right): (Vec<_>, Vec<_>) =
        printed.into_iter().partition(|(maze, answer)| problem.answer(maze) != *answer);
    let fits = |mistake: &&Mistake| {
        let reproduces =
            |variant| wrong.iter().chain(&right).all(|(maze, answer)| (mistake.answer)(maze, variant) == *answer);
        !wrong.is_empty() && (0..mistake.variants).any(reproduces)
    };
    problem.mistakes().iter().filter(fits).collect()
}
