//! Fewest turns by rays: a step is a layer of turns, and then a straight stretch back from the end.

use super::lesson::{Lesson, Moment, Recording, SolvedMaze};
use super::spread::Spread;
use crate::view::Mode;
use mazewalk_core::Rule;

pub struct Rays;

impl Lesson for Rays {
    fn id(&self) -> &'static str {
        "turns"
    }

    fn modes(&self) -> &'static [Mode] {
        &[Mode::Turns]
    }

    fn rules(&self) -> &'static [Rule] {
        &[Rule::FewestTurns]
    }

    fn record(&self, _: &SolvedMaze) -> Box<dyn Recording> {
        Box::new(Self)
    }
}

impl Recording for Rays {
    fn last_step(&self, solved: &SolvedMaze) -> u32 {
        Spread::new(solved, solved.turn_layers(), Rule::FewestTurns).map_or(0, |spread| spread.last_step())
    }

    fn moment<'a>(&'a self, solved: &'a SolvedMaze, step: u32) -> Moment<'a> {
        Spread::new(solved, solved.turn_layers(), Rule::FewestTurns)
            .map(|spread| spread.moment(step))
            .unwrap_or_default()
    }
}
