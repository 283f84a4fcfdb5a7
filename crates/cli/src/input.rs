//! From a file or standard input to mazes.

use crate::generate::problem_parser;
use crate::{excerpt, output, picture};
use mazewalk_catalog::problems::{Problem, read};
use mazewalk_core::Cell;
use mazewalk_core::read::{Cause, MAX_TEXT_BYTES, Options, Reading, Refusal, decode};
use mazewalk_picture::file::is_picture;
use same_file::Handle;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct InputFile {
    /// The text or picture to read; standard input if absent or `-`
    file: Option<PathBuf>,
    /// The problem to answer; needed for all but POJ 3083 and HDU 1728, whose texts tell
    #[arg(long, value_name = "ID", value_parser = problem_parser())]
    pub problem: Option<&'static dyn Problem>,
    /// The start, as row and column from 1
    #[arg(long, value_name = "R,C", value_parser = parse_cell)]
    start: Option<Cell>,
    /// The end, as row and column from 1
    #[arg(long, value_name = "R,C", value_parser = parse_cell)]
    end: Option<Cell>,
    /// The most turns allowed
    #[arg(short, value_name = "N")]
    k: Option<u32>,
    /// The characters that are walls in a bare grid or an array; any other that is no mark is then open
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    walls: Option<String>,
}

fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    let index = |number: &str| number.trim().parse::<u32>().ok()?.checked_sub(1);
    let cell = text.split_once([',', '，']).and_then(|(row, col)| Some(Cell::new(index(row)?, index(col)?)));
    cell.ok_or("expected a row and a column, both from 1, such as 2,5")
}

impl InputFile {
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| path.as_os_str() != "-")
    }

    /// Fails if the output (`output`, or else standard output) is the input file.
    pub fn check_not_overwritten(&self, output: Option<&Path>) -> Result<(), String> {
        let input = self.path().map_or_else(Handle::stdin, output::regular_file);
        output::check_distinct_files(input, output::destination(output), "the output would overwrite the input")
    }

    /// Reads the mazes and prints any warnings. Also returns the input's bytes, unless it was a picture. The start and
    /// end apply to maze `case`, from 0, or to all. The error is a complete message.
    pub fn read(&self, case: Option<usize>) -> Result<(Reading, Vec<u8>), String> {
        let path = self.path();
        let name = path.map_or("standard input".into(), |path| path.display().to_string());
        let mut bytes = match path {
            Some(path) => File::open(path).and_then(|file| read_capped(&file, file.metadata()?.len())),
            None => read_capped(std::io::stdin().lock(), 0),
        }
        .map_err(|error| format!("error: cannot read {name}: {error}"))?;
        let problem = self.problem.map(|problem| problem.format().id.to_owned());
        let Self { start, end, k, .. } = *self;
        let options = Options { start, end, k, walls: self.walls.clone(), marks: None, case, problem };
        let reading = if is_picture(&bytes) {
            picture::read(std::mem::take(&mut bytes), options).map_err(|cause| format!("error: {cause}"))?
        } else if bytes.len() > MAX_TEXT_BYTES {
            return Err(format!("error: {}", Refusal::of_whole_text(Cause::TextTooLong)));
        } else {
            let text = decode(&bytes);
            read(&text, &options).map_err(|refusal| excerpt::describe(&refusal, &text, &name))?
        };
        reading.warnings.iter().for_each(|warning| output::print_error_line(&format!("warning: {warning}")));
        Ok((reading, bytes))
    }
}

/// Reads at most one byte more than the size limit.
pub fn read_capped(source: impl Read, expected: u64) -> std::io::Result<Vec<u8>> {
    let cap = MAX_TEXT_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity((expected + 1).min(cap) as usize);
    source.take(cap).read_to_end(&mut bytes)?;
    Ok(bytes)
}
