//! The manual's commands, run as they are written.

use crate::{TIE, is_missing, mazewalk, pictures};
use image::ImageFormat;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The text of each code block in one language, from every page.
fn blocks(language: &str) -> Vec<String> {
    let pages = fs::read_dir(project("docs")).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let opening = format!("\n```{language}\n");
    let mut blocks = Vec::new();
    for page in pages.chain(["README.md", "README.zh.md"].map(project)) {
        let text = fs::read_to_string(page).unwrap();
        blocks.extend(text.split(&opening).skip(1).map(|rest| rest.split_once("```").unwrap().0.to_owned()));
    }
    blocks
}

/// Runs a line in a shell, in a folder with the files that the examples name.
fn run(line: &str) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    let example = |path| fs::read(project("www/src/features/code").join(path)).unwrap();
    let solution = example("editor/programs/hdu1728-depth-first.cpp");
    let generator = blocks("python").into_iter().find(|block| block.contains("random.seed")).unwrap();
    for (name, bytes) in [
        ("input.txt", TIE.into()),
        ("maze.png", pictures::file(pictures::MAZE, ImageFormat::Png)),
        ("maze.jpg", pictures::file(pictures::MAZE, ImageFormat::Jpeg)),
        ("solution.cpp", solution),
        ("sample.txt", "4 6\nWW..W.\n.W..WW\nWW....\n...WW.\n".into()),
        ("lakes.py", example("flood-fill/lakes.py")),
        ("right.py", example("flood-fill/reference.py")),
        ("generator.py", generator.into()),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let script = format!("mazewalk() {{ \"$0\" \"$@\"; }}\n{line}");
    let arguments = ["-c", &script, env!("CARGO_BIN_EXE_mazewalk")];
    let output = Command::new("sh").args(arguments).current_dir(&folder).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn each_command_works() {
    if is_missing("g++") || is_missing("python3") {
        return;
    }
    let text = blocks("sh").concat();
    let mut lines = Vec::from_iter(text.lines().map(|line| line.split(" #").next().unwrap().trim()));
    lines.sort();
    lines.dedup();
    assert!(lines.len() > 8);
    for line in lines {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["mazewalk", command, ..] => {
                // Each program that `stress` is given has a bug.
                let (status, output) = run(&line.replace("stress ", "stress --seed 1 "));
                assert_eq!(status, Some(i32::from(command == "stress")), "{line}\n{output}");
            }
            // These build the project itself, as CI does with scripts/test and scripts/check-installs.
            ["cargo", "install", "--locked", "--path", path] | [path, ..] => assert!(project(path).exists(), "{line}"),
            [] => unreachable!(),
        }
    }
}

#[test]
fn each_transcript_is_what_the_command_prints() {
    if is_missing("g++") {
        return;
    }
    let transcripts = blocks("console");
    assert!(!transcripts.is_empty());
    for transcript in transcripts {
        let (line, shown) = transcript.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
        assert_eq!(run(line), (Some(1), shown.to_owned()));
    }
    let solution = fs::read_to_string(project("www/src/features/code/editor/programs/hdu1728-depth-first.cpp"));
    let solution = solution.unwrap();
    assert!(blocks("cpp").iter().all(|quoted| solution.contains(quoted)));
}

#[test]
fn each_synopsis_has_only_flags_that_exist() {
    let text = blocks("text").concat();
    let synopses = Vec::from_iter(text.split("mazewalk ").filter_map(|synopsis| synopsis.split_once(' ')));
    let synopses = Vec::from_iter(synopses.into_iter().filter(|(_, rest)| rest.contains("[--")));
    assert_eq!(synopses.len(), 6);
    for (command, rest) in synopses {
        let help = mazewalk(&[command, "--help"], "").stdout;
        for flag in rest.split([' ', '[', ']', '\n']).filter(|word| word.starts_with('-') && *word != "--") {
            assert!(help.split([' ', ',', '\n']).any(|word| word == flag), "{command} {flag}");
        }
    }
}
