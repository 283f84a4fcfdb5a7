//! Searches that spread a layer at a time and then trace back: by moves, or by turns.

use super::{Fact, Focus, Frame, Script, Shading, Trace};
use crate::cell::Heading;
use crate::maze::Maze;
use crate::route::{Route, Rule, destination};
use crate::solve::UNREACHED;

/// The layer of each cell, in reading order.
pub struct Layers {
    pub values: Vec<u32>,
    pub last: u32,
}

impl Layers {
    pub fn new(values: Vec<u32>) -> Self {
        // `UNREACHED` wraps to 0.
        let last = values.iter().fold(1, |highest, value| value.wrapping_add(1).max(highest)) - 1;
        Self { values, last }
    }

    /// The solver steers for the end. The lesson shows the plain search that students write.
    pub fn of_distance(Maze { grid, start, .. }: &Maze) -> Self {
        let mut values = vec![UNREACHED; grid.area()];
        values[grid.index(*start)] = 0;
        let (mut layer, mut distance) = (vec![*start], 0);
        while !layer.is_empty() {
            distance += 1;
            for cell in std::mem::take(&mut layer) {
                for next in Heading::ALL.map(|heading| cell.step(heading)) {
                    if grid.is_open(next) && values[grid.index(next)] == UNREACHED {
                        values[grid.index(next)] = distance;
                        layer.push(next);
                    }
                }
            }
        }
        Self::new(values)
    }
}

pub struct Spread<'a> {
    maze: &'a Maze,
    layers: &'a Layers,
    rule: Rule,
    route: &'a Route,
    /// The layer at which the search stops.
    depth: u32,
}

impl<'a> Spread<'a> {
    pub fn new(maze: &'a Maze, layers: &'a Layers, rule: Rule, route: &'a Route) -> Self {
        Self { maze, layers, rule, route, depth: layers.values[maze.grid.index(maze.end)].min(layers.last) }
    }

    /// Where the route is when it sets out for a layer: after so many moves, or at a corner.
    fn moves_before(&self, layer: u32) -> usize {
        let moves = &self.route.moves;
        if self.rule == Rule::Shortest || layer == 0 {
            return layer as usize;
        }
        (1..moves.len()).filter(|&at| moves[at] != moves[at - 1]).nth(layer as usize - 1).unwrap_or(moves.len())
    }
}

impl<'a> Script<'a> for Spread<'a> {
    fn last_step(&self) -> u32 {
        let is_rays = self.rule == Rule::FewestTurns;
        self.depth + if self.route.arrives() { (self.depth + u32::from(is_rays)).max(1) } else { 1 }
    }

    fn frame(&self, step: u32) -> Frame<'a> {
        let Self { maze, layers, rule, route, depth } = *self;
        let layer = step.min(depth);
        let hue = if rule == Rule::Shortest { rule } else { Rule::WithinK };
        let shading = Shading { rule: hue, values: layers.values.as_slice().into(), tinted: layer, numbered: layer };
        let mut frame = Frame { shading: Some(shading), ..Frame::default() };
        if step <= depth {
            let cells = layers.values.iter().filter(|&&value| value == layer).count() as u32;
            frame.subject = (step == 0).then_some(maze.start);
            frame.facts.push(Fact::Spread { rule, layer, cells });
            return frame;
        }
        let remaining = self.last_step() - step;
        let (before, traced) = route.moves.split_at(self.moves_before(remaining));
        let at = destination(maze.start, before);
        frame.traces.push(Trace { turns_before: remaining, ..Trace::new(rule, at, traced) });
        frame.subject = Some(at);
        frame.focus = (remaining > 0).then_some(Focus { at, rejected: false });
        frame.facts.push(match remaining {
            0 => Fact::Ended { rule, outcome: route.outcome, squares: route.squares, turns: route.turns },
            _ => Fact::TracedBack { rule, at, layer: layers.values[maze.grid.index(at)] },
        });
        frame
    }
}
