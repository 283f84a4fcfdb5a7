//! Tests of the stress search, with closures in place of programs.

use crate::support::*;
use mazewalk_stress::*;

const COMMAND: Limits = Limits { run: 5.0, trying: None, shrinking: 30.0, timed_cells: None };
const PAGE: Limits = Limits { run: 3.0, trying: Some(6.0), shrinking: 2.0, timed_cells: None };

/// Drives a search, timing out any run that exceeds its limit. Also returns the seconds spent.
fn timed(
    problem: &'static dyn Problem,
    seed: u32,
    limits: Limits,
    run: impl Fn(&RunRequest) -> RunResult,
) -> (Finding, f32) {
    let mut stress = Stress::new(problem, seed, 1, limits);
    let mut run_result = None;
    let mut spent = 0.0;
    loop {
        let request = match stress.step(run_result) {
            StressStep::Run(request) => request,
            StressStep::Done(finding) => return (*finding, spent),
        };
        let finished = Some(run(&request)).filter(|run_result| run_result.seconds <= request.seconds);
        let cut = finished.unwrap_or(RunResult { ending: RunEnding::TimedOut, seconds: request.seconds });
        spent += cut.seconds;
        run_result = Some(cut);
    }
}

/// Simulates a program that parses its input correctly, and prints nothing for another format.
fn with_parsed_input(request: &RunRequest, problem: &dyn Problem, run: impl Fn(&[Maze]) -> RunResult) -> RunResult {
    match read(&request.input, &Options { problem: Some(problem.format().id.into()), ..Options::default() }) {
        Ok(Reading { mazes, .. }) if problem.input(&mazes) == request.input => run(&mazes),
        _ => quick(RunEnding::Printed { output: String::new() }),
    }
}

fn search(problem: &'static dyn Problem, run: impl Fn(&[Maze]) -> RunResult) -> Finding {
    timed(problem, 1, COMMAND, |request| with_parsed_input(request, problem, &run)).0
}

fn quick(ending: RunEnding) -> RunResult {
    RunResult { ending, seconds: 0.001 }
}

fn printing(mazes: &[Maze], answer: impl Fn(&Maze) -> String) -> RunResult {
    quick(RunEnding::Printed { output: mazes.iter().map(|maze| answer(maze) + "\n").collect() })
}

fn right(problem: &dyn Problem, mazes: &[Maze]) -> RunResult {
    printing(mazes, |maze| problem.answer(maze))
}

fn failed(finding: Finding) -> (Failure, Diagnosis) {
    let Finding::Failed { failure, diagnosis, .. } = finding else { panic!("{finding:?}") };
    (failure, *diagnosis)
}

fn passed(finding: Finding) -> Coverage {
    let Finding::Passed(coverage) = finding else { panic!("{finding:?}") };
    coverage
}

fn opposite(maze: &Maze) -> String {
    if HDU.answer(maze) == "yes" { "no" } else { "yes" }.to_owned()
}

#[test]
fn a_right_program_passes() {
    for &problem in PROBLEMS {
        let coverage = passed(search(problem, |mazes| right(problem, mazes)));
        assert!(
            coverage.mazes() >= if problem.format().has_count { 5000 } else { 300 }
                && coverage.tallies.iter().all(|tally| tally.passed == tally.of)
        );
    }
}

#[test]
fn a_large_failure_shrinks_to_a_few_cells() {
    for problem in MULTI_MAZE_PROBLEMS {
        for mistake in problem.mistakes() {
            // The program passes the small inputs, so that the failure is found in a large one.
            let run = |request: &RunRequest| {
                with_parsed_input(request, problem, |mazes| match request.phase {
                    Phase::Trying { trial: Trial::Probe | Trial::Tiny | Trial::Small | Trial::Thin, .. } => {
                        right(problem, mazes)
                    }
                    _ => printing(mazes, |maze| (mistake.answer)(maze, 0)),
                })
            };
            let mut findings = (0..).map(|seed| timed(problem, seed, COMMAND, run).0);
            let (failure, _) = failed(findings.find(|finding| matches!(finding, Finding::Failed { .. })).unwrap());
            let [small] = &failure.mazes[..] else { panic!("{failure:?}") };
            assert!(problem.accepts(small) && (mistake.answer)(small, 0) != problem.answer(small));
            assert!(small.grid.area() <= 36, "{}\n{}", mistake.id, problem.input(&failure.mazes));
        }
    }
}

