//! Codeforces 793B: can the end be reached with at most two turns?

use super::problem::ProblemInfo;
use super::single::{SingleMazeProblem, WITHIN_K, YES_OR_NO};
use super::spec::{ProblemSpec, arrival};
use crate::mode::Mode;
use mazewalk_core::Rule;
use mazewalk_core::read::{JudgeFormat, Marks, Violation};

pub const SPEC: ProblemSpec = ProblemSpec {
    format: &JudgeFormat {
        id: "cf793b",
        judge: "Codeforces 793B",
        walls: b"*",
        marks: Marks::Letters(b'S', b'T'),
        ..JudgeFormat::USUAL
    },
    mode: Mode::Turns,
    k: Some(2),
    answer: |_, routes| if arrival(routes, Rule::WithinK).is_some() { "YES" } else { "NO" }.into(),
};

pub const DEFINITION: SingleMazeProblem = SingleMazeProblem {
    spec: &SPEC,
    info: ProblemInfo {
        question: ["Do at most two turns reach the end?", "至多转弯两次，能否到达终点？"],
        statement: [
            [
                "Can you get from S to T with at most two turns? The first direction is free.",
                "Rows and columns (up to 1,000), then rows of * (wall) and . (open), with one S and one T.",
                "YES or NO.",
            ],
            [
                "至多转弯两次，能否从 S 走到 T？初始方向任选。",
                "行数和列数（不超过 1,000），再给各行：* 是墙，. 是空地，有一个 S 和一个 T。",
                "YES 或 NO。",
            ],
        ],
        example: "6 9 ...*..... .S....... ..*...*.. *...*.... ..*.*T... ....**..*",
        names: &["793", "igor"],
        clues: &["'t'", "'s'", "'*'|'.'", "'yes", "'no"],
        starters: [C, PYTHON],
        is_layout_judged: false,
        file_stem: None,
    },
    sides: 1..=1000,
    size: Violation {
        id: "size",
        english: "Codeforces 793B never sends a side above 1,000",
        chinese: "Codeforces 793B 的边长不会超过 1000。",
    },
    guarantees: &[],
    output_format: YES_OR_NO,
    mistakes: WITHIN_K,
    input_variant: None,
};

const C: &str = r#"#include <stdio.h>

char grid[1005][1005];
int rows, cols;

/* From S to T, with at most two turns. */
int reaches(void) {
    return 0;
}

int main() {
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) scanf("%s", grid[r]);
    puts(reaches() ? "YES" : "NO");
    return 0;
}
"#;

const PYTHON: &str = r#"def reaches(grid):
    """From S to T, with at most two turns."""
    return False


rows, cols = map(int, input().split())
print("YES" if reaches([input() for _ in range(rows)]) else "NO")
"#;
