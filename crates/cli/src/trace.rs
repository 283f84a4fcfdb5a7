//! `mazewalk render --trace`.

use crate::input::read_capped;
use crate::output::print_error_line;
use mazewalk_catalog::problems::{PROBLEMS, ProblemId, pluralize};
use mazewalk_catalog::recording::MazeRun;
use mazewalk_core::Maze;
use mazewalk_core::frame::Role;
use mazewalk_core::read::{MAX_TEXT_BYTES, decode};
use mazewalk_render::Caption;
use mazewalk_trace::MAX_STEPS;
use mazewalk_watch::lines::{self, ParsedTrace};
use std::fs::File;
use std::path::Path;

/// The recording has at least one step. The error is a complete message.
pub fn read(
    path: &Path,
    maze: &Maze,
    problem: ProblemId,
    case: usize,
    cases: usize,
    base: Option<u32>,
) -> Result<MazeRun, String> {
    let name = path.display();
    let bytes = File::open(path)
        .and_then(|file| read_capped(file, 0))
        .map_err(|error| format!("error: cannot read {name}: {error}"))?;
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(format!(
            "error: {name} is longer than {} MiB; trace a smaller maze, or keep only the first {MAX_STEPS} lines",
            MAX_TEXT_BYTES >> 20
        ));
    }
    let output = decode(&bytes);
    let own = lines::of_case(&output, PROBLEMS[problem.number()], case, cases);
    let traced = lines::read(&own.map_err(|fault| format!("error: in {name}, {fault}"))?, maze, base);
    let ParsedTrace { recording, base, outside } =
        traced.ok_or_else(|| format!("error: {name} has no trace line, such as \"@ 2 3\", for maze {}", case + 1))?;
    if outside > 0 {
        print_error_line(&format!(
            "warning: counted from {base}, the maze has no cell for {}",
            pluralize(outside as u32, "trace line")
        ));
    }
    if recording.capped {
        print_error_line(&format!("warning: only the first {MAX_STEPS} trace lines were taken"));
    }
    Ok(recording)
}

pub fn captions(recording: &MazeRun, step: Option<u32>) -> Vec<Caption> {
    let last = recording.steps.len() - 1;
    let step = step.map_or(last, |step| last.min(step as usize));
    let text = format!("Step {step} of {last}: {}", recording.steps[step].read);
    vec![Caption { role: Some(Role::TurnCounts), text: "Times traced".into() }, Caption { role: None, text }]
}
