use crate::{TIE, mazewalk};

#[test]
fn render_draws_the_chosen_routes_with_a_legend() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tie.svg");
    assert_eq!(mazewalk(&["render", "-o", path.to_str().unwrap()], TIE).stdout, "");
    let still = std::fs::read_to_string(path).unwrap();
    assert!(
        still.starts_with("<svg ")
            && still.contains(">Within 1 turn: 4 squares, 1 turn</text>")
            && !still.contains("<animate")
    );
    let moving = mazewalk(&["render", "--show", "left,shortest", "--animate", "--theme", "dark"], TIE).stdout;
    assert!(moving.contains("Left hand: 6 squares") && !moving.contains("Within") && moving.contains("<animate"));
}

#[test]
fn a_missing_case_or_route_is_refused() {
    for arguments in [["render", "--case", "2"], ["render", "--case", "0"], ["render", "--show", "up"]] {
        let run = mazewalk(&arguments, TIE);
        assert_eq!((run.status, &*run.stdout), (2, ""));
    }
}

#[test]
fn the_input_file_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let [input, link] = ["in.txt", "link.txt"].map(|name| folder.path().join(name));
    std::fs::write(&input, TIE).and_then(|()| std::fs::hard_link(&input, &link)).unwrap();
    let command = || std::process::Command::new(env!("CARGO_BIN_EXE_mazewalk"));
    let appended = || std::fs::File::options().append(true).open(&input).unwrap();
    for output in [
        command().arg("render").arg(&input).arg("-o").arg(&input).output(),
        command().arg("render").arg(&input).arg("-o").arg(&link).output(),
        command().args(["render", "-o"]).arg(&input).stdin(std::fs::File::open(&input).unwrap()).output(),
        command().arg("solve").arg(&input).stdout(appended()).output(),
        command().args(["render", "--trace"]).arg(&input).stdout(appended()).output(),
        command().arg("stress").arg("poj3083").arg(&input).stdout(appended()).output(),
        command().args(["gen", "hdu1728", "--answers"]).arg(&input).stdout(appended()).output(),
    ] {
        let output = output.unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains("name another file"));
        assert_eq!(std::fs::read_to_string(&input).unwrap(), TIE);
    }
}

#[test]
fn the_default_k_is_reported_and_marks_need_fit_only_the_case() {
    assert!(mazewalk(&["render", "--show", "withinK"], "S.E").stderr.contains("k = 3 was taken"));
    assert_eq!(mazewalk(&["render", "--show", "withinK", "-k", "1"], "S.E").stderr, "");
    let two = "SE\n\nS..\n..E";
    assert_eq!(mazewalk(&["render", "--case", "2", "--start", "2,1"], two).status, 0);
    assert_eq!(mazewalk(&["render", "--case", "1", "--start", "2,1"], two).status, 2);
}

#[test]
fn render_draws_a_lesson_step_with_its_caption() {
    let drawn = |flags: &str| mazewalk(&[&["render"], &flags.split(' ').collect::<Vec<_>>()[..]].concat(), TIE).stdout;
    let step = drawn("--lesson skip-equal --step 9 --base 0");
    assert!(step.contains("An earlier route; The search’s route; Lesson skip-equal, step 9 of 15.</title>"));
    assert!(!step.contains(">3</text>"), "the rulers end at 2");
    assert!(drawn("--lesson one-flag").contains("This search answers no. The right answer is yes.</title>"));
    assert!(drawn("--lesson one-flag --order ESWN").contains("This search answers yes."));
    assert!(drawn("--inline --show none").contains("width=\"48\" height=\"48\""));
}

#[test]
fn a_setting_that_does_not_fit_is_named() {
    for flag in ["--paths=red:SS", "--marks=4,1", "--cell=0", "--order=NNEE", "--lesson=maze", "--base=2"] {
        let run = mazewalk(&["render", flag], TIE);
        assert_eq!((run.status, &*run.stdout), (2, ""));
        assert!(run.stderr.contains(flag.split('=').next().unwrap()), "{}", run.stderr);
    }
}

#[test]
fn render_draws_trace_lines() {
    let trace = tempfile::NamedTempFile::new().unwrap();
    let path = trace.path().to_str().unwrap();
    let render = |more: &[&str]| mazewalk(&[&["render", "--trace", path], more].concat(), TIE);
    std::fs::write(path, "@ 0 0 start\n@ 0 1 <b>\n@ 1 1\n@ 2 1 end\nyes\n").unwrap();
    let last = render(&[]);
    let second = render(&["--step", "1"]);
    assert!(last.stdout.contains("Step 3 of 3: @ 2 1 end") && last.stderr.is_empty(), "{}", last.stderr);
    assert!(second.stdout.contains("Step 1 of 3: @ 0 1 &lt;b") && render(&["--animate"]).stdout.contains("<animate"));
    assert!(render(&["--trace-base", "1"]).stderr.contains("no cell for 2 trace lines"));
    assert_eq!(render(&["-o", path]).status, 2);
    std::fs::write(path, "yes\n").unwrap();
    assert!(render(&[]).stderr.contains("has no trace line"));
}

#[test]
fn a_trace_past_the_limit_is_refused() {
    let trace = tempfile::NamedTempFile::new().unwrap();
    trace.as_file().set_len((64 << 20) + 1).unwrap();
    let run = mazewalk(&["render", "--trace", trace.path().to_str().unwrap()], TIE);
    assert_eq!((run.status, &*run.stdout), (2, ""));
    assert!(run.stderr.contains("longer than 64 MiB"), "{}", run.stderr);
}
