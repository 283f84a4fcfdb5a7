//! Lessons on wall followers, alone or racing. Each step is one move.

use super::fact::Fact;
use super::lesson::{Lesson, LessonEnding, LessonStep, Playback, SolvedMaze, StepUnit};
use super::listing::listing;
use crate::mode::Mode;
use mazewalk_core::frame::Walker;
use mazewalk_core::solve::Hand;
use mazewalk_core::{Heading, Outcome, Route, Rule, destination};

pub const RACE: Lesson = Lesson {
    id: "race",
    modes: &[Mode::Follow],
    rules: &[Rule::Left, Rule::Right],
    ending: LessonEnding::Answer,
    unit: StepUnit::Move,
    twin_of: None,
    listing: listing!("followers"),
    record: |_, _| Box::new(Followers(&[Hand::Left, Hand::Right])),
};
pub const LEFT: Lesson =
    Lesson { id: "left", rules: &[Rule::Left], record: |_, _| Box::new(Followers(&[Hand::Left])), ..RACE };
pub const RIGHT: Lesson =
    Lesson { id: "right", rules: &[Rule::Right], record: |_, _| Box::new(Followers(&[Hand::Right])), ..RACE };

struct Followers(&'static [Hand]);

impl Followers {
    fn walks<'a>(&self, solved: &'a SolvedMaze) -> impl Iterator<Item = (Hand, &'a Route)> {
        self.0.iter().filter_map(|&hand| Some((hand, solved.routes.get(hand.rule())?)))
    }
}

/// Describes what a follower with this heading does after `made` moves of its route.
pub(super) fn next_move(solved: &SolvedMaze, hand: Hand, route: &Route, made: usize, facing: Heading) -> Fact {
    let directions = hand.preferences().map(|turn| facing.turned(turn));
    match route.moves.get(made) {
        Some(next) => Fact::Chose {
            hand,
            facing,
            directions,
            choice: directions.iter().take_while(|&direction| direction != next).count() as u32,
        },
        None if route.outcome == Outcome::Loops => Fact::Looped { hand, reachable: solved.region.is_none() },
        None => Fact::ended(hand.rule(), route),
    }
}

impl Playback for Followers {
    /// Even a walk of no moves has a step, to show its outcome.
    fn last_step(&self, solved: &SolvedMaze) -> u32 {
        self.walks(solved).fold(1, |last, (_, route)| last.max(route.moves.len() as u32))
    }

    fn cells_seen(&self, solved: &SolvedMaze) -> Vec<u32> {
        (1..=self.last_step(solved) + 1).collect()
    }

    /// Shows each follower after `step` moves, with how it chooses the next.
    fn lesson_step<'a>(&'a self, solved: &'a SolvedMaze, step: u32) -> LessonStep<'a> {
        let maze = &solved.maze;
        let LessonStep { mut frame, mut facts, mut cue } = LessonStep::default();
        for (hand, route) in self.walks(solved) {
            let made = &route.moves[..route.moves.len().min(step as usize)];
            let at = destination(maze.start, made);
            let facing = made.last().copied().unwrap_or(maze.first_heading());
            frame.routes.push(solved.drawn(hand.rule(), made));
            // A follower that has arrived is not drawn, so that the end stays visible.
            if at != maze.end {
                frame.walkers.push(Walker { role: hand.rule().into(), hand: Some(hand), at, facing });
            }
            frame.subject = frame.subject.or((made.len() == step as usize).then_some(at));
            facts.push(next_move(solved, hand, route, made.len(), facing));
            cue = match route.outcome {
                _ if cue == "chose" || made.len() < route.moves.len() => "chose",
                Outcome::Loops => "looped",
                Outcome::Stuck => "stuck",
                _ => "ended",
            };
        }
        LessonStep { frame, facts, cue }
    }
}
