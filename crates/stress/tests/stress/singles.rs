//! Checking the problems that have one maze in an input.

use crate::support::*;
use mazewalk_stress::*;

#[test]
fn a_route_is_walked_to_the_move_at_which_it_fails() {
    let message = |id, input: &str, output: &str| {
        let problem = problem(id);
        let mazes = as_input_of(id, input).unwrap().mazes;
        let samples = parse_samples(problem, &mazes, output, true);
        match judge_output(problem, &mazes, output) {
            Verdict::Wrong { .. } => {
                let Diagnosis { route_error, observations, .. } = Diagnosis::of(problem, &samples[0], &samples);
                let remarks = observations.iter().map(|remark| format!("; {remark}"));
                route_error.map_or("wrong".into(), |route_error| route_error.to_string()) + &String::from_iter(remarks)
            }
            other => format!("{other:?}"),
        }
    };
    let field = "3 3\nA..\n.#.\n..B\n";
    let cases = [
        ("YES\n4\nRRDD\n", "Right"),
        ("YES \r\n4\r\nDDRR", "Right"),
        ("yes\n4\nddrr\n", "LetterCase { upper: true }"),
        ("YES 4 D D R R\n", "Lines"),
        ("NO\n", "wrong"),
        ("YES\n4\n", "wrong"),
        ("YES\n4\nRDRD\n", "move 2 of your route goes into the wall at row 2, column 2"),
        ("YES\n4\nDLRD\n", "move 2 of your route, from row 2, column 1, leaves the maze"),
        ("YES\n4\nEESS\n", "move 1 of your route is none of the four letters"),
        ("YES\n3\nRRD\n", "after move 3 your route stops at row 2, column 3, which is not the end"),
        ("YES\n5\nRRDD\n", "your route is right, but its moves number 4, which is not what you print"),
        (
            "YES\n6\nRLDDRR\n",
            "your route has 6 moves where 4 will do; move 2, to row 1, column 1, is the first that is out of the way",
        ),
    ];
    for (output, verdict) in cases {
        assert_eq!(message("cses1193", field, output), verdict, "{output}");
    }
    assert!(
        message("cses1193", "2 2\nA#\n.B\n", "YES\n2\nRD\n").ends_with("read from last to first, your route is right")
    );

    let input = problem("poj3984").input(&problem("poj3984").example());
    let right = problem("poj3984").output(&problem("poj3984").example());
    assert_eq!(message("poj3984", &input, &right.replace(", ", ",")), "Lines");
    assert!(
        message("poj3984", &input, "(0, 0)\n(1, 1)\n")
            .starts_with("move 1 of your route, from row 0, column 0, does not")
    );
    assert!(message("poj3984", &input, "(0, 0)\n(-1, 0)\n").ends_with("leaves the maze"));
    assert!(
        message("poj3984", &input, &String::from_iter(right.split_inclusive('\n').rev()))
            .starts_with("your route does not begin")
    );
}

#[test]
fn console_text_is_stripped() {
    for problem in singles() {
        let mazes = problem.example();
        let input = problem.input(&mazes);
        let output = problem.output(&mazes);
        for copied in
            [format!("$ ./a.out\n{input}{output}$ "), format!("$ ./a.out < in\n{}li@pc:~$", output.trim_end())]
        {
            assert_eq!(
                judge_output(problem, &mazes, &strip_console_text(problem, &mazes, &copied)),
                Verdict::Right,
                "{copied}"
            );
        }
    }
}

#[test]
fn at_most_five_inputs_expose_every_variant_of_a_known_mistake() {
    for problem in singles() {
        let probes = [problem.probe(), extra_probes(problem)].concat();
        assert!(probes.len() <= 5 && probes.iter().all(|maze| problem.accepts(maze)));
        for (mistake, variant) in
            problem.mistakes().iter().flat_map(|one| (0..one.variants).map(move |variant| (one, variant)))
        {
            let is_caught = probes.iter().any(|maze| (mistake.answer)(maze, variant) != problem.answer(maze));
            assert!(is_caught, "{} {} {variant}", problem.format().id, mistake.id);
        }
    }
    let cses = problem("cses1193");
    assert!(extra_probes(cses).iter().any(|maze| cses.answer(maze) == "NO"));
    assert!(MULTI_MAZE_PROBLEMS.iter().all(|&problem| extra_probes(problem).is_empty()));
}