#[test]
fn each_mistake_is_named() {
    for &problem in PROBLEMS {
        for mistake in problem.mistakes() {
            let (_, diagnosis) = failed(search(problem, |mazes| printing(mazes, |maze| (mistake.answer)(maze, 0))));
            assert!(diagnosis.mistakes.iter().any(|named| named.id == mistake.id), "{}", mistake.id);
        }
    }
}

#[test]
fn shrinking_can_be_cut_short() {
    let (finding, _) = timed(HDU, 1, Limits { shrinking: 0.0, ..COMMAND }, |_| quick(RunEnding::OutputLimit));
    let (failure, _) = failed(finding);
    assert_eq!((failure.mazes, failure.ending, failure.together), (HDU.probe(), RunEnding::OutputLimit, None));
}

#[test]
fn state_is_blamed_only_where_each_maze_passes_alone() {
    for problem in MULTI_MAZE_PROBLEMS {
        let unbroken = |mazes: &[Maze]| quick(RunEnding::Printed { output: problem.output(mazes).replace('\n', "") });
        let (failure, _) = failed(search(problem, unbroken));
        assert_eq!((failure.mazes.len(), failure.verdict, failure.together), (2, Some(Verdict::Layout), None));

        let (failure, _) = failed(search(problem, |mazes| right(problem, &mazes[..1])));
        assert_eq!((failure.mazes.len(), failure.index(), failure.together), (2, 1, Some(MultiMazeCause::Stops)));

        let (failure, _) = failed(search(problem, |mazes| printing(mazes, |_| problem.answer(&mazes[0]))));
        assert_eq!((failure.mazes.len(), failure.index(), failure.together), (2, 1, Some(MultiMazeCause::Stale)));

        let hanging =
            |mazes: &[Maze]| RunResult { seconds: if mazes.len() > 1 { 99.0 } else { 0.001 }, ..right(problem, mazes) };
        let (failure, _) = failed(search(problem, hanging));
        assert_eq!(
            (failure.mazes.len(), failure.ending, failure.together),
            (2, RunEnding::TimedOut, Some(MultiMazeCause::Stale))
        );
    }
}

#[test]
fn a_program_that_stops_early_gets_its_first_wrong_maze() {
    let answer = HDU.mistakes()[2].answer;
    let (failure, _) = failed(search(HDU, |mazes| printing(&mazes[..mazes.len().min(20)], |maze| answer(maze, 0))));
    assert!(failure.mazes.len() == 1 && matches!(failure.verdict, Some(Verdict::Wrong { .. })), "{failure:?}");
}

#[test]
fn a_slow_program_gets_its_one_slow_maze() {
    let cost = |maze: &Maze| (maze.grid.area() as f32 / 30.0).exp() / 1e6;
    let slow = |mazes: &[Maze]| RunResult { seconds: mazes.iter().map(cost).sum(), ..right(HDU, mazes) };
    for limits in [COMMAND, PAGE] {
        let (failure, _) = failed(timed(HDU, 1, limits, |request| with_parsed_input(request, HDU, slow)).0);
        let [maze] = &failure.mazes[..] else { panic!("{failure:?}") };
        assert!(cost(maze) > limits.run && failure.ending == RunEnding::TimedOut && failure.together.is_none());
    }
}

#[test]
fn mazes_that_are_slow_only_together_fail_the_command_and_are_fewer_in_the_page() {
    let steady = |mazes: &[Maze]| RunResult { seconds: mazes.len() as f32 / 16.0, ..right(HDU, mazes) };
    assert_eq!(failed(search(HDU, steady)).0.together, Some(MultiMazeCause::Slow));
    let (finding, spent) = timed(HDU, 1, PAGE, |request| with_parsed_input(request, HDU, steady));
    assert!(passed(finding).tallies.iter().all(|tally| tally.passed > 0) && spent < 12.0, "{spent}");
}

#[test]
fn with_little_time_small_mazes_are_sampled_and_the_others_all_run() {
    let steady = |mazes: &[Maze]| RunResult { seconds: 0.2, ..right(HDU, mazes) };
    let (finding, spent) = timed(HDU, 1, PAGE, |request| with_parsed_input(request, HDU, steady));
    let Coverage { tallies, skipped, .. } = passed(finding);
    assert!(spent <= 6.0 && tallies.len() == 9 && tallies.iter().all(|tally| tally.passed > 0), "{spent}");
    assert!(tallies[1].passed < tallies[1].of && skipped.is_empty());
    assert!(tallies.iter().all(|tally| tally.trial.is_sampled() || tally.passed == tally.of));
}

