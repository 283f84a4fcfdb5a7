//! One program, from its first runs to a recording on any maze. Like the stress search, it asks for runs and does none.

use crate::bearings::{Bearings, Placement, sweeping_lines, telling_maze};
use crate::log::{Log, MOST_STEPS};
use crate::parting::{Inquest, Parting};
use crate::recording::Recording;
use crate::replay::replay;
use crate::source::Source;
use crate::visits::Visits;
use mazewalk_catalog::problems::{Problem, answers_in, expected_of};
use mazewalk_catalog::{Link, View};
use mazewalk_core::Maze;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const TELLING_STEPS: u32 = 30_000;
/// One long loop of clearing can fill a run, and hide the next.
const MOST_TELLING_RUNS: u32 = 5;
/// Of what a program printed.
const MOST_CHARACTERS: usize = 200;

/// A run that is asked for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Plan {
    pub input: String,
    /// Lines whose steps are passed over.
    pub quiet: BTreeSet<u32>,
    /// The tables to follow, or else all.
    pub tables: Option<Vec<String>>,
    /// No subscript from this on can stand for a cell.
    pub window: u32,
    /// So many steps are passed over first.
    pub skip: u32,
    pub most: u32,
}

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
pub struct Watched {
    pub placements: Vec<Placement>,
    /// Some table was found besides the one with the walls.
    pub has_marks: bool,
    pub right_output: String,
    pub parting: Option<Parting>,
}

pub struct Session {
    text: String,
    source: Source,
    problem: &'static dyn Problem,
    telling: Maze,
    quiet: BTreeSet<u32>,
    runs: u32,
    bearings: Option<Bearings>,
}

impl Session {
    pub fn new(text: &str, is_python: bool, problem: &'static dyn Problem) -> Self {
        let (source, telling) = (Source::new(text, is_python), telling_maze(problem));
        Self {
            text: text.to_owned(),
            quiet: source.chores().collect(),
            source,
            problem,
            telling,
            runs: 0,
            bearings: None,
        }
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// A run that is needed before any other, whose log goes to `learn`.
    pub fn first_plan(&self) -> Option<Plan> {
        self.bearings
            .is_none()
            .then(|| Plan { most: TELLING_STEPS, ..self.plan(std::slice::from_ref(&self.telling), 0) })
    }

    pub fn learn(&mut self, log: &Log) {
        let known = self.quiet.len();
        self.quiet.extend(sweeping_lines(log, self.telling.grid.area()));
        self.runs += 1;
        if self.quiet.len() == known || self.runs == MOST_TELLING_RUNS {
            self.bearings = Some(Bearings::of(log, &self.telling, self.problem.mode()));
        }
    }

    pub fn plan(&self, mazes: &[Maze], skip: u32) -> Plan {
        let longest = mazes.iter().map(|maze| maze.grid.rows().max(maze.grid.cols())).max().unwrap_or(0);
        let tables =
            self.bearings.as_ref().map(|bearings| bearings.tables.iter().map(|table| table.name.to_string()).collect());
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
        if let Some(table) = self.bearings.as_mut().and_then(|bearings| bearings.tables.get_mut(*table)) {
            table.placement = *placement;
        }
    }

    /// `output` is what it printed, if it ended well. Its last answer is this maze's.
    pub fn record(&self, log: &Log, maze: &Maze, output: Option<&str>) -> (Recording, Watched) {
        let (none, Self { source, problem, .. }) = (Bearings::default(), self);
        let bearings = self.bearings.as_ref().unwrap_or(&none);
        let visits = Visits::of(log, maze, bearings);
        let found = output.map(|output| answers_in(*problem, output).pop().unwrap_or_default());
        let inquest = Inquest::new(log, maze, source, bearings, &visits);
        let (parting, ghost) = inquest.hold(*problem, found.as_deref());
        let (tables, steps) = replay(log, maze, source, bearings, &visits);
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
        let placements = bearings.tables.iter().map(|table| table.placement).collect();
        (
            recording,
            Watched {
                placements,
                has_marks: bearings.tables.iter().any(|table| !table.is_maze),
                right_output: in_brief(&expected_of(*problem, maze, found.as_deref().unwrap_or_default())),
                parting,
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
