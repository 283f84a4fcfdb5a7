//! Some of a maze's five routes, each solved once.

use super::{fewest_turns, route, shortest, within_k_given};
use crate::maze::Maze;
use crate::route::{Route, Rule};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Routes {
    left: Option<Route>,
    right: Option<Route>,
    shortest: Option<Route>,
    fewest_turns: Option<Route>,
    within_k: Option<Route>,
}

impl Routes {
    pub fn of(maze: &Maze, rules: &[Rule]) -> Self {
        let mut routes = Self::default();
        rules.iter().for_each(|&rule| routes.add(maze, rule));
        routes
    }

    /// Solves this route, and those that it builds on, unless they are here already.
    pub fn add(&mut self, maze: &Maze, rule: Rule) {
        let slot = match rule {
            Rule::Left => &mut self.left,
            Rule::Right => &mut self.right,
            Rule::Shortest => &mut self.shortest,
            Rule::FewestTurns => &mut self.fewest_turns,
            Rule::WithinK => {
                let straightest = self.fewest_turns.get_or_insert_with(|| fewest_turns(maze));
                let direct = &mut || self.shortest.get_or_insert_with(|| shortest(maze)).clone();
                self.within_k.get_or_insert_with(|| within_k_given(maze, maze.turn_limit(), straightest, direct));
                return;
            }
        };
        slot.get_or_insert_with(|| route(maze, rule));
    }

    pub fn get(&self, rule: Rule) -> Option<&Route> {
        [&self.left, &self.right, &self.shortest, &self.fewest_turns, &self.within_k][rule as usize].as_ref()
    }
}
