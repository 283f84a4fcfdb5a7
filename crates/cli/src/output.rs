//! Writing to files and to the two standard streams, either of which may be closed.

use std::io::{BufWriter, ErrorKind, Write};
use std::path::Path;

/// A reader that has had enough, such as `head`, is no error.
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

pub fn remark(message: &str) {
    let _ = writeln!(std::io::stderr(), "{message}");
}
