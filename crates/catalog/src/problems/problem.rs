//! What a problem must provide.

use super::diagnosis::Sample;
use super::mistake::Mistake;
use super::observation::{Kind, Remark};
use super::trials::Input;
use crate::view::Mode;
use fastrand::Rng;
use mazewalk_core::read::{self, Breach, JudgeFormat, Options};
use mazewalk_core::solve::Routes;
use mazewalk_core::write::{Writing, write};
use mazewalk_core::{Cell, Maze, Pattern, Rule};
use std::ops::RangeInclusive;

pub trait Problem: Sync {
    // Its layout and limits.

    fn format(&self) -> &'static JudgeFormat;
    /// The mode in which its answer is drawn.
    fn mode(&self) -> Mode;
    fn sides(&self) -> RangeInclusive<u32>;
    /// What the judge would never send, in the maze at this place of an input.
    fn breaches(&self, maze: &Maze, index: usize) -> Vec<Breach>;
    /// A legal maze of this pattern. The sides are within the limits.
    fn generate(&self, pattern: Pattern, rows: u32, cols: u32, seed: u32) -> Maze;
    /// A legal maze with room to draw in.
    fn blank(&self) -> Maze;

    // Its answer, and the check of a program's.

    /// The output for one maze, without the line break, from the routes of its mode.
    fn answer_from(&self, routes: &Routes) -> String;
    /// The same from the maze, for which there may be a quicker way.
    fn answer(&self, maze: &Maze) -> String {
        self.answer_from(&Routes::of(maze, self.mode().rules()))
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
    /// What can be said of one wrong answer.
    fn remark(&self, _wrong: &Sample) -> Option<Remark> {
        None
    }
    /// Kinds of maze that a program may be wrong on alone.
    fn kinds(&self) -> &'static [Kind] {
        &[]
    }
    /// What a solution's source is likely to hold, in lower case and with single quotes.
    fn clues(&self) -> &'static [&'static str];

    // Its trials and known mistakes.

    /// One small input that exposes every known mistake, however it is made, and tells them apart.
    fn probe(&self) -> Vec<Maze>;
    /// Legal inputs made to hurt, the small ones first. `rounds` scales the seeded part.
    fn trials(&self, rng: &mut Rng, rounds: u32) -> Vec<Input>;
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
    pub fn accepts(&self, maze: &Maze) -> bool {
        self.breaches(maze, 0).is_empty()
    }

    pub fn input(&self, mazes: &[Maze]) -> String {
        write(mazes, Writing::Judge(self.format()))
    }

    /// The judge's whole output.
    pub fn output(&self, mazes: &[Maze]) -> String {
        mazes.iter().map(|maze| self.answer(maze) + "\n").collect()
    }

    /// A legal maze as near to this size as the limits allow.
    pub fn generate_within_limits(&self, pattern: Pattern, rows: u32, cols: u32, seed: u32) -> Maze {
        let (least, most) = self.sides().into_inner();
        self.generate(pattern, rows.clamp(least, most), cols.clamp(least, most), seed)
    }
}

/// The mazes of a text that the problem's own code holds.
pub fn mazes_in(text: &str, format: &JudgeFormat) -> Vec<Maze> {
    read::read(text, &Options::default(), &[format]).map(|reading| reading.mazes).unwrap_or_default()
}

pub fn broken(checks: &[(bool, Breach)]) -> Vec<Breach> {
    checks.iter().filter(|(is_broken, _)| *is_broken).map(|&(_, breach)| breach).collect()
}
