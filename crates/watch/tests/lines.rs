use mazewalk_catalog::problems::{named, read};
use mazewalk_catalog::recording::MazeRun;
use mazewalk_catalog::{Link, View};
use mazewalk_core::Maze;
use mazewalk_watch::lines;

fn maze() -> Maze {
    read("1\n3 3\n*..\n*.*\n*..\n2 3 1 3 3\n", &Default::default()).unwrap().mazes.remove(0)
}

#[test]
fn the_walls_tell_the_base() {
    for (base, output) in [(0, "@ 0 2\n@ 0 1\n@ 1 1"), (1, "@ 1 3\n@ 1 2\n@ 2 2")] {
        let traced = lines::read(&Vec::from_iter(output.lines()), &maze(), None).unwrap();
        let frame = traced.recording.frame_at(9, usize::MAX);
        assert_eq!((traced.base, traced.outside, frame.route, frame.focus), (base, 0, vec![2, 1, 4], Some(4)));
        assert_eq!(frame.values, [0, 1, 1, 0, 1, 0, 0, 0, 0]);
    }
}

#[test]
fn each_maze_gets_the_lines_before_its_answer() {
    let of_case = |output, case, cases| lines::of_case(output, named("hdu1728").unwrap(), case, cases);
    assert_eq!(of_case("@ 1 1 no\nyes\n@ 2 2\n@ 3 3\nno\n", 1, 2).unwrap(), ["@ 2 2", "@ 3 3"]);
    assert_eq!(of_case("yes\n@ 1 1\n@ 2 2\n", 0, 1).unwrap(), ["@ 1 1", "@ 2 2"]);
    // Only the second maze was searched.
    assert_eq!([0, 1, 2].map(|case| of_case("yes\n@ 1 1\nno\nyes\n", case, 3).unwrap().len()), [0, 1, 0]);
    // The program crashed on the second maze.
    assert_eq!(of_case("@ 1 1\nyes\n@ 2 2\n", 1, 3).unwrap(), ["@ 2 2"]);
}

#[test]
fn one_block_for_several_mazes_is_given_to_none_of_them() {
    for output in ["@ 1 1\n@ 2 2\n", "@ 1 1\n@ 2 2\nyes\nno\n", "yes\nno\n@ 1 1\n@ 2 2\n", "@ 1 1\nyes\nno\n@ 2 2\n"] {
        for case in 0..2 {
            assert_eq!(lines::of_case(output, named("hdu1728").unwrap(), case, 2), Err(lines::Unseparated), "{output}");
        }
    }
}

#[test]
fn no_line_makes_it_fail() {
    let mut rng = fastrand::Rng::with_seed(1);
    let words = ["@", "1", "2", "0", "-1", "4294967296", "-9223372036854775808", "é", ""];
    let link = Link { mazes: vec![maze()], index: 0, view: View::of(named("hdu1728").unwrap().id()) }.encode();
    for _ in 0..2000 {
        let line = |_| {
            format!("@ {}", Vec::from_iter((0..rng.usize(0..4)).map(|_| words[rng.usize(..words.len())])).join(" "))
        };
        let output = Vec::from_iter((0..6).map(line)).join("\n");
        if let Some(traced) = lines::read(&Vec::from_iter(output.lines()), &maze(), None) {
            assert!(traced.recording.frame_at(9, usize::MAX).route.iter().all(|&index| index < 9));
            assert_eq!(MazeRun { maze: link.clone(), ..traced.recording }.validate(), Ok(()), "{output}");
        }
    }
}
