//! The classic mistakes, and which of them explain a program's output.

use super::verdict::answers_in;
use super::{hdu_mistakes as hdu, poj_mistakes as poj};
use crate::cell::Heading;
use crate::judge::{Judge, hdu_line, poj_line};
use crate::maze::Maze;
use crate::read::{Options, read};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    #[error("x and y exchanged. In `k x1 y1 x2 y2`, x is the column and y is the row.")]
    AxesExchanged,
    #[error("equal counts skipped. Two routes can reach a cell with equal turns but different headings.")]
    SkipsEqual,
    #[error("one visited flag per cell. The first route to a cell may not be the one with the best turns and heading.")]
    OneVisit,
    #[error("a ray stops at a visited cell. It must pass over visited cells, and stop only at a wall.")]
    RayStops,
    #[error("the first move counted as a turn. The first heading is free.")]
    FirstMoveCounts,
    #[error("fewer than k in place of at most k. Exactly k turns are allowed.")]
    FewerThanK,
    #[error("hands exchanged. Left is the walker's own left, and its count is printed first.")]
    HandsExchanged,
    #[error("an end not counted. S and E both count as squares.")]
    EndNotCounted,
    #[error("revisits not counted. A square counts each time that it is entered.")]
    RevisitsNotCounted,
    #[error("visited cells avoided while following. A follower walks back out of a dead end, and those squares count.")]
    AvoidsVisited,
    #[error(
        "depth-first length as the shortest. The first route found need not be the shortest; search breadth first."
    )]
    DepthFirstShortest,
}

impl Mistake {
    pub fn of(judge: Judge) -> &'static [Self] {
        use Mistake::*;
        match judge {
            Judge::Hdu1728 => &[AxesExchanged, SkipsEqual, OneVisit, RayStops, FirstMoveCounts, FewerThanK],
            Judge::Poj3083 => &[HandsExchanged, EndNotCounted, RevisitsNotCounted, AvoidsVisited, DepthFirstShortest],
        }
    }

    /// A tiny legal maze on which this mistake can give a wrong answer.
    pub fn example(self) -> Option<Maze> {
        let text = match self {
            Self::AxesExchanged => "1 3 3 .*. .*. ... 1 1 1 3 1",
            Self::SkipsEqual => "1 3 3 ... ... *.. 1 1 1 2 3",
            Self::OneVisit => "1 2 3 ..* ... 1 1 1 3 2",
            Self::RayStops => "1 3 3 ..* ... *.* 1 1 1 3 2",
            Self::FirstMoveCounts | Self::FewerThanK => "1 2 2 .. *. 1 1 1 2 2",
            Self::HandsExchanged | Self::EndNotCounted => "1 4 3 #S## E..# ####",
            Self::RevisitsNotCounted | Self::AvoidsVisited => "1 4 3 #S## E..# ####",
            Self::DepthFirstShortest => "1 4 4 #### S..E #..# ####",
        };
        read(text, &Options::default()).ok()?.mazes.pop()
    }

    /// Programs make one mistake in several ways: mostly, they try the four directions in different orders.
    pub fn variants(self) -> usize {
        match self {
            Self::RayStops | Self::DepthFirstShortest => ORDERS,
            Self::SkipsEqual | Self::OneVisit => 3 * ORDERS,
            Self::EndNotCounted => 3,
            Self::AxesExchanged | Self::AvoidsVisited => 2,
            _ => 1,
        }
    }

    /// Whether every mistake's answer can be foreseen: exchanged points may lie on a wall or outside the grid.
    pub fn are_foreseeable_on(maze: &Maze) -> bool {
        maze.k.is_none() || maze.grid.is_open(maze.start.transposed()) && maze.grid.is_open(maze.end.transposed())
    }

    /// What a program with this mistake prints for a maze.
    pub fn answer(self, variant: usize, maze: &Maze) -> String {
        let order = order(variant % ORDERS);
        match self {
            Self::AxesExchanged => hdu_line(hdu::axes_exchanged(maze, variant == 1)),
            Self::SkipsEqual => hdu_line(hdu::skips_equal(maze, order, hdu::Counting::ALL[variant / ORDERS])),
            Self::OneVisit => hdu_line(hdu::one_visit(maze, order, hdu::Marking::ALL[variant / ORDERS])),
            Self::RayStops => hdu_line(hdu::ray_stops(maze, order)),
            // These two differ only where k is 0, which the judge never sends.
            Self::FirstMoveCounts => hdu_line(maze.start == maze.end || hdu::fewer_than_k(maze)),
            Self::FewerThanK => hdu_line(hdu::fewer_than_k(maze)),
            Self::HandsExchanged => poj_line(poj::hands_exchanged(maze)),
            Self::EndNotCounted => poj_line(poj::end_not_counted(maze, [[1, 1, 1], [1, 1, 0], [0, 0, 1]][variant])),
            Self::RevisitsNotCounted => poj_line(poj::revisits_not_counted(maze)),
            Self::AvoidsVisited => poj_line(poj::avoids_visited(maze, variant == 1)),
            Self::DepthFirstShortest => poj_line(poj::depth_first_shortest(maze, order)),
        }
    }
}

const ORDERS: usize = 24;

fn order(mut number: usize) -> [Heading; 4] {
    let mut order = Heading::ALL;
    for place in 0..3 {
        order.swap(place, place + number % (4 - place));
        number /= 4 - place;
    }
    order
}

/// The mistakes that, made in one way throughout, reproduce every answer of every run: an input and its output.
pub fn diagnose(judge: Judge, runs: &[(&[Maze], &str)]) -> Vec<Mistake> {
    let mut printed = Vec::new();
    for &(mazes, output) in runs {
        let answers = answers_in(judge, output);
        if answers.len() != mazes.len() {
            return Vec::new();
        }
        printed.extend(mazes.iter().zip(answers));
    }
    // The wrong answers rule out most variants, so they go first.
    let (wrong, right): (Vec<_>, Vec<_>) =
        printed.into_iter().partition(|(maze, answer)| judge.answer(maze) != *answer);
    let fits = |mistake: &Mistake| {
        let reproduces =
            |variant| wrong.iter().chain(&right).all(|(maze, answer)| mistake.answer(variant, maze) == *answer);
        !wrong.is_empty() && (0..mistake.variants()).any(reproduces)
    };
    Mistake::of(judge).iter().copied().filter(fits).collect()
}
