//! The search for a failing input from one sample, with functions in place of programs.

use mazewalk_stress::any::{
    CheckedFact, Framing, NumberRole::*, Obstacle, PartFact, ProgramRequest, ProgramRole, RegularityFact,
    SearchOutcome, SearchSettings, Symptom, check_failure, describe_shapes, find_bug,
};
use mazewalk_stress::{Machine, Next, RunEnding, RunResult};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Returns `None` for a crash, and `NEVER_ENDS` for a timeout.
type Program = fn(&str) -> Option<String>;

const NEVER_ENDS: &str = "…";

fn drive<Conclusion>(
    mut machine: Machine<ProgramRequest, Conclusion>,
    solution: Program,
    other: Program,
) -> Conclusion {
    let mut result = None;
    loop {
        let request = match machine.step(result) {
            Next::Run(request) => request,
            Next::Done(conclusion) => return *conclusion,
        };
        let output = if request.program == ProgramRole::Solution { solution } else { other }(&request.input);
        let ending = match output {
            None => RunEnding::Crashed { details: String::new() },
            Some(output) if output == NEVER_ENDS => RunEnding::TimedOut,
            Some(output) => RunEnding::Printed { output },
        };
        result = Some(RunResult { ending, seconds: 0.001 });
    }
}

fn settings(sample: &str, has_reference: bool) -> SearchSettings {
    let samples = vec![sample.to_owned()];
    SearchSettings { samples, has_reference, run_seconds: 1.0, total_seconds: 9.0, ..SearchSettings::default() }
}

fn search(sample: &str, solution: Program, reference: Option<Program>) -> SearchOutcome {
    drive(find_bug(settings(sample, reference.is_some())), solution, reference.unwrap_or(solution)).outcome
}

/// Reads rows and columns, then a grid of exactly that size.
fn grid<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<Vec<Vec<u8>>> {
    let [rows, cols] = [words.next()?.parse().ok()?, words.next()?.parse().ok()?];
    (0..rows).map(|_| words.next().filter(|row| row.len() == cols).map(|row| row.bytes().collect())).collect()
}

fn regions(mut grid: Vec<Vec<u8>>, moves: &[(isize, isize)]) -> usize {
    let mut count = 0;
    while let Some(first) = (0..grid.len()).find_map(|row| Some((row, grid[row].iter().position(|&own| own == b'.')?)))
    {
        let mut open = vec![first];
        while let Some((row, col)) = open.pop() {
            if let Some(cell @ b'.') = grid.get_mut(row).and_then(|own| own.get_mut(col)) {
                *cell = b'#';
                open.extend(moves.iter().map(|own| (row.wrapping_add_signed(own.0), col.wrapping_add_signed(own.1))));
            }
        }
        count += 1;
    }
    count
}

const MOVES: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const ROOMS: &str = "3 5\n..#..\n.##.#\n.#..#\n";
const RIGHT: Program = |input| Some(regions(grid(&mut input.split_whitespace())?, &MOVES).to_string());
const NEVER_UP: Program = |input| Some(regions(grid(&mut input.split_whitespace())?, &MOVES[..3]).to_string());

#[test]
fn common_shapes_are_recognised() {
    let numbers = |roles: &[_]| PartFact::Numbers { roles: roles.to_vec() };
    let texts = |symbols: &str| symbols.chars().map(String::from).collect();
    let grid = |symbols, marks| PartFact::Grid { symbols: texts(symbols), marks: texts(marks) };
    let counted = Framing::Counted { gap: "" };
    let ended = Framing::Terminated { line: "0 0 0".into() };
    for (sample, framing, parts) in [
        (ROOMS, Framing::Single, vec![numbers(&[Rows, Cols]), grid("#.", "")]),
        ("3\n2\nS.#\n#.E\n", Framing::Single, vec![numbers(&[Cols]), numbers(&[Rows]), grid("#.", "ES")]),
        ("2\n1 2\n.#\n2 3\n..#\n#..\n", counted, vec![numbers(&[Rows, Cols]), grid("#.", "")]),
        (
            "2 3 4\nS..#\n.#..\n....\n\n#..E\n.##.\n....\n\n0 0 0\n",
            ended,
            vec![numbers(&[Layers, Rows, Cols]), grid("#.", "ES")],
        ),
        (
            "2 4\n..#.\n#...\n1 1 2 4\n",
            Framing::Single,
            vec![numbers(&[Rows, Cols]), grid("#.", ""), numbers(&[Row, Col, Row, Col])],
        ),
        (
            "2 4 3\n0110\n1001\n1 1\n2 4\n1 3\n",
            Framing::Single,
            vec![numbers(&[Rows, Cols, Length]), grid("01", ""), PartFact::List { roles: vec![Row, Col] }],
        ),
        ("grid = [[0,1,0],[1,1,0]], k = 5", Framing::Arguments, vec![grid("01", ""), numbers(&[Other])]),
    ] {
        let best = describe_shapes(&[sample.to_owned()], "").remove(0);
        assert_eq!((best.framing, best.parts), (framing, parts), "{sample}");
    }
}

