//! Recording links, which come from strangers.

use crate::support::*;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use mazewalk_catalog::link::recording::{Json, decode, encode};
use mazewalk_catalog::recording::MazeRun;
use mazewalk_core::Geometry;
use proptest::prelude::*;
use serde_json::{Value, json};

pub const RUN_V1: &str = include_str!("../fixtures/run-v1.txt");

pub fn decode_recording(fragment: &str) -> Result<MazeRun, LinkFault> {
    let (Json::Version1(json) | Json::Version2(json)) = decode(fragment)?;
    let run: MazeRun = serde_json::from_str(&json).map_err(|_| LinkFault::Damaged)?;
    run.validate().map(|()| run)
}

fn link_to(maze: Maze) -> String {
    Link { mazes: vec![maze], index: 0, view: View::of(POJ.id()) }.encode()
}

fn table(slots: u32) -> Value {
    json!([{ "name": "a", "slots": slots, "lowest": -1, "highest": 3, "numbered": true }])
}

/// A recording on a maze of six cells, with these fields replaced.
fn recording_with(fields: &Value) -> Value {
    let steps = json!([
        [1, [0], "r", "w", [0, 0, 0, 0, 1], [2, 0, 0, "main"], [4, 5, 1, 2]],
        [2, [], "", "", [1, 0, 0, 4, 5], [1, 0, 1], [3, 0, 0, "x = 1"], [0, 1, 1, 3]],
    ]);
    let maze = link_to(maze("S..\n..E"));
    let mut recording =
        json!({ "source": "a\nb", "maze": maze, "tables": table(1), "ghost": [0, 1], "steps": steps, "capped": false });
    recording.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    recording
}

fn opened(recording: &Value) -> Result<MazeRun, LinkFault> {
    decode_recording(&encode(&recording.to_string()).unwrap())
}

fn steps_of(splices: impl IntoIterator<Item = Value>) -> Value {
    json!({ "steps": [Value::from_iter([json!(1), json!([]), json!(""), json!("")].into_iter().chain(splices))] })
}

#[test]
fn a_recording_of_version_1_opens() {
    assert!(decode_recording(RUN_V1).unwrap().steps.len() > 10);
    assert_eq!(LinkKind::of(RUN_V1), Some(LinkKind::Recording));
}

#[test]
fn a_value_of_the_wrong_type_or_range_is_damage() {
    assert!(opened(&recording_with(&json!({}))).is_ok());
    for fields in [
        json!({ "steps": [7] }),
        json!({ "steps": [[1, [0], {}, ""]] }),
        json!({ "steps": [[1, [6], "", ""]] }),
        json!({ "steps": [[1, [0]]] }),
        json!({ "ghost": [6] }),
        json!({ "output": {} }),
        json!({ "tables": table(3) }),
        json!({ "maze": "S.E" }),
        steps_of([json!([5, 0, 0])]),
        steps_of([json!([0, 1, 0, 1])]),
        steps_of([json!([0, 0, 0, -1])]),
        steps_of([json!([1, 0, 0, "x"])]),
        steps_of([json!([2, 0, 0, 1])]),
        steps_of([json!([4, 0, 0, 1])]),
        steps_of([json!([4, 6, 1, 1])]),
    ] {
        assert_eq!(opened(&recording_with(&fields)).err(), Some(LinkFault::Damaged), "{fields}");
    }
}

#[test]
fn each_limit_holds_exactly() {
    let lines = |count: usize| json!({ "source": "\n".repeat(count - 1) });
    let queue = |length: usize| steps_of([Value::from_iter([1, 0, 0].into_iter().chain(vec![5; length]))]);
    let insertions = |count: usize| steps_of(vec![json!([1, 0, 0, 5]); count]);
    let quarters = |side: u32| {
        let maze = Maze::new(Grid::open(2048, side), Cell::new(0, 0), Cell::new(1, 1));
        json!({ "maze": link_to(maze), "tables": table(4) })
    };
    for (within, past) in [
        (lines(20_000), lines(20_001)),
        (queue(65_536), queue(65_537)),
        (insertions(23_170), insertions(23_171)),
        (quarters(2048), quarters(2049)),
    ] {
        assert!(opened(&recording_with(&within)).is_ok());
        assert_eq!(opened(&recording_with(&past)).err(), Some(LinkFault::TooLarge));
    }
}

#[test]
fn a_route_is_drawn_for_no_more_moves_than_its_maze_warrants() {
    let jumps = [0, 0, 0].into_iter().chain([0, 5].repeat(30_000));
    let frame = opened(&recording_with(&steps_of([Value::from_iter(jumps)]))).unwrap().frame_at(6, 0);
    let route = frame.frame(&Grid::open(2, 3)).routes.pop().unwrap();
    assert_eq!(route.moves.len(), 24);
    assert_eq!(route.moves.iter().fold(route.from, |at, &heading| at.step(heading)), Cell::new(1, 2));
}

fn replace_any_part(value: &mut Value, rng: &mut fastrand::Rng) {
    match value {
        Value::Array(parts) if !parts.is_empty() && rng.u32(0..8) > 0 => {
            let index = rng.usize(..parts.len());
            replace_any_part(&mut parts[index], rng);
        }
        Value::Object(parts) => replace_any_part(rng.choice(Vec::from_iter(parts.values_mut())).unwrap(), rng),
        _ => {
            let small = json!(rng.u32(0..8));
            let odd = [json!(-1), json!(u32::MAX), json!(1e300), json!("x"), json!(null), json!([]), json!([[1]])];
            *value = if rng.bool() { small } else { rng.choice(odd).unwrap() };
        }
    }
}

/// `DATA` with a right checksum, made as `docs/links.md` says.
fn with_checksum(bytes: &[u8]) -> String {
    let data = URL_SAFE_NO_PAD.encode(bytes);
    let sum = data.bytes().fold(0, |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    let digits = (0..7).rev().map(|place| char::from_digit(sum / 36_u32.pow(place) % 36, 36).unwrap());
    format!("r1.{data}.{}", String::from_iter(digits))
}

fn play(recording: &MazeRun) {
    let Link { mazes, index, .. } = Link::decode(&recording.maze).unwrap();
    let grid = &mazes[index as usize].grid;
    for step in 0..recording.steps.len() {
        let frame = recording.frame_at(grid.area(), step);
        assert!([&frame.route, &frame.waiting].into_iter().flatten().all(|&cell| (cell as usize) < grid.area()));
        assert!(frame.frame(grid).routes.iter().all(|route| route.moves.len() <= 4 * grid.area()));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_json_is_refused_or_plays(seed: u64) {
        let mut json = recording_with(&json!({}));
        replace_any_part(&mut json, &mut fastrand::Rng::with_seed(seed));
        if let Ok(recording) = opened(&json) {
            play(&recording);
        }
    }

    #[test]
    fn any_bytes_are_refused_or_play(kept: prop::sample::Index, rest: Vec<u8>) {
        let good = encode(&recording_with(&json!({})).to_string()).unwrap();
        let mut bytes = URL_SAFE_NO_PAD.decode(good.split('.').nth(1).unwrap()).unwrap();
        prop_assert!(decode_recording(&with_checksum(&bytes)).is_ok());
        bytes.splice(kept.index(bytes.len()).., rest);
        if let Ok(recording) = decode_recording(&with_checksum(&bytes)) {
            play(&recording);
        }
    }
}
