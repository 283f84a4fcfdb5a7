//! How a maze is being looked at, and the solving that this calls for.

use crate::grid::Grid;
use crate::judge::{Judge, count, hdu_line, poj_line};
use crate::maze::Maze;
use crate::route::{Outcome, Route, Rule};
use crate::solve::{self, TradeOff};
use serde::{Deserialize, Serialize};

/// What playback goes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Race,
    Left,
    Right,
    Shortest,
    Turns,
    DepthFirst,
    SkipEqual,
}

impl Lesson {
    pub const ALL: [Self; 7] =
        [Self::Race, Self::Left, Self::Right, Self::Shortest, Self::Turns, Self::DepthFirst, Self::SkipEqual];

    pub fn rules(self) -> &'static [Rule] {
        match self {
            Self::Race => &[Rule::Left, Rule::Right],
            Self::Left => &[Rule::Left],
            Self::Right => &[Rule::Right],
            Self::Shortest => &[Rule::Shortest],
            Self::Turns | Self::DepthFirst | Self::SkipEqual => &[Rule::FewestTurns],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
pub struct View {
    /// Whose question is being asked.
    pub mode: Judge,
    pub show: Vec<Rule>,
    pub lesson: Lesson,
    /// A step of the lesson; without one, the finished answer.
    pub step: Option<u32>,
}

impl View {
    pub fn of(mode: Judge) -> Self {
        let lesson = if mode == Judge::Poj3083 { Lesson::Race } else { Lesson::Turns };
        Self { mode, show: mode.rules().to_vec(), lesson, step: None }
    }

    /// The routes behind the parts in which two of a judge's answers differ.
    pub fn of_difference(judge: Judge, expected: &str, found: &str) -> Self {
        let differs = |place: usize| expected.split(' ').nth(place) != found.split(' ').nth(place);
        let show: Vec<_> =
            (0..).zip(judge.rules()).filter(|&(place, _)| differs(place)).map(|(_, &rule)| rule).collect();
        if show.is_empty() { Self::of(judge) } else { Self::showing(show) }
    }

    /// The mode and the lesson that go with these routes.
    pub fn showing(show: Vec<Rule>) -> Self {
        let has = |rule| show.contains(&rule);
        let (mode, lesson) = match (has(Rule::Left), has(Rule::Right)) {
            _ if has(Rule::WithinK) || has(Rule::FewestTurns) => (Judge::Hdu1728, Lesson::Turns),
            (true, true) => (Judge::Poj3083, Lesson::Race),
            (true, false) => (Judge::Poj3083, Lesson::Left),
            (false, true) => (Judge::Poj3083, Lesson::Right),
            (false, false) => (Judge::Poj3083, Lesson::Shortest),
        };
        Self { mode, show, lesson, step: None }
    }
}

/// All the costly part of showing a maze, as a value that a worker can send back.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    /// In the order of `Rule::ALL`; those that the view does not need are missing.
    routes: Vec<Option<Route>>,
    pub trade_offs: Vec<TradeOff>,
    /// With no route, the cells that can be reached.
    pub region: Option<Grid>,
}

impl Answer {
    /// `progress` hears what share of the work is done.
    pub fn new(maze: &Maze, view: &View, progress: &dyn Fn(f32)) -> Self {
        let turns_mode = view.mode == Judge::Hdu1728;
        let needs = |rule: Rule| {
            let for_mode = rule == Rule::Shortest || turns_mode && rule == Rule::FewestTurns;
            for_mode || [view.mode.rules(), view.lesson.rules(), &view.show].iter().any(|rules| rules.contains(&rule))
        };
        let parts = Rule::ALL.into_iter().filter(|&rule| needs(rule)).count() + 1;
        let (mut routes, mut done) = (Vec::new(), 0);
        for rule in Rule::ALL {
            routes.push(needs(rule).then(|| solve::route(maze, rule)));
            done += usize::from(needs(rule));
            progress(done as f32 / parts as f32);
        }
        let trade_offs = if turns_mode { solve::trade_offs(maze) } else { Vec::new() };
        let mut answer = Self { routes, trade_offs, region: None };
        if answer.route(Rule::Shortest).is_some_and(|route| route.outcome == Outcome::Unreachable) {
            answer.region = Some(solve::reachable_region(&maze.grid, maze.start));
        }
        answer
    }

    pub fn route(&self, rule: Rule) -> Option<&Route> {
        self.routes.get(rule as usize)?.as_ref()
    }

    /// The same line as `Judge::answer`, from routes already found.
    pub fn judge_line(&self, judge: Judge) -> String {
        match judge {
            Judge::Poj3083 => {
                poj_line([Rule::Left, Rule::Right, Rule::Shortest].map(|rule| self.route(rule).map_or(-1, count)))
            }
            Judge::Hdu1728 => hdu_line(self.route(Rule::WithinK).is_some_and(Route::arrives)),
        }
    }
}
