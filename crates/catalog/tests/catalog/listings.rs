//! Each lesson's complete program is compiled and run, on inputs that its judge could send.

use crate::oracle;
use crate::support::*;
use std::path::Path;
use std::process::Command;

fn mazes_for(mode: Mode) -> (&'static dyn Problem, Vec<Maze>) {
    let problem = PROBLEMS[ProblemId::usual(mode).number()];
    let mut rng = fastrand::Rng::with_seed(14);
    let mut mazes = problem.probe();
    for seed in 0..40 {
        let rows = if seed < 2 { 100 } else { rng.u32(3..12) };
        let cols = if seed < 2 { 100 } else { rng.u32(3..12) };
        let maze =
            problem.generate_within_limits([Pattern::Scattered, Pattern::Braided][seed % 2], rows, cols, seed as u32);
        mazes.push(Maze { k: maze.k.map(|_| rng.u32(1..5)), ..maze });
    }
    (problem, mazes)
}

/// The judge's output line, according to the oracle. `claimed` replaces the search's answer.
fn line(maze: &Maze, mode: Mode, claimed: Option<u32>) -> String {
    if mode == Mode::Follow {
        let [left, right] = [true, false].map(|is_left| oracle::follow(maze, is_left).1.len() + 1);
        return format!("{left} {right} {}", claimed.or(oracle::shortest(maze)).unwrap());
    }
    let tables = oracle::squares_by_turns(maze);
    let end = (maze.end.row as i32, maze.end.col as i32);
    let arrives = tables.iter().take(maze.turn_limit() as usize + 1).any(|table| table.contains_key(&end));
    if claimed.map_or(arrives, |squares| squares > 0) { "yes" } else { "no" }.to_owned()
}

fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn check_programs(language: CodeLanguage, tool: &str, prepare: impl Fn(&Path) -> Command) {
    if Command::new(tool).arg("--version").output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "CI needs {tool}");
        // Write directly, because the test harness would capture `eprintln!`.
        return drop(std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("skipped: {tool} is missing\n").as_bytes(),
        ));
    }
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("program");
    let input = folder.path().join("input");
    for mode in [Mode::Follow, Mode::Turns] {
        let (problem, mazes) = mazes_for(mode);
        std::fs::write(&input, write(&mazes, Writing::Judge(problem.format()))).unwrap();
        let right = Vec::from_iter(mazes.iter().map(|maze| line(maze, mode, None)));
        let lessons = LessonId::all().filter(|lesson| lesson.modes[0] == mode);
        for (lesson, order) in
            lessons.flat_map(|lesson| ["SNEW", "WENS"].map(|order| (lesson, Order::named(order).unwrap())))
        {
            let program = lesson.program(language, order);
            assert!(program.contains(&lesson.code(language, order, lesson.modes[0])));
            std::fs::write(&source, program).unwrap();
            let output = succeed(prepare(&source).stdin(std::fs::File::open(&input).unwrap()));
            let output = Vec::from_iter(output.lines());
            if lesson.ending != LessonEnding::Mistake {
                assert_eq!(output, right, "{}", lesson.id);
                continue;
            }
            let reported =
                |maze| match explained(maze).narrate(&View { order: Some(order), ..view_of(lesson.id) }).facts[0] {
                    Fact::Claimed { squares, .. } => line(maze, mode, Some(squares)),
                    other => panic!("{other:?}"),
                };
            assert_eq!(output, Vec::from_iter(mazes.iter().map(reported)), "{}", lesson.id);
            assert_ne!(output, right, "{} never goes wrong", lesson.id);
        }
    }
}

#[test]
fn the_cpp_programs_answer_as_their_lessons_do() {
    check_programs(CodeLanguage::Cpp, "g++", |source| {
        let program = source.with_extension("exe");
        // POJ's compiler supports only C++98.
        let flags = ["-std=c++98", "-pedantic", "-Wall", "-Werror", "-x", "c++"];
        succeed(Command::new("g++").args(flags).arg(source).arg("-o").arg(&program));
        Command::new(program)
    });
}

#[test]
fn the_python_programs_answer_as_their_lessons_do() {
    check_programs(CodeLanguage::Python, "python3", |source| {
        let mut command = Command::new("python3");
        command.arg(source);
        command
    });
}
