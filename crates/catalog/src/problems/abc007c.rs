//! AtCoder Beginner Contest 007, C: the fewest moves.

use super::problem::ProblemInfo;
use super::single::{FEWEST_MOVES, Guarantee, NUMBER, SingleMazeProblem};
use super::spec::{ProblemSpec, arrival, number};
use crate::mode::Mode;
use mazewalk_core::Rule;
use mazewalk_core::read::{JudgeFormat, Marks, Violation};

pub const SPEC: ProblemSpec = ProblemSpec {
    format: &JudgeFormat { id: "abc007c", judge: "AtCoder ABC007 C", marks: Marks::Points, ..JudgeFormat::USUAL },
    mode: Mode::Shortest,
    k: None,
    answer: |_, routes| number(arrival(routes, Rule::Shortest).map(|route| route.squares - 1)),
};

pub const DEFINITION: SingleMazeProblem = SingleMazeProblem {
    spec: &SPEC,
    info: ProblemInfo {
        question: ["The fewest moves between two given cells", "给定起点和终点，求最少步数"],
        statement: [
            [
                "How few moves lead from the start to the end? A route always exists.",
                "Rows and columns; the start’s row and column; the end’s, all from 1; then rows of # (wall) and . \
                 (open), walled all round.",
                "The fewest moves.",
            ],
            [
                "从起点到终点最少要走几步？保证能到达。",
                "行数和列数；起点的行号和列号；终点的行号和列号（都从 1 开始）；再给各行：# 是墙，. 是空地，四周都是墙。",
                "最少步数。",
            ],
        ],
        example: "7 10 2 4 6 7 ########## #...#....# #.#.#.##.# #.#...#..# #.#####.## #........# ##########",
        names: &["abc007", "atcoder", "幅優先"],
        clues: &["gy", "gx", "'#'|'.'", "sy"],
        starters: [C, PYTHON],
        is_layout_judged: false,
        file_stem: None,
    },
    sides: 3..=50,
    size: Violation {
        id: "size",
        english: "ABC007 C is not known to send a side outside 3 to 50",
        chinese: "据目前所知，ABC007 C 的边长在 3 到 50 之间。",
    },
    guarantees: &[Guarantee::Walled, Guarantee::Reachable],
    output_format: NUMBER,
    mistakes: FEWEST_MOVES,
    input_variant: None,
};

const C: &str = r#"#include <stdio.h>

char grid[55][55];
int rows, cols;

/* From (r1, c1) to (r2, c2), counted from 0. */
int fewestMoves(int r1, int c1, int r2, int c2) {
    return 0;
}

int main() {
    int r1, c1, r2, c2;
    scanf("%d %d %d %d %d %d", &rows, &cols, &r1, &c1, &r2, &c2);
    for (int r = 0; r < rows; r++) scanf("%s", grid[r]);
    printf("%d\n", fewestMoves(r1 - 1, c1 - 1, r2 - 1, c2 - 1));
    return 0;
}
"#;

const PYTHON: &str = r#"def fewest_moves(grid, start, end):
    return 0


rows, cols = map(int, input().split())
start = tuple(int(number) - 1 for number in input().split())
end = tuple(int(number) - 1 for number in input().split())
print(fewest_moves([input() for _ in range(rows)], start, end))
"#;
