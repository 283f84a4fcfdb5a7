//! A solved maze, ready to be shown: its finished answer, or any step of any lesson.

use crate::lessons::{CodeLanguage, Fact, LESSONS, LessonEnding, LessonStep, Order, Playback, SolvedMaze, walk};
use crate::mode::Mode;
use crate::problems::ProblemId;
use crate::solution::Solution;
use crate::view::View;
use mazewalk_core::frame::{ContainerKind, DrawnRoute, Frame, Measure, Role, Shading, Values};
use mazewalk_core::read::JudgeFormat;
use mazewalk_core::solve::TradeOff;
use mazewalk_core::write::write_for_judge;
use mazewalk_core::{Maze, Outcome, Route, Rule};
use serde::Serialize;
use std::cell::OnceCell;

/// Above this many cells there is no playback and no turn map: each needs a number per cell.
pub const EXPLAINED_CELLS: usize = 1 << 21;
/// A long animation skips steps to stay within this many frames, or a fifth as many in a large maze.
const MAX_FRAMES: u32 = 120;
const LARGE_CELLS: usize = 10_000;

/// A route without its moves.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Score {
    rule: Rule,
    outcome: Outcome,
    squares: u32,
    turns: u32,
    approximate: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    scores: Vec<Score>,
    trade_offs: Vec<TradeOff>,
    is_cut_off: bool,
}

/// A maze and its solution. With an empty solution, only the maze is shown.
pub struct Explanation {
    pub solved: SolvedMaze,
    pub trade_offs: Vec<TradeOff>,
    /// A playback for each lesson and direction order, created on first use.
    playbacks: OnceCell<Vec<OnceCell<Box<dyn Playback>>>>,
}

impl Explanation {
    pub fn new(maze: Maze, solution: Solution, mode: Mode) -> Self {
        let Solution { routes, region, trade_offs } = solution;
        Self {
            solved: SolvedMaze::new(maze, routes, region, mode == Mode::Straightest),
            trade_offs,
            playbacks: OnceCell::new(),
        }
    }

    pub fn answer(&self) -> Answer {
        let Self { solved, trade_offs, .. } = self;
        let score = |rule| {
            let &Route { outcome, squares, turns, approximate, .. } = solved.routes.get(rule)?;
            Some(Score { rule, outcome, squares, turns, approximate })
        };
        let scores = Rule::ALL.into_iter().filter_map(score).collect();
        Answer { scores, trade_offs: trade_offs.clone(), is_cut_off: solved.region.is_some() }
    }

    /// The number of the lesson's last step, or 0 if there is no playback.
    pub fn last_step(&self, view: &View) -> u32 {
        let added = u32::from(view.lesson.ending != LessonEnding::Mistake);
        self.playback(view).map_or(0, |playback| playback.last_step(&self.solved) + added)
    }

    /// Whether the view shows the finished answer, rather than an earlier step, a mistake or a walk.
    pub fn is_answer(&self, view: &View) -> bool {
        let is_over = view.step.is_none_or(|step| step >= self.last_step(view));
        let is_mistake = view.lesson.ending == LessonEnding::Mistake && self.playback(view).is_some();
        is_over && !is_mistake && view.walk.is_none() && view.hidden != Some(true)
    }