#[test]
fn full_size_mazes_that_there_is_no_time_for_count_as_skipped() {
    let slow = |mazes: &[Maze]| RunResult { seconds: if mazes.len() == 4 { 2.9 } else { 0.01 }, ..right(HDU, mazes) };
    let (finding, spent) = timed(HDU, 1, PAGE, |request| with_parsed_input(request, HDU, slow));
    // Four times the budget, and then one input of each remaining trial.
    assert!(
        matches!(passed(finding).skipped[..], [(ResourceLimit::Time, 20..)]) && spent < 4.0 * 6.0 + 4.0 * 2.9,
        "{spent}"
    );
}

#[test]
fn running_out_of_memory_is_a_fault_at_any_size() {
    let greedy = |mazes: &[Maze]| match mazes.iter().any(|maze| maze.grid.area() >= 10_000) {
        true => quick(RunEnding::OutOfMemory),
        false => right(HDU, mazes),
    };
    assert_eq!(failed(search(HDU, greedy)).0.ending, RunEnding::OutOfMemory);
}

#[test]
fn every_problem_that_has_room_gets_a_chain_of_rings() {
    for problem in PROBLEMS.iter().filter(|problem| problem.sides().count() > 1) {
        let inputs = problem.trials(&mut fastrand::Rng::with_seed(1), 1);
        let (_, mazes) = inputs.iter().find(|(trial, _)| *trial == Trial::Rings).unwrap();
        let Maze { grid, start, end, .. } = &mazes[0];
        // Counts the shortest routes, a layer of cells at a time.
        let mut routes = vec![0.0; grid.area()];
        let mut layer = std::collections::BTreeMap::from([(grid.index(*start), (*start, 1.0))]);
        while !layer.is_empty() {
            layer.iter().for_each(|(&index, &(_, count))| routes[index] = count);
            for (cell, count) in std::mem::take(&mut layer).into_values() {
                let next = Heading::ALL.map(|heading| mazewalk_core::Geometry::step(cell, heading));
                for next in next.into_iter().filter(|&next| grid.is_open(next) && routes[grid.index(next)] == 0.0) {
                    layer.entry(grid.index(next)).or_insert((next, 0.0)).1 += count;
                }
            }
        }
        assert!(routes[grid.index(*end)] > 1e15, "{}", problem.format().id);
    }
}

#[test]
fn only_judges_with_a_verdict_for_it_mind_the_layout() {
    for problem in PROBLEMS {
        let mazes = &problem.example()[..1];
        let spread = format!("\n  {}", problem.output(mazes).replace(' ', "  "));
        let is_right = check(*problem, mazes, &spread).verdict.fact == Verdict::Right;
        assert_eq!(is_right, !["poj3083", "hdu1728", "poj3984"].contains(&problem.format().id));
    }
}

#[test]
fn running_out_of_stack_is_a_fault_only_on_a_tiny_maze() {
    let overflowing = |cells| {
        search(HDU, move |mazes| match mazes.iter().any(|maze| maze.grid.area() >= cells) {
            true => quick(RunEnding::OutOfStack),
            false => right(HDU, mazes),
        })
    };
    assert_eq!(passed(overflowing(10_000)).skipped, [(ResourceLimit::Stack, 52)]);
    assert_eq!(failed(overflowing(4)).0.mazes.iter().map(|maze| maze.grid.area()).collect::<Vec<_>>(), [4]);
}

#[test]
fn observations_are_reported_when_no_mistake_fits() {
    let message = |problem, answer: &dyn Fn(&Maze) -> String| {
        let (_, diagnosis) = failed(search(problem, |mazes| printing(mazes, answer)));
        diagnosis.observations.iter().map(|observation| format!("{observation}.")).collect::<String>()
    };
    let wrong_if =
        |is_odd: fn(&Maze) -> bool| message(HDU, &|maze| if is_odd(maze) { opposite(maze) } else { HDU.answer(maze) });
    assert!(wrong_if(|maze| maze.start == maze.end).ends_with("wrong only when start equals end."));
    assert!(wrong_if(|maze| maze.grid.cols() == 100).ends_with("wrong only at width 100."));
    assert!(wrong_if(|maze| maze.grid.rows() >= 50).ends_with("wrong only at height 50 or more."));
    assert!(!wrong_if(|maze| maze.grid.area() % 2 == 1).contains("only"));
    let through_walls = |maze: &Maze| {
        let answer = POJ.answer(maze);
        let apart = mazewalk_core::Geometry::distance(maze.start, maze.end);
        format!("{} {}", answer.rsplit_once(' ').unwrap().0, apart + 1)
    };
    assert_eq!(message(POJ, &through_walls), "both hands are right; your shortest is less than is possible.");
}

