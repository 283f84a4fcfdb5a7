//! Which known mistakes explain a program's answers.

use mazewalk_catalog::lessons::{LessonId, Order};
use mazewalk_catalog::problems::mistake::{ORDERS, order};
use mazewalk_catalog::problems::{Mistake, Problem, Sample};

/// A mistake, and its variants that reproduce a program's answers.
pub struct MistakeFit {
    pub mistake: &'static Mistake,
    variants: Vec<usize>,
}

impl MistakeFit {
    /// Returns a lesson and a direction order that go wrong on this maze as the program does.
    pub fn demonstration(&self, Sample { maze, found, .. }: &Sample) -> Option<(LessonId, Order)> {
        let lesson = LessonId::named(self.mistake.lesson?)?;
        let variant = self.variants.iter().find(|&variant| (self.mistake.answer)(maze, variant % ORDERS) == *found)?;
        Some((lesson, Order::all().find(|known| known.directions() == order(*variant))?))
    }
}

/// Returns the mistakes with a single variant that reproduces all of these answers.
pub fn fits<'a>(problem: &dyn Problem, samples: impl IntoIterator<Item = &'a Sample>) -> Vec<MistakeFit> {
    // The wrong answers rule out most variants, so they go first.
    let (wrong, right): (Vec<_>, Vec<_>) = samples.into_iter().partition(|sample| sample.is_wrong());
    let fit = |mistake: &'static Mistake| {
        let reproduces = |&variant: &usize| {
            wrong.iter().chain(&right).all(|sample| (mistake.answer)(&sample.maze, variant) == sample.found)
        };
        MistakeFit { mistake, variants: (0..mistake.variants).filter(reproduces).collect() }
    };
    problem.mistakes().iter().map(fit).filter(|fit| !wrong.is_empty() && !fit.variants.is_empty()).collect()
}
