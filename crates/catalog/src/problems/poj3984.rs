//! POJ 3984: the cells of the one shortest route across a 5×5 maze.

use super::problem::ProblemInfo;
use super::route_error::{RouteError, Walk};
use super::single::{Guarantee, OutputFormat, SingleMazeProblem};
use super::spec::{ProblemSpec, arrival, number};
use crate::mode::Mode;
use mazewalk_core::read::{Header, JudgeFormat, Marks, Violation};
use mazewalk_core::solve::Routes;
use mazewalk_core::{Cell, Geometry, Heading, Maze, Rule};

pub const SPEC: ProblemSpec = ProblemSpec {
    format: &JudgeFormat {
        id: "poj3984",
        judge: "POJ 3984",
        has_count: false,
        header: Header::Absent(5),
        walls: b"1",
        floor: b'0',
        marks: Marks::Corners,
        is_spaced: true,
    },
    mode: Mode::Shortest,
    k: None,
    answer,
};

pub const DEFINITION: SingleMazeProblem = SingleMazeProblem {
    spec: &SPEC,
    info: ProblemInfo {
        question: [
            "The cells of the shortest route across 5 × 5, counted from 0",
            "迷宫问题：输出 5 × 5 迷宫里最短路径的坐标，从 0 数起",
        ],
        statement: [
            [
                "Find the shortest route from the top left cell to the bottom right. There is exactly one.",
                "Five rows of five numbers: 1 is a wall, and 0 is open.",
                "The route’s cells, one a line, as (row, column), counted from 0.",
            ],
            [
                "求从左上角到右下角的最短路，保证只有一条。",
                "5 行 5 列的数：1 是墙，0 是空地。",
                "路线上的每个格子占一行，写成 (行, 列)，从 0 开始。",
            ],
        ],
        example: "01000 01010 00010 01110 00010",
        names: &["3984", "迷宫问题"],
        clues: &["(%d, %d)|', '|, {", "[5][5]|range(5)|<5|< 5|<=4|<= 4|==4|== 4", "(%d|'('|'(0, 0)|({"],
        starters: [C, PYTHON],
        is_layout_judged: true,
        file_stem: None,
    },
    sides: 5..=5,
    size: Violation {
        id: "size",
        english: "POJ 3984's maze is always 5 by 5",
        chinese: "POJ 3984 的迷宫总是 5 行 5 列。",
    },
    guarantees: &[Guarantee::Reachable, Guarantee::OneShortestRoute],
    output_format: OutputFormat {
        group_answers,
        cost: |answer| Some(answer.lines().count() as u32).filter(|_| answer != "-1"),
        walk: Some(walk),
        reversed: |answer| Vec::from_iter(answer.lines().rev()).join("\n"),
    },
    mistakes: &[],
    input_variant: None,
};

fn answer(maze: &Maze, routes: &Routes) -> String {
    let Some(route) = arrival(routes, Rule::Shortest) else { return number(None) };
    let line = |at: Cell| format!("({}, {})", at.row, at.col);
    let mut at = maze.start;
    let mut text = line(maze.start);
    for &direction in &route.moves {
        at = at.step(direction);
        text.push('\n');
        text.push_str(&line(at));
    }
    text
}

fn group_answers(mut words: Vec<String>) -> Vec<String> {
    words.retain(|word| word.parse::<i64>().is_ok());
    if words.len() < 2 {
        return words;
    }
    vec![Vec::from_iter(words.chunks(2).map(|cell| format!("({})", cell.join(", ")))).join("\n")]
}

fn walk(maze: &Maze, found: &str) -> Option<Walk> {
    // As in `Cell::step`, -1 wraps around.
    let index = |number: &str| number.parse::<i32>().ok().map(|index| index as u32);
    let mut cells = found.strip_prefix('(').map(|_| found.lines())?.map(|line| {
        let (row, col) = line.trim_matches(['(', ')']).split_once(", ")?;
        Some(Cell::new(index(row)?, index(col)?))
    });
    if cells.next()? != Some(maze.start) {
        return Some(Walk { moves: Vec::new(), route_error: Some(RouteError::Begins) });
    }
    Some(Walk::of(maze, cells, |cell, number, at| {
        Heading::ALL
            .into_iter()
            .find(|&direction| Some(at.step(direction)) == cell)
            .ok_or(RouteError::Jump { number, at })
    }))
}

const C: &str = r#"#include <stdio.h>

int grid[5][5];

/* Prints the shortest route's cells from the top left, each as "(0, 0)". */
void solve(void) {
    printf("(%d, %d)\n", 0, 0);
}

int main() {
    for (int r = 0; r < 5; r++)
        for (int c = 0; c < 5; c++) scanf("%d", &grid[r][c]);
    solve();
    return 0;
}
"#;

const PYTHON: &str = r#"def solve(grid):
    """The shortest route's cells, from the top left."""
    return [(0, 0)]


for cell in solve([list(map(int, input().split())) for _ in range(5)]):
    print(cell)
"#;
