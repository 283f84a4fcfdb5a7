//! USACO's Laser Phones: the fewest turns between two cells that are marked alike.

use super::problem::ProblemInfo;
use super::single::{FEWEST_TURNS, Guarantee, NUMBER, SingleMazeProblem};
use super::spec::{ProblemSpec, arrival, number};
use crate::mode::Mode;
use mazewalk_core::Rule;
use mazewalk_core::read::{Header, JudgeFormat, Marks, Violation};

pub const SPEC: ProblemSpec = ProblemSpec {
    format: &JudgeFormat {
        id: "laser-phones",
        judge: "Laser Phones",
        header: Header::WidthFirst,
        walls: b"*",
        marks: Marks::Letters(b'C', b'C'),
        ..JudgeFormat::USUAL
    },
    mode: Mode::Straightest,
    k: None,
    answer: |_, routes| number(arrival(routes, Rule::FewestTurns).map(|route| route.turns)),
};

pub const DEFINITION: SingleMazeProblem = SingleMazeProblem {
    spec: &SPEC,
    info: ProblemInfo {
        question: [
            "The fewest turns between two C; the width comes first",
            "两个 C 之间的最少转弯次数；先给宽，再给高",
        ],
        statement: [
            [
                "How few turns does a route between the two C need? A route always exists.",
                "The width and the height (up to 100), then rows of * (wall) and . (open), with two C.",
                "The fewest turns.",
            ],
            [
                "连接两个 C 的路线最少要转几次弯？保证能到达。",
                "宽和高（不超过 100），再给各行：* 是墙，. 是空地，有两个 C。",
                "最少转弯次数。",
            ],
        ],
        example: "9 6 C..*..... ...*.***. *......*. ..***..*. ....*..*C .**......",
        names: &["laser", "lphone", "激光", "6087", "p2937"],
        clues: &["=='c'|== 'c'|mirror", "'c'", "'*'"],
        starters: [C, PYTHON],
        is_layout_judged: false,
        file_stem: Some("lphone"),
    },
    sides: 1..=100,
    size: Violation {
        id: "size",
        english: "Laser Phones never sends a side above 100",
        chinese: "Laser Phones 的边长不会超过 100。",
    },
    guarantees: &[Guarantee::Reachable],
    output_format: NUMBER,
    mistakes: FEWEST_TURNS,
    input_variant: None,
};

const C: &str = r#"#include <stdio.h>

char grid[105][105];
int rows, cols;

/* From one C to the other. */
int fewestTurns(void) {
    return 0;
}

int main() {
    scanf("%d %d", &cols, &rows);
    for (int r = 0; r < rows; r++) scanf("%s", grid[r]);
    printf("%d\n", fewestTurns());
    return 0;
}
"#;

const PYTHON: &str = r#"def fewest_turns(grid):
    """From one C to the other."""
    return 0


cols, rows = map(int, input().split())
print(fewest_turns([input() for _ in range(rows)]))
"#;
