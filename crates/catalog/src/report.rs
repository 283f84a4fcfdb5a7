//! The result that programs see, which is the same from Rust, `--json` and JavaScript. The crate `mazewalk` exports
//! these types, so internal helpers are free functions rather than methods.

use crate::problems::Problem;
use mazewalk_core::read::{self, Reading, Warning};
use mazewalk_core::solve::Routes;
use mazewalk_core::{Cell, Maze, Outcome, Route, Rule};
use serde::Serialize;

/// What a text was read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Form {
    /// POJ 3083's input.
    Poj3083,
    /// HDU 1728's input.
    Hdu1728,
    /// Rows of cells.
    Grid,
    /// A JSON, Python or C array.
    Array,
    /// A drawing of posts and rails, or of box-drawing characters.
    Rails,
    /// A Moving AI `.map` file.
    MovingAi,
    /// A picture, which only the command and the playground read.
    Picture,
    /// The input of another problem, which the options name. It is serialized in a report as that problem's id.
    Problem,
}

/// The answers for every maze of a text.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Report {
    /// The form that the text was read as.
    #[serde(skip)]
    pub format: Form,
    #[serde(rename = "format")]
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    format_name: FormName,
    warnings: Vec<Warning>,
    /// The answers, in the text's order.
    pub mazes: Vec<MazeReport>,
    /// Exactly what the judge wants, if the options name a problem.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub output: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum FormName {
    Problem(&'static str),
    Form(Form),
}

/// The answers for one maze. A route that was not asked for is `None`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MazeReport {
    /// The height, in cells.
    pub rows: u32,
    /// The width, in cells.
    pub cols: u32,
    /// Where every route begins.
    pub start: Cell,
    /// Where every route is headed.
    pub end: Cell,
    /// The most turns allowed, if the maze has a limit.
    pub k: Option<u32>,
    /// The walk with the left hand on the wall.
    pub left: Option<RouteReport>,
    /// The walk with the right hand on the wall.
    pub right: Option<RouteReport>,
    /// A route with the fewest squares.
    pub shortest: Option<RouteReport>,
    /// A route with the fewest turns.
    pub fewest_turns: Option<RouteReport>,
    /// The shortest route with at most `k` turns; `None` where there is no `k`.
    pub within_k: Option<RouteReport>,
}

/// One route.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct RouteReport {
    /// Whether it arrives, or why not.
    pub outcome: Outcome,
    /// Squares walked, with both ends and every revisit; `None` unless it arrives.
    pub squares: Option<u32>,
    /// Changes of heading; `None` unless it arrives.
    pub turns: Option<u32>,
    /// A letter of `NESW` per move. A follower that loops has one lap; other failures have no moves.
    pub moves: String,
    /// May be set on `within_k` above 262,144 cells: within the limit, but perhaps not the shortest such route.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub approximate: bool,
}

impl Report {
    /// What was assumed while reading, and what a judge would never send, in English.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.warnings.iter().map(Warning::to_string)
    }
}

/// `asked` is the problem that the options name.
pub fn of_reading(reading: Reading, rules: &[Rule], asked: Option<&dyn Problem>) -> Report {
    let format = match (reading.form, reading.problem) {
        (_, Some("poj3083")) => Form::Poj3083,
        (_, Some("hdu1728")) => Form::Hdu1728,
        (read::InputForm::Judge, _) => Form::Problem,
        (read::InputForm::Grid, _) => Form::Grid,
        (read::InputForm::Array, _) => Form::Array,
        (read::InputForm::Rails, _) => Form::Rails,
        (read::InputForm::MovingAi, _) => Form::MovingAi,
        (read::InputForm::Picture, _) => Form::Picture,
    };
    Report {
        format,
        format_name: reading.problem.map_or(FormName::Form(format), FormName::Problem),
        output: asked.map(|problem| problem.output(&reading.mazes)),
        mazes: reading.mazes.iter().map(|maze| of_maze(maze, Routes::default(), rules)).collect(),
        warnings: reading.warnings,
    }
}

/// `routes` holds the routes that are already solved.
pub fn of_maze(maze: &Maze, mut routes: Routes, rules: &[Rule]) -> MazeReport {
    let mut route = |rule| {
        (rules.contains(&rule) && (rule != Rule::WithinK || maze.k.is_some())).then(|| routes.add(maze, rule))?;
        routes.get(rule).map(of_route)
    };
    MazeReport {
        rows: maze.grid.rows(),
        cols: maze.grid.cols(),
        start: maze.start,
        end: maze.end,
        k: maze.k,
        left: route(Rule::Left),
        right: route(Rule::Right),
        shortest: route(Rule::Shortest),
        fewest_turns: route(Rule::FewestTurns),
        within_k: route(Rule::WithinK),
    }
}

fn of_route(route: &Route) -> RouteReport {
    RouteReport {
        outcome: route.outcome,
        squares: route.arrives().then_some(route.squares),
        turns: route.arrives().then_some(route.turns),
        moves: route.letters(),
        approximate: route.approximate,
    }
}
