//! One program, from its first runs to a recording on any maze. Like the stress search, it asks for runs and does none.

use crate::divergence::{Divergence, DivergenceSearch};
use crate::layout::{ArrayLayout, Placement, sweeping_lines, telling_maze};
use crate::recording::Recording;
use crate::replay::replay;
use crate::visits::Visits;
use mazewalk_catalog::problems::{Problem, answers_in, expected_of};
use mazewalk_catalog::{Link, View};
use mazewalk_core::Maze;
use mazewalk_trace::Plan;
use mazewalk_trace::log::{Log, MOST_STEPS};
use mazewalk_trace::source::SourceLines;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const TELLING_STEPS: u32 = 30_000;
/// One long loop of clearing can fill a run, and hide the next.
const MOST_TELLING_RUNS: u32 = 5;
/// Of what a program printed.
const MOST_CHARACTERS: usize = 200;

/// The user's word on how a table lies.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Correction {
    pub table: usize,
    pub placement: Placement,
}

/// What goes with a recording, and is not stored.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WatchInfo {
    pub placements: Vec<Placement>,
    /// Some table was found besides the one with the walls.
    pub has_marks: bool,
    pub right_output: String,
    pub divergence: Option<Divergence>,
}

pub struct Session {
    text: String,
    source: SourceLines,
    problem: &'static dyn Problem,
    telling: Maze,
    quiet: BTreeSet<u32>,
    runs: u32,
    layout: Option<ArrayLayout>,
}

impl Session {
    pub fn new(text: &str, is_python: bool, problem: &'static dyn Problem) -> Self {
        let source = SourceLines::new(text, is_python);
        let telling = telling_maze(problem);
        Self {
            text: text.to_owned(),
            quiet: source.chores().collect(),
            source,
            problem,
            telling,
            runs: 0,
            layout: None,
        }
    }

    pub fn source(&self) -> &SourceLines {
        &self.source
    }

    /// A run that is needed before any other, whose log goes to `learn`.
    pub fn first_plan(&self) -> Option<Plan> {
        self.layout.is_none().then(|| Plan { most: TELLING_STEPS, ..self.plan(std::slice::from_ref(&self.telling), 0) })
    }

    pub fn learn(&mut self, log: &Log) {
        let known = self.quiet.len();
        self.quiet.extend(sweeping_lines(log, self.telling.grid.area()));
        self.runs += 1;
        if self.quiet.len() == known || self.runs == MOST_TELLING_RUNS {
            self.layout = Some(ArrayLayout::of(log, &self.telling, self.problem.mode()));
        }
    }

    pub fn plan(&self, mazes: &[Maze], skip: u32) -> Plan {
        let longest = mazes.iter().map(|maze| maze.grid.rows().max(maze.grid.cols())).max().unwrap_or(0);
        let tables =
            self.layout.as_ref().map(|layout| layout.tables.iter().map(|table| table.name.to_string()).collect());
        Plan {
            input: self.problem.input(mazes),
            quiet: self.quiet.clone(),
            tables,
            window: longest.max(9) + 3,
            skip,
            most: MOST_STEPS,
        }
    }

    pub fn correct(&mut self, Correction { table, placement }: &Correction) {
        if let Some(table) = self.layout.as_mut().and_then(|layout| layout.tables.get_mut(*table)) {
            table.placement = *placement;
        }
    }

    /// `output` is what it printed, if it ended well. Its last answer is this maze's.
    pub fn record(&self, log: &Log, maze: &Maze, output: Option<&str>) -> (Recording, WatchInfo) {
        let none = ArrayLayout::default();
        let Self { source, problem, .. } = self;
        let layout = self.layout.as_ref().unwrap_or(&none);
        let visits = Visits::of(log, maze, layout);
        let found = output.map(|output| answers_in(*problem, output).pop().unwrap_or_default());
        let search = DivergenceSearch::new(log, maze, source, layout, &visits);
        let (divergence, ghost) = search.hold(*problem, found.as_deref());
        let (tables, steps) = replay(log, maze, source, layout, &visits);
        let recording = Recording {
            source: self.text.clone(),
            maze: Link { mazes: vec![maze.clone()], index: 0, view: View::of(problem.id()) }.encode(),
            tables,
            ghost: ghost.into_iter().map(|cell| maze.grid.index(cell) as u32).collect(),
            steps,
            output: output.map(|output| {
                let last_line = output.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
                in_brief(if problem.format().has_count { last_line } else { output })
            }),
            capped: log.is_full(),
        };
        let placements = layout.tables.iter().map(|table| table.placement).collect();
        (
            recording,
            WatchInfo {
                placements,
                has_marks: layout.tables.iter().any(|table| !table.is_maze),
                right_output: in_brief(&expected_of(*problem, maze, found.as_deref().unwrap_or_default())),
                divergence,
            },
        )
    }
}

/// On one line.
fn in_brief(output: &str) -> String {
    let mut characters = output.trim_end().chars().map(|character| if character == '\n' { ' ' } else { character });
    let brief = String::from_iter(characters.by_ref().take(MOST_CHARACTERS));
    if characters.next().is_some() { brief + "…" } else { brief }
}
