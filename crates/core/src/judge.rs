//! What the two judges promise of their input, and what they want printed.

use crate::maze::Maze;
use crate::read::{Form, Layout};
use crate::route::{Route, Rule};
use crate::solve;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Judge {
    Poj3083,
    Hdu1728,
}

/// Something that a judge would never send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Breach {
    #[error("POJ 3083 never sends a side outside 3 to 40")]
    PojSize,
    #[error("POJ 3083 never sends S or E away from the border")]
    MarkInside,
    #[error("POJ 3083 never sends S or E in a corner")]
    MarkInCorner,
    #[error("POJ 3083 never sends S and E without a wall between them")]
    MarksAdjacent,
    #[error("POJ 3083 never sends a border with gaps other than S and E")]
    BorderGap,
    #[error("POJ 3083 never sends an E that cannot be reached")]
    Unreachable,
    #[error("HDU 1728 never sends a side above 100")]
    HduSize,
    #[error("HDU 1728 never sends a k outside 1 to 10")]
    KRange,
    #[error("HDU 1728 never sends more than 100 mazes")]
    MazeCount,
}

impl Judge {
    pub const K: RangeInclusive<u32> = 1..=10;
    /// HDU's limit. POJ states none.
    pub const MOST_MAZES: usize = 100;

    pub fn layout(self) -> &'static Layout {
        match self {
            Self::Poj3083 => {
                &Layout { form: Form::Poj3083, judge: "POJ 3083", is_width_first: true, walls: b"#", has_query: false }
            }
            Self::Hdu1728 => {
                &Layout { form: Form::Hdu1728, judge: "HDU 1728", is_width_first: false, walls: b"*#", has_query: true }
            }
        }
    }

    pub fn sides(self) -> RangeInclusive<u32> {
        match self {
            Self::Poj3083 => 3..=40,
            Self::Hdu1728 => 1..=100,
        }
    }

    /// The routes that answer this judge's question.
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Self::Poj3083 => &[Rule::Left, Rule::Right, Rule::Shortest],
            Self::Hdu1728 => &[Rule::WithinK],
        }
    }

    pub fn accepts(self, maze: &Maze) -> bool {
        self.breaches(maze).is_empty()
    }

    pub fn breaches(self, maze: &Maze) -> Vec<Breach> {
        let Maze { grid, start, end, .. } = maze;
        let fits = self.sides().contains(&grid.rows()) && self.sides().contains(&grid.cols());
        let checks: &[(bool, Breach)] = match self {
            Self::Hdu1728 => &[(!fits, Breach::HduSize), (!Self::K.contains(&maze.turn_limit()), Breach::KRange)],
            Self::Poj3083 => &[
                (!fits, Breach::PojSize),
                (!grid.is_on_border(*start) || !grid.is_on_border(*end), Breach::MarkInside),
                (grid.is_corner(*start) || grid.is_corner(*end), Breach::MarkInCorner),
                (start.distance(*end) <= 1, Breach::MarksAdjacent),
                (grid.border().iter().any(|at| grid.is_open(*at) && at != start && at != end), Breach::BorderGap),
                // An oversized maze has its warning already, and is spared a search.
                (fits && !solve::can_reach_within(maze, u32::MAX), Breach::Unreachable),
            ],
        };
        checks.iter().filter(|(broken, _)| *broken).map(|&(_, breach)| breach).collect()
    }

    /// The judge's output for one maze, without the line break.
    pub fn answer(self, maze: &Maze) -> String {
        match self {
            Self::Poj3083 => poj_line(poj_counts(maze)),
            Self::Hdu1728 => hdu_line(solve::can_reach_within(maze, maze.turn_limit())),
        }
    }

    /// The judge's whole output.
    pub fn output(self, mazes: &[Maze]) -> String {
        mazes.iter().map(|maze| self.answer(maze) + "\n").collect()
    }
}

/// A route's number in POJ's output.
pub(crate) fn count(route: &Route) -> i64 {
    if route.arrives() { route.squares.into() } else { -1 }
}

pub(crate) fn poj_counts(maze: &Maze) -> [i64; 3] {
    [Rule::Left, Rule::Right, Rule::Shortest].map(|rule| count(&solve::route(maze, rule)))
}

pub(crate) fn poj_line([left, right, shortest]: [i64; 3]) -> String {
    format!("{left} {right} {shortest}")
}

pub(crate) fn hdu_line(reached: bool) -> String {
    if reached { "yes" } else { "no" }.to_owned()
}
