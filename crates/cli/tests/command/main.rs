mod any;
mod articles;
mod generate;
#[cfg(unix)]
mod manual;
mod pictures;
mod render;
mod solve;
mod sources;
mod stress;

use std::io::{Seek, Write};
use std::process::Command;

const TIE: &str = "1\n3 3\n...\n...\n*..\n1 1 1 2 3\n";

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

fn mazewalk(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).and_then(|()| stdin.rewind()).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_mazewalk")).args(arguments).stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// Whether a program that a test needs is missing. Prints a notice if so, and fails in CI.
fn is_missing(program: &str) -> bool {
    let is_missing = Command::new(program).arg("--version").output().is_err();
    if is_missing {
        assert!(std::env::var_os("CI").is_none(), "CI needs {program}");
        // Write directly, because the test harness would capture `eprintln!`.
        let _ = writeln!(std::io::stderr(), "skipped: {program} is missing");
    }
    is_missing
}

/// Released flags must keep working: add to these lists, and never remove from them.
#[test]
fn the_released_flags_remain() {
    let released = [
        ("solve", "--json --start --end -k --walls"),
        ("render", "-o, --output --case --show --animate --theme --start --end -k --walls"),
        ("render", "--lesson --step --order --heading --bare --inline --cell --caption --paths --marks --base"),
        ("gen", "--seed --kind --count --size --answers"),
        ("stress", "--seed --timeout --rounds --sample --reference --generator"),
    ];
    for (command, flags) in released {
        let help = mazewalk(&[command, "--help"], "").stdout;
        assert!(flags.split(' ').all(|flag| help.split_whitespace().any(|word| word == flag)), "{help}");
    }
}