#[test]
fn a_second_sample_or_the_source_settles_the_order_of_the_sizes() {
    let square = "2 2\n.#\n#.\n".to_owned();
    let sizes = |samples: &[String], source| describe_shapes(samples, source).remove(0).parts.remove(0);
    let cols_first = PartFact::Numbers { roles: vec![Cols, Rows] };
    assert_eq!(sizes(&[square.clone(), "3 1\n.#.\n".into()], ""), cols_first);
    assert_eq!(sizes(&[square], "w, h = map(int, input().split())\ng = [input() for _ in range(h)]\n"), cols_first);
}

#[test]
fn a_reference_gives_a_small_legal_input_and_the_same_one_again() {
    let found = search(ROOMS, NEVER_UP, Some(RIGHT));
    let SearchOutcome::Found { example, .. } = &found else { panic!("{found:?}") };
    assert_eq!((&example.symptom, Some(&example.expected)), (&Symptom::Differs, RIGHT(&example.input).as_ref()));
    assert!(example.input.len() <= ROOMS.len() && NEVER_UP(&example.input) != RIGHT(&example.input));
    assert_eq!(found, search(ROOMS, NEVER_UP, Some(RIGHT)));
}

#[test]
fn a_find_that_needs_an_open_border_says_so() {
    let inside: Program = |input| {
        let mut grid = grid(&mut input.split_whitespace())?;
        grid[0].fill(b'#');
        Some(regions(grid, &MOVES).to_string())
    };
    let found = search("4 5\n#####\n#.#.#\n#.#.#\n#####\n", inside, Some(RIGHT));
    let border = RegularityFact::Border { symbol: "#".into() };
    assert!(matches!(&found, SearchOutcome::Found { relaxed, .. } if relaxed.contains(&border)), "{found:?}");
}

#[test]
fn with_no_reference_a_transpose_shows_a_bug_and_correct_programs_raise_no_alarm() {
    let found = search("3 5\n..#..\n.###.\n.###.\n", NEVER_UP, None);
    assert!(
        matches!(&found, SearchOutcome::Found { example, .. } if matches!(example.symptom, Symptom::Transpose { .. }))
    );
    let gravity: Program = |input| {
        let grid = grid(&mut input.split_whitespace())?;
        Some(
            (0..grid[0].len())
                .map(|col| grid.iter().take_while(|row| row[col] == b'.').count())
                .sum::<usize>()
                .to_string(),
        )
    };
    let cols_first: Program = |input| {
        let mut words = Vec::from_iter(input.split_whitespace());
        words.swap(0, 1);
        RIGHT(&words.join(" "))
    };
    let square_only: Program = |input| {
        let side = input.matches('[').count() - 1;
        (input.matches(['0', '1']).count() == side * side).then(|| input.matches('1').count().to_string())
    };
    for (sample, program) in [
        (ROOMS, RIGHT),
        (ROOMS, gravity),
        ("3 3\n..#\n.#.\n#..\n", cols_first),
        ("grid = [[0,1,0],[1,1,0],[0,0,1]]", square_only),
    ] {
        let found = search(sample, program, None);
        assert!(matches!(&found, SearchOutcome::Nothing { tried } if tried.inputs > 100), "{sample}: {found:?}");
    }
}

/// Prints the running total, where each case's own count is wanted.
const ACCUMULATES: Program = |input| {
    let mut words = input.split_whitespace();
    let cases: usize = words.next()?.parse().ok()?;
    let mut total = 0;
    let case = |_| {
        total += regions(grid(&mut words)?, &MOVES);
        Some(format!("{total}\n"))
    };
    (0..cases).map(case).collect()
};

