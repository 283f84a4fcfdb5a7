//! CSES 1193, Labyrinth: a shortest route, spelled out.

use super::problem::ProblemInfo;
use super::route_error::{RouteError, Walk};
use super::single::{OutputFormat, SingleMazeProblem};
use super::spec::{ProblemSpec, arrival};
use crate::mode::Mode;
use mazewalk_core::read::{JudgeFormat, Marks, Violation};
use mazewalk_core::solve::Routes;
use mazewalk_core::{Heading, Maze, Rule};

/// Clockwise from north.
const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

pub const SPEC: ProblemSpec = ProblemSpec {
    format: &JudgeFormat {
        id: "cses1193",
        judge: "CSES Labyrinth",
        marks: Marks::Letters(b'A', b'B'),
        ..JudgeFormat::USUAL
    },
    mode: Mode::Shortest,
    k: None,
    answer,
};

pub const DEFINITION: SingleMazeProblem = SingleMazeProblem {
    spec: &SPEC,
    info: ProblemInfo {
        question: ["The fewest moves, and a route in L, R, U and D", "最少步数，以及用 L、R、U、D 写出的路线"],
        statement: [
            [
                "Find a shortest route from A to B.",
                "Rows and columns (up to 1,000), then rows of # (wall) and . (open), with one A and one B.",
                "NO; or three lines: YES, the number of moves, and the route in L, R, U and D.",
            ],
            [
                "求从 A 到 B 的一条最短路。",
                "行数和列数（不超过 1,000），再给各行：# 是墙，. 是空地，有一个 A 和一个 B。",
                "走不到则输出 NO；否则输出三行：YES、步数，以及用 L、R、U、D 写出的路线。",
            ],
        ],
        example: "7 12 ############ #A.#.......# #.##.###.#.# #....#...#.# #.##.#.###.# #..#......B# ############",
        names: &["cses", "labyrinth", "1193"],
        clues: &["'b'", "'a'", "'#'|'.'", "'yes", "'no", "'l'|lr|rl|ud|du|ld|dl"],
        starters: [C, PYTHON],
        is_layout_judged: false,
        file_stem: None,
    },
    sides: 1..=1000,
    size: Violation {
        id: "size",
        english: "CSES Labyrinth never sends a side above 1,000",
        chinese: "CSES Labyrinth 的边长不会超过 1000。",
    },
    guarantees: &[],
    output_format: OutputFormat {
        group_answers,
        cost: |answer| answer.lines().nth(1)?.parse().ok(),
        walk: Some(walk),
        reversed: |answer| {
            answer
                .rsplit_once('\n')
                .map_or(String::new(), |(head, route)| head.chars().chain(['\n']).chain(route.chars().rev()).collect())
        },
    },
    mistakes: &[],
    input_variant: None,
};

fn answer(_: &Maze, routes: &Routes) -> String {
    let Some(route) = arrival(routes, Rule::Shortest) else { return "NO".into() };
    let mut text = format!("YES\n{}\n", route.squares - 1);
    route.moves.iter().for_each(|&direction| text.push(LETTERS[direction as usize]));
    text
}

fn group_answers(words: Vec<String>) -> Vec<String> {
    let mut words = words.into_iter().skip_while(|word| word != "yes" && word != "no").peekable();
    let Some(mut answer) = words.next() else { return Vec::new() };
    if answer == "yes" {
        answer.extend(words.next_if(|word| word.parse::<i64>().is_ok()).map(|count| format!("\n{count}")));
        answer.extend(words.next().map(|route| format!("\n{route}")));
        // A route with spaces between its letters is only a format error.
        answer.extend(words.take_while(|word| word.bytes().all(|letter| b"lrud".contains(&letter))));
    }
    vec![answer.to_ascii_uppercase()]
}

fn walk(maze: &Maze, found: &str) -> Option<Walk> {
    let (count, letters) = found.strip_prefix("YES\n")?.split_once('\n')?;
    let mut walk = Walk::of(maze, letters.chars(), |letter, number, _| {
        let index = LETTERS.iter().position(|&known| known == letter);
        index.map(|index| Heading::ALL[index]).ok_or(RouteError::Letter { number })
    });
    let moves = walk.moves.len() as u32;
    walk.route_error = walk.route_error.or((count != moves.to_string()).then_some(RouteError::Miscounted { moves }));
    Some(walk)
}

const C: &str = r#"#include <stdio.h>

char grid[1005][1005], route[1000005];
int rows, cols;

/* Writes a shortest route from A to B, and returns its moves, or -1. */
int solve(void) {
    return -1;
}

int main() {
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) scanf("%s", grid[r]);
    int moves = solve();
    if (moves < 0) puts("NO");
    else printf("YES\n%d\n%s\n", moves, route);
    return 0;
}
"#;

const PYTHON: &str = r#"def solve(grid):
    """A shortest route from A to B, as letters, or None."""
    return None


rows, cols = map(int, input().split())
route = solve([input() for _ in range(rows)])
print("NO" if route is None else f"YES\n{len(route)}\n{route}")
"#;
