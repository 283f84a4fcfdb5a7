//! Calibrates and records small searches, with and without planted bugs.

mod programs;

use mazewalk_catalog::problems::{named, read};
use mazewalk_core::read::Options;
use mazewalk_core::{Cell, Maze};
use mazewalk_watch::{Correction, DivergenceKind, Placement, Recorder, Recording, WatchInfo};
use programs::{Bug, Program};

/// A problem that asks for the fewest moves.
const PROBLEM: &str = "abc007c";

/// The only route is through the cells 6, 11, 12, 13 and 8.
const U_TURN: &str = "#####\n#S#E#\n#...#\n#####";
/// The end is next to the start, but a search that tries east first goes round the room.
const ROOM: &str = "#####\n#S..#\n#E..#\n#####";

const BFS: Program = Program { is_recursive: false, is_transposed: false, origin: 0, bug: None };
const DFS: Program = Program { is_recursive: true, ..BFS };

fn maze(text: &str, problem: Option<&str>) -> Maze {
    read(text, &Options { problem: problem.map(str::to_owned), ..Options::default() }).unwrap().mazes.remove(0)
}

fn calibrated(program: Program) -> Recorder {
    let mut session = Recorder::new(program.source(), true, named(PROBLEM).unwrap());
    while let Some(plan) = session.calibration_plan() {
        session.calibrate(&program.run(&maze(&plan.input, Some(PROBLEM)), &plan).0);
    }
    session
}

fn record_in(session: &Recorder, program: Program, text: &str) -> (Recording, WatchInfo) {
    let mazes = [maze(text, None)];
    let (log, output) = program.run(&mazes[0], &session.plan(&mazes, 0));
    session.record(&log, &mazes[0], Some(&output))
}

fn record(program: Program, text: &str) -> (Recording, WatchInfo) {
    record_in(&calibrated(program), program, text)
}

/// Returns the divergence's line and kind.
fn divergence(program: Program, bug: Bug, text: &str) -> (u32, DivergenceKind) {
    let (recording, info) = record(Program { bug: Some(bug), ..program }, text);
    let divergence = info.divergence.unwrap();
    assert_eq!(recording.steps[divergence.step].line, divergence.line);
    (divergence.line, divergence.seen)
}

fn step_that_writes(recording: &Recording, text: &str) -> usize {
    recording.steps.iter().position(|step| step.written == text).unwrap()
}

#[test]
fn the_axes_and_origin_are_inferred() {
    for program in [BFS, DFS] {
        for (is_transposed, axes) in [(false, [0, 1]), (true, [1, 0])] {
            for origin in [0, 1] {
                let (recording, info) = record(Program { is_transposed, origin, ..program }, U_TURN);
                assert_eq!(Vec::from_iter(recording.tables.iter().map(|table| &table.name)), ["dist", "grid"]);
                assert_eq!(info.placements, [Placement { axes, origin: [origin as u32; 2] }; 2]);
                assert!(info.has_marks);
            }
        }
    }
}

#[test]
fn the_user_can_correct_a_placement() {
    let mut session = calibrated(BFS);
    let placement = Placement { axes: [0, 1], origin: [1, 1] };
    session.correct(&Correction { table: 0, placement });
    let (recording, info) = record_in(&session, BFS, U_TURN);
    assert_eq!(info.placements[0], placement);
    assert_eq!(recording.steps[0].cells, [0]);
}

#[test]
fn a_correct_search_paints_its_distances_and_does_not_diverge() {
    for program in [BFS, DFS] {
        let (recording, info) = record(program, U_TURN);
        assert_eq!((info.divergence, &*info.right_output, recording.output.as_deref()), (None, "4", Some("4")));
        assert_eq!(recording.ghost, [6, 11, 12, 13, 8]);
        let distances_plus_one = [[0; 5], [0, 1, 0, 5, 0], [0, 2, 3, 4, 0], [0; 5]].concat();
        let expected = Vec::from_iter(distances_plus_one.into_iter().flat_map(u32::to_le_bytes));
        assert_eq!(recording.frame_at(20, usize::MAX).values, expected);
    }
}

#[test]
fn steps_have_their_lines_and_accesses() {
    let (recording, _) = record(BFS, U_TURN);
    let steps = &recording.steps;
    assert_eq!(Vec::from_iter(steps[..12].iter().map(|step| step.line)), [2, 3, 4, 5, 6, 7, 8, 6, 7, 8, 9, 10]);
    assert_eq!(steps[5].written, "nr = 1, nc = 2");
    assert_eq!(steps[6].read, "grid[1][2] = '#', dist[1][2] = -1");
    assert_eq!(steps[6].cells, [7]);
    assert_eq!(steps[10].written, "dist[2][1] = 1");
}

#[test]
fn a_queue_search_shows_its_waiting_cells_and_its_route() {
    let (recording, _) = record(BFS, ROOM);
    let frame = recording.frame_at(20, step_that_writes(&recording, "dist[2][2] = 2") + 1);
    assert_eq!(frame.waiting, [11, 8, 12]);
    assert_eq!(frame.route, [6, 7]);
}

#[test]
fn a_recursions_route_is_its_call_stack() {
    let (recording, _) = record(DFS, ROOM);
    let route_at = |text| recording.frame_at(20, step_that_writes(&recording, text)).route;
    assert_eq!(route_at("dist[2][1] = 5"), [6, 7, 8, 13, 12, 11]);
    assert_eq!(route_at("dist[2][1] = 1"), [6, 11]);
}

#[test]
fn a_missing_direction_is_found_at_the_loop() {
    let unseen = DivergenceKind::Unseen { at: Cell::new(1, 3), from: Cell::new(2, 3) };
    assert_eq!(divergence(BFS, Bug::NeverNorth, U_TURN), (6, unseen.clone()));
    assert_eq!(divergence(DFS, Bug::NeverNorth, U_TURN), (4, unseen));
}

#[test]
fn entering_a_wall_is_found_at_the_condition() {
    assert_eq!(divergence(BFS, Bug::IgnoresWalls, U_TURN), (8, DivergenceKind::Wall { at: Cell::new(1, 2) }));
}

#[test]
fn rejecting_a_shorter_route_is_found_at_the_condition() {
    assert_eq!(divergence(DFS, Bug::NeverRevisits, ROOM), (6, DivergenceKind::Rejected { at: Cell::new(2, 1) }));
}
