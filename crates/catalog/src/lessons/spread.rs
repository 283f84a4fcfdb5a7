//! What two lessons share: searches that spread a layer at a time and then trace back: by moves, or by turns.

use super::fact::Fact;
use super::lesson::{Layers, Moment, SolvedMaze};
use mazewalk_core::frame::{DrawnRoute, Focus, Frame, Pen, Shading, Values};
use mazewalk_core::{Maze, Route, Rule, destination};

pub struct Spread<'a> {
    maze: &'a Maze,
    layers: &'a Layers,
    rule: Rule,
    route: &'a Route,
    /// The layer at which the search stops.
    depth: u32,
}

impl<'a> Spread<'a> {
    pub fn new(SolvedMaze { maze, routes, .. }: &'a SolvedMaze, layers: &'a Layers, rule: Rule) -> Option<Self> {
        let depth = layers.values[maze.grid.index(maze.end)].min(layers.last);
        Some(Self { maze, layers, rule, route: routes.get(rule)?, depth })
    }

    /// Where the route is when it sets out for a layer: after so many moves, or at a corner.
    fn moves_before(&self, layer: u32) -> usize {
        let moves = &self.route.moves;
        if self.rule == Rule::Shortest || layer == 0 {
            return layer as usize;
        }
        (1..moves.len()).filter(|&at| moves[at] != moves[at - 1]).nth(layer as usize - 1).unwrap_or(moves.len())
    }

    pub fn last_step(&self) -> u32 {
        let is_rays = self.rule == Rule::FewestTurns;
        self.depth + if self.route.arrives() { (self.depth + u32::from(is_rays)).max(1) } else { 1 }
    }

    pub fn moment(&self, step: u32) -> Moment<'a> {
        let Self { maze, layers, rule, route, depth } = *self;
        let layer = step.min(depth);
        let ink = Pen::of(if rule == Rule::Shortest { rule } else { Rule::WithinK }).ink;
        let values = Values::PerCell(layers.values.as_slice().into());
        let mut frame =
            Frame { shading: Some(Shading { ink, values, tinted: layer, numbered: layer }), ..Frame::default() };
        if step <= depth {
            let cells = layers.values.iter().filter(|&&value| value == layer).count() as u32;
            frame.subject = (step == 0).then_some(maze.start);
            return Moment { frame, facts: vec![Fact::Spread { rule, layer, cells }] };
        }
        let remaining = self.last_step() - step;
        let (before, traced) = route.moves.split_at(self.moves_before(remaining));
        let at = destination(maze.start, before);
        frame.routes.push(DrawnRoute { turns_before: remaining, ..DrawnRoute::new(Pen::of(rule), at, traced) });
        frame.subject = Some(at);
        frame.focus = (remaining > 0).then_some(Focus { at, rejected: false });
        let fact = match remaining {
            0 => Fact::ended(rule, route),
            _ => Fact::TracedBack { rule, at, layer: layers.values[maze.grid.index(at)] },
        };
        Moment { frame, facts: vec![fact] }
    }
}
