//! What a judge may guarantee of its mazes.

use crate::problems::spec::ProblemSpec;
use mazewalk_core::Maze;
use mazewalk_core::read::{Marks, Violation};
use mazewalk_core::solve::{UNREACHED, can_reach_within, move_map};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guarantee {
    Apart,
    Corners,
    Turns(u32),
    Walled,
    Reachable,
    /// The judge's answer for an unreachable end is unconfirmed, so such a maze is not a violation but is never tested.
    LikelyReachable,
    OneShortestRoute,
}

impl Guarantee {
    pub fn implied_by(spec: &ProblemSpec) -> impl Iterator<Item = Self> {
        let marks = if spec.format.marks == Marks::Corners { Self::Corners } else { Self::Apart };
        [marks].into_iter().chain(spec.k.map(Self::Turns))
    }

    pub fn holds(self, maze @ Maze { grid, start, end, .. }: &Maze) -> bool {
        match self {
            Self::Apart => start != end,
            Self::Corners => Marks::Corners.can_represent(maze),
            Self::Turns(k) => maze.k.is_none_or(|own| own == k),
            Self::Walled => !grid.border().into_iter().any(|at| grid.is_open(at)),
            Self::Reachable | Self::LikelyReachable => can_reach_within(maze, u32::MAX),
            Self::OneShortestRoute => {
                let [from_start, to_end] = [start, end].map(|&mark| move_map(grid, mark));
                let fewest = from_start[grid.index(*end)];
                let on_one =
                    from_start.iter().zip(to_end).filter(|(before, after)| before.saturating_add(*after) == fewest);
                fewest == UNREACHED || on_one.count() as u32 == fewest + 1
            }
        }
    }

    pub fn violation(self) -> Option<Violation> {
        let (id, english, chinese) = match self {
            Self::Apart => {
                ("same-cell", "this judge never sends a start that is also the end", "这道题的起点和终点不会重合。")
            }
            Self::Corners => (
                "corners",
                "this judge's route always goes from the top left to the bottom right",
                "这道题总是从左上角走到右下角。",
            ),
            Self::Turns(_) => {
                ("k-range", "this judge never asks about this number of turns", "这道题允许的转弯次数不是这个数。")
            }
            Self::Walled => {
                ("border-gap", "this judge never sends a gap in the outer wall", "这道题的迷宫四周都是墙，不会有缺口。")
            }
            Self::Reachable => {
                ("unreachable", "this judge never sends an end that cannot be reached", "这道题保证终点能够到达。")
            }
            Self::LikelyReachable => return None,
            Self::OneShortestRoute => (
                "several-routes",
                "this judge never sends a maze with several shortest routes",
                "这道题保证最短路线是唯一的。",
            ),
        };
        Some(Violation { id, english, chinese })
    }
}