#[test]
fn a_failure_at_full_size_shrinks_for_a_problem_with_one_maze() {
    for problem in singles().filter(|problem| problem.sides().count() > 1) {
        // The program crashes as if its array were too small.
        let run = |mazes: &[Maze]| match mazes[0].grid.rows() > 30 && mazes[0].grid.cols() > 20 {
            true => quick(RunEnding::Crashed { details: String::new() }),
            false => right(problem, mazes),
        };
        let (Failure { mazes, .. }, _) = failed(search(problem, run));
        let is_square = problem.format().id == "obstacle-course";
        assert_eq!((mazes[0].grid.rows(), mazes[0].grid.cols()), (31, if is_square { 31 } else { 21 }));
        assert!(problem.accepts(&mazes[0]));
    }
}

#[test]
fn any_shortest_route_passes_where_several_are_right() {
    let cses = named("cses1193").unwrap();
    let other_route = |maze: &Maze| {
        let back = cses.answer(&Maze { start: maze.end, end: maze.start, ..maze.clone() });
        let Some((head, letters)) = back.rsplit_once('\n') else { return back };
        let opposite = |letter| char::from(b"RLDU"["LRUD".find(letter).unwrap()]);
        format!("{head}\n{}", String::from_iter(letters.chars().rev().map(opposite)))
    };
    let differences = std::cell::Cell::new(0);
    passed(search(cses, |mazes| {
        differences.set(differences.get() + u32::from(other_route(&mazes[0]) != cses.answer(&mazes[0])));
        printing(mazes, other_route)
    }));
    assert!(differences.get() > 10);
}

#[test]
fn a_lucky_yes_is_no_sign_that_the_sides_are_exchanged() {
    let problem = named("cf793b").unwrap();
    let observed = |run: &dyn Fn(&RunRequest) -> RunResult| failed(timed(problem, 1, COMMAND, run).0).1.observations;
    let saying = |word: &str| quick(RunEnding::Printed { output: format!("{word}\n") });
    let is_in_order = |request: &RunRequest| {
        let lines = Vec::from_iter(request.input.lines());
        lines[0] == format!("{} {}", lines.len() - 1, lines[1].len())
    };
    let lucky = observed(&|request| saying(if is_in_order(request) { "NO" } else { "YES" }));
    assert!(!lucky.iter().any(|seen| matches!(seen, Observation::SidesExchanged)));

    let exchanging = observed(&|request| {
        let (header, rows) = request.input.split_once('\n').unwrap();
        let (cols, height) = header.split_once(' ').unwrap();
        let request = RunRequest { input: format!("{height} {cols}\n{rows}"), ..*request };
        if is_in_order(&request) {
            with_parsed_input(&request, problem, |mazes| right(problem, mazes))
        } else {
            saying("NO")
        }
    });
    assert!(matches!(exchanging[..], [Observation::SidesExchanged]));
}

#[test]
fn a_program_is_given_the_input_variant_that_it_reads() {
    let spaced = named("obstacle-course").unwrap();
    for variant in [spaced, spaced.input_variant().unwrap()] {
        let run = |request: &RunRequest| {
            let options = Options { problem: Some("obstacle-course".into()), ..Options::default() };
            let mazes = read(&request.input, &options).unwrap().mazes;
            if variant.input(&mazes) == request.input {
                right(spaced, &mazes)
            } else {
                printing(&mazes, |_| "-1".into())
            }
        };
        passed(timed(spaced, 1, COMMAND, run).0);
    }
}

#[test]
fn a_slow_language_skips_the_mazes_that_are_too_large_for_it() {
    let cses = named("cses1193").unwrap();
    let steady = |mazes: &[Maze]| RunResult { seconds: mazes[0].grid.area() as f32 / 1e5, ..right(cses, mazes) };
    let limits = Limits { run: 8.0, trying: Some(23.0), shrinking: 6.0, timed_cells: Some(40_000) };
    let (finding, spent) = timed(cses, 1, limits, |request| with_parsed_input(request, cses, steady));
    assert!(matches!(passed(finding).skipped[..], [(ResourceLimit::Time, 3..)]) && spent < 26.0, "{spent}");
}
