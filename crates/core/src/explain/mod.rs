//! Playback: for any step of a lesson, what to draw and what happened. Steps come from moves and layer numbers,
//! not from stored frames, so each is reached at once.

mod depth_first;
mod fact;
mod frame;
mod spread;
mod walk;

pub use depth_first::{DepthFirst, Event, EventKind};
pub use fact::Fact;
pub use frame::{Focus, Frame, Shading, Trace, Walker};

use crate::judge::Judge;
use crate::maze::Maze;
use crate::route::{Outcome, Rule};
use crate::solve::{self, Hand};
use crate::view::{Answer, Lesson, View};
use spread::Layers;
use std::cell::OnceCell;

/// Above this many cells there is no playback and no turn map: each needs a number per cell.
pub const EXPLAINED_CELLS: usize = 1 << 21;
/// The depth-first search can take for ever, so its playback stops here.
pub const DEPTH_FIRST_STEPS: usize = 50_000;

/// A solved maze, ready to be shown. Without an answer yet, it shows the bare maze.
pub struct Explanation {
    pub maze: Maze,
    pub answer: Option<Answer>,
    turns: OnceCell<Layers>,
    distances: OnceCell<Layers>,
    searches: [OnceCell<Vec<Event>>; 2],
}

impl Explanation {
    pub fn new(maze: Maze, answer: Option<Answer>) -> Self {
        Self { maze, answer, turns: OnceCell::new(), distances: OnceCell::new(), searches: Default::default() }
    }

    /// The number of the lesson's last step; 0 where there is no playback.
    pub fn last_step(&self, lesson: Lesson) -> u32 {
        self.script(lesson).map_or(0, |script| script.last_step())
    }

    pub fn frame(&self, view: &View) -> Frame<'_> {
        if let Some(step) = view.step
            && let Some(script) = self.script(view.lesson)
        {
            return script.frame(step.min(script.last_step()));
        }
        self.answer.as_ref().map(|answer| self.finished(answer, view)).unwrap_or_default()
    }

    fn script(&self, lesson: Lesson) -> Option<Box<dyn Script<'_> + '_>> {
        let (maze, answer) = (&self.maze, self.answer.as_ref().filter(|_| self.is_explained())?);
        let walk = |hands: &[Hand]| walk::Walk::new(maze, answer, hands);
        Some(match lesson {
            Lesson::Race => Box::new(walk(&[Hand::Left, Hand::Right])),
            Lesson::Left => Box::new(walk(&[Hand::Left])),
            Lesson::Right => Box::new(walk(&[Hand::Right])),
            Lesson::Shortest => {
                let layers = self.distances.get_or_init(|| Layers::of_distance(maze));
                Box::new(spread::Spread::new(maze, layers, Rule::Shortest, answer.route(Rule::Shortest)?))
            }
            Lesson::Turns => Box::new(spread::Spread::new(
                maze,
                self.turn_layers(),
                Rule::FewestTurns,
                answer.route(Rule::FewestTurns)?,
            )),
            Lesson::DepthFirst | Lesson::SkipEqual => {
                let skip_equal = lesson == Lesson::SkipEqual;
                let events = self.searches[usize::from(skip_equal)]
                    .get_or_init(|| DepthFirst::new(maze, skip_equal).take(DEPTH_FIRST_STEPS).collect());
                Box::new(depth_first::Replay { maze, events })
            }
        })
    }

    fn is_explained(&self) -> bool {
        self.maze.grid.area() <= EXPLAINED_CELLS
    }

    fn turn_layers(&self) -> &Layers {
        self.turns.get_or_init(|| Layers::new(solve::turn_map(&self.maze.grid, self.maze.start)))
    }

    fn finished<'a>(&'a self, answer: &'a Answer, view: &View) -> Frame<'a> {
        let mut frame = Frame::default();
        if view.mode == Judge::Hdu1728 && self.is_explained() {
            let (layers, k) = (self.turn_layers(), self.maze.turn_limit());
            let values = layers.values.as_slice().into();
            frame.shading =
                Some(Shading { rule: Rule::WithinK, values, tinted: k.min(layers.last), numbered: layers.last });
        }
        frame.region = answer.region.as_ref();
        // Thick lines go under thin ones.
        for rule in [Rule::Shortest, Rule::FewestTurns, Rule::WithinK, Rule::Right, Rule::Left] {
            let Some(route) = answer.route(rule).filter(|_| view.show.contains(&rule)) else { continue };
            let faint = route.outcome == Outcome::TooManyTurns;
            let route = answer.route(Rule::FewestTurns).filter(|_| faint).unwrap_or(route);
            frame.traces.push(Trace { faint, ..Trace::new(rule, self.maze.start, &route.moves) });
        }
        frame
    }
}

/// One lesson on one maze.
trait Script<'a> {
    fn last_step(&self) -> u32;
    fn frame(&self, step: u32) -> Frame<'a>;
}
