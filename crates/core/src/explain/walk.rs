//! Followers, alone or racing: a step is a move.

use super::{Fact, Frame, Script, Trace, Walker};
use crate::maze::Maze;
use crate::route::{Outcome, Route, destination};
use crate::solve::Hand;
use crate::view::Answer;

pub struct Walk<'a> {
    maze: &'a Maze,
    routes: Vec<(Hand, &'a Route)>,
    reachable: bool,
}

impl<'a> Walk<'a> {
    pub fn new(maze: &'a Maze, answer: &'a Answer, hands: &[Hand]) -> Self {
        let routes = hands.iter().filter_map(|&hand| Some((hand, answer.route(hand.rule())?))).collect();
        Self { maze, routes, reachable: answer.region.is_none() }
    }
}

impl<'a> Script<'a> for Walk<'a> {
    /// Even a walk of no moves has a step, to tell its outcome.
    fn last_step(&self) -> u32 {
        self.routes.iter().fold(1, |last, (_, route)| last.max(route.moves.len() as u32))
    }

    /// Each walker stands after `step` moves, and tells how it chooses the next.
    fn frame(&self, step: u32) -> Frame<'a> {
        let mut frame = Frame::default();
        for &(hand, route) in &self.routes {
            let (made, ahead) = route.moves.split_at(route.moves.len().min(step as usize));
            let facing = made.last().copied().unwrap_or(self.maze.first_heading());
            frame.traces.push(Trace::new(hand.rule(), self.maze.start, made));
            let at = destination(self.maze.start, made);
            frame.walkers.push(Walker { hand, at, facing });
            frame.subject = frame.subject.or((made.len() == step as usize).then_some(at));
            frame.facts.push(if let Some(&next) = ahead.first() {
                let choice = hand.preferences().iter().take_while(|&&turn| facing.turned(turn) != next).count();
                Fact::Chose { hand, facing, choice: choice as u32 }
            } else if route.outcome == Outcome::Loops {
                Fact::Looped { hand, reachable: self.reachable }
            } else {
                Fact::Ended { rule: hand.rule(), outcome: route.outcome, squares: route.squares, turns: route.turns }
            });
        }
        frame
    }
}
