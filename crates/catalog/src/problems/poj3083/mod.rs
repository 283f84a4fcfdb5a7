//! POJ 3083: the squares walked with the left hand on the wall, with the right, and by the shortest route.

mod mistakes;
mod remarks;
mod rules;
mod trials;

use super::mistake::Mistake;
use super::problem::{Problem, ProblemInfo, parse_mazes, violated};
use super::remark::{MazeKind, Remark};
use super::sample::Sample;
use super::spec::ProblemSpec;
use super::trial::TrialInput;
use crate::mode::Mode;
use fastrand::Rng;
use mazewalk_core::read::{Header, JudgeFormat, Violation};
use mazewalk_core::solve::can_reach_within;
use mazewalk_core::{Cell, Geometry, Maze, Pattern, Rule, generate};
use rules::{RULES, counts, line};
use std::ops::RangeInclusive;

pub const FORMAT: JudgeFormat =
    JudgeFormat { id: "poj3083", judge: "POJ 3083", has_count: true, header: Header::WidthFirst, ..JudgeFormat::USUAL };

pub const SPEC: ProblemSpec =
    ProblemSpec { format: &FORMAT, mode: Mode::Follow, k: None, answer: |_, routes| line(counts(routes)) };

const SIZE: Violation = Violation {
    id: "poj-size",
    english: "POJ 3083 never sends a side outside 3 to 40",
    chinese: "POJ 3083 的边长只会在 3 到 40 之间。",
};
const MARK_INSIDE: Violation = Violation {
    id: "mark-inside",
    english: "POJ 3083 never sends S or E away from the border",
    chinese: "POJ 3083 的 S 和 E 只会在边界上。",
};
const MARK_IN_CORNER: Violation = Violation {
    id: "mark-in-corner",
    english: "POJ 3083 never sends S or E in a corner",
    chinese: "POJ 3083 的 S 和 E 不会在角上。",
};
const MARKS_ADJACENT: Violation = Violation {
    id: "marks-adjacent",
    english: "POJ 3083 never sends S and E without a wall between them",
    chinese: "POJ 3083 的 S 和 E 不会相邻。",
};
const BORDER_GAP: Violation = Violation {
    id: "border-gap",
    english: "POJ 3083 never sends a border with gaps other than S and E",
    chinese: "POJ 3083 的边界除 S 和 E 外都是墙。",
};
const UNREACHABLE: Violation = Violation {
    id: "unreachable",
    english: "POJ 3083 never sends an E that cannot be reached",
    chinese: "POJ 3083 保证 E 能够到达。",
};

pub const DEFINITION: Poj3083 = Poj3083;

pub struct Poj3083;

impl Problem for Poj3083 {
    fn spec(&self) -> &'static ProblemSpec {
        &SPEC
    }

    fn info(&self) -> &ProblemInfo {
        &ProblemInfo {
            question: ["The squares walked by each hand, and the fewest", "左手、右手扶墙各走多少格，最少又是多少"],
            statement: [
                [
                    "How many squares does it take from S to E with the left hand on the wall, with the right, \
                     and by the shortest route? S and E count.",
                    "The number of mazes. For each, the width and the height (3 to 40), then rows of # (wall) and \
                     . (open), with S and E on the border.",
                    "For each maze, one line: left, right and shortest.",
                ],
                [
                    "从 S 走到 E，左手扶墙、右手扶墙和走最短路各经过多少格？S 和 E 都要算。",
                    "迷宫个数。每个迷宫先给宽和高（3 到 40），再给各行：# 是墙，. 是空地，S 和 E 在边界上。",
                    "每个迷宫一行，依次是左手、右手和最短路的格数。",
                ],
            ],
            example: "1 17 11 ################# #.....#.....#...# #.###.#.###.#.#.# #.#.#...#.....#.# #.#.#######.###.# \
                      S...#.....#...#.# #.#.#.###.###.#.# #.#...#.........E #.#####.###.###.# #.....#...#.....# #################",
            names: &["3083", "candy corn"],
            clues: &["%d %d %d|left|% 4|%4|& 3|&3", "'s'", "'e'", "'#'|'.'"],
            starters: [include_str!("starter.c"), include_str!("starter.py")],
            is_layout_judged: true,
            file_stem: None,
        }
    }

    fn sides(&self) -> RangeInclusive<u32> {
        3..=40
    }

    fn violations(&self, maze @ Maze { grid, start, end, .. }: &Maze, _: usize) -> Vec<Violation> {
        let fits = self.sides().contains(&grid.rows()) && self.sides().contains(&grid.cols());
        violated(&[
            (!fits, SIZE),
            (!grid.is_on_border(*start) || !grid.is_on_border(*end), MARK_INSIDE),
            (grid.is_corner(*start) || grid.is_corner(*end), MARK_IN_CORNER),
            (start.distance(*end) <= 1, MARKS_ADJACENT),
            (grid.border().iter().any(|at| grid.is_open(*at) && at != start && at != end), BORDER_GAP),
            // An oversized maze already has a warning, so the search is skipped.
            (fits && !can_reach_within(maze, u32::MAX), UNREACHABLE),
        ])
    }

    fn generate(&self, pattern: Pattern, rows: u32, cols: u32, seed: u32) -> Maze {
        generate(pattern, rows, cols, seed, true)
    }

    fn blank(&self) -> Maze {
        trials::empty_room(9, 13, 4, 4)
    }

    fn group_answers(&self, mut words: Vec<String>) -> Vec<String> {
        words.retain(|word| word.parse::<i64>().is_ok());
        words.chunks(RULES.len()).map(|answer| answer.join(" ")).collect()
    }

    fn disputed_routes(&self, expected: &str, found: &str) -> Vec<Rule> {
        let differs = |index: usize| expected == found || expected.split(' ').nth(index) != found.split(' ').nth(index);
        (0..RULES.len()).filter(|&index| differs(index)).map(|index| RULES[index]).collect()
    }

    fn squares_claimed(&self, found: &str, rule: Rule) -> Option<i64> {
        found.split(' ').nth(RULES.iter().position(|&own| own == rule)?)?.parse().ok()
    }

    fn remark(&self, wrong: &Sample) -> Option<Remark> {
        remarks::on(&wrong.expected, &wrong.found)
    }

    fn kinds(&self) -> &'static [MazeKind] {
        remarks::KINDS
    }

    /// The probe was picked from random mazes so that any two mistakes differ on three of them. A test fails if a new
    /// mistake needs another maze.
    fn probe(&self) -> Vec<Maze> {
        parse_mazes(include_str!("probe.txt"), &FORMAT)
    }

    fn trials(&self, rng: &mut Rng, rounds: u32) -> Vec<TrialInput> {
        trials::all(self, rng, rounds)
    }

    fn random_maze(&self, rng: &mut Rng, rows: u32, cols: u32) -> Maze {
        trials::random_maze(self, rng, rows, cols)
    }

    fn is_fixed_wall(&self, maze: &Maze, wall: Cell) -> bool {
        maze.grid.is_on_border(wall)
    }

    fn mistakes(&self) -> &'static [Mistake] {
        mistakes::ALL
    }
}
