//! The classic mistakes, and which of them explain a program's output.

use super::diagnosis::Sample;
use super::problem::Problem;
use crate::lessons::{LessonId, Order};
use mazewalk_core::{Heading, Maze};

#[derive(Debug)]
pub struct Mistake {
    pub id: &'static str,
    /// In English, as it goes on after a colon.
    pub name: &'static str,
    pub advice: &'static str,
    /// A tiny legal input on which it can give a wrong answer.
    pub example: &'static str,
    /// The id of a lesson that plays its first `ORDERS` variants.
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

/// A mistake, and the ways of making it that give a program's answers.
pub struct Fit {
    pub mistake: &'static Mistake,
    variants: Vec<usize>,
}

impl Fit {
    /// The lesson that goes wrong on this maze as the program does, in an order of the directions that fitted.
    pub fn demonstration(&self, Sample { maze, found, .. }: &Sample) -> Option<(LessonId, Order)> {
        let lesson = LessonId::named(self.mistake.lesson?)?;
        let variant = self.variants.iter().find(|&variant| (self.mistake.answer)(maze, variant % ORDERS) == *found)?;
        Some((lesson, Order::all().find(|known| known.ways() == order(*variant))?))
    }
}

/// The mistakes that, made in one way throughout, reproduce every one of these answers.
pub fn fits<'a>(problem: &dyn Problem, samples: impl IntoIterator<Item = &'a Sample>) -> Vec<Fit> {
    // The wrong answers rule out most variants, so they go first.
    let (wrong, right): (Vec<_>, Vec<_>) = samples.into_iter().partition(|sample| sample.is_wrong());
    let fit = |mistake: &'static Mistake| {
        let reproduces = |&variant: &usize| {
            wrong.iter().chain(&right).all(|sample| (mistake.answer)(&sample.maze, variant) == sample.found)
        };
        Fit { mistake, variants: (0..mistake.variants).filter(reproduces).collect() }
    };
    problem.mistakes().iter().map(fit).filter(|fit| !wrong.is_empty() && !fit.variants.is_empty()).collect()
}
