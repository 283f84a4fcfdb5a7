use crate::support::*;
use mazewalk_stress::*;

fn named_by(problem: &dyn Problem, mazes: &[Maze], output: &str) -> Vec<&'static str> {
    fits(problem, &parse_samples(problem, mazes, output, true)).iter().map(|fit| fit.mistake.id).collect()
}

#[test]
fn each_mistake_has_a_tiny_legal_maze_that_exposes_it() {
    for &problem in PROBLEMS {
        for mistake in problem.mistakes() {
            let options = Options { problem: Some(problem.format().id.into()), ..Options::default() };
            let maze = read(mistake.example, &options).unwrap().mazes.remove(0);
            assert!(problem.accepts(&maze) && maze.grid.area() <= 16, "{mistake:?}");
            assert!(
                (0..mistake.variants).any(|variant| (mistake.answer)(&maze, variant) != problem.answer(&maze)),
                "{mistake:?}"
            );
        }
    }
}

#[test]
fn the_probe_is_small_and_identifies_every_variant_of_each_mistake() {
    for problem in MULTI_MAZE_PROBLEMS {
        let mazes = problem.probe();
        let text = problem.input(&mazes);
        assert!(text.len() < 2500 && reading(&text).warnings.is_empty(), "{} bytes", text.len());
        assert!(mazes.iter().all(|maze| problem.are_mistakes_predictable(maze)));
        assert_eq!(named_by(problem, &mazes, &problem.output(&mazes)), [""; 0]);
        for mistake in problem.mistakes() {
            let twins = ["first-move-counts", "fewer-than-k"];
            let expected = if twins.contains(&mistake.id) { twins.to_vec() } else { vec![mistake.id] };
            for variant in 0..mistake.variants {
                let output: String = mazes.iter().map(|maze| (mistake.answer)(maze, variant) + "\n").collect();
                let named = named_by(problem, &mazes, &output);
                // In some orders of the directions, a ray stops at just the cells that an equal count would skip.
                let alike = ["skips-equal", "ray-stops"];
                let is_write_up = mistake.id == "skips-equal" && variant < 24;
                assert!(
                    named == expected || alike.contains(&mistake.id) && !is_write_up && named == alike,
                    "{mistake:?} {variant}: {named:?}"
                );
            }
        }
    }
}

#[test]
fn a_format_error_is_distinguished_from_a_wrong_answer() {
    let wrong = |index, expected: &str, found: &str| Verdict::Wrong {
        index,
        expected: expected.into(),
        found: found.into(),
        wrong: 1,
        unanswered: 0,
    };
    let cases = [
        (HDU_SAMPLE, "no \r\nyes\r\n\n", Verdict::Right),
        (HDU_SAMPLE, "NO\nYES", Verdict::LetterCase { upper: false }),
        (HDU_SAMPLE, "no yes", Verdict::Layout),
        (HDU_SAMPLE, "no\n", Verdict::Count { expected: 2, found: 1 }),
        (HDU_SAMPLE, "noyes", Verdict::Layout),
        (HDU_SAMPLE, "@ 1 1 not yet\nno\n@ 2 1\nyes\n", Verdict::Right),
        (
            HDU_SAMPLE,
            "yes\n",
            Verdict::Wrong { index: 0, expected: "no".into(), found: "yes".into(), wrong: 1, unanswered: 1 },
        ),
        (POJ_SAMPLE, "37 5 517 17 9", Verdict::Layout),
        (HDU_SAMPLE, "NO\nNO", wrong(1, "yes", "no")),
        (POJ_SAMPLE, "Case 1: 37 5 5\nCase 2: 17 17 9", Verdict::Layout),
        (POJ_SAMPLE, "5 37 5\n17 17 9", wrong(0, "37 5 5", "5 37 5")),
    ];
    for (input, output, verdict) in cases {
        let Reading { problem, mazes, .. } = reading(input);
        assert_eq!(judge_output(problem.and_then(named).unwrap(), &mazes, output), verdict, "{output}");
    }
}

#[test]
fn echoed_input_is_ignored() {
    let echoed = POJ_SAMPLE.replace("9 5\n", "37 5 5\n9 5\n");
    let copied = format!(
        "$ ./a.out\n{echoed}17 17 9\n\n--------\nProcess exited after 1.2 seconds with return value 0\n请按任意键继续. . ."
    );
    let mazes = reading(POJ_SAMPLE).mazes;
    assert_eq!(judge_output(POJ, &mazes, &strip_console_text(POJ, &mazes, &copied)), Verdict::Right);
}

#[test]
fn prompts_and_footers_are_ignored() {
    let consoles = [
        ("li@pc:~/acm$ ./a.out < 1.in\n", "\nli@pc:~/acm$ "),
        ("li@pc:~/acm$ g++ a.cpp\na.cpp:3:10: warning: 1 unused\nli@pc:~/acm$ ./a.out < 1.in\n", "li@pc:~/acm$"),
        ("[root@pc 3083]# ./a.out < 1.in\n", "\n\nreal\t0m0.003s\nuser\t0m0.001s\nsys\t0m0.002s\n[root@pc 3083]#"),
        ("li@mac 3083 % ./a.out < 1.in\n", "\nli@mac 3083 %"),
        ("PS D:\\acm\\3083> type 1.in | .\\a.exe\r\n", "\r\nPS D:\\acm\\3083>"),
        ("", "\n\nD:\\acm\\3083\\Debug\\3083.exe (进程 12345)已退出，代码为 0。\n按任意键关闭此窗口. . ."),
        ("", "\n(进程 12345)已退出，代码为 0"),
        ("/home/li/3083/cmake-build-debug/3083\n", "\n\nProcess finished with exit code 0"),
        ("[Running] cd 3083 && g++ 1.cpp\n", "\n\n[Done] exited with code=0 in 0.4 seconds"),
        ("", "\nProcess returned 0 (0x0)   execution time : 0.031 s\nPress any key to continue."),
    ];
    for (problem, sample) in [(POJ, POJ_SAMPLE), (HDU, HDU_SAMPLE)] {
        let mazes = reading(sample).mazes;
        let verdict = |copied: &str| judge_output(problem, &mazes, &strip_console_text(problem, &mazes, copied));
        let output = problem.output(&mazes);
        for (before, after) in consoles {
            assert_eq!(verdict(&format!("{before}{}{after}", output.trim_end())), Verdict::Right, "{before}{after}");
        }
        for remark in ["exit found", "process next", "finished", "cost $ 3", "C:\\a", "go > 1", "退出"] {
            let traced = String::from_iter(output.lines().map(|answer| format!("@ 1 1 {remark}\n{answer}\n")));
            assert_eq!(verdict(&traced), Verdict::Right, "{remark}");
        }
        assert_eq!(verdict(&format!("Please input:\n{output}")), Verdict::Layout);
    }
}

