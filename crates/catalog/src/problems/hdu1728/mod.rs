//! HDU 1728: can the end be reached with at most k turns?

pub(super) mod mistakes;
mod remarks;
mod rules;
mod trials;

pub use rules::LIMITS;

use super::mistake::Mistake;
use super::problem::{Problem, ProblemInfo, parse_mazes, violated};
use super::remark::{MazeKind, Remark};
use super::sample::Sample;
use super::spec::{ProblemSpec, arrival};
use super::trial::TrialInput;
use crate::mode::Mode;
use fastrand::Rng;
use mazewalk_core::read::{JudgeFormat, Marks, Violation};
use mazewalk_core::solve::{can_reach_within, fewest_turns};
use mazewalk_core::{Cell, Geometry, Grid, Maze, Pattern, Rule, generate};
use rules::{MAX_CASES, line};
use std::ops::RangeInclusive;

pub const FORMAT: JudgeFormat = JudgeFormat {
    id: "hdu1728",
    judge: "HDU 1728",
    has_count: true,
    walls: b"*#",
    marks: Marks::Query,
    ..JudgeFormat::USUAL
};

pub const SPEC: ProblemSpec = ProblemSpec {
    format: &FORMAT,
    mode: Mode::Turns,
    k: None,
    answer: |_, routes| line(arrival(routes, Rule::WithinK).is_some()),
};

const SIZE: Violation = Violation {
    id: "hdu-size",
    english: "HDU 1728 never sends a side above 100",
    chinese: "HDU 1728 的边长不会超过 100。",
};
const K_RANGE: Violation = Violation {
    id: "k-range",
    english: "HDU 1728 never sends a k outside 1 to 10",
    chinese: "HDU 1728 的 k 只会在 1 到 10 之间。",
};
const MAZE_COUNT: Violation = Violation {
    id: "maze-count",
    english: "HDU 1728 never sends more than 100 mazes",
    chinese: "HDU 1728 的迷宫不会超过 100 个。",
};

pub const DEFINITION: Hdu1728 = Hdu1728;

pub struct Hdu1728;

impl Problem for Hdu1728 {
    fn spec(&self) -> &'static ProblemSpec {
        &SPEC
    }

    fn info(&self) -> &ProblemInfo {
        &ProblemInfo {
            question: ["Do at most k turns reach the end?", "至多转弯 k 次，能否到达终点？"],
            statement: [
                [
                    "Can you get from the start to the end with at most k turns? The first direction is free.",
                    "The number of mazes. For each, rows and columns (up to 100), rows of * (wall) and . (open), \
                     then k x1 y1 x2 y2. x is the column, and both count from 1.",
                    "For each maze, yes or no.",
                ],
                [
                    "至多转弯 k 次，能否从起点走到终点？初始方向任选。",
                    "迷宫个数。每个迷宫先给行数和列数（不超过 100），再给各行（* 是墙，. 是空地），最后是 k x1 y1 x2 y2。x 是列号，都从 1 开始。",
                    "每个迷宫输出 yes 或 no。",
                ],
            ],
            example: "1 6 10 .......... .********. ...******. **..*****. ***....... ..*.****.* 3 1 2 6 5",
            names: &["1728", "逃离迷宫"],
            clues: &["'yes", "'no", "'*'|'.'", "turn|x1|y2|转弯|拐弯|<= k|<=k|> k|>k"],
            starters: [include_str!("starter.c"), include_str!("starter.py")],
            is_layout_judged: true,
            file_stem: None,
        }
    }

    fn sides(&self) -> RangeInclusive<u32> {
        1..=100
    }

    fn violations(&self, maze: &Maze, index: usize) -> Vec<Violation> {
        violated(&[
            (!self.sides().contains(&maze.grid.rows().max(maze.grid.cols())), SIZE),
            (!LIMITS.contains(&maze.turn_limit()), K_RANGE),
            (index >= MAX_CASES, MAZE_COUNT),
        ])
    }

    fn generate(&self, pattern: Pattern, rows: u32, cols: u32, seed: u32) -> Maze {
        let maze = generate(pattern, rows, cols, seed, false);
        let k = fewest_turns(&maze).turns.clamp(*LIMITS.start(), *LIMITS.end());
        maze.with_k(k)
    }

    fn blank(&self) -> Maze {
        Maze::new(Grid::open(9, 13), Cell::new(0, 0), Cell::new(8, 12)).with_k(Maze::DEFAULT_K)
    }

    fn answer(&self, maze: &Maze) -> String {
        line(can_reach_within(maze, maze.turn_limit()))
    }

    fn group_answers(&self, words: Vec<String>) -> Vec<String> {
        // Without their line breaks, answers run together into one word.
        let separated = words.iter().map(|word| word.replace("yes", "yes ").replace("no", "no "));
        let is_answer = |part: &str| part == "yes" || part == "no";
        let answers = separated.filter(|word| word.split_whitespace().all(is_answer)).collect::<String>();
        answers.split_whitespace().map(str::to_owned).collect()
    }

    fn remark(&self, wrong: &Sample) -> Option<Remark> {
        Some(remarks::on(&wrong.maze))
    }

    fn kinds(&self) -> &'static [MazeKind] {
        remarks::KINDS
    }

    /// The probe was picked from random mazes so that any two distinguishable mistakes differ on three of them. It also
    /// has start equal to end, k = 10, and easy mazes last, which only leftover state can get wrong.
    fn probe(&self) -> Vec<Maze> {
        parse_mazes(include_str!("probe.txt"), &FORMAT)
    }

    fn trials(&self, rng: &mut Rng, rounds: u32) -> Vec<TrialInput> {
        trials::all(self, rng, rounds)
    }

    fn random_maze(&self, rng: &mut Rng, rows: u32, cols: u32) -> Maze {
        trials::random_maze(rng, rows, cols)
    }

    fn mistakes(&self) -> &'static [Mistake] {
        mistakes::ALL
    }

    /// Exchanged points may lie on a wall or outside the grid, and then a program may do anything.
    fn are_mistakes_predictable(&self, maze: &Maze) -> bool {
        maze.grid.is_open(maze.start.transposed()) && maze.grid.is_open(maze.end.transposed())
    }
}
