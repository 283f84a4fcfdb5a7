//! `mazewalk stress`: runs the program on each input that the search asks for.

mod any;
mod any_report;
mod build;
mod report;

use crate::generate::seed_or_random;
use crate::output::{check_distinct_files, destination, print, print_error_line, progress_bar, regular_file};
use crate::program::ChildProgram;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use mazewalk_catalog::problems::{self, FORMATS, Problem};
use mazewalk_stress::{Finding, Limits, Phase, RunRequest, Stress, StressStep};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

const SHRINKING_SECONDS: f32 = 30.0;

/// A problem of the catalog, or `None` for any other.
#[derive(Clone)]
struct Judge(Option<&'static dyn Problem>);

fn judge_parser() -> impl TypedValueParser<Value = Judge> {
    PossibleValuesParser::new(FORMATS.iter().map(|format| format.id).chain(["any"]))
        .map(|id| Judge(problems::named(&id)))
}

#[derive(clap::Args)]
pub struct StressArguments {
    /// The problem, or `any` for one that is known only by its sample
    #[arg(value_name = "JUDGE", value_parser = judge_parser())]
    judge: Judge,
    /// The same seed gives the same inputs; random if absent
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    #[command(flatten)]
    any: any::AnyArguments,
    /// Seconds allowed for one input
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_seconds)]
    timeout: Duration,
    /// How many times over to try the seeded mazes
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100))]
    rounds: u32,
    /// A .c, .cpp, .py, .java or .rs file, to be built with the compiler that is installed
    #[arg(value_name = "SOURCE", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Or a program and its arguments
    #[arg(last = true, required_unless_present = "source", value_name = "PROGRAM")]
    command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("expected a number of seconds above 0")
}

fn drive(stress: &mut Stress, program: &ChildProgram, progress: &ProgressBar) -> Result<Finding, String> {
    let mut run_result = None;
    loop {
        let RunRequest { input, phase, seconds } = match stress.step(run_result) {
            StressStep::Run(request) => request,
            StressStep::Done(finding) => return Ok(*finding),
        };
        match phase {
            Phase::Trying { trial, done, of } => {
                progress.set_length(of as u64);
                progress.set_position(done as u64);
                progress.set_message(trial.to_string());
            }
            Phase::Shrinking { mazes } => progress.set_message(format!("shrinking a failure: {mazes} mazes")),
            Phase::Diagnosing => progress.set_message("looking for a known mistake"),
        }
        run_result = Some(program.run(&input, seconds)?);
    }
}

pub fn run(arguments: &StressArguments) -> Result<ExitCode, String> {
    let seed = seed_or_random(arguments.seed);
    for path in arguments.source.iter().map(PathBuf::as_path).chain(arguments.command.iter().map(Path::new)) {
        check_distinct_files(regular_file(path), destination(None), "the output would overwrite the program")?;
    }
    let Judge(Some(problem)) = arguments.judge else {
        return any::run(&arguments.any, arguments.source.as_deref(), &arguments.command, seed, arguments.timeout);
    };
    arguments.any.check_unused()?;
    let built = arguments.source.as_deref().map(|source| build::build(source, &[])).transpose()?;
    let command = built.as_ref().map_or(&arguments.command, |built| &built.command);
    let program = ChildProgram::new(command, built.as_ref().map(|built| built.folder.path()));
    let progress = progress_bar()?;
    let limits =
        Limits { run: arguments.timeout.as_secs_f32(), trying: None, shrinking: SHRINKING_SECONDS, timed_cells: None };
    let mut stress = Stress::new(problem, seed, arguments.rounds, limits);
    let driven = drive(&mut stress, &program, &progress);
    let problem = stress.problem();
    progress.finish_and_clear();
    match driven? {
        Finding::Failed { failure, trial, diagnosis } => {
            print(|out| out.write_all(problem.input(&failure.mazes).as_bytes()))?;
            print_error_line(&report::of_failure(problem, &failure, *diagnosis, arguments.timeout));
            print_error_line(&format!("Found in: {trial}\nSeed: {seed}"));
            Ok(ExitCode::FAILURE)
        }
        Finding::Passed(coverage) => {
            print_error_line(&format!(
                "No failure on {} mazes in {} inputs; the slowest input took {:.2} s.\n\
                 Not tested: memory, and the judge's own data and time limit.\nSeed: {seed}",
                coverage.mazes(),
                coverage.inputs,
                coverage.slowest
            ));
            Ok(ExitCode::SUCCESS)
        }
    }
}
