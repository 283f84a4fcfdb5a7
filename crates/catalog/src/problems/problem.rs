//! What a problem must provide.

use super::mistake::Mistake;
use super::outline::ProblemSpec;
use super::remark::{MazeKind, Remark};
use super::route_error::Walk;
use super::sample::Sample;
use super::trial::TrialInput;
use crate::mode::Mode;
use fastrand::Rng;
use mazewalk_core::read::{self, JudgeFormat, Options, Violation};
use mazewalk_core::solve::{Routes, can_reach_within, route};
use mazewalk_core::write::{Writing, write};
use mazewalk_core::{Cell, Edit, Maze, Pattern, Rule};
use std::ops::RangeInclusive;

/// What people meet of a problem.
pub struct ProblemInfo {
    /// What it asks, in English and in Chinese.
    pub question: [&'static str; 2],
    /// A legal input.
    pub example: &'static str,
    /// What a solution's source or its file's name may call it, in lower case.
    pub names: &'static [&'static str],
    /// What a solution's source is likely to hold, in lower case and with single quotes.
    pub clues: &'static [&'static str],
    /// Programs that read the input and print an answer: one in C that is C++ as well, and one in Python.
    pub starters: [&'static str; 2],
}

pub trait Problem: Sync {
    // Its layout and limits.

    fn outline(&self) -> &'static ProblemSpec;
    fn introduction(&self) -> &ProblemInfo;
    fn format(&self) -> &'static JudgeFormat {
        self.outline().format
    }
    fn mode(&self) -> Mode {
        self.outline().mode
    }
    /// The same problem, as other judges lay it out. Its id is this one's, a slash and a word.
    fn respelled(&self) -> Option<&'static dyn Problem> {
        None
    }
    fn sides(&self) -> RangeInclusive<u32>;
    /// What the judge would never send, in the maze at this place of an input.
    fn violations(&self, maze: &Maze, index: usize) -> Vec<Violation>;
    /// Whether a program may be tried on it.
    fn accepts(&self, maze: &Maze) -> bool {
        self.violations(maze, 0).is_empty()
    }
    /// A legal maze of this pattern. The sides are within the limits.
    fn generate(&self, pattern: Pattern, rows: u32, cols: u32, seed: u32) -> Maze;
    /// A maze with room to draw in, which is legal if one without walls can be.
    fn blank(&self) -> Maze;

    // Its answer, and the check of a program's.

    /// The output for one maze, without the last line break.
    fn answer(&self, maze: &Maze) -> String {
        (self.outline().answer)(maze, &Routes::of(maze, self.mode().rules()))
    }
    /// Groups the words that a program printed, in lower case, into answers as the judge would print them.
    fn answers_among(&self, words: Vec<String>) -> Vec<String>;
    /// The routes that show why `found` is not `expected`, the most telling first.
    fn routes_at_issue(&self, _expected: &str, _found: &str) -> Vec<Rule> {
        self.mode().rules().to_vec()
    }

    /// How many squares a program's answer gives this route, where it says.
    fn squares_claimed(&self, _found: &str, _rule: Rule) -> Option<i64> {
        None
    }
    /// Whether a wrong answer claims a better route than there is.
    fn is_too_good(&self, maze: &Maze, found: &str, rule: Rule) -> bool {
        let right = route(maze, rule);
        let claimed = self.squares_claimed(found, rule);
        claimed.map_or(!right.arrives(), |claimed| claimed > 0 && claimed < right.squares.into())
    }
    /// The route that an answer spells out, if it does. Any is right that does not stumble.
    fn walk(&self, _maze: &Maze, _found: &str) -> Option<Walk> {
        None
    }
    /// What can be said of one wrong answer.
    fn remark(&self, _wrong: &Sample) -> Option<Remark> {
        None
    }
    /// Kinds of maze that a program may be wrong on alone.
    fn kinds(&self) -> &'static [MazeKind] {
        &[]
    }

    // Its trials and known mistakes.

    /// One small input to try first. If it has several mazes, they expose every known mistake and tell them apart.
    fn probe(&self) -> Vec<Maze>;
    /// Legal inputs made to hurt, the small ones first. `rounds` scales the seeded part.
    fn trials(&self, rng: &mut Rng, rounds: u32) -> Vec<TrialInput>;
    /// A legal maze of this size and of any kind.
    fn random_maze(&self, rng: &mut Rng, rows: u32, cols: u32) -> Maze;
    /// A wall that every legal maze has, which shrinking need not try to take away.
    fn is_fixed_wall(&self, _maze: &Maze, _wall: Cell) -> bool {
        false
    }
    fn mistakes(&self) -> &'static [Mistake] {
        &[]
    }
    /// Whether every known mistake's answer can be foreseen on this maze.
    fn are_mistakes_foreseeable(&self, _maze: &Maze) -> bool {
        true
    }
}

impl dyn Problem + '_ {
    pub fn example(&self) -> Vec<Maze> {
        let mazes = mazes_in(self.introduction().example, self.format());
        mazes.into_iter().map(|maze| Maze { k: maze.k.or(self.outline().k), ..maze }).collect()
    }

    pub fn input(&self, mazes: &[Maze]) -> String {
        write(mazes, Writing::Judge(self.format()))
    }

    /// The judge's whole output.
    pub fn output(&self, mazes: &[Maze]) -> String {
        mazes.iter().map(|maze| self.answer(maze) + "\n").collect()
    }

    /// The maze at another size. Where that cuts the route which the judge promises, a few walls are opened.
    pub fn resized(&self, maze: &Maze, rows: u32, cols: u32) -> Maze {
        let resized = maze.clone().edited(Edit::Resize { rows, cols });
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
        let (least, most) = self.sides().into_inner();
        self.generate(pattern, rows.clamp(least, most), cols.clamp(least, most), seed)
    }
}

/// The mazes of a text that the problem's own code holds.
pub fn mazes_in(text: &str, format: &JudgeFormat) -> Vec<Maze> {
    let options = Options { problem: Some(format.id.to_owned()), ..Options::default() };
    read::read(text, &options, &[format]).map(|reading| reading.mazes).unwrap_or_default()
}

pub fn broken(checks: &[(bool, Violation)]) -> Vec<Violation> {
    checks.iter().filter(|(is_broken, _)| *is_broken).map(|&(_, violation)| violation).collect()
}
