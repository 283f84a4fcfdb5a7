//! Infers how a program's arrays and variables map to the maze.
//!
//! A shrunk maze is too small to tell rows from columns, so the layout is inferred once, from a run on a calibration
//! maze.

mod array_layout;
mod counts;
mod setup_loops;
mod tables;
mod traversal;
mod traversals;

pub use array_layout::{ArrayLayout, ValueSource};
pub use counts::optimal_counts;
pub use setup_loops::setup_loop_lines;
pub use traversal::{Traversal, integers_of};

use crate::visits::Visits;
use fastrand::Rng;
use mazewalk_catalog::Mode;
use mazewalk_catalog::problems::Problem;
use mazewalk_core::solve::{fewest_turns, shortest};
use mazewalk_core::{Geometry, Maze};
use mazewalk_trace::log::Log;

impl ArrayLayout {
    pub fn of(log: &Log, maze: &Maze, mode: Mode) -> Self {
        let mut layout =
            Self { tables: tables::find(log, maze), traversals: traversals::find(log, maze, mode), ..Self::default() };
        let visits = Visits::of(log, maze, &layout);
        layout.next_cells = traversals::next_cells(log, &visits);
        layout.counts = counts::find(log, maze, mode, &layout, &visits);
        layout
    }
}

/// Returns a legal maze with many walls, no symmetry and a long route, which even a buggy program will search.
pub fn calibration_maze(problem: &dyn Problem) -> Maze {
    let mut rng = Rng::with_seed(0);
    let (min_side, max_side) = problem.sides().into_inner();
    let [rows, cols] = [8, 11].map(|side: u32| side.clamp(min_side, max_side));
    let score = |maze: &Maze| {
        let inside = || maze.grid.cells().filter(|&at| !problem.is_fixed_wall(maze, at));
        let walls = inside().filter(|&at| !maze.grid.is_open(at)).count() * 100 / inside().count();
        let Maze { start, end, .. } = *maze;
        let criteria = [
            shortest(maze).arrives() && start.distance(end) >= 8,
            (4..=7).contains(&fewest_turns(maze).turns),
            (22..=32).contains(&walls),
            start.row.abs_diff(start.col) >= 2 && start.row.max(start.col) < rows,
            problem.are_mistakes_predictable(maze),
        ];
        criteria.iter().take_while(|&&holds| holds).count()
    };
    let mazes = (0..3000).map(|_| problem.random_maze(&mut rng, rows, cols));
    let best = mazes.max_by_key(score).unwrap_or_else(|| problem.blank());
    Maze { k: best.k.map(|_| fewest_turns(&best).turns + 1), ..best }
}
