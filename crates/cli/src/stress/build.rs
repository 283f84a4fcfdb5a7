//! From a source file to a command that runs it, with the compilers of this machine.

use crate::output::print_error_line;
use crate::program::STACK_BYTES;
use mazewalk_stress::any::{Harness, Solution};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// Flag sets, tried in order until one compiles. Old judges accept code that current standards reject, and a function
/// that forgets to return works only unoptimised.
const C_FLAGS: &[&[&str]] = &[&["-O2", "-DONLINE_JUDGE"], &["-O2", "-DONLINE_JUDGE", "-std=gnu89"]];
const CPP_FLAGS: &[&[&str]] = &[
    &["-O2", "-DONLINE_JUDGE", "-Werror=return-type", "-std=gnu++20"],
    &["-O2", "-DONLINE_JUDGE", "-Werror=return-type"],
    &["-O2", "-DONLINE_JUDGE", "-Werror=return-type", "-std=gnu++98", "-fpermissive"],
    &["-O0", "-DONLINE_JUDGE", "-std=gnu++98", "-fpermissive"],
    &["-O0", "-DONLINE_JUDGE", "-std=gnu++20", "-fpermissive"],
    &["-O0", "-DONLINE_JUDGE", "-fpermissive"],
];

pub struct NativeProgram {
    pub command: Vec<OsString>,
    /// The program runs here, so that it finds no local file, as on a judge.
    pub folder: TempDir,
    pub text: String,
    pub solution: Option<Solution>,
}

/// A LeetCode solution is given a `main`. `cpp_flags` are for C++ alone. The error is a complete message.
pub fn build(source: &Path, cpp_flags: &[&str]) -> Result<NativeProgram, String> {
    let unreadable = |error| format!("error: cannot read {}: {error}", source.display());
    let extension = source.extension().and_then(OsStr::to_str).unwrap_or_default();
    // An absolute path cannot be taken for a flag.
    let mut path = std::path::absolute(source).map_err(unreadable)?;
    let text = String::from_utf8_lossy(&std::fs::read(&path).map_err(unreadable)?).into_owned();
    let folder = tempfile::tempdir().map_err(|error| format!("error: cannot use a temporary folder: {error}"))?;
    let solution =
        Solution::find(&text, extension.eq_ignore_ascii_case("py")).filter(|_| !["java", "rs"].contains(&extension));
    if let Some(Harness { before, after }) = solution.as_ref().map(Solution::harness) {
        // Messages keep the file's own name and line numbers.
        let quoted = format!("{:?}", path.to_string_lossy());
        let whole = match extension.eq_ignore_ascii_case("py") {
            true => format!("{before}\nexec(compile(open({0}, 'rb').read(), {0}, 'exec'))\n{after}", quoted),
            false => format!("{before}\n#line 1 {quoted}\n{}\n{after}", text.trim_start_matches('\u{feff}')),
        };
        path = folder.path().join("source").with_extension(extension);
        std::fs::write(&path, whole).map_err(|error| format!("error: cannot use a temporary file: {error}"))?;
    }
    let program = folder.path().join("solution").with_extension(std::env::consts::EXE_EXTENSION);
    let native = |variable: &str, compilers: &[&str], attempts: &[&[&str]], libraries: &[&str]| {
        let mut rest = vec![path.as_os_str(), "-o".as_ref(), program.as_os_str()];
        rest.extend(libraries.iter().map(OsStr::new));
        // Elsewhere the stack's size is a limit that the program inherits.
        let stack = format!("-Wl,--stack,{STACK_BYTES}");
        rest.extend((cfg!(windows) && variable != "RUSTC").then_some(OsStr::new(&stack)));
        let chosen = std::env::var(variable).ok().filter(|compiler| !compiler.trim().is_empty());
        let compiler = chosen.as_deref().map_or_else(|| installed(compilers, source), Ok)?;
        compile(compiler, attempts, &rest).map(|()| vec![program.clone().into()])
    };
    let command = match &*extension.to_ascii_lowercase() {
        "c" if extension == "c" => native("CC", &["cc", "gcc", "clang"], C_FLAGS, &["-lm"]),
        "c" | "cpp" | "cc" | "cxx" | "c++" => native("CXX", &["c++", "g++", "clang++"], CPP_FLAGS, cpp_flags),
        "rs" => native("RUSTC", &["rustc"], &[&["-O", "--edition=2021", "--crate-name=solution"]], &[]),
        "py" => Ok(vec![interpreter(installed(&["python3", "python", "py"], source)?), path.into()]),
        "java" => java(source, &text, folder.path()),
        _ => Err(format!(
            "error: {0} is not a .c, .cpp, .py, .java or .rs file; to run it as it is, write -- {0}",
            source.display()
        )),
    }?;
    if text.lines().any(|line| line.trim_start().starts_with("freopen")) && !text.contains("#if") {
        print_error_line(
            "warning: with freopen, the program reads a file and not the input that it is given, as on the judge",
        );
    }
    Ok(NativeProgram { command, folder, text, solution })
}

