//! Remarks on wrong answers to POJ 3083.

use crate::problems::remark::{MazeKind, Remark};
use mazewalk_core::Heading;

pub const KINDS: &[MazeKind] = &[
    (Remark { id: "from-top", english: "when S is on the top side" }, |maze| maze.first_heading() == Heading::South),
    (Remark { id: "from-bottom", english: "when S is on the bottom side" }, |maze| {
        maze.first_heading() == Heading::North
    }),
    (Remark { id: "from-left", english: "when S is on the left side" }, |maze| maze.first_heading() == Heading::East),
    (Remark { id: "from-right", english: "when S is on the right side" }, |maze| maze.first_heading() == Heading::West),
];

fn numbers(answer: &str) -> Option<[i64; 3]> {
    answer.split(' ').filter_map(|word| word.parse().ok()).collect::<Vec<_>>().try_into().ok()
}

pub fn on(expected: &str, found: &str) -> Option<Remark> {
    let expected = numbers(expected)?;
    let found = numbers(found)?;
    Some(match [0, 1, 2].map(|index| expected[index] == found[index]) {
        [true, true, _] if found[2] < expected[2] => {
            Remark { id: "shortest-too-short", english: "both hands are right; your shortest is less than is possible" }
        }
        [true, true, _] => {
            Remark { id: "shortest-too-long", english: "both hands are right; there is a shorter route than yours" }
        }
        [false, true, true] => Remark { id: "left-wrong", english: "here only the left hand is wrong" },
        [true, false, true] => Remark { id: "right-wrong", english: "here only the right hand is wrong" },
        [false, false, true] => {
            Remark { id: "hands-wrong", english: "here the shortest is right, and neither hand is" }
        }
        _ => return None,
    })
}