#[test]
fn a_case_that_fails_after_another_is_found_and_explained() {
    let sample = "2\n1 2\n.#\n2 3\n..#\n#..\n";
    let found = search(sample, ACCUMULATES, None);
    assert!(
        matches!(&found, SearchOutcome::Found { example, .. } if example.symptom == Symptom::AfterAnother),
        "{found:?}"
    );
    let failure = SearchSettings { expected: "1\n1\n".into(), ..settings(sample, false) };
    let facts = drive(check_failure(failure, "1\n2\n".into()), ACCUMULATES, ACCUMULATES);
    let alone = "1\n2 3\n..#\n#..\n".into();
    assert_eq!(facts, [CheckedFact::AfterAnother { case: 2, printed: 1, together: sample.into(), alone }]);
}

#[test]
fn a_timeout_on_a_larger_grid_is_a_failure_with_a_reference_and_a_note_without() {
    let slow: Program = |input| if input.matches('.').count() > 60 { Some(NEVER_ENDS.into()) } else { RIGHT(input) };
    let found = search(ROOMS, slow, Some(RIGHT));
    assert!(matches!(&found, SearchOutcome::Found { example, .. } if example.ending == RunEnding::TimedOut));
    let SearchOutcome::Nothing { tried } = search(ROOMS, slow, None) else { panic!("an alarm") };
    let noted = tried.slow.unwrap();
    assert_eq!((slow(&noted.input).unwrap(), noted.rows, noted.cols), (NEVER_ENDS.into(), 10, 10));
    let hurried = SearchSettings { total_seconds: 0.01, ..settings(ROOMS, false) };
    let outcome = drive(find_bug(hurried), slow, slow).outcome;
    assert!(matches!(outcome, SearchOutcome::Nothing { tried } if tried.is_out_of_time && tried.slow.is_some()));
}

#[test]
fn a_bug_does_not_overturn_the_order_of_the_sizes_that_the_source_reads() {
    // It reads as many rows as the first number says, and fills only as many columns.
    let square: Program = |input| {
        let mut words = input.split_whitespace();
        let [rows, _]: [usize; 2] = [words.next()?.parse().ok()?, words.next()?.parse().ok()?];
        let grid = Vec::from_iter(words.take(rows).map(|row| row.as_bytes().to_vec()));
        let beyond = grid.iter().flat_map(|row| row.iter().skip(rows)).filter(|&&own| own == b'.').count();
        let within = grid.iter().map(|row| row.iter().copied().take(rows).collect()).collect();
        Some((regions(within, &MOVES) + beyond).to_string())
    };
    let source = "cin >> n >> m;\nfor (int i = 0; i < n; i++) cin >> g[i];".to_owned();
    let given = SearchSettings { source, ..settings("4 4\n..##\n###.\n#.#.\n####\n", false) };
    let report = drive(find_bug(given), square, square);
    assert_eq!(report.description.unwrap().parts[0], PartFact::Numbers { roles: vec![Rows, Cols] });
}

#[test]
fn what_stops_a_search_is_named() {
    let stopped = |obstacle| SearchOutcome::Stopped { obstacle };
    let ending = RunEnding::Crashed { details: String::new() };
    let echo: Program = |input| Some(input.to_owned());
    assert_eq!(search(" \n", RIGHT, None), stopped(Obstacle::EmptySample));
    assert_eq!(search("to be, or not\n", echo, None), stopped(Obstacle::NoShape));
    assert_eq!(search(ROOMS, RIGHT, Some(|_| None)), stopped(Obstacle::Reference { ending: ending.clone() }));
    let generated = SearchSettings { has_generator: true, ..settings(ROOMS, false) };
    assert_eq!(drive(find_bug(generated), RIGHT, |_| None).outcome, stopped(Obstacle::Generator { ending }));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 300, failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_sample_is_searched_without_a_panic(
        sample in "(([0-3]|-1|70000)( [0-3]){0,3}\n|[.#S01é]{1,3}\n|\n){1,7}|(a = )?\\[(\\[[0-2](,[0-2]){0,2}\\],){0,2}\\[[0-2]?\\]\\](, (k = )?(-?[0-9]|\"ab\"|\\[1,0\\]))?",
        has_reference: bool,
    ) {
        let length: Program = |input| Some((input.len() % 7 == 0).to_string());
        let short = SearchSettings { total_seconds: 0.1, expected: String::new(), ..settings(&sample, has_reference) };
        drive(find_bug(short.clone()), length, |_| Some("false".into()));
        drive(check_failure(SearchSettings { expected: "true".into(), ..short }, "false".into()), length, length);
    }
}
