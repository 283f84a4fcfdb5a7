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
        example: "6 9 ...*..... .S....... ..*...*.. *...*.... ..*.*T... ....**..*",
        names: &["793", "igor"],
        clues: &["'s'", "'t'", "'*'", "'yes", "'no", "=='t'", "== 't'"],
        starters: [C, PYTHON],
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
