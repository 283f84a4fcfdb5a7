//! USACO's Obstacle Course, which is Luogu's P1649: the fewest turns in a square field.

use super::laser_phones;
use super::problem::ProblemInfo;
use super::single::{FEWEST_TURNS, Guarantee, NUMBER, SingleMazeProblem};
use super::spec::ProblemSpec;
use mazewalk_core::read::{Header, JudgeFormat, Marks, Violation};

const FORMAT: JudgeFormat = JudgeFormat {
    id: "obstacle-course",
    judge: "Obstacle Course",
    header: Header::Side,
    walls: b"x",
    marks: Marks::Letters(b'A', b'B'),
    is_spaced: true,
    ..JudgeFormat::USUAL
};

pub const SPEC: ProblemSpec = ProblemSpec { format: &FORMAT, ..laser_phones::SPEC };

/// The problem has two input variants, because only some judges put spaces between cells and a correct program may read
/// only one form.
pub const DEFINITION: SingleMazeProblem = SingleMazeProblem { spec: &SPEC, input_variant: Some(&PACKED), ..PACKED };

const PACKED: SingleMazeProblem = SingleMazeProblem {
    spec: &ProblemSpec { format: &JudgeFormat { id: "obstacle-course/packed", is_spaced: false, ..FORMAT }, ..SPEC },
    info: ProblemInfo {
        question: ["The fewest turns in a square field; Luogu P1649", "洛谷 P1649：正方形场地里的最少转弯次数"],
        statement: [
            [
                "How few turns does a route from A to B need? The first direction is free.",
                "The side of a square field (up to 100), then rows of x (wall) and . (open), with one A and one \
                 B. Some judges put spaces between the cells.",
                "The fewest turns.",
            ],
            [
                "从 A 走到 B 最少要转几次弯？初始方向任选。",
                "正方形场地的边长（不超过 100），再给各行：x 是墙，. 是空地，有一个 A 和一个 B。有的评测机在格子之间加空格。",
                "最少转弯次数。",
            ],
        ],
        example: "7 A..x... ...x.x. x....x. ..xx.x. ...x..B .x...x. .x.x...",
        names: &["obstacle", "1649", "障碍"],
        clues: &["'x'", "'a'", "'b'", "-1"],
        starters: [C, PYTHON],
        is_layout_judged: false,
        file_stem: Some("obstacle"),
    },
    sides: 2..=100,
    size: Violation {
        id: "size",
        english: "Obstacle Course's field is a square, with a side of at most 100",
        chinese: "Obstacle Course 的场地是正方形，边长不超过 100。",
    },
    guarantees: &[Guarantee::LikelyReachable],
    output_format: NUMBER,
    mistakes: FEWEST_TURNS,
    input_variant: None,
};

const C: &str = r#"#include <stdio.h>

char grid[105][105];
int side;

/* From A to B, or -1. */
int fewestTurns(void) {
    return 0;
}

int main() {
    scanf("%d", &side);
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) scanf(" %c", &grid[r][c]);
    printf("%d\n", fewestTurns());
    return 0;
}
"#;

const PYTHON: &str = r#"def fewest_turns(grid):
    """From A to B, or -1."""
    return 0


side = int(input())
print(fewest_turns(["".join(input().split()) for _ in range(side)]))
"#;
