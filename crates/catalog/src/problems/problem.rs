//! What a problem must provide.

use super::mistake::Mistake;
use super::remark::{MazeKind, Remark};
use super::route_error::Walk;
use super::sample::Sample;
use super::spec::ProblemSpec;
use super::trial::TrialInput;
use crate::mode::Mode;
use fastrand::Rng;
use mazewalk_core::read::{self, JudgeFormat, Options, Violation};
use mazewalk_core::solve::{Routes, can_reach_within, route};
use mazewalk_core::write::{Writing, write};
use mazewalk_core::{Cell, Maze, Pattern, Rule};
use std::ops::RangeInclusive;

/// A problem's descriptive text, example and starter programs.
pub struct ProblemInfo {
    /// The question, in English and in Chinese.
    pub question: [&'static str; 2],
    /// The task, the input and the output, in English and in Chinese.
    pub statement: [[&'static str; 3]; 2],
    /// A legal input.
    pub example: &'static str,
    /// Names for the problem that may appear in a solution's source or file name, in lower case.
    pub names: &'static [&'static str],
    /// Snippets likely to appear in a solution's source, in lower case and with single quotes. Each may have several
    /// forms, with `|` between them. The first snippet is the most telling.
    pub clues: &'static [&'static str],
    /// Programs that read the input and print an answer: one in C that is C++ as well, and one in Python.
    pub starters: [&'static str; 2],
    /// Whether the judge has a verdict for wrong spaces and line breaks. The others compare word by word.
    pub is_layout_judged: bool,
    /// The name, before `.in` and `.out`, of the files that the original judge uses in place of the standard streams.
    pub file_stem: Option<&'static str>,
}

pub trait Problem: Sync {
    fn spec(&self) -> &'static ProblemSpec;
    fn info(&self) -> &ProblemInfo;
    fn format(&self) -> &'static JudgeFormat {
        self.spec().format
    }
    fn mode(&self) -> Mode {
        self.spec().mode
    }
    /// The same problem in another judge's input format. Its id is this problem's id, a slash and a word.
    fn input_variant(&self) -> Option<&'static dyn Problem> {
        None
    }
    fn sides(&self) -> RangeInclusive<u32>;
    /// Returns the judge's guarantees that the maze breaks when it is at `index` in an input.
    fn violations(&self, maze: &Maze, index: usize) -> Vec<Violation>;
    /// Whether a program may be tested on the maze.
    fn accepts(&self, maze: &Maze) -> bool {
        self.violations(maze, 0).is_empty()
    }
    /// Generates a legal maze of this pattern. The sides must be within the limits.
    fn generate(&self, pattern: Pattern, rows: u32, cols: u32, seed: u32) -> Maze;
    /// An empty maze to draw in, which is legal if the judge allows a maze without walls.
    fn blank(&self) -> Maze;

    /// The output for one maze, without the last line break.
    fn answer(&self, maze: &Maze) -> String {
        (self.spec().answer)(maze, &Routes::of(maze, self.mode().rules()))
    }
    /// Groups the words that a program printed, in lower case, into answers as the judge would print them.
    fn group_answers(&self, words: Vec<String>) -> Vec<String>;
    /// The routes that show why `found` is not `expected`, the most informative first.
    fn disputed_routes(&self, _expected: &str, _found: &str) -> Vec<Rule> {
        self.mode().rules().to_vec()
    }

    /// The number of squares that a program's answer gives for this route, if it gives one.
    fn squares_claimed(&self, _found: &str, _rule: Rule) -> Option<i64> {
        None
    }
    /// Whether a wrong answer claims a better route than there is.
    fn claims_impossible_route(&self, maze: &Maze, found: &str, rule: Rule) -> bool {
        let right = route(maze, rule);
        let claimed = self.squares_claimed(found, rule);
        claimed.map_or(!right.arrives(), |claimed| claimed > 0 && claimed < right.squares.into())
    }
    /// Walks the route that an answer spells out, if any. Every route without a `RouteError` is correct.
    fn walk(&self, _maze: &Maze, _found: &str) -> Option<Walk> {
        None
    }
    /// Returns a remark on one wrong answer.
    fn remark(&self, _wrong: &Sample) -> Option<Remark> {
        None
    }
    /// Kinds of maze to which a program's wrong answers may be confined.
    fn kinds(&self) -> &'static [MazeKind] {
        &[]
    }

    /// One small input to try first. If it has several mazes, they expose every known mistake and tell them apart.
    fn probe(&self) -> Vec<Maze>;
    /// Legal stress-test inputs, small ones first. `rounds` scales the number of random ones.
    fn trials(&self, rng: &mut Rng, rounds: u32) -> Vec<TrialInput>;
    /// A legal maze of this size and of any kind.
    fn random_maze(&self, rng: &mut Rng, rows: u32, cols: u32) -> Maze;
    /// Whether every legal maze has this wall, so that shrinking need not try to remove it.
    fn is_fixed_wall(&self, _maze: &Maze, _wall: Cell) -> bool {
        false
    }
    fn mistakes(&self) -> &'static [Mistake] {
        &[]
    }
    /// Whether every known mistake has a predictable answer on this maze.
    fn are_mistakes_predictable(&self, _maze: &Maze) -> bool {
        true
    }
}

impl dyn Problem + '_ {
    pub fn example(&self) -> Vec<Maze> {
        let mazes = parse_mazes(self.info().example, self.format());
        mazes.into_iter().map(|maze| Maze { k: maze.k.or(self.spec().k), ..maze }).collect()
    }

    pub fn input(&self, mazes: &[Maze]) -> String {
        write(mazes, Writing::Judge(self.format()))
    }

    /// The judge's whole output.
    pub fn output(&self, mazes: &[Maze]) -> String {
        mazes.iter().map(|maze| self.answer(maze) + "\n").collect()
    }

    /// Resizes the maze. If that cuts a route that the judge guarantees, a few walls are opened.
    pub fn resized(&self, maze: &Maze, rows: u32, cols: u32) -> Maze {
        let resized = maze.clone().resized(rows, cols);
        let fits = self.sides().contains(&rows) && self.sides().contains(&cols);
        let is_cut = fits && !self.accepts(&resized) && can_reach_within(maze, u32::MAX);
        if !is_cut {
            return resized;
        }
        let connected = [true, false].map(|spares_border| resized.clone().connected(spares_border));
        connected.into_iter().find(|maze| self.accepts(maze)).unwrap_or(resized)
    }

    /// A legal maze as near to this size as the limits allow.
    pub fn generate_within_limits(&self, pattern: Pattern, rows: u32, cols: u32, seed: u32) -> Maze {
        let (min_side, max_side) = self.sides().into_inner();
        self.generate(pattern, rows.clamp(min_side, max_side), cols.clamp(min_side, max_side), seed)
    }
}

/// Parses a text that is built into a problem's definition.
pub fn parse_mazes(text: &str, format: &JudgeFormat) -> Vec<Maze> {
    let options = Options { problem: Some(format.id.to_owned()), ..Options::default() };
    read::read(text, &options, &[format]).map(|reading| reading.mazes).unwrap_or_default()
}

pub fn violated(checks: &[(bool, Violation)]) -> Vec<Violation> {
    checks.iter().filter(|(is_broken, _)| *is_broken).map(|&(_, violation)| violation).collect()
}
