//! The problems with one maze per input: reading, answers, and the walk of a program's route.

use crate::damage::WRAPPERS;
use crate::oracle;
use crate::support::*;
use fastrand::Rng;

fn warnings(id: &str, text: &str) -> Vec<String> {
    as_input_of(id, text).unwrap().warnings.iter().map(Warning::to_string).collect()
}

fn small_mazes(problem: &dyn Problem) -> Vec<Maze> {
    let trials = problem.trials(&mut Rng::with_seed(18), 1).into_iter();
    trials.filter(|(trial, _)| matches!(trial, Trial::Probe | Trial::Small)).flat_map(|(_, mazes)| mazes).collect()
}

#[test]
fn each_prints_exactly_its_judges_output() {
    let cases = [
        ("cses1193", "2 4\nA#.B\n...#\n", "YES\n5\nDRRUR\n"),
        ("cses1193", "1 3\nA#B\n", "NO\n"),
        ("abc007c", "4 5\n2 2\n2 4\n#####\n#.#.#\n#...#\n#####\n", "4\n"),
        ("cf793b", "2 3\nS*T\n...\n", "YES\n"),
        ("cf793b", "2 4\nS*.T\n...*\n", "NO\n"),
        ("laser-phones", "4 2\nC*.C\n...*\n", "3\n"),
        ("obstacle-course", "3\nA x B\n. . .\n. . .\n", "2\n"),
        ("obstacle-course", "2\nAx\nxB\n", "-1\n"),
        (
            "poj3984",
            "0 1 1 1 1\n0 0 0 1 1\n1 1 0 1 1\n1 1 0 0 0\n1 1 1 1 0\n",
            "(0, 0)\n(1, 0)\n(1, 1)\n(1, 2)\n(2, 2)\n(3, 2)\n(3, 3)\n(3, 4)\n(4, 4)\n",
        ),
    ];
    for (id, input, output) in cases {
        let Reading { mazes, warnings, .. } = as_input_of(id, input).unwrap();
        assert_eq!((problem(id).output(&mazes).as_str(), warnings), (output, Vec::new()), "{input}");
    }
}

#[test]
fn the_answers_are_the_oracles() {
    for problem in singles() {
        for maze in small_mazes(problem) {
            let moves = oracle::shortest(&maze).map(|squares| squares - 1);
            let turns = oracle::trade_offs(&oracle::squares_by_turns(&maze), maze.end).first().map(|best| best.0);
            let answer = problem.answer(&maze);
            let lines: Vec<_> = answer.lines().collect();
            match problem.format().id {
                "cses1193" => assert_eq!(lines.get(1).map(|count| count.parse().unwrap()), moves),
                "poj3984" => assert_eq!(Some(lines.len() as u32 - 1), moves),
                "abc007c" => assert_eq!(answer.parse().ok(), moves),
                "cf793b" => assert_eq!(answer == "YES", turns.is_some_and(|turns| turns <= 2)),
                _ => assert_eq!(answer.parse().ok(), turns),
            }
            assert!(problem.walk(&maze, &answer).is_none_or(|walk| walk.route_error.is_none()), "{answer}");
        }
    }
}

#[test]
fn what_is_written_reads_back_and_is_offered_but_never_guessed() {
    for problem in singles() {
        let id = problem.format().id;
        for maze in small_mazes(problem) {
            let mazes = [maze];
            let text = problem.input(&mazes);
            let reading = as_input_of(id, &text).unwrap();
            assert_eq!((reading.problem, &reading.mazes[..]), (Some(id), &mazes[..]), "{text}");
            assert_eq!((reading.warnings, reading.repaired), (Vec::new(), Vec::new()), "{text}");
            assert!(read(&text, &Options::default()).ok().and_then(|guessed| guessed.problem).is_none(), "{text}");
            let (unnamed, offers) = read_and_offer(&text, &Options::default());
            assert_eq!(unnamed.unwrap().problem.map_or(offers, |read_as| vec![read_as]), [id], "{text}");
        }
    }
    for text in [POJ_SAMPLE, HDU_SAMPLE, "S..\n##.\n..E", "0 0 0\n1 1 0\n0 0 0"] {
        assert_eq!(read_and_offer(text, &Options::default()).1, [""; 0], "{text}");
    }
}

#[test]
fn damage_is_repaired() {
    let inner: [fn(&str) -> String; 4] =
        [str::to_owned, str::to_lowercase, |text| text.replace('\n', " "), |text| text.replace("...", "…")];
    for problem in singles() {
        let id = problem.format().id;
        let mazes = problem.example();
        for damaged in inner.map(|damage| damage(&problem.input(&mazes))) {
            for text in WRAPPERS.iter().map(|wrap| wrap(&damaged)).chain([damaged.clone()]) {
                let reading = as_input_of(id, &text).unwrap_or_else(|refusal| panic!("{refusal} in\n{text}"));
                assert_eq!((reading.problem, &reading.mazes), (Some(id), &mazes), "{text}");
            }
        }
    }
}

