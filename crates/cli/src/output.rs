//! Writing to files and to the two standard streams, either of which may be closed.

use indicatif::{ProgressBar, ProgressStyle};
use same_file::Handle;
use std::io::{BufWriter, ErrorKind, Write};
use std::path::Path;

/// A closed pipe, as when the output goes to `head`, is not an error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> std::io::Result<()>) -> Result<(), String> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("error: cannot write the output: {error}")),
        _ => Ok(()),
    }
}

pub fn save(path: &Path, text: &str) -> Result<(), String> {
    std::fs::write(path, text).map_err(|error| format!("error: cannot write {}: {error}", path.display()))
}

pub fn print_error_line(message: &str) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// Opens only regular files, because opening a pipe could block or displace its reader.
pub fn regular_file(path: &Path) -> std::io::Result<Handle> {
    if path.is_file() { Handle::from_path(path) } else { Err(ErrorKind::NotFound.into()) }
}

/// The file that output goes to: `path`, or else standard output.
pub fn destination(path: Option<&Path>) -> std::io::Result<Handle> {
    path.map_or_else(Handle::stdout, regular_file)
}

/// Fails if both handles are the same regular file, even under different names.
pub fn check_distinct_files(
    one: std::io::Result<Handle>,
    other: std::io::Result<Handle>,
    consequence: &str,
) -> Result<(), String> {
    match (one, other) {
        (Ok(one), Ok(other)) if one == other && one.as_file().metadata().is_ok_and(|file| file.is_file()) => {
            Err(format!("error: {consequence}; name another file"))
        }
        _ => Ok(()),
    }
}

pub fn progress_bar() -> Result<ProgressBar, String> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").map_err(|error| error.to_string())?;
    Ok(ProgressBar::new(0).with_style(style))
}
