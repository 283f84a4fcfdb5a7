//! How a program stands to the maze. A shrunk maze is too small to tell a row from a column, so this is learnt once,
//! from a run on a maze that is made to tell them apart.

mod array_layout;
mod counts;
mod mover;
mod movers;
mod sweeps;
mod tables;

pub use array_layout::{ArrayLayout, Stream};
pub use counts::fewest_to_each;
pub use mover::Mover;
pub use sweeps::sweeping_lines;
pub use tables::{MazeTable, Placement};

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
            Self { tables: tables::find(log, maze), movers: movers::find(log, maze, mode), ..Self::default() };
        let visits = Visits::of(log, maze, &layout);
        layout.aims = movers::aims(log, &visits);
        layout.counts = counts::find(log, maze, mode, &layout, &visits);
        layout
    }
}

/// A legal maze with many walls, no symmetry and a long way to go, which even a wrong program will search.
pub fn telling_maze(problem: &dyn Problem) -> Maze {
    let mut rng = Rng::with_seed(0);
    let (least, most) = problem.sides().into_inner();
    let [rows, cols] = [8, 11].map(|side: u32| side.clamp(least, most));
    let merit = |maze: &Maze| {
        let inside = || maze.grid.cells().filter(|&at| !problem.is_fixed_wall(maze, at));
        let walls = inside().filter(|&at| !maze.grid.is_open(at)).count() * 100 / inside().count();
        let Maze { start, end, .. } = *maze;
        let virtues = [
            shortest(maze).arrives() && start.distance(end) >= 8,
            (4..=7).contains(&fewest_turns(maze).turns),
            (22..=32).contains(&walls),
            start.row.abs_diff(start.col) >= 2 && start.row.max(start.col) < rows,
            problem.are_mistakes_foreseeable(maze),
        ];
        virtues.iter().take_while(|&&holds| holds).count()
    };
    let mazes = (0..3000).map(|_| problem.random_maze(&mut rng, rows, cols));
    let best = mazes.max_by_key(merit).unwrap_or_else(|| problem.blank());
    Maze { k: best.k.map(|_| fewest_turns(&best).turns + 1), ..best }
}
