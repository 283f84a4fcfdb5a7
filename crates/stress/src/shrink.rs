//! Making a failing input smaller while it stays legal and still fails.

use mazewalk_catalog::problems::Problem;
use mazewalk_core::solve::{fewest_turns, within_k};
use mazewalk_core::{Cell, Grid, Maze, destination};
use std::ops::Range;

/// What can be removed from an input, in contiguous runs. Each index names one of the input's mazes.
#[derive(Clone, Copy)]
enum Removable {
    Mazes,
    Rows(usize),
    Columns(usize),
    /// As many rows as columns, for a maze that must stay square.
    Both(usize),
    Walls(usize),
}

struct Shrinker<'a, Fails> {
    problem: &'a dyn Problem,
    mazes: Vec<Maze>,
    fails: Fails,
}

/// `suspect` is the index of the maze most likely at fault. `fails` tries an input, or returns `None` to stop with the
/// smallest input so far.
pub async fn shrink(
    problem: &dyn Problem,
    mazes: Vec<Maze>,
    suspect: usize,
    fails: impl AsyncFn(&[Maze]) -> Option<bool>,
) -> Vec<Maze> {
    let mut shrinker = Shrinker { problem, mazes, fails };
    if shrinker.mazes.len() > 1 {
        shrinker.attempt(vec![shrinker.mazes[suspect].clone()]).await;
    }
    let mut before = Vec::new();
    while before != shrinker.mazes {
        before.clone_from(&shrinker.mazes);
        if shrinker.pass().await.is_none() {
            break;
        }
    }
    shrinker.mazes
}

impl<Fails: AsyncFn(&[Maze]) -> Option<bool>> Shrinker<'_, Fails> {
    async fn pass(&mut self) -> Option<()> {
        self.remove_runs(Removable::Mazes).await?;
        for index in 0..self.mazes.len() {
            for moves_end in [true, false] {
                self.bring_closer(index, moves_end).await?;
            }
            let is_square = self.problem.format().is_square();
            let lines = if is_square {
                vec![Removable::Both(index)]
            } else {
                vec![Removable::Rows(index), Removable::Columns(index)]
            };
            for part in lines.into_iter().chain([Removable::Walls(index)]) {
                self.remove_runs(part).await?;
            }
        }
        Some(())
    }

    /// Moves the start or the end along the route, halving the distance whenever that no longer fails.
    async fn bring_closer(&mut self, index: usize, moves_end: bool) -> Option<()> {
        let mut length = usize::MAX;
        loop {
            // Use the shortest of the straightest routes, so that each move leaves fewer turns or fewer squares.
            let maze = self.mazes[index].clone();
            let moves = within_k(&maze, fewest_turns(&maze).turns).moves;
            length = length.min(moves.len().div_ceil(2));
            if length == 0 {
                return Some(());
            }
            let closer = match moves_end {
                true => Maze { end: destination(maze.start, &moves[..moves.len() - length]), ..maze },
                false => Maze { start: destination(maze.start, &moves[..length]), ..maze },
            };
            if !self.replace(index, Some(closer)).await? {
                length /= 2;
            }
        }
    }

    /// Tries removing runs of decreasing length.
    async fn remove_runs(&mut self, part: Removable) -> Option<()> {
        let mut length = self.count(part);
        while length > 0 {
            let mut start = 0;
            while start + length <= self.count(part) {
                if !self.remove(part, start..start + length).await? {
                    // Removing two rows keeps a parity that one would break, so pairs are tried at every offset.
                    start += if length <= 2 { 1 } else { length };
                }
            }
            length = if length == 3 { 2 } else { length / 2 };
        }
        Some(())
    }

    fn count(&self, part: Removable) -> usize {
        match part {
            Removable::Mazes => self.mazes.len(),
            Removable::Rows(index) | Removable::Both(index) => self.mazes[index].grid.rows() as usize,
            Removable::Columns(index) => self.mazes[index].grid.cols() as usize,
            Removable::Walls(index) => self.removable_walls(index).len(),
        }
    }

    /// Removes the run if the input still fails without it, and returns whether it did.
    async fn remove(&mut self, part: Removable, run: Range<usize>) -> Option<bool> {
        let (index, smaller) = match part {
            Removable::Mazes => return self.attempt([&self.mazes[..run.start], &self.mazes[run.end..]].concat()).await,
            Removable::Rows(index) => (index, without(&self.mazes[index], &run, &(0..0))),
            Removable::Columns(index) => (index, without(&self.mazes[index], &(0..0), &run)),
            Removable::Both(index) => {
                let side = self.count(part);
                if self.replace(index, without(&self.mazes[index], &run, &run)).await? {
                    return Some(true);
                }
                (index, without(&self.mazes[index], &run, &(side - run.end..side - run.start)))
            }
            Removable::Walls(index) => {
                let mut maze = self.mazes[index].clone();
                self.removable_walls(index)[run].iter().for_each(|&wall| maze.grid.set(wall, true));
                (index, Some(maze))
            }
        };
        self.replace(index, smaller).await
    }

    fn removable_walls(&self, index: usize) -> Vec<Cell> {
        let maze = &self.mazes[index];
        maze.grid.cells().filter(|&at| !maze.grid.is_open(at) && !self.problem.is_fixed_wall(maze, at)).collect()
    }

    /// Tries a replacement maze. It may need fewer turns, so k is also tried at that number and one below.
    async fn replace(&mut self, index: usize, maze: Option<Maze>) -> Option<bool> {
        let Some(maze) = maze else { return Some(false) };
        let mut limits = vec![maze.k];
        if let Some(k) = maze.k {
            let turns = fewest_turns(&maze).turns;
            limits.extend([turns, turns.saturating_sub(1)].into_iter().filter(|&lower| lower < k).map(Some));
        }
        for k in limits.into_iter().rev() {
            let mut mazes = self.mazes.clone();
            mazes[index] = Maze { k, ..maze.clone() };
            if self.problem.accepts(&mazes[index]) && self.attempt(mazes).await? {
                return Some(true);
            }
        }
        Some(false)
    }

    async fn attempt(&mut self, mazes: Vec<Maze>) -> Option<bool> {
        let fails = !mazes.is_empty() && (self.fails)(&mazes).await?;
        if fails {
            self.mazes = mazes;
        }
        Some(fails)
    }
}

/// Returns the maze without some rows and columns. A start or end on them moves to the next that remains.
fn without(maze: &Maze, rows: &Range<usize>, cols: &Range<usize>) -> Option<Maze> {
    let [rows, cols] = [rows, cols].map(|run| (run.start as u32, run.len() as u32));
    let height = maze.grid.rows() - rows.1;
    let width = maze.grid.cols() - cols.1;
    let source = |index: u32, (start, length): (u32, u32)| if index < start { index } else { index + length };
    let target = |index: u32, (start, length): (u32, u32)| index.saturating_sub(length).max(index.min(start));
    let moved = |cell: Cell| Cell::new(target(cell.row, rows), target(cell.col, cols));
    (height > 0 && width > 0).then(|| {
        let grid =
            Grid::from_fn(height, width, |at| maze.grid.is_open(Cell::new(source(at.row, rows), source(at.col, cols))));
        Maze { k: maze.k, ..Maze::new(grid, moved(maze.start), moved(maze.end)) }
    })
}
