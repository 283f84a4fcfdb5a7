use crate::{Run, mazewalk};
use mazewalk_catalog::{Link, read};
use mazewalk_core::Maze;
use std::path::Path;

fn stress(judge: &str, bug: &str, timeout: &str) -> Run {
    let student = Path::new(env!("CARGO_BIN_EXE_mazewalk")).with_file_name("examples").join("student");
    mazewalk(&["stress", judge, "--seed", "1", "--timeout", timeout, "--", student.to_str().unwrap(), judge, bug], "")
}

/// The failing input, which must be legal, alone on standard output, and the same as the link's.
fn failing(run: &Run) -> Vec<Maze> {
    assert_eq!(run.status, 1, "{}", run.stderr);
    let reading = read(&run.stdout, &Default::default()).unwrap();
    assert_eq!(reading.warnings, []);
    let fragment = run.stderr.lines().find_map(|line| line.strip_prefix("Paste into the playground: #")).unwrap();
    assert_eq!(Link::decode(fragment).unwrap().mazes, reading.mazes);
    assert!(run.stderr.contains("Seed: 1"));
    reading.mazes
}

#[test]
fn each_listed_mistake_is_caught_shrunk_and_named() {
    let cases = [
        ("hdu1728", "axes", "x and y exchanged"),
        ("hdu1728", "skip-equal", "equal counts skipped"),
        ("hdu1728", "one-visit", "one visited flag"),
        ("hdu1728", "ray-stops", "a ray stops"),
        ("hdu1728", "first-move", "the first move counted"),
        ("hdu1728", "fewer-than-k", "fewer than k"),
        ("poj3083", "hands", "hands exchanged"),
        ("poj3083", "end-not-counted", "an end not counted"),
        ("poj3083", "no-revisits", "revisits not counted"),
        ("poj3083", "avoid-visited", "visited cells avoided"),
        ("poj3083", "depth-first", "depth-first length"),
    ];
    for (judge, bug, name) in cases {
        let run = stress(judge, bug, "60");
        let mazes = failing(&run);
        assert!(mazes.len() == 1 && mazes[0].grid.area() <= 25, "{bug}\n{}", run.stdout);
        assert!(run.stderr.contains(&format!(": {name}")), "{bug}\n{}", run.stderr);
        let has_twin = matches!(bug, "first-move" | "fewer-than-k" | "skip-equal" | "ray-stops");
        assert!(run.stderr.matches("Or, with the same output").count() <= usize::from(has_twin), "{}", run.stderr);
    }
}

#[test]
fn unlisted_mistakes_are_caught_and_shrunk_but_not_named() {
    // Each case has the maze count and the largest area that the shrunk input should have.
    let cases = [
        ("hdu1728", "same-cell", 1, 1),
        ("hdu1728", "never-north", 1, 4),
        ("hdu1728", "one-turn-too-many", 1, 9),
        ("hdu1728", "k-at-most-9", 1, 42),
        ("hdu1728", "rows-left-over", 2, 25),
        ("hdu1728", "array-too-small", 1, 100),
        ("poj3083", "from-the-east", 1, 25),
        ("poj3083", "shorter-hand", 1, 30),
        ("poj3083", "walk-too-long", 1, 1600),
    ];
    for (judge, bug, count, area) in cases {
        let run = stress(judge, bug, "60");
        let mazes = failing(&run);
        assert!(mazes.len() == count && mazes.iter().all(|maze| maze.grid.area() <= area), "{bug}\n{}", run.stdout);
        assert!(run.stderr.contains("No known mistake fits"), "{bug}\n{}", run.stderr);
    }
}

#[test]
fn right_programs_pass() {
    for (judge, kind) in [("poj3083", "right"), ("hdu1728", "right"), ("hdu1728", "right-depth-first")] {
        let run = stress(judge, kind, "60");
        assert_eq!((run.status, &*run.stdout), (0, ""), "{}", run.stderr);
    }
}

#[test]
fn each_kind_of_failure_has_its_own_message() {
    let cases = [
        ("crash", "60", "crashed"),
        ("hang", "1", "timed out"),
        ("flood", "60", "endless"),
        ("capitals", "60", "lower case"),
    ];
    for (bug, timeout, words) in cases {
        let run = stress("hdu1728", bug, timeout);
        assert!(failing(&run).len() == 1 && run.stderr.lines().next().unwrap().contains(words), "{}", run.stderr);
    }
    let missing = mazewalk(&["stress", "hdu1728", "--", "./no such program; true"], "");
    assert!(missing.status == 2 && missing.stderr.contains("was not found"), "{}", missing.stderr);
}

#[test]
fn exchanged_width_and_height_are_reported() {
    for judge in ["poj3083", "hdu1728"] {
        let run = stress(judge, "sides", "60");
        assert!(run.stderr.contains("It is right if width and height are exchanged"), "{}", run.stderr);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_programs_children_are_ended() {
    let record = tempfile::NamedTempFile::new().unwrap();
    let script = "sleep 600 & echo $! >> \"$0\"; wait";
    let run = mazewalk(
        &["stress", "poj3083", "--timeout", "0.3", "--", "sh", "-c", script, record.path().to_str().unwrap()],
        "",
    );
    let ids = std::fs::read_to_string(record.path()).unwrap();
    assert!(run.stderr.contains("timed out") && !ids.is_empty());
    let is_asleep =
        |id: &str| std::fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| stat.contains("(sleep) S"));
    assert!(!ids.lines().any(is_asleep));
}
