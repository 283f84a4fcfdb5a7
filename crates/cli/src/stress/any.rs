//! `mazewalk stress any`: runs the programs on each input that the search asks for.

use super::any_report;
use super::build::{NativeProgram, build};
use crate::input::read_capped;
use crate::output::{check_distinct_files, destination, print, print_error_line, progress_bar, regular_file};
use crate::program::ChildProgram;
use mazewalk_core::read::decode;
use mazewalk_stress::any::{
    ProgramRequest, ProgramRole, Sample, SearchOutcome, SearchPhase, SearchSettings, check_failure, find_bug,
    sample_in_post,
};
use mazewalk_stress::{Machine, Next, RunEnding};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

const TOTAL_SECONDS: f32 = 90.0;
/// With this, an index outside a vector is a crash, as it is in the playground.
const CHECK_INDICES: &str = "-D_GLIBCXX_ASSERTIONS";

#[derive(clap::Args)]
pub struct AnyArguments {
    /// For `any`: a sample input, or a statement that has one; may be given several times
    #[arg(long, value_name = "FILE")]
    sample: Vec<PathBuf>,
    /// For `any`: an accepted solution to compare with
    #[arg(long, value_name = "SOURCE")]
    reference: Option<PathBuf>,
    /// For `any`: a program that reads a seed from standard input and prints an input
    #[arg(long, value_name = "SOURCE")]
    generator: Option<PathBuf>,
}

impl AnyArguments {
    fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.sample.iter().chain(&self.reference).chain(&self.generator)
    }

    pub fn check_unused(&self) -> Result<(), String> {
        let message = "error: --sample, --reference and --generator are for `mazewalk stress any`";
        self.paths().next().map_or(Ok(()), |_| Err(message.to_owned()))
    }
}

fn read_sample(path: &Path) -> Result<Sample, String> {
    let bytes = std::fs::File::open(path).and_then(|file| read_capped(file, 0));
    let bytes = bytes.map_err(|error| format!("error: cannot read {}: {error}", path.display()))?;
    let text = decode(&bytes).replace("\r\n", "\n");
    Ok(sample_in_post(&text).unwrap_or(Sample { input: text, expected: String::new() }))
}

struct Programs<'a> {
    /// The program under test, if it is given as a command.
    command: &'a [OsString],
    solution: Option<NativeProgram>,
    reference: Option<NativeProgram>,
    generator: Option<NativeProgram>,
}

impl Programs<'_> {
    fn drive<Conclusion>(&self, mut machine: Machine<ProgramRequest, Conclusion>) -> Result<Conclusion, String> {
        let progress = progress_bar()?.with_finish(indicatif::ProgressFinish::AndClear);
        let mut run_result = None;
        loop {
            let ProgramRequest { program, mut input, seconds, phase } = match machine.step(run_result) {
                Next::Run(request) => request,
                Next::Done(conclusion) => return Ok(*conclusion),
            };
            match phase {
                SearchPhase::Searching { done, of } => progress.update(|state| {
                    state.set_len(of as u64);
                    state.set_pos(done as u64);
                }),
                SearchPhase::Reducing { characters } => {
                    progress.set_message(format!("shrinking: {characters} characters"))
                }
            }
            let built = match program {
                ProgramRole::Solution => self.solution.as_ref(),
                ProgramRole::Reference => self.reference.as_ref(),
                ProgramRole::Generator => self.generator.as_ref(),
            };
            if let Some(solution) = built.and_then(|built| built.solution.as_ref()) {
                input = solution.input(&input).map_err(|fault| format!("error: {fault}"))?;
            }
            let child = ChildProgram::new(
                built.map_or(self.command, |built| &built.command),
                built.map(|built| built.folder.path()),
            );
            run_result = Some(child.run(&input, seconds)?);
        }
    }
}

pub fn run(
    arguments: &AnyArguments,
    source: Option<&Path>,
    command: &[OsString],
    seed: u32,
    timeout: Duration,
) -> Result<ExitCode, String> {
    if arguments.sample.is_empty() && arguments.generator.is_none() {
        return Err("error: `mazewalk stress any` needs --sample FILE, or --generator SOURCE".to_owned());
    }
    for path in arguments.paths() {
        check_distinct_files(
            regular_file(path),
            destination(None),
            "the output would overwrite a file that it is given",
        )?;
    }
    let samples = arguments.sample.iter().map(|path| read_sample(path)).collect::<Result<Vec<_>, _>>()?;
    let helper = |path: &Option<PathBuf>, name: &str| {
        let built = path.as_deref().map(|path| build(path, &[])).transpose();
        built.map_err(|message| message.replace("error: the program does", &format!("error: the {name} does")))
    };
    let (solution, reference) = std::thread::scope(|scope| {
        let reference = scope.spawn(|| helper(&arguments.reference, "reference"));
        (source.map(|source| build(source, &[CHECK_INDICES])).transpose(), reference.join())
    });
    let reference = reference.map_err(|_| "error: the reference cannot be built")??;
    let programs =
        Programs { command, solution: solution?, reference, generator: helper(&arguments.generator, "generator")? };
    let trusted = programs.reference.as_ref().or(programs.solution.as_ref());
    let settings = SearchSettings {
        expected: samples.first().map(|sample| sample.expected.clone()).unwrap_or_default(),
        samples: samples.into_iter().map(|sample| sample.input).collect(),
        source: trusted.map(|built| built.text.clone()).unwrap_or_default(),
        has_reference: programs.reference.is_some(),
        has_generator: programs.generator.is_some(),
        are_values: trusted.is_some_and(|built| built.solution.is_some()),
        seed,
        run_seconds: timeout.as_secs_f32(),
        total_seconds: TOTAL_SECONDS,
        ..SearchSettings::default()
    };
    let report = programs.drive(find_bug(settings.clone()))?;
    let shape =
        report.description.as_ref().map(|own| format!("Inputs: {}.\n", any_report::of_shape(own))).unwrap_or_default();
    match report.outcome {
        SearchOutcome::Stopped { obstacle } => Err(any_report::of_obstacle(&obstacle, &settings)),
        SearchOutcome::Nothing { tried } => {
            print_error_line(&format!("{}\n{shape}Seed: {seed}", any_report::of_nothing(&tried, &settings)));
            Ok(ExitCode::SUCCESS)
        }
        SearchOutcome::Found { example, relaxed } => {
            let facts = match &example.ending {
                RunEnding::Printed { output } if settings.has_reference => {
                    let samples = [example.input.clone()].into_iter().chain(settings.samples.clone()).collect();
                    let failure = SearchSettings { samples, expected: example.expected.clone(), ..settings };
                    programs.drive(check_failure(failure, output.clone()))?
                }
                _ => Vec::new(),
            };
            print(|out| out.write_all(example.input.as_bytes()))?;
            print_error_line(&format!("{}\n{shape}Seed: {seed}", any_report::of_failure(&example, &relaxed, &facts)));
            Ok(ExitCode::FAILURE)
        }
    }
}