/// The command may be a launcher, such as pyenv's, which takes several times as long to start as Python itself.
fn interpreter(command: &str) -> OsString {
    let output = Command::new(command).args(["-I", "-c", "import sys; print(sys.executable)"]).output();
    let path = output.ok().and_then(|output| String::from_utf8(output.stdout).ok()).unwrap_or_default();
    if Path::new(path.trim()).is_file() { path.trim() } else { command }.into()
}

fn installed<'a>(names: &[&'a str], source: &Path) -> Result<&'a str, String> {
    let runs = |name: &&str| {
        let flag = if name.starts_with("java") { "-version" } else { "--version" };
        Command::new(name).arg(flag).stdin(Stdio::null()).output().is_ok_and(|output| output.status.success())
    };
    names.iter().copied().find(runs).ok_or_else(|| {
        format!(
            "error: {} needs {}, which is not installed or not on the PATH. \
             The playground's \"Your code\" judges C, C++ and Python with nothing installed",
            source.display(),
            names.join(" or ")
        )
    })
}

/// `compiler` may have arguments of its own, as `$CXX` may for make. They come last, so that they override the flags.
fn compile(compiler: &str, attempts: &[&[&str]], rest: &[&OsStr]) -> Result<(), String> {
    let words =
        if Path::new(compiler).is_file() { vec![compiler] } else { Vec::from_iter(compiler.split_whitespace()) };
    let (command, own_flags) =
        words.split_at(words.iter().position(|word| word.starts_with('-')).unwrap_or(words.len()).max(1));
    let mut diagnostics = String::new();
    for flags in attempts {
        let output = Command::new(command[0])
            .args(&command[1..])
            .args(*flags)
            .args(own_flags)
            .args(rest)
            .stdin(Stdio::null())
            .output();
        let output = output.map_err(|error| format!("error: {compiler} cannot be run: {error}"))?;
        if output.status.success() {
            return Ok(());
        }
        diagnostics = String::from_utf8_lossy(&output.stderr).into_owned();
    }
    Err(format!("{diagnostics}error: the program does not compile with {compiler}"))
}

/// Compiles a copy named after the class, as Java requires and saved solutions seldom are.
fn java(source: &Path, text: &str, folder: &Path) -> Result<Vec<OsString>, String> {
    let word_after = |opening: &str| {
        let rest =
            text.lines().find_map(|line| line.trim_start_matches(['\u{feff}', ' ', '\t']).strip_prefix(opening))?;
        rest.trim_start().split(|c: char| !c.is_alphanumeric() && !"_.".contains(c)).next()
    };
    let public = word_after("public class ").or_else(|| word_after("public final class "));
    let class = public.or_else(|| text.contains("class Main").then_some("Main")).or_else(|| word_after("class "));
    let class = class.unwrap_or("Main");
    let copy = folder.join(format!("{class}.java"));
    std::fs::write(&copy, text.trim_start_matches('\u{feff}'))
        .map_err(|error| format!("error: cannot use a temporary file: {error}"))?;
    let rest = ["-d".as_ref(), folder.as_os_str(), copy.as_os_str()];
    compile(installed(&["javac"], source)?, &[&["-encoding", "UTF-8"]], &rest)?;
    let name = word_after("package ").map_or(class.to_owned(), |package| format!("{package}.{class}"));
    // The program starts hundreds of times, so start-up time matters more than peak speed.
    let flags = ["-Xss64m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp"].map(OsString::from);
    Ok([installed(&["java"], source)?.into()].into_iter().chain(flags).chain([folder.into(), name.into()]).collect())
}