#[test]
fn a_demonstration_goes_wrong_as_the_program_does() {
    for problem in MULTI_MAZE_PROBLEMS {
        let mazes = problem.probe();
        for mistake in problem.mistakes().iter().filter(|mistake| mistake.lesson.is_some()) {
            for variant in 0..mistake.variants {
                let output: String = mazes.iter().map(|maze| (mistake.answer)(maze, variant) + "\n").collect();
                let samples = parse_samples(problem, &mazes, &output, true);
                let shown = samples.iter().find(|sample| sample.is_wrong()).unwrap();
                let Diagnosis { view, .. } = Diagnosis::of(problem, shown, &samples);
                let facts = explained(&shown.maze).narrate(&view).facts;
                let errs = facts.iter().any(|fact| matches!(fact, Fact::Claimed { right: false, .. }));
                assert_eq!(errs, view.lesson.ending == LessonEnding::Mistake, "{} {variant}", mistake.id);
                assert!(errs || variant >= 24, "{} {variant}", mistake.id);
            }
        }
    }
}

#[test]
fn the_problem_is_guessed_from_the_source() {
    let meant =
        |source, chosen: Option<&str>| guess_problem(source, chosen.and_then(named)).map(|problem| problem.format().id);
    let yes_or_no = "if (g[r][c] == '*' || turns > k) continue; puts(ok ? \"yes\" : \"no\");";
    assert_eq!(meant(yes_or_no, None), Some("hdu1728"));
    assert_eq!(meant(yes_or_no, Some("poj3083")), Some("hdu1728"));
    assert_eq!(meant(yes_or_no, Some("cf793b")), Some("cf793b"));
    assert_eq!(meant("if ch == \"S\": d = (d + 3) % 4\nif g[r][c] in ('#', 'E')", Some("hdu1728")), Some("poj3083"));
    assert_eq!(meant("open('a'); print('b')", Some("poj3083")), Some("poj3083"));
    assert_eq!(meant("// Luogu P1649", Some("hdu1728")), Some("obstacle-course"));
    for other in [
        "// CSES Counting Rooms\nif (g[r][c] == '#')",
        "if (c == 'S' || c == 'E' || c == '#') puts(\"Trapped!\");",
        "if (g[r][c] == '.') puts(\"YES\"); else puts(\"NO\");",
    ] {
        assert_eq!(meant(other, None), None, "{other}");
    }
    for problem in PROBLEMS {
        assert_eq!(meant("int main() {}", Some(problem.format().id)), Some(problem.format().id));
    }
}

#[test]
fn every_trial_is_legal_and_every_k_is_met_exactly_and_missed_by_one() {
    for &problem in PROBLEMS {
        assert!(
            problem
                .trials(&mut fastrand::Rng::with_seed(9), 1)
                .iter()
                .all(|(_, mazes)| violation_warnings(problem, mazes).is_empty())
        );
    }
    let mazes: Vec<_> =
        HDU.trials(&mut fastrand::Rng::with_seed(9), 1).into_iter().flat_map(|(_, mazes)| mazes).collect();
    let needs: Vec<_> = mazes.iter().map(|maze| (maze.turn_limit(), fewest_turns(maze).turns)).collect();
    assert!(hdu1728::LIMITS.into_iter().all(|k| needs.contains(&(k, k)) && needs.contains(&(k, k + 1))));
}

#[test]
fn the_samples_get_the_judges_output() {
    assert_eq!(POJ.output(&reading(POJ_SAMPLE).mazes), "37 5 5\n17 17 9\n");
    assert_eq!(HDU.output(&reading(HDU_SAMPLE).mazes), "no\nyes\n");
    assert_eq!(HDU.output(&reading(HDU_TIE).mazes), "yes\n");
}

#[test]
fn what_a_problem_generates_is_legal_and_solvable() {
    let mut rng = fastrand::Rng::with_seed(4);
    for &problem in PROBLEMS {
        let violations =
            Vec::from_iter(problem.violations(&problem.blank(), 0).into_iter().map(|violation| violation.id));
        assert_eq!(violations, if problem.format().id == "poj3984" { &["several-routes"][..] } else { &[] });
        for (seed, pattern) in (0..400).flat_map(|seed| Pattern::ALL.map(|pattern| (seed, pattern))) {
            let longest = if seed % 8 == 0 { 120 } else { 12 };
            let maze = problem.generate_within_limits(pattern, rng.u32(1..longest), rng.u32(1..longest), seed);
            assert!(shortest(&maze).arrives() && problem.accepts(&maze), "{pattern:?}\n{}", problem.input(&[maze]));
        }
    }
}
