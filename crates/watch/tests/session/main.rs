//! Calibrates and records small searches, with and without planted bugs.

mod programs;

use mazewalk_catalog::problems::{named, read};
use mazewalk_core::read::Options;
use mazewalk_core::{Cell, Maze};
use mazewalk_trace::recording::{Ending, Event, NONE, Recording};
use mazewalk_watch::{DivergenceKind, Recorder, RunAnalysis, Subject};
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

fn record(program: Program, text: &str) -> (Recording, RunAnalysis) {
    let mut recorder = Recorder::new(program.source(), true);
    recorder.start(Subject::Mazes(named(PROBLEM).unwrap(), vec![maze(text, None)]));
    loop {
        let plan = recorder.plan();
        let (log, output) = program.run(&maze(&plan.input, Some(PROBLEM)), &plan);
        if let Some((recording, info)) = recorder.finish_run(&log, &output, Ending::Printed) {
            assert_eq!(recording.validate(), Ok(()));
            return (recording, info);
        }
    }
}

fn events(recording: &Recording) -> impl Iterator<Item = (Event, &[i32])> {
    let mut rest = &recording.events[..];
    std::iter::from_fn(move || Event::take(&mut rest))
}

fn lines(recording: &Recording) -> Vec<u32> {
    events(recording).filter(|(event, _)| *event == Event::Step).map(|(_, line)| line[0] as u32).collect()
}

/// Returns the divergence's line and kind.
fn divergence(program: Program, bug: Bug, text: &str) -> (u32, DivergenceKind) {
    let (recording, info) = record(Program { bug: Some(bug), ..program }, text);
    let divergence = info.divergence.unwrap();
    assert_eq!(lines(&recording)[divergence.step], divergence.line);
    assert!(info.is_wrong && !recording.correct_route.is_empty());
    (divergence.line, divergence.seen)
}

/// The cells of the queue and of the route when `dist` gets this value in this cell. The maze has five columns.
fn queue_and_route(recording: &Recording, cell: i32, value: &str) -> [Vec<i32>; 2] {
    let [mut queue, mut route] = [Vec::new(), Vec::new()];
    for event in events(recording) {
        match event {
            (Event::Write, &[0, at, entry]) if at == cell && recording.texts[entry as usize >> 8] == value => break,
            (Event::Insert, &[_, at, _, row, col, _]) => queue.insert(at as usize, 5 * row + col),
            (Event::Remove, &[_, at, count]) => drop(queue.drain(at as usize..(at + count) as usize)),
            (Event::Route, &[kept, row, col]) => {
                drop(route.splice(kept as usize.., (row != NONE).then(|| 5 * row + col)))
            }
            _ => {}
        }
    }
    [queue, route]
}

#[test]
fn arrays_keep_their_own_indices_and_lie_on_the_maze() {
    for program in [BFS, DFS] {
        for (is_transposed, template) in [(false, "[{r}][{c}]"), (true, "[{c}][{r}]")] {
            for origin in [0, 1] {
                let (recording, _) = record(Program { is_transposed, origin, ..program }, U_TURN);
                assert_eq!(Vec::from_iter(recording.arrays.iter().map(|array| &array.name)), ["dist", "grid", ""]);
                for array in &recording.arrays[..2] {
                    let [row, col, board_row, board_col] = array.corner;
                    assert_eq!((&*array.layers[0], row - board_row, col - board_col), (template, origin, origin));
                }
                assert_eq!((recording.arrays[0].is_shown, recording.background), (true, 2));
            }
        }
    }
}

#[test]
fn a_correct_search_writes_its_distances_and_does_not_diverge() {
    for program in [BFS, DFS] {
        let (recording, info) = record(program, U_TURN);
        assert_eq!((info.divergence, info.is_wrong, &*recording.output), (None, false, "4\n"));
        let writes = events(&recording).filter(|(event, _)| *event == Event::Write);
        let written = writes.map(|(_, write)| (write[1], &*recording.texts[write[2] as usize >> 8]));
        assert_eq!(Vec::from_iter(written), [(6, "0"), (11, "1"), (12, "2"), (13, "3"), (8, "4")]);
    }
    assert_eq!(lines(&record(BFS, U_TURN).0)[..12], [2, 3, 4, 5, 6, 7, 8, 6, 7, 8, 9, 10]);
}

#[test]
fn a_queue_search_shows_its_queue_and_its_route() {
    assert_eq!(queue_and_route(&record(BFS, ROOM).0, 12, "2"), [vec![11, 8], vec![6, 7]]);
}

#[test]
fn a_recursions_route_is_its_call_stack() {
    let (recording, _) = record(DFS, ROOM);
    assert_eq!(queue_and_route(&recording, 11, "5")[1], [6, 7, 8, 13, 12, 11]);
    assert_eq!(queue_and_route(&recording, 11, "1")[1], [6, 11]);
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
