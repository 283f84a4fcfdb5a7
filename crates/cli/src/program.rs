//! Running the program under test, with no shell between.

use mazewalk_stress::{RunEnding, RunResult};
use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Far more than any right output, which has a short line per maze.
const OUTPUT_LIMIT: u64 = 4 << 20;
/// Standard error may hold debugging output, so its limit is higher.
const ERROR_LIMIT: u64 = 64 << 20;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// As on the judges that let the stack take the whole memory limit.
pub const STACK_BYTES: u64 = 512 << 20;

pub struct ChildProgram<'a> {
    command: &'a [OsString],
    folder: Option<&'a Path>,
}

impl<'a> ChildProgram<'a> {
    /// `folder` is the working directory, if it is not the current one.
    pub fn new(command: &'a [OsString], folder: Option<&'a Path>) -> Self {
        #[cfg(unix)]
        raise_stack_limit();
        // The child has a process group of its own, which the terminal's Ctrl+C does not reach.
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
        Self { command, folder }
    }

    /// The error is a complete message.
    pub fn run(&self, input: &str, seconds: f32) -> Result<RunResult, String> {
        let began = Instant::now();
        let limit = Duration::try_from_secs_f32(seconds).unwrap_or(Duration::MAX);
        let temporary_file_error = |error| format!("error: cannot use a temporary file: {error}");
        let [mut stdin, stdout, stderr] = temporary_files().map_err(temporary_file_error)?;
        stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).map_err(temporary_file_error)?;
        let mut command = Command::new(&self.command[0]);
        if let Some(folder) = self.folder {
            command.current_dir(folder);
        }
        command.args(&self.command[1..]).stdin(stdin);
        command
            .stdout(stdout.try_clone().map_err(temporary_file_error)?)
            .stderr(stderr.try_clone().map_err(temporary_file_error)?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().map_err(|error| self.cannot_start(&error))?;
        let ending = watch(&mut child, &stdout, &stderr, limit);
        kill_process_tree(&mut child);
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err("interrupted".to_owned());
        }
        Ok(RunResult { ending: ending.map_err(temporary_file_error)?, seconds: began.elapsed().as_secs_f32() })
    }

    fn cannot_start(&self, error: &std::io::Error) -> String {
        let name = self.command[0].to_string_lossy();
        let is_here = !name.contains('/') && Path::new(&*name).is_file();
        match error.kind() {
            std::io::ErrorKind::NotFound if is_here => format!("error: the program {name} was not found; try ./{name}"),
            std::io::ErrorKind::NotFound => format!("error: the program {name} was not found"),
            _ => format!("error: the program {name} cannot be run: {error}"),
        }
    }
}

/// Children inherit the limit. If it cannot be raised, they run with the usual one.
#[cfg(unix)]
fn raise_stack_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Stack);
    let raised = current.map(|current| current.max(STACK_BYTES.min(maximum.unwrap_or(u64::MAX))));
    let _ = setrlimit(Resource::Stack, Rlimit { current: raised, maximum });
}

/// Files, unlike pipes, cannot block either side, even if a grandchild process keeps them open.
fn temporary_files() -> std::io::Result<[File; 3]> {
    Ok([tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?])
}

fn watch(child: &mut Child, stdout: &File, stderr: &File, limit: Duration) -> std::io::Result<RunEnding> {
    let began = Instant::now();
    loop {
        let status = child.try_wait()?;
        if stdout.metadata()?.len() > OUTPUT_LIMIT || stderr.metadata()?.len() > ERROR_LIMIT {
            return Ok(RunEnding::OutputLimit);
        }
        match status {
            Some(status) if status.success() => return Ok(RunEnding::Printed { output: tail(stdout, OUTPUT_LIMIT)? }),
            Some(status) => {
                let errors =
                    tail(stderr, 600)?.replace(|character: char| character.is_control() && character != '\n', " ");
                return Ok(RunEnding::Crashed { details: format!("({status}).\n{errors}").trim_end().to_owned() });
            }
            None if began.elapsed() > limit || INTERRUPTED.load(Ordering::Relaxed) => return Ok(RunEnding::TimedOut),
            None => {
                std::thread::sleep((began.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(5)))
            }
        }
    }
}

fn tail(mut file: &File, length: u64) -> std::io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(std::io::SeekFrom::Start(file.metadata()?.len().saturating_sub(length)))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Kills the child and, on Unix, its process group. Errors are ignored because any of them may have exited.
fn kill_process_tree(child: &mut Child) {
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(rustix::process::Pid::from_child(child), rustix::process::Signal::KILL);
    let _ = child.kill();
    let _ = child.wait();
}
