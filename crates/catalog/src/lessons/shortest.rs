//! Breadth-first search: a step is a layer of distance, and then a move back from the end.

use super::lesson::{Layers, Lesson, Moment, Recording, SolvedMaze};
use super::spread::Spread;
use crate::view::Mode;
use mazewalk_core::solve::UNREACHED;
use mazewalk_core::{Geometry, Heading, Maze, Rule};

pub struct Shortest;

impl Lesson for Shortest {
    fn id(&self) -> &'static str {
        "shortest"
    }

    fn modes(&self) -> &'static [Mode] {
        &[Mode::Follow, Mode::Turns]
    }

    fn rules(&self) -> &'static [Rule] {
        &[Rule::Shortest]
    }

    fn record(&self, solved: &SolvedMaze) -> Box<dyn Recording> {
        Box::new(distances(&solved.maze))
    }
}

impl Recording for Layers {
    fn last_step(&self, solved: &SolvedMaze) -> u32 {
        Spread::new(solved, self, Rule::Shortest).map_or(0, |spread| spread.last_step())
    }

    fn moment<'a>(&'a self, solved: &'a SolvedMaze, step: u32) -> Moment<'a> {
        Spread::new(solved, self, Rule::Shortest).map(|spread| spread.moment(step)).unwrap_or_default()
    }
}

/// The solver steers for the end. The lesson shows the plain search that students write.
fn distances(Maze { grid, start, .. }: &Maze) -> Layers {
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
    Layers::new(values)
}
