//! A solved maze, ready to be shown: its finished answer, or any step of any lesson.

use crate::lessons::{LESSONS, LessonId, Moment, Recording, SolvedMaze};
use crate::solution::Solution;
use crate::view::{Mode, View};
use mazewalk_core::frame::{Dash, DrawnRoute, Frame, Pen, Shading, Values};
use mazewalk_core::solve::TradeOff;
use mazewalk_core::{Maze, Outcome, Rule};
use std::cell::OnceCell;

/// Above this many cells there is no playback and no turn map: each needs a number per cell.
pub const EXPLAINED_CELLS: usize = 1 << 21;
/// An animation of a long lesson skips steps to keep to this many frames, and to a fifth of them in a large maze.
const MOST_FRAMES: u32 = 120;
const LARGE_CELLS: usize = 10_000;

/// With an empty solution it shows the bare maze.
pub struct Explanation {
    pub solved: SolvedMaze,
    pub trade_offs: Vec<TradeOff>,
    /// By lesson, made when first needed.
    recordings: Vec<OnceCell<Box<dyn Recording>>>,
}

impl Explanation {
    pub fn new(maze: Maze, solution: Solution) -> Self {
        let Solution { routes, region, trade_offs } = solution;
        Self {
            solved: SolvedMaze::new(maze, routes, region),
            trade_offs,
            recordings: LESSONS.iter().map(|_| OnceCell::new()).collect(),
        }
    }

    /// The number of the lesson's last step; 0 where there is no playback.
    pub fn last_step(&self, lesson: LessonId) -> u32 {
        self.recording(lesson).map_or(0, |recording| recording.last_step(&self.solved))
    }

    pub fn moment(&self, view: &View) -> Moment<'_> {
        match view.step.and_then(|step| Some((step, self.recording(view.lesson)?))) {
            Some((step, recording)) => recording.moment(&self.solved, step.min(recording.last_step(&self.solved))),
            None => Moment { frame: self.finished(view), facts: Vec::new() },
        }
    }

    /// The steps of an animation, which ends on the finished answer unless its point is to miss that.
    pub fn animation(&self, lesson: LessonId) -> Vec<Option<u32>> {
        let last = self.last_step(lesson);
        let frames = last.min(if self.solved.maze.grid.area() > LARGE_CELLS { MOST_FRAMES / 5 } else { MOST_FRAMES });
        let step = |frame: u32| Some((u64::from(frame) * u64::from(last) / u64::from(frames.max(1))) as u32);
        (0..=frames).map(step).chain(lesson.mistaken_twin_of().is_none().then_some(None)).collect()
    }

    fn is_explained(&self) -> bool {
        self.solved.routes.get(Rule::Shortest).is_some() && self.solved.maze.grid.area() <= EXPLAINED_CELLS
    }

    fn recording(&self, lesson: LessonId) -> Option<&dyn Recording> {
        let is_ready = self.is_explained() && lesson.rules().iter().all(|&rule| self.solved.routes.get(rule).is_some());
        is_ready.then(|| &**self.recordings[lesson.number()].get_or_init(|| lesson.record(&self.solved)))
    }

    fn finished(&self, view: &View) -> Frame<'_> {
        let SolvedMaze { maze, routes, region, .. } = &self.solved;
        let mut frame = Frame { region: region.as_ref(), ..Frame::default() };
        if view.mode == Mode::Turns && self.is_explained() {
            let layers = self.solved.turn_layers();
            let (ink, values) = (Pen::of(Rule::WithinK).ink, Values::PerCell(layers.values.as_slice().into()));
            frame.shading =
                Some(Shading { ink, values, tinted: maze.turn_limit().min(layers.last), numbered: layers.last });
        }
        // Thick lines go under thin ones.
        for rule in [Rule::Shortest, Rule::FewestTurns, Rule::WithinK, Rule::Right, Rule::Left] {
            let Some(route) = routes.get(rule).filter(|_| view.show.contains(&rule)) else { continue };
            // The route that would do, but for the limit.
            let (pen, route) = match routes.get(Rule::FewestTurns).filter(|_| route.outcome == Outcome::TooManyTurns) {
                Some(straightest) => (Pen { dash: Dash::Faint, ..Pen::of(rule) }, straightest),
                None => (Pen::of(rule), route),
            };
            frame.routes.push(DrawnRoute::new(pen, maze.start, &route.moves));
        }
        frame
    }
}
