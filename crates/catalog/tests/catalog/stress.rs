//! The stress search, driven with no program at all.

use crate::support::*;
use mazewalk_catalog::stress::{Ending, Finding, Phase, Step, Stress};

fn search(problem: &'static dyn Problem, seed: u32, run: impl Fn(&[Maze], &Stress, Phase) -> Ending) -> Finding {
    let (mut stress, mut ending) = (Stress::new(problem, seed, 1), None);
    loop {
        match stress.step(ending) {
            Step::Run(request) => ending = Some(run(&reading(&request.input).mazes, &stress, request.phase)),
            Step::Done(finding) => return finding,
        }
    }
}

fn printing(mazes: &[Maze], answer: impl Fn(&Maze) -> String) -> Ending {
    Ending::Printed(mazes.iter().map(|maze| answer(maze) + "\n").collect())
}

#[test]
fn a_right_program_passes() {
    for &problem in PROBLEMS {
        let finding = search(problem, 1, |mazes, _, _| printing(mazes, |maze| problem.answer(maze)));
        assert!(matches!(finding, Finding::Passed { mazes: 5000.., .. }), "{finding:?}");
    }
}

#[test]
fn a_large_failure_shrinks_to_a_few_cells_and_is_named() {
    for &problem in PROBLEMS {
        for mistake in problem.mistakes() {
            // It is let off on the small inputs, so that the failure is found in a large one.
            let run = |mazes: &[Maze], _: &Stress, phase| match phase {
                Phase::Trying { trial: Trial::Probe | Trial::Tiny | Trial::Small | Trial::Thin, .. } => {
                    printing(mazes, |maze| problem.answer(maze))
                }
                _ => printing(mazes, |maze| (mistake.answer)(maze, 0)),
            };
            let failures =
                (0..).map(|seed| search(problem, seed, run)).find(|finding| matches!(finding, Finding::Failed { .. }));
            let Some(Finding::Failed { failure, mistakes, .. }) = failures else { unreachable!() };
            let [small] = &failure.mazes[..] else { panic!("{failure:?}") };
            assert!(problem.accepts(small) && (mistake.answer)(small, 0) != problem.answer(small));
            assert!(small.grid.area() <= 36, "{}\n{}", mistake.id, problem.input(&failure.mazes));
            assert!(mistakes.iter().any(|named| named.id == mistake.id), "{}", mistake.id);
        }
    }
}

#[test]
fn shrinking_can_be_cut_short() {
    let finding = search(HDU, 1, |_, stress, _| {
        stress.stop_shrinking();
        Ending::Flooded
    });
    let Finding::Failed { failure, trial, .. } = finding else { panic!("{finding:?}") };
    assert_eq!((failure.mazes, failure.ending, trial), (HDU.probe(), Ending::Flooded, Trial::Probe));
}
