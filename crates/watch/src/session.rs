//! Takes a program from calibration to a recording. It plans the runs, and the caller performs them.

use crate::divergence::{Divergence, DivergenceSearch};
use crate::layer::{hints, position};
use crate::layout::{ArrayLayout, calibration_maze, setup_loop_lines};
use crate::visits::Visits;
use mazewalk_catalog::problems::{Problem, expected_answer, parse_answers};
use mazewalk_catalog::{Link, View};
use mazewalk_core::Maze;
use mazewalk_trace::convert::{Hints, convert};
use mazewalk_trace::coverage::unrun_lines;
use mazewalk_trace::log::Log;
use mazewalk_trace::recording::{Ending, Recording};
use mazewalk_trace::source::SourceLines;
use mazewalk_trace::{Plan, setup};
use serde::Serialize;
use std::collections::BTreeSet;

const CALIBRATION_STEPS: u32 = 30_000;
/// Calibration may take several runs, because one long setup loop can fill a log and hide the next loop.
const MAX_CALIBRATION_RUNS: u32 = 5;
/// Limits the output that a recording keeps.
const MAX_OUTPUT_BYTES: usize = 100_000;

/// What a program is run on.
pub enum Subject {
    Input(String),
    /// The last maze is recorded. The earlier ones are run first, for the state that they leave.
    Mazes(&'static dyn Problem, Vec<Maze>),
}

/// What is known of a run besides its recording, and is not stored with that.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RunAnalysis {
    /// For a catalog problem: whether the program printed an answer, and not the right one.
    pub is_wrong: bool,
    pub divergence: Option<Divergence>,
    /// Empty unless the run went to its end.
    pub unrun_lines: Vec<u32>,
}

#[derive(Clone, Copy)]
enum Stage {
    /// With the number of runs so far.
    Calibrating(u32),
    CountingEarlierSteps,
    Recording {
        skip: u32,
    },
}

pub struct Recorder {
    text: String,
    source: SourceLines,
    /// The lines that have code, if a compiler has told.
    pub code_lines: Option<Vec<u32>>,
    subject: Subject,
    stage: Stage,
    setup_lines: BTreeSet<u32>,
    /// For a catalog problem: its calibration maze, and what that has shown.
    calibration: Option<(Maze, ArrayLayout)>,
}

