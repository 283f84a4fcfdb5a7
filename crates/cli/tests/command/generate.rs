use crate::mazewalk;

#[test]
fn gen_writes_legal_inputs_and_their_answers() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("answers.txt");
    for judge in ["poj3083", "hdu1728"] {
        for kind in ["random", "hard", "probe"] {
            let arguments =
                ["gen", judge, "--seed", "7", "--kind", kind, "--count", "12", "--answers", path.to_str().unwrap()];
            let input = mazewalk(&arguments, "").stdout;
            let solved = mazewalk(&["solve"], &input);
            assert_eq!((solved.stdout, &*solved.stderr), (std::fs::read_to_string(&path).unwrap(), ""));
            assert!(kind == "probe" || input.starts_with("12\n"));
            assert_eq!(input, mazewalk(&arguments, "").stdout);
        }
    }
    assert_eq!(mazewalk(&["gen", "poj3083", "--size", "41"], "").status, 2);
}

#[test]
fn a_problem_with_one_maze_is_solved_only_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("answers.txt");
    for id in ["cses1193", "poj3984", "abc007c", "cf793b", "laser-phones", "obstacle-course"] {
        for kind in ["random", "hard", "probe"] {
            let input =
                mazewalk(&["gen", id, "--seed", "7", "--kind", kind, "--answers", path.to_str().unwrap()], "").stdout;
            let solved = mazewalk(&["solve", "--problem", id], &input);
            assert_eq!((solved.stdout, &*solved.stderr), (std::fs::read_to_string(&path).unwrap(), ""));
            let unnamed = mazewalk(&["solve"], &input).stdout;
            assert!(unnamed.starts_with("Grid, ") && unnamed.contains(&format!("--problem {id} gives")), "{unnamed}");
        }
        assert_eq!(mazewalk(&["gen", id, "--count", "2"], "").status, 2);
    }
}
