//! `mazewalk stress`: runs the program on each input that the search asks for.

mod account;

use crate::generate::ProblemAndSeed;
use crate::output::{print, remark};
use crate::program::Program;
use indicatif::{ProgressBar, ProgressStyle};
use mazewalk_catalog::stress::{Finding, Phase, Request, Step, Stress};
use std::ffi::OsString;
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// After this long, the smallest failing input so far will do.
const SHRINKING: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    chosen: ProblemAndSeed,
    /// Seconds allowed for one input
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_seconds)]
    timeout: Duration,
    /// How many times over to try the seeded mazes
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100))]
    rounds: u32,
    /// The program and its arguments
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("expected a number of seconds above 0")
}

/// Also returns how long the slowest trial took.
fn drive(mut stress: Stress, arguments: &Arguments, progress: &ProgressBar) -> Result<(Finding, Duration), String> {
    let program = Program::new(&arguments.command);
    let (mut ending, mut slowest, mut shrinking_since) = (None, Duration::ZERO, None);
    loop {
        let Request { input, phase, is_brief } = match stress.step(ending) {
            Step::Run(request) => request,
            Step::Done(finding) => return Ok((finding, slowest)),
        };
        match phase {
            Phase::Trying { trial, done, of } => {
                progress.set_length(of as u64);
                progress.set_position(done as u64);
                progress.set_message(trial.to_string());
            }
            Phase::Shrinking { mazes } => {
                progress.set_message(format!("shrinking a failure: {mazes} mazes"));
                if shrinking_since.get_or_insert_with(Instant::now).elapsed() > SHRINKING {
                    stress.stop_shrinking();
                }
            }
            Phase::Diagnosing => progress.set_message("looking for a known mistake"),
        }
        let began = Instant::now();
        ending = Some(program.run(&input, arguments.timeout / if is_brief { 10 } else { 1 })?);
        slowest = slowest.max(began.elapsed());
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, String> {
    let (problem, seed) = (arguments.chosen.problem, arguments.chosen.seed());
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").map_err(|error| error.to_string())?;
    let progress = ProgressBar::new(0).with_style(style);
    let driven = drive(Stress::new(problem, seed, arguments.rounds), arguments, &progress);
    progress.finish_and_clear();
    match driven? {
        (Finding::Failed { failure, trial, mistakes }, _) => {
            print(|out| out.write_all(problem.input(&failure.mazes).as_bytes()))?;
            remark(&account::of_failure(problem, &failure, &mistakes, arguments.timeout));
            remark(&format!("Found in: {trial}\nSeed: {seed}"));
            Ok(ExitCode::FAILURE)
        }
        (Finding::Passed { inputs, mazes }, slowest) => {
            remark(&format!(
                "No failure on {mazes} mazes in {inputs} inputs; the slowest input took {:.2} s.\n\
                 Not tested: memory, and the judge's own data and time limit.\nSeed: {seed}",
                slowest.as_secs_f64()
            ));
            Ok(ExitCode::SUCCESS)
        }
    }
}
