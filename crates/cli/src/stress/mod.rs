//! `mazewalk stress`: try the inputs, and shrink the first that fails.

mod account;

use crate::generate::Problem;
use crate::output::{print, remark};
use crate::program::{Ending, Program};
use indicatif::{ProgressBar, ProgressStyle};
use mazewalk::internal::{Judge, Maze, Mistake, Trial, Verdict, diagnose, judge_output, shrink, trials, write};
use std::ffi::OsString;
use std::mem::discriminant;
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// After this long, the smallest failing input so far will do.
const SHRINKING: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: Problem,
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

struct Failure {
    mazes: Vec<Maze>,
    ending: Ending,
    /// Present if the program finished.
    verdict: Option<Verdict>,
}

impl Failure {
    fn is_like(&self, other: &Self) -> bool {
        discriminant(&self.ending) == discriminant(&other.ending)
            && self.verdict.as_ref().map(discriminant) == other.verdict.as_ref().map(discriminant)
    }
}

struct Tester<'a> {
    judge: Judge,
    program: Program<'a>,
    timeout: Duration,
    progress: ProgressBar,
}

impl Tester<'_> {
    fn attempt(&self, mazes: &[Maze], limit: Duration) -> Result<Option<Failure>, String> {
        let ending = self.program.run(&write(mazes, self.judge.into()), limit)?;
        let verdict = match &ending {
            Ending::Printed(output) => Some(judge_output(self.judge, mazes, output)),
            _ => None,
        };
        Ok((verdict != Some(Verdict::Right)).then(|| Failure { mazes: mazes.to_vec(), ending, verdict }))
    }

    fn shrunk(&self, first: Failure) -> Result<Failure, String> {
        // Waiting out the whole time-out at every try would allow only a few tries.
        let limit = if matches!(first.ending, Ending::TimedOut) { self.timeout / 10 } else { self.timeout };
        let (began, mut trouble) = (Instant::now(), None);
        let mazes = shrink(self.judge, first.mazes.clone(), &mut |mazes| {
            self.progress.set_message(format!("shrinking a failure: {} mazes", mazes.len()));
            let failure = self.attempt(mazes, limit).map_err(|message| trouble = Some(message)).ok()?;
            (began.elapsed() < SHRINKING).then(|| failure.is_some_and(|failure| failure.is_like(&first)))
        });
        trouble.map_or(Ok(()), Err)?;
        Ok(self.attempt(&mazes, self.timeout)?.filter(|failure| failure.is_like(&first)).unwrap_or(first))
    }

    /// One answer could fit by chance, so a mistake must also give the program's output on the probe and on small mazes.
    fn mistakes(&self, failure: &Failure, inputs: &[(Trial, Vec<Maze>)]) -> Result<Vec<Mistake>, String> {
        let Ending::Printed(output) = &failure.ending else { return Ok(Vec::new()) };
        let mut runs = vec![(failure.mazes.clone(), output.clone())];
        for (_, mazes) in inputs.iter().filter(|(trial, _)| matches!(trial, Trial::Probe | Trial::Small)).take(8) {
            let mazes: Vec<_> = mazes.iter().filter(|maze| Mistake::are_foreseeable_on(maze)).cloned().collect();
            match self.program.run(&write(&mazes, self.judge.into()), self.timeout)? {
                Ending::Printed(output) => runs.push((mazes, output)),
                _ => return Ok(Vec::new()),
            }
        }
        Ok(diagnose(self.judge, &runs.iter().map(|(mazes, output)| (&mazes[..], &output[..])).collect::<Vec<_>>()))
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, String> {
    let (judge, seed) = (arguments.problem.judge, arguments.problem.seed());
    let inputs = trials(judge, seed, arguments.rounds);
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").map_err(|error| error.to_string())?;
    let progress = ProgressBar::new(inputs.len() as u64).with_style(style);
    let tester = Tester { judge, program: Program::new(&arguments.command), timeout: arguments.timeout, progress };
    let mut slowest = Duration::ZERO;
    for (trial, mazes) in &inputs {
        tester.progress.set_message(trial.to_string());
        let began = Instant::now();
        if let Some(failure) = tester.attempt(mazes, tester.timeout)? {
            let failure = tester.shrunk(failure)?;
            let mistakes = tester.mistakes(&failure, &inputs)?;
            tester.progress.finish_and_clear();
            print(|out| out.write_all(write(&failure.mazes, judge.into()).as_bytes()))?;
            remark(&account::of_failure(judge, &failure, &mistakes, tester.timeout));
            remark(&format!("Found in: {trial}\nSeed: {seed}"));
            return Ok(ExitCode::FAILURE);
        }
        slowest = slowest.max(began.elapsed());
        tester.progress.inc(1);
    }
    tester.progress.finish_and_clear();
    remark(&format!(
        "No failure on {} mazes in {} inputs; the slowest input took {:.2} s.\n\
         Not tested: memory, and the judge's own data and time limit.\nSeed: {seed}",
        inputs.iter().map(|(_, mazes)| mazes.len()).sum::<usize>(),
        inputs.len(),
        slowest.as_secs_f64()
    ));
    Ok(ExitCode::SUCCESS)
}