impl Recorder {
    pub fn new(text: &str, is_python: bool) -> Self {
        Self {
            text: text.to_owned(),
            source: SourceLines::new(text, is_python),
            code_lines: None,
            subject: Subject::Input(String::new()),
            stage: Stage::Calibrating(0),
            setup_lines: BTreeSet::new(),
            calibration: None,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// A catalog problem's calibration is kept for its next maze.
    pub fn start(&mut self, subject: Subject) {
        let is_calibrated = match (&self.subject, &subject, self.stage) {
            (_, _, Stage::Calibrating(_)) => false,
            (Subject::Mazes(before, _), Subject::Mazes(problem, _), _) => before.format().id == problem.format().id,
            _ => false,
        };
        self.subject = subject;
        self.stage = if is_calibrated { self.stage_after_calibration() } else { Stage::Calibrating(0) };
        match &self.subject {
            _ if is_calibrated => {}
            Subject::Input(_) => (self.setup_lines, self.calibration) = (BTreeSet::new(), None),
            Subject::Mazes(problem, _) => {
                self.setup_lines = self.source.setup_lines().collect();
                self.calibration = Some((calibration_maze(*problem), ArrayLayout::default()));
            }
        }
    }

    fn stage_after_calibration(&self) -> Stage {
        match &self.subject {
            Subject::Mazes(_, mazes) if mazes.len() > 1 => Stage::CountingEarlierSteps,
            _ => Stage::Recording { skip: 0 },
        }
    }

    /// The next run, whose log goes to [`Self::finish_run`].
    pub fn plan(&self) -> Plan {
        let input = match (&self.subject, self.stage, &self.calibration) {
            (Subject::Input(input), ..) => input.clone(),
            (Subject::Mazes(problem, _), Stage::Calibrating(_), Some((maze, _))) => {
                problem.input(std::slice::from_ref(maze))
            }
            (Subject::Mazes(problem, mazes), Stage::CountingEarlierSteps, _) => {
                problem.input(&mazes[..mazes.len() - 1])
            }
            (Subject::Mazes(problem, mazes), ..) => problem.input(mazes),
        };
        let plan = Plan { setup_lines: self.setup_lines.clone(), ..Plan::new(&input, &self.source) };
        match self.stage {
            Stage::Calibrating(_) => Plan { max_steps: CALIBRATION_STEPS, ..plan },
            Stage::CountingEarlierSteps => plan,
            Stage::Recording { skip } => Plan { skip, ..plan },
        }
    }

    /// Returns the recording, or `None` if another run is needed.
    pub fn finish_run(&mut self, log: &Log, output: &str, ending: Ending) -> Option<(Recording, RunAnalysis)> {
        self.stage = match self.stage {
            Stage::Calibrating(runs) => {
                let known = self.setup_lines.len();
                match &self.calibration {
                    Some((maze, _)) => self.setup_lines.extend(setup_loop_lines(log, maze.grid.area())),
                    None => self.setup_lines.extend(setup::setup_lines(log)),
                }
                let is_done = self.setup_lines.len() == known || runs + 1 == MAX_CALIBRATION_RUNS;
                match (&self.subject, &mut self.calibration) {
                    (Subject::Mazes(problem, _), Some((maze, layout))) if is_done => {
                        *layout = ArrayLayout::of(log, maze, problem.mode())
                    }
                    (Subject::Input(_), _) if is_done && !log.is_full() || ending == Ending::TimedOut => {
                        return Some(self.record(log, output, ending));
                    }
                    _ => {}
                }
                if is_done { self.stage_after_calibration() } else { Stage::Calibrating(runs + 1) }
            }
            Stage::CountingEarlierSteps => Stage::Recording { skip: log.unfolded_step_count() },
            Stage::Recording { .. } => return Some(self.record(log, output, ending)),
        };
        None
    }

    fn record(&self, log: &Log, output: &str, ending: Ending) -> (Recording, RunAnalysis) {
        let ending = if log.is_full() { Ending::TooLong } else { ending };
        let (recording, mut analysis) = match (&self.subject, &self.calibration) {
            (Subject::Mazes(problem, mazes), Some((_, layout))) => {
                let answer =
                    (ending == Ending::Printed).then(|| parse_answers(*problem, output).pop().unwrap_or_default());
                self.record_on_maze(log, *problem, &mazes[mazes.len() - 1], layout, answer.as_deref())
            }
            _ => (convert(log, &Hints::default()), RunAnalysis::default()),
        };
        if ending == Ending::Printed {
            analysis.unrun_lines = unrun_lines(log, self.code_lines.as_deref());
        }
        let kept = (0..=output.len().min(MAX_OUTPUT_BYTES)).rfind(|&end| output.is_char_boundary(end)).unwrap_or(0);
        (Recording { source: self.text.clone(), output: output[..kept].to_owned(), ending, ..recording }, analysis)
    }

    fn record_on_maze(
        &self,
        log: &Log,
        problem: &dyn Problem,
        maze: &Maze,
        layout: &ArrayLayout,
        answer: Option<&str>,
    ) -> (Recording, RunAnalysis) {
        let visits = Visits::of(log, maze, layout);
        let (divergence, correct_route) =
            DivergenceSearch::new(log, maze, &self.source, layout, &visits).find(problem, answer);
        let is_wrong = answer.is_some_and(|answer| answer != expected_answer(problem, maze, answer));
        let shown: &[_] = if is_wrong || answer.is_none() { &correct_route } else { &[] };
        let recording = Recording {
            maze: Link { mazes: vec![maze.clone()], index: 0, view: View::of(problem.id()) }.encode(),
            correct_route: shown.iter().flat_map(|&cell| position(cell)).collect(),
            ..convert(log, &hints(maze, layout, &visits))
        };
        (recording, RunAnalysis { is_wrong, divergence, ..RunAnalysis::default() })
    }
}