    pub fn frame(&self, view: &View) -> Frame<'_> {
        self.lesson_step(view).frame
    }

    /// Adds the view's style to a frame from elsewhere.
    pub fn styled<'a>(&'a self, view: &View, mut frame: Frame<'a>) -> Frame<'a> {
        self.style(view, &mut frame);
        frame
    }

    fn style(&self, view: &View, frame: &mut Frame) {
        if let Some(style) = &view.style {
            // The style was validated against the author's maze. Parts that an edit has invalidated are left out.
            let _ = style.draw_on(&self.solved.maze, frame);
        }
    }

    pub fn lesson_step(&self, view: &View) -> LessonStep<'_> {
        let played = || {
            let playback = self.playback(view)?;
            Some(
                playback.lesson_step(&self.solved, view.step.unwrap_or(u32::MAX).min(playback.last_step(&self.solved))),
            )
        };
        let mut lesson_step = match &view.walk {
            _ if view.hidden == Some(true) => LessonStep::default(),
            Some(moves) => walk::lesson_step(&self.solved, view.walked_rule(), moves),
            None if self.is_answer(view) => {
                // Beside another lesson, it ends on its own route and not on all of the answer's.
                let own = |&rule: &Rule| match (rule, view.mode) {
                    (Rule::FewestTurns, Mode::Turns) => Rule::WithinK,
                    _ => rule,
                };
                let show = view.versus.map_or(view.show.clone(), |_| view.lesson.rules.iter().map(own).collect());
                let mut frame = self.finished(&View { show, ..view.clone() });
                // Skip playback unless the view needs it, because every edit asks for the answer.
                let is_played = view.lesson.ending == LessonEnding::AnswerOverCounts
                    || view.code.is_some()
                    || view.versus.is_some();
                let last = is_played.then(played).flatten().unwrap_or_default();
                frame.shading = last.frame.shading.or(frame.shading);
                frame.container = last.frame.container;
                // The calls have returned, and the answer's route may differ from the stack.
                if let Some(stack) = frame.container.as_mut().filter(|container| container.kind == ContainerKind::Stack)
                {
                    stack.entries.clear();
                }
                let facts = match view.versus {
                    Some(_) => self.claim(view).map_or(last.facts, |claim| vec![claim]),
                    None => Vec::new(),
                };
                LessonStep { frame, facts, cue: last.cue }
            }
            None => played().unwrap_or_default(),
        };
        lesson_step.frame.line = view.lesson.line(view.code.unwrap_or(CodeLanguage::Cpp), lesson_step.cue);
        self.style(view, &mut lesson_step.frame);
        lesson_step
    }

    /// Writes the maze in the problem's format if that holds a single maze. Otherwise uses HDU 1728's format if k or
    /// the marks need it, or else a bare grid.
    pub fn text(&self, view: &View) -> String {
        let maze = &self.solved.maze;
        let mut text = String::new();
        let format = match view.problem.format {
            own if !own.has_count && own.can_hold(maze) => own,
            _ if maze.k.is_some() || maze.start == maze.end => ProblemId::usual(Mode::Turns).format,
            _ => &JudgeFormat::BARE,
        };
        write_for_judge(&mut text, std::slice::from_ref(maze), format);
        text
    }

    /// The judge's output for this maze.
    pub fn output(&self, view: &View) -> String {
        (view.problem.answer)(&self.solved.maze, &self.solved.routes)
    }

    /// Returns the steps to show in an animation, ending with `last`.
    pub fn animation(&self, last: u32) -> Vec<u32> {
        let frames = last.min(if self.solved.maze.grid.area() > LARGE_CELLS { MAX_FRAMES / 5 } else { MAX_FRAMES });
        (0..=frames).map(|frame| (u64::from(frame) * u64::from(last) / u64::from(frames.max(1))) as u32).collect()
    }

    /// Returns the frames of an animation. A figure with only its author's routes and no lesson of its own draws those
    /// routes move by move. Any other figure plays its lesson.
    pub fn animated(&self, view: &View, has_own_lesson: bool) -> Vec<View> {
        let view = View { walk: None, ..view.clone() };
        match view.style.as_ref().filter(|style| !has_own_lesson && view.show.is_empty() && !style.paths.is_empty()) {
            Some(style) => {
                let frame = |moves| View { step: None, style: Some(style.with_paths_cut(moves)), ..view.clone() };
                self.animation(style.longest_path()).into_iter().map(frame).collect()
            }
            None => {
                let frame = |step| View { step: Some(step), ..view.clone() };
                self.animation(self.last_step(&view)).into_iter().map(frame).collect()
            }
        }
    }

    /// Returns a correct search's answer, for comparison with a second lesson.
    fn claim(&self, view: &View) -> Option<Fact> {
        let (measure, rule) = match view.lesson.rules[0] {
            Rule::Left | Rule::Right => return None,
            Rule::Shortest => (Measure::Moves, Rule::Shortest),
            Rule::FewestTurns | Rule::WithinK => (Measure::Turns, Rule::WithinK),
        };
        let route = self.solved.routes.get(rule)?;
        Some(Fact::Claimed { measure, squares: if route.arrives() { route.squares } else { 0 }, right: true })
    }

    fn is_explained(&self) -> bool {
        self.solved.routes.get(Rule::Shortest).is_some() && self.solved.maze.grid.area() <= EXPLAINED_CELLS
    }

    pub(crate) fn playback(&self, &View { lesson, order, .. }: &View) -> Option<&dyn Playback> {
        let is_ready = self.is_explained() && lesson.rules.iter().all(|&rule| self.solved.routes.get(rule).is_some());
        let order = order.unwrap_or(Order::USUAL);
        let playbacks = self
            .playbacks
            .get_or_init(|| (0..LESSONS.len() as u32 * Order::NUMBERS).map(|_| OnceCell::new()).collect());
        let playback = &playbacks[lesson.number() * Order::NUMBERS as usize + order.number() as usize];
        is_ready.then(|| &**playback.get_or_init(|| (lesson.record)(&self.solved, order)))
    }

    fn finished(&self, view: &View) -> Frame<'_> {
        let SolvedMaze { maze, routes, region, .. } = &self.solved;
        let mut frame = Frame { region: region.as_ref(), ..Frame::default() };
        if view.mode.counts_turns() && self.is_explained() {
            let layers = self.solved.turn_layers();
            let values = Values::PerCell((&layers.values).into());
            let tinted = self.solved.limit.min(layers.last);
            frame.shading = Some(Shading { measure: Measure::Turns, values, tinted, numbered: layers.last, lowest: 0 });
        }
        // Thick lines go under thin ones.
        for rule in [Rule::Shortest, Rule::FewestTurns, Rule::WithinK, Rule::Left, Rule::Right] {
            let Some(route) = routes.get(rule).filter(|_| view.show.contains(&rule)) else { continue };
            let is_needed = route.outcome == Outcome::TooManyTurns && !view.show.contains(&Rule::FewestTurns);
            frame.routes.push(match routes.get(Rule::FewestTurns).filter(|_| is_needed) {
                Some(straightest) => DrawnRoute::new(Role::Needed, maze.start, &straightest.moves),
                None => self.solved.drawn(rule, &route.moves),
            });
        }
        frame
    }
}
