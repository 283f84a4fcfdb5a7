//! Followers, alone or racing: a step is a move.

use super::fact::Fact;
use super::lesson::{Lesson, Moment, Recording, SolvedMaze};
use crate::view::Mode;
use mazewalk_core::frame::{DrawnRoute, Pen, Walker};
use mazewalk_core::solve::Hand;
use mazewalk_core::{Outcome, Route, Rule, destination};

#[derive(Clone, Copy)]
pub struct Followers {
    id: &'static str,
    rules: &'static [Rule],
}

pub const RACE: Followers = Followers { id: "race", rules: &[Rule::Left, Rule::Right] };
pub const LEFT: Followers = Followers { id: "left", rules: &[Rule::Left] };
pub const RIGHT: Followers = Followers { id: "right", rules: &[Rule::Right] };

impl Followers {
    fn walks(self, solved: &SolvedMaze) -> impl Iterator<Item = (Hand, &Route)> {
        let hands = [Hand::Left, Hand::Right].into_iter().filter(move |hand| self.rules.contains(&hand.rule()));
        hands.filter_map(|hand| Some((hand, solved.routes.get(hand.rule())?)))
    }
}

impl Lesson for Followers {
    fn id(&self) -> &'static str {
        self.id
    }

    fn modes(&self) -> &'static [Mode] {
        &[Mode::Follow]
    }

    fn rules(&self) -> &'static [Rule] {
        self.rules
    }

    fn record(&self, _: &SolvedMaze) -> Box<dyn Recording> {
        Box::new(*self)
    }
}

impl Recording for Followers {
    /// Even a walk of no moves has a step, to tell its outcome.
    fn last_step(&self, solved: &SolvedMaze) -> u32 {
        self.walks(solved).fold(1, |last, (_, route)| last.max(route.moves.len() as u32))
    }

    /// Each walker stands after `step` moves, and tells how it chooses the next.
    fn moment<'a>(&'a self, solved: &'a SolvedMaze, step: u32) -> Moment<'a> {
        let (maze, Moment { mut frame, mut facts }) = (&solved.maze, Moment::default());
        for (hand, route) in self.walks(solved) {
            let (made, ahead) = route.moves.split_at(route.moves.len().min(step as usize));
            let (at, facing) = (destination(maze.start, made), made.last().copied().unwrap_or(maze.first_heading()));
            frame.routes.push(DrawnRoute::new(Pen::of(hand.rule()), maze.start, made));
            frame.walkers.push(Walker { hand, at, facing });
            frame.subject = frame.subject.or((made.len() == step as usize).then_some(at));
            facts.push(if let Some(&next) = ahead.first() {
                let choice = hand.preferences().iter().take_while(|&&turn| facing.turned(turn) != next).count();
                Fact::Chose { hand, facing, choice: choice as u32 }
            } else if route.outcome == Outcome::Loops {
                Fact::Looped { hand, reachable: solved.region.is_none() }
            } else {
                Fact::ended(hand.rule(), route)
            });
        }
        Moment { frame, facts }
    }
}