#[test]
fn a_statements_sample_output_is_compared_with_ours() {
    let sample = |id, input, output| {
        as_input_of(id, &format!("Example\nInput:\n{input}\nOutput:\n{output}\nNote\n")).unwrap().sample_output
    };
    let ours = problem("cses1193").output(&as_input_of("cses1193", "2 2 A. .B").unwrap().mazes);
    for route in ["RD", "DR"] {
        assert_eq!(sample("cses1193", "2 2\nA.\n.B", format!("YES\n2\n{route}")), Some(ours.clone()));
    }
    assert_eq!(sample("cses1193", "2 2\nA.\n.B", "YES\n2\nRR".into()), Some("YES\n2\nRR\n".into()));
    assert_eq!(sample("laser-phones", "2 2\nC.\n.C", "1".into()), Some("1\n".into()));
    let japanese = as_input_of("abc007c", "入力例 1\n3 4\n2 2\n2 3\n####\n#..#\n####\n出力例 1\n1\n").unwrap();
    assert_eq!((japanese.sample_output.as_deref(), japanese.warnings), (Some("1\n"), Vec::new()));
    assert_eq!(sample("cf793b", "2 2\nS.\n.T", "YES".into()), Some("YES\n".into()));
}

#[test]
fn what_a_judge_never_sends_is_warned_of() {
    let wide = format!("101 1\nC{}C\n", ".".repeat(99));
    let cases = [
        ("laser-phones", wide.as_str(), "a side above 100"),
        ("laser-phones", "3 1\nC*C\n", "cannot be reached"),
        ("abc007c", "3 4\n2 2\n2 3\n####\n#...\n####\n", "a gap in the outer wall"),
        ("abc007c", "3 4\n2 2\n2 2\n####\n#..#\n####\n", "also the end"),
        ("poj3984", &"0 0 0 0 0\n".repeat(5), "several shortest routes"),
        ("cses1193", "1 2\nAB\n1 2\nBA\n", "maze 2: this judge sends one maze"),
        ("cses1193", "S.\n.E\n", "not laid out as CSES Labyrinth's input"),
        ("cf793b", "1\n1 2\n..\n5 1 1 2 1\n", "not laid out as Codeforces 793B's input"),
    ];
    for (id, text, warning) in cases {
        let found = warnings(id, text);
        assert!(found.len() == 1 && found[0].contains(warning), "{text}: {found:?}");
    }
}

#[test]
fn a_typo_is_refused_at_its_position() {
    let exchanged = as_input_of("laser-phones", "2 3\nC..\n..C\n").unwrap_err();
    assert!(matches!(exchanged.cause, Cause::HeaderOrder { .. }));
    assert_eq!(exchanged.repaired.as_deref(), Some("3 2\nC..\n..C\n"));
    let stray = as_input_of("cses1193", "2 3\nA..\n.?B\n").unwrap_err();
    assert_eq!((stray.line, stray.column), (3, 2));
    assert_eq!(as_input_of("cses", "1 2\nAB").unwrap_err().cause, Cause::UnknownProblem);
}

#[test]
fn a_link_and_a_figure_keep_the_problem() {
    for problem in singles() {
        let link = Link { mazes: problem.example(), index: 0, view: View::of(problem.id()) };
        assert_eq!(Link::decode(&link.encode()).as_ref(), Ok(&link));
        let named = FigureRequest { problem: Some(problem.format().id.into()), ..FigureRequest::default() };
        let restyled = FigureRequest { show: Some(problem.mode().rules().to_vec()), ..FigureRequest::default() };
        for (maze, view) in [named.open(problem.info().example), restyled.open(&link.encode())].map(Result::unwrap) {
            assert_eq!(
                (&maze, View { style: link.view.style.clone(), ..view.clone() }),
                (&link.mazes[0], link.view.clone())
            );
            let explanation = Explanation::new(maze.clone(), Solution::new(&maze, &view, &|_| ()), view.mode);
            assert_eq!(explanation.output(&view), problem.answer(&maze));
            let facts = explanation.narrate(&View { step: Some(explanation.last_step(&view) - 1), ..view }).facts;
            assert!(matches!(facts[..], [Fact::Ended { outcome: Outcome::Reached, .. }]), "{facts:?}");
        }
    }
}

#[test]
fn a_listing_returns_what_its_problem_asks_for() {
    let code = |lesson, mode| LessonId::named(lesson).unwrap().code(CodeLanguage::Python, Order::USUAL, mode);
    assert!(code("queue", Mode::Follow).contains("return dist[at] + 1\n"));
    assert!(code("queue", Mode::Shortest).contains("return dist[at]\n"));
    assert!(code("turns", Mode::Turns).contains("while q and turns[q[0]] < k:\n"));
    let fewest = code("turns", Mode::Straightest);
    assert!(fewest.contains("while q:\n") && fewest.ends_with("return turns.get(goal, -1)\n"), "{fewest}");
}

/// Links store a problem by its number: add to the list, and never reorder it.
#[test]
fn the_released_numbers_remain() {
    let released = "poj3083 hdu1728 cses1193 poj3984 abc007c cf793b laser-phones obstacle-course";
    assert!(Vec::from_iter(ProblemId::all().map(|problem| problem.format.id)).join(" ").starts_with(released));
    let Link { mazes, view, .. } = Link::decode("v1.DwIEAwAAAQICAAABAQAAAQOOZmWB").unwrap();
    assert_eq!(problem(view.problem.format.id).input(&mazes), "2 2\nA#\n.B\n");
}
