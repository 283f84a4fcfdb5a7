//! `mazewalk gen`.

use crate::output::{check_distinct_files, print, print_error_line, regular_file, save};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use mazewalk_catalog::problems::{self, FORMATS, Problem, hard_input, random_input};
use same_file::Handle;
use std::path::PathBuf;
use std::process::ExitCode;

pub fn problem_parser() -> impl TypedValueParser<Value = &'static dyn Problem> {
    PossibleValuesParser::new(FORMATS.iter().map(|format| format.id))
        .try_map(|id| problems::named(&id).ok_or("no such problem"))
}

pub fn seed_or_random(seed: Option<u32>) -> u32 {
    seed.unwrap_or_else(|| fastrand::u32(..1_000_000))
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum GeneratedKind {
    /// Random mazes of mixed patterns; any k is just enough or one too few
    Random,
    /// Mazes from each of the seeded trials of `stress`: thin, full-size, long walks, open grids
    Hard,
    /// The small fixed input that exposes the classic mistakes
    Probe,
}

#[derive(clap::Args)]
pub struct GenerateArguments {
    #[arg(value_name = "JUDGE", value_parser = problem_parser())]
    problem: &'static dyn Problem,
    /// The same seed gives the same mazes; random if absent
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    #[arg(long, value_enum, default_value = "random")]
    kind: GeneratedKind,
    /// How many mazes, where an input has several and the kind is not probe; 10 if absent
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    count: Option<u8>,
    /// The longest side of a random maze; the judge's limit if absent
    #[arg(long, value_name = "N")]
    size: Option<u32>,
    /// Also write the right output to this file
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
}

pub fn run(arguments: &GenerateArguments) -> Result<ExitCode, String> {
    let problem = arguments.problem;
    let seed = seed_or_random(arguments.seed);
    let count = match (problem.format().has_count, arguments.count) {
        (true, count) => count.unwrap_or(10).into(),
        (false, None | Some(1)) => 1,
        (false, Some(_)) => return Err("error: --count must be 1 for this judge, whose input is one maze".into()),
    };
    let sides = problem.sides();
    let size = arguments.size.unwrap_or(*sides.end());
    if !sides.contains(&size) {
        return Err(format!("error: --size must be {} to {} for this judge", sides.start(), sides.end()));
    }
    let mazes = match arguments.kind {
        GeneratedKind::Random => random_input(problem, seed, count, size),
        GeneratedKind::Hard => hard_input(problem, seed, count),
        GeneratedKind::Probe => problem.probe(),
    };
    if arguments.seed.is_none() && arguments.kind != GeneratedKind::Probe {
        print_error_line(&format!("seed: {seed}"));
    }
    if let Some(path) = &arguments.answers {
        check_distinct_files(regular_file(path), Handle::stdout(), "the answers and the input would go to one file")?;
        save(path, &problem.output(&mazes))?;
    }
    print(|out| out.write_all(problem.input(&mazes).as_bytes()))?;
    Ok(ExitCode::SUCCESS)
}
