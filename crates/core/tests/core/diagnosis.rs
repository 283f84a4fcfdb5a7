use crate::support::*;
use mazewalk::internal::*;

const JUDGES: [Judge; 2] = [Judge::Poj3083, Judge::Hdu1728];

#[test]
fn each_mistake_has_a_tiny_legal_maze_that_exposes_it() {
    for judge in JUDGES {
        for &mistake in Mistake::of(judge) {
            let maze = mistake.example().unwrap();
            assert!(judge.accepts(&maze) && maze.grid.area() <= 16, "{mistake:?}");
            assert!(
                (0..mistake.variants()).any(|way| mistake.answer(way, &maze) != judge.answer(&maze)),
                "{mistake:?}"
            );
        }
    }
}

#[test]
fn the_probe_is_small_and_names_every_way_of_making_each_mistake() {
    for judge in JUDGES {
        let mazes = probe(judge);
        let text = write(&mazes, judge.into());
        assert!(text.len() < 2500 && reading(&text).warnings.is_empty(), "{} bytes", text.len());
        assert!(mazes.iter().all(Mistake::are_foreseeable_on));
        assert_eq!(diagnose(judge, &[(&mazes, &judge.output(&mazes))]), []);
        for &mistake in Mistake::of(judge) {
            let twins = [Mistake::FirstMoveCounts, Mistake::FewerThanK];
            let expected = if twins.contains(&mistake) { twins.to_vec() } else { vec![mistake] };
            for variant in 0..mistake.variants() {
                let output: String = mazes.iter().map(|maze| mistake.answer(variant, maze) + "\n").collect();
                let named = diagnose(judge, &[(&mazes, &output)]);
                // In some orders of the directions, a ray stops at just the cells that an equal count would skip.
                let alike = [Mistake::SkipsEqual, Mistake::RayStops];
                let is_write_up = mistake == Mistake::SkipsEqual && variant < 24;
                assert!(
                    named == expected || alike.contains(&mistake) && !is_write_up && named == alike,
                    "{mistake:?} {variant}: {named:?}"
                );
            }
        }
    }
}

#[test]
fn a_slip_of_format_is_told_from_a_wrong_answer() {
    let wrong = |index, expected: &str, found: &str| Verdict::Wrong {
        index,
        expected: expected.into(),
        found: found.into(),
        wrong: 1,
    };
    let cases = [
        (HDU_SAMPLE, "no \r\nyes\r\n\n", Verdict::Right),
        (HDU_SAMPLE, "NO\nYES", Verdict::LetterCase),
        (HDU_SAMPLE, "no yes", Verdict::Layout),
        (HDU_SAMPLE, "no\n", Verdict::Count { expected: 2, found: 1 }),
        (HDU_SAMPLE, "NO\nNO", wrong(1, "yes", "no")),
        (POJ_SAMPLE, "Case 1: 37 5 5\nCase 2: 17 17 9", Verdict::Layout),
        (POJ_SAMPLE, "5 37 5\n17 17 9", wrong(0, "37 5 5", "5 37 5")),
    ];
    for (input, output, verdict) in cases {
        let Reading { form, mazes, .. } = reading(input);
        assert_eq!(judge_output(form.judge().unwrap(), &mazes, output), verdict, "{output}");
    }
}

#[test]
fn what_a_console_adds_is_not_held_against_a_program() {
    let echoed = POJ_SAMPLE.replace("9 5\n", "37 5 5\n9 5\n");
    let copied = format!(
        "$ ./a.out\n{echoed}17 17 9\n\n--------\nProcess exited after 1.2 seconds with return value 0\n请按任意键继续. . ."
    );
    let mazes = reading(POJ_SAMPLE).mazes;
    assert_eq!(judge_output(Judge::Poj3083, &mazes, &without_console(Judge::Poj3083, &mazes, &copied)), Verdict::Right);
}

#[test]
fn every_trial_is_legal_and_every_k_is_met_exactly_and_missed_by_one() {
    for judge in JUDGES {
        assert!(trials(judge, 9, 1).iter().all(|(_, mazes)| breaches(judge, mazes).is_empty()));
    }
    let mazes: Vec<_> = trials(Judge::Hdu1728, 9, 1).into_iter().flat_map(|(_, mazes)| mazes).collect();
    let needs: Vec<_> = mazes.iter().map(|maze| (maze.turn_limit(), fewest_turns(maze).turns)).collect();
    assert!(Judge::K.into_iter().all(|k| needs.contains(&(k, k)) && needs.contains(&(k, k + 1))));
}

#[test]
fn a_large_failure_shrinks_to_a_few_cells() {
    for judge in JUDGES {
        for &mistake in Mistake::of(judge) {
            let fails = |mazes: &[Maze]| mazes.iter().any(|maze| mistake.answer(0, maze) != judge.answer(maze));
            let large = (0..).map(|seed| random_input(judge, seed, 50, 30)).find(|mazes| fails(mazes)).unwrap();
            let small = shrink(judge, large, &mut |mazes| Some(fails(mazes)));
            assert!(small.len() == 1 && fails(&small) && judge.accepts(&small[0]));
            assert!(small[0].grid.area() <= 36, "{mistake:?}\n{}", write(&small, judge.into()));
        }
    }
}
