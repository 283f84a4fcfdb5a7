use crate::{Run, is_missing, mazewalk};
use std::process::Command;

fn stress(name: &str, source: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, source).unwrap();
    mazewalk(&["stress", "hdu1728", "--timeout", "60", path.to_str().unwrap()], "")
}

#[test]
fn a_source_in_each_language_is_built_and_run() {
    let old_style = "#include <iostream>\nusing namespace std;\nint end; int say() { cout << \"ran\"; }\nmain() { end = 1; say(); }";
    let java = "package a.b;\npublic class Maze { public static void main(String[] a) { System.out.print(\"ran\"); } }";
    for (compiler, name, source) in [
        ("cc", "a.c", "#include <stdio.h>\nint main() { int new = 0; printf(\"ran\"); return new; }"),
        ("g++", "my try; 2.cpp", old_style),
        ("python3", "a.py", "print('ran', end='')"),
        ("javac", "1728.java", java),
        ("rustc", "hdu 1728.rs", "fn main() { print!(\"ran\") }"),
    ] {
        if !is_missing(compiler) {
            let run = stress(name, source);
            assert!(run.status == 1 && run.stderr.contains("your output:  \"ran\""), "{name}: {}", run.stderr);
        }
    }
}

#[test]
fn what_cannot_be_built_is_refused_with_the_reason() {
    let broken = stress("a.rs", "fn main() { missing }");
    assert!(broken.status == 2 && broken.stderr.contains("`missing`") && broken.stderr.contains("does not compile"));
    let unknown = stress("a.pas", "");
    assert!(unknown.status == 2 && unknown.stderr.contains("write -- "), "{}", unknown.stderr);
    assert!(mazewalk(&["stress", "hdu1728", "nowhere.cpp"], "").stderr.contains("cannot read nowhere.cpp"));

    let source = tempfile::Builder::new().suffix(".cpp").tempfile().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazewalk"));
    let alone = command.args(["stress", "hdu1728"]).arg(source.path()).env("PATH", "/nowhere").output().unwrap();
    assert!(String::from_utf8_lossy(&alone.stderr).contains("needs c++ or g++ or clang++, which is not installed"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_source_is_built_and_run_as_on_a_judge() {
    if is_missing("g++") {
        return;
    }
    let source = r#"#include <cstdio>
        int depth(auto left) { volatile char frame[999] = {}; return left ? depth(left - 1) + 1 + frame[0] : 0; }
        int main() { printf("%d-%d-%d", depth(100000), CHOSEN, !fopen("a.cpp", "r")); }"#;
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.cpp"), source).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazewalk"));
    command.args(["stress", "hdu1728", "a.cpp"]).current_dir(&folder).env("CXX", "g++ -DCHOSEN=7");
    let stderr = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(stderr.contains("100000-7-1"), "{stderr}");
}
