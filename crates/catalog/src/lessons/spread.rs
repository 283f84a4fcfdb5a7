//! Lessons on searches that expand one layer of moves or turns at a time, then trace back from the end.

use super::fact::Fact;
use super::lesson::{Lesson, LessonEnding, LessonStep, Playback, SolvedMaze, StepUnit};
use super::listing::listing;
use super::order::Order;
use crate::mode::Mode;
use mazewalk_core::frame::{Container, ContainerKind, DrawnRoute, Focus, Frame, Measure, Shading, Values, Waiting};
use mazewalk_core::solve::UNREACHED;
use mazewalk_core::{Geometry, Maze, Route, Rule, destination};
use std::cell::OnceCell;

pub const SHORTEST: Lesson = Lesson {
    id: "shortest",
    modes: &[Mode::Follow, Mode::Turns, Mode::Shortest],
    rules: &[Rule::Shortest],
    ending: LessonEnding::Answer,
    unit: StepUnit::Layer,
    twin_of: None,
    listing: listing!("shortest"),
    record: |_, order| Box::new(LayeredSearch { measure: Measure::Moves, order, found: OnceCell::new() }),
};

pub const RAYS: Lesson = Lesson {
    id: "turns",
    modes: &[Mode::Turns, Mode::Straightest],
    rules: &[Rule::FewestTurns],
    listing: listing!("turns"),
    record: |_, order| Box::new(LayeredSearch { measure: Measure::Turns, order, found: OnceCell::new() }),
    ..SHORTEST
};

struct LayeredSearch {
    measure: Measure,
    order: Order,
    found: OnceCell<LayeredSearchResult>,
}

struct LayeredSearchResult {
    /// Each cell's layer, in reading order.
    values: Vec<u32>,
    /// The cells in the order in which they are found, the start first.
    queue: Vec<Waiting>,
}

impl LayeredSearch {
    /// Runs the plain search that students write, because the real solvers steer towards the end.
    fn found(&self, Maze { grid, start, .. }: &Maze) -> &LayeredSearchResult {
        self.found.get_or_init(|| {
            let mut values = vec![UNREACHED; grid.area()];
            let is_rays = self.measure == Measure::Turns;
            let mut queue = vec![Waiting { at: *start, heading: None, value: 0 }];
            // One bit per direction in which a ray has crossed the cell. A second ray would find nothing new.
            let mut swept = vec![0_u8; grid.area()];
            values[grid.index(*start)] = 0;
            let mut taken = 0;
            while let Some(&from) = queue.get(taken) {
                let value = from.value + u32::from(!is_rays || taken > 0);
                for direction in self.order.directions() {
                    let mut at = from.at.step(direction);
                    while grid.is_open(at) && swept[grid.index(at)] >> direction as u8 & 1 == 0 {
                        swept[grid.index(at)] |= 1 << direction as u8;
                        if values[grid.index(at)] == UNREACHED {
                            values[grid.index(at)] = value;
                            queue.push(Waiting { at, heading: None, value });
                        }
                        if is_rays {
                            at = at.step(direction);
                        }
                    }
                }
                taken += 1;
            }
            LayeredSearchResult { values, queue }
        })
    }

    fn rule(&self) -> Rule {
        if self.measure == Measure::Moves { Rule::Shortest } else { Rule::FewestTurns }
    }

    /// Returns the layer at which the search stops, and the route if that layer contains the end.
    fn outcome<'a>(&self, solved: &'a SolvedMaze) -> (u32, Option<&'a Route>) {
        let maze = &solved.maze;
        let route = solved.routes.get(self.rule()).filter(|route| route.arrives());
        match (self.measure, route) {
            (Measure::Moves, Some(route)) => (route.squares - 1, Some(route)),
            (Measure::Moves, None) => (self.found(maze).queue.last().map_or(0, |last| last.value), None),
            (Measure::Turns, Some(route)) if route.turns <= solved.limit => (route.turns, Some(route)),
            (Measure::Turns, _) => (solved.turn_layers().last.min(solved.limit), None),
        }
    }

    /// Returns how many of the route's moves come before a layer: one per move, or up to a corner.
    fn moves_before(&self, Route { moves, .. }: &Route, layer: u32) -> usize {
        if self.measure == Measure::Moves || layer == 0 {
            return layer as usize;
        }
        (1..moves.len()).filter(|&at| moves[at] != moves[at - 1]).nth(layer as usize - 1).unwrap_or(moves.len())
    }
}

impl Playback for LayeredSearch {
    fn last_step(&self, solved: &SolvedMaze) -> u32 {
        let (depth, route) = self.outcome(solved);
        depth + route.map_or(0, |_| depth + u32::from(self.measure == Measure::Turns)).max(1)
    }

    fn cells_seen(&self, solved: &SolvedMaze) -> Vec<u32> {
        let (depth, _) = self.outcome(solved);
        let queue = &self.found(&solved.maze).queue;
        (0..=depth).map(|layer| queue.partition_point(|entry| entry.value <= layer) as u32).collect()
    }

    fn lesson_step<'a>(&'a self, solved: &'a SolvedMaze, step: u32) -> LessonStep<'a> {
        let maze = &solved.maze;
        let measure = self.measure;
        let (depth, route) = self.outcome(solved);
        let LayeredSearchResult { values, queue } = self.found(maze);
        let layer = step.min(depth);
        let [first, seen] = [layer, layer + 1].map(|layer| queue.partition_point(|entry| entry.value < layer));
        // The start has already cast its rays when the first layer of turns appears.
        let first = first.max(usize::from(measure == Measure::Turns));
        let entries = if step <= depth { queue[first..seen].to_vec() } else { Vec::new() };
        let mut frame = Frame {
            shading: Some(Shading {
                measure,
                values: Values::PerCell(values.into()),
                tinted: layer,
                numbered: layer,
                lowest: 0,
            }),
            container: Some(Container { kind: ContainerKind::Queue, entries, seen: seen as u32 }),
            ..Frame::default()
        };
        let (fact, cue) = match route {
            _ if step <= depth => {
                frame.subject = (step == 0).then_some(maze.start);
                (
                    Fact::Spread { measure, layer, cells: (seen - first) as u32 },
                    if step == 0 { "begun" } else { "spread" },
                )
            }
            Some(route) => {
                let remaining = self.last_step(solved) - step;
                let (before, traced) = route.moves.split_at(self.moves_before(route, remaining));
                let at = destination(maze.start, before);
                frame.routes.push(DrawnRoute {
                    from: at,
                    turns_before: remaining,
                    ..solved.drawn(self.rule(), traced)
                });
                frame.subject = Some(at);
                frame.focus = (remaining > 0).then_some(Focus { at, rejected: false });
                let traced = Fact::TracedBack { measure, at, layer: values[maze.grid.index(at)] };
                (if remaining == 0 { Fact::ended(self.rule(), route) } else { traced }, "found")
            }
            None if seen < queue.len() => (Fact::OutOfTurns { k: solved.limit }, "out-of-turns"),
            None => (Fact::Exhausted, "exhausted"),
        };
        LessonStep { frame, facts: vec![fact], cue }
    }
}
