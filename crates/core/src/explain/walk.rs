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
    /// After the last move comes a step that tells the outcome.
    fn last_step(&self) -> u32 {
        self.routes.iter().map(|(_, route)| route.squares).max().unwrap_or(0)
    }

    fn frame(&self, step: u32) -> Frame<'a> {
        let mut frame = Frame::default();
        for &(hand, route) in &self.routes {
            let made = &route.moves[..route.moves.len().min(step as usize)];
            let heading_after =
                |moves: usize| moves.checked_sub(1).map_or(self.maze.first_heading(), |last| made[last]);
            let facing = heading_after(made.len());
            frame.traces.push(Trace::new(hand.rule(), self.maze.start, made));
            frame.walkers.push(Walker { hand, at: destination(self.maze.start, made), facing });
            frame.facts.push(if step == 0 {
                Fact::Ready { hand, facing }
            } else if step < route.squares {
                let before = heading_after(made.len() - 1);
                let choice = hand.preferences().iter().take_while(|&&turn| before.turned(turn) != facing).count();
                Fact::Walked { hand, facing: before, choice: choice as u32 }
            } else if route.outcome == Outcome::Loops {
                Fact::Looped { hand, reachable: self.reachable }
            } else {
                Fact::Ended { rule: hand.rule(), outcome: route.outcome, squares: route.squares, turns: route.turns }
            });
        }
        frame
    }
}
