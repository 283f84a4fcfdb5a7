//! `mazewalk gen`.

use crate::output::{check_apart, print, regular_file, remark, save};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use mazewalk::internal::{Judge, Maze, probe, random_input, trials, write};
use same_file::Handle;
use std::path::PathBuf;
use std::process::ExitCode;

/// What `gen` and `stress` both take.
#[derive(clap::Args)]
pub struct Problem {
    #[arg(value_parser = PossibleValuesParser::new(["poj3083", "hdu1728"])
        .map(|name| if name == "poj3083" { Judge::Poj3083 } else { Judge::Hdu1728 }))]
    pub judge: Judge,
    /// The same seed gives the same mazes; random if absent
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
}

impl Problem {
    pub fn seed(&self) -> u32 {
        self.seed.unwrap_or_else(|| fastrand::u32(..1_000_000))
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    /// Random mazes of mixed patterns; for HDU, k is just enough or one too few
    Random,
    /// Mazes from each of the seeded trials of `stress`: thin, full-size, long walks, open grids
    Hard,
    /// The small fixed input that exposes the classic mistakes
    Probe,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: Problem,
    #[arg(long, value_enum, default_value = "random")]
    kind: Kind,
    /// How many mazes, unless the kind is probe
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u8).range(1..=100))]
    count: u8,
    /// The longest side of a random maze; the judge's limit if absent
    #[arg(long, value_name = "N")]
    size: Option<u32>,
    /// Also write the right output to this file
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, String> {
    let (judge, seed, count) = (arguments.problem.judge, arguments.problem.seed(), usize::from(arguments.count));
    let sides = judge.sides();
    let size = arguments.size.unwrap_or(*sides.end());
    if !sides.contains(&size) {
        return Err(format!("error: --size must be {} to {} for this judge", sides.start(), sides.end()));
    }
    let mazes = match arguments.kind {
        Kind::Random => random_input(judge, seed, count, size),
        Kind::Hard => hardest(judge, seed, count),
        Kind::Probe => probe(judge),
    };
    if arguments.problem.seed.is_none() && arguments.kind != Kind::Probe {
        remark(&format!("seed: {seed}"));
    }
    if let Some(path) = &arguments.answers {
        check_apart(regular_file(path), Handle::stdout(), "the answers and the input would go to one file")?;
        save(path, &judge.output(&mazes))?;
    }
    print(|out| out.write_all(write(&mazes, judge.into()).as_bytes()))?;
    Ok(ExitCode::SUCCESS)
}

/// Takes a maze from each trial in turn, the heaviest trial first.
fn hardest(judge: Judge, seed: u32, count: usize) -> Vec<Maze> {
    let inputs = trials(judge, seed, 1);
    let by_trial = inputs.chunk_by(|one, next| one.0 == next.0).rev().take(6);
    let mut sources: Vec<_> = by_trial.map(|inputs| inputs.iter().flat_map(|(_, mazes)| mazes).cycle()).collect();
    let turns = (0..sources.len()).cycle().take(count);
    turns.filter_map(|turn| sources[turn].next().cloned()).collect()
}
