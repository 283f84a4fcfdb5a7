//! Takes one program from calibration to a recording on any maze. It plans the runs, and the caller performs them.

use crate::divergence::{Divergence, DivergenceSearch};
use crate::layout::{ArrayLayout, Placement, calibration_maze, setup_loop_lines};
use crate::recording::Recording;
use crate::replay::replay;
use crate::visits::Visits;
use mazewalk_catalog::problems::{Problem, expected_answer, parse_answers};
use mazewalk_catalog::{Link, View};
use mazewalk_core::Maze;
use mazewalk_trace::Plan;
use mazewalk_trace::log::{Log, MAX_STEPS};
use mazewalk_trace::source::SourceLines;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const CALIBRATION_STEPS: u32 = 30_000;
/// Calibration may take several runs, because one long setup loop can fill a log and hide the next loop.
const MAX_CALIBRATION_RUNS: u32 = 5;
/// Limits the program output that is kept.
const MAX_CHARACTERS: usize = 200;

/// The user's override of a table's inferred placement.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Correction {
    pub table: usize,
    pub placement: Placement,
}

/// Information shown with a recording but not stored in it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WatchInfo {
    pub placements: Vec<Placement>,
    /// Whether any table was found besides the one that holds the walls.
    pub has_marks: bool,
    pub right_output: String,
    pub divergence: Option<Divergence>,
}

pub struct Recorder {
    text: String,
    source: SourceLines,
    problem: &'static dyn Problem,
    calibration: Maze,
    skipped_lines: BTreeSet<u32>,
    runs: u32,
    layout: Option<ArrayLayout>,
}

impl Recorder {
    pub fn new(text: &str, is_python: bool, problem: &'static dyn Problem) -> Self {
        let source = SourceLines::new(text, is_python);
        let calibration = calibration_maze(problem);
        Self {
            text: text.to_owned(),
            skipped_lines: source.setup_lines().collect(),
            source,
            problem,
            calibration,
            runs: 0,
            layout: None,
        }
    }

    pub fn source(&self) -> &SourceLines {
        &self.source
    }

    /// Returns the next calibration run, or `None` once the layout is known. Its log goes to [`Self::calibrate`].
    pub fn calibration_plan(&self) -> Option<Plan> {
        self.layout
            .is_none()
            .then(|| Plan { max_steps: CALIBRATION_STEPS, ..self.plan(std::slice::from_ref(&self.calibration), 0) })
    }

    pub fn calibrate(&mut self, log: &Log) {
        let known = self.skipped_lines.len();
        self.skipped_lines.extend(setup_loop_lines(log, self.calibration.grid.area()));
        self.runs += 1;
        if self.skipped_lines.len() == known || self.runs == MAX_CALIBRATION_RUNS {
            self.layout = Some(ArrayLayout::of(log, &self.calibration, self.problem.mode()));
        }
    }

    pub fn plan(&self, mazes: &[Maze], skip: u32) -> Plan {
        let longest = mazes.iter().map(|maze| maze.grid.rows().max(maze.grid.cols())).max().unwrap_or(0);
        let tables =
            self.layout.as_ref().map(|layout| layout.tables.iter().map(|table| table.name.to_string()).collect());
        Plan {
            input: self.problem.input(mazes),
            skipped_lines: self.skipped_lines.clone(),
            tables,
            window: longest.max(9) + 3,
            skip,
            max_steps: MAX_STEPS,
        }
    }

    pub fn correct(&mut self, Correction { table, placement }: &Correction) {
        if let Some(table) = self.layout.as_mut().and_then(|layout| layout.tables.get_mut(*table)) {
            table.placement = *placement;
        }
    }

    /// `output` is what the program printed, if it exited normally. The last answer in it belongs to `maze`.
    pub fn record(&self, log: &Log, maze: &Maze, output: Option<&str>) -> (Recording, WatchInfo) {
        let none = ArrayLayout::default();
        let Self { source, problem, .. } = self;
        let layout = self.layout.as_ref().unwrap_or(&none);
        let visits = Visits::of(log, maze, layout);
        let found = output.map(|output| parse_answers(*problem, output).pop().unwrap_or_default());
        let search = DivergenceSearch::new(log, maze, source, layout, &visits);
        let (divergence, correct_route) = search.find(*problem, found.as_deref());
        let (tables, steps) = replay(log, maze, source, layout, &visits);
        let recording = Recording {
            source: self.text.clone(),
            maze: Link { mazes: vec![maze.clone()], index: 0, view: View::of(problem.id()) }.encode(),
            tables,
            ghost: correct_route.into_iter().map(|cell| maze.grid.index(cell) as u32).collect(),
            steps,
            output: output.map(|output| {
                let last_line = output.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
                one_line_excerpt(if problem.format().has_count { last_line } else { output })
            }),
            capped: log.is_full(),
        };
        let placements = layout.tables.iter().map(|table| table.placement).collect();
        (
            recording,
            WatchInfo {
                placements,
                has_marks: layout.tables.iter().any(|table| !table.is_maze),
                right_output: one_line_excerpt(&expected_answer(*problem, maze, found.as_deref().unwrap_or_default())),
                divergence,
            },
        )
    }
}

fn one_line_excerpt(output: &str) -> String {
    let mut characters = output.trim_end().chars().map(|character| if character == '\n' { ' ' } else { character });
    let brief = String::from_iter(characters.by_ref().take(MAX_CHARACTERS));
    if characters.next().is_some() { brief + "…" } else { brief }
}
