//! Making a failing input smaller while it stays legal and still fails.

use crate::cell::Cell;
use crate::grid::Grid;
use crate::judge::Judge;
use crate::maze::Maze;
use crate::solve::{fewest_turns, within_k};
use std::ops::Range;

struct Shrinker<'a> {
    judge: Judge,
    mazes: Vec<Maze>,
    fails: &'a mut dyn FnMut(&[Maze]) -> Option<bool>,
}

/// `fails` tries an input, or returns `None` to stop the search with the smallest so far.
pub fn shrink(judge: Judge, mazes: Vec<Maze>, fails: &mut dyn FnMut(&[Maze]) -> Option<bool>) -> Vec<Maze> {
    let mut shrinker = Shrinker { judge, mazes, fails };
    let mut before = Vec::new();
    while before != shrinker.mazes {
        before.clone_from(&shrinker.mazes);
        if shrinker.pass().is_none() {
            break;
        }
    }
    shrinker.mazes
}

impl Shrinker<'_> {
    fn pass(&mut self) -> Option<()> {
        self.remove_runs(
            |shrinker| shrinker.mazes.len(),
            |shrinker, run| shrinker.attempt([&shrinker.mazes[..run.start], &shrinker.mazes[run.end..]].concat()),
        )?;
        for index in 0..self.mazes.len() {
            for moves_end in [true, false] {
                while self.replace(index, one_move_closer(&self.mazes[index], moves_end))? {}
            }
            self.remove_runs(
                |shrinker| shrinker.mazes[index].grid.rows() as usize,
                |shrinker, run| shrinker.replace(index, without(&shrinker.mazes[index], &run, &(0..0))),
            )?;
            self.remove_runs(
                |shrinker| shrinker.mazes[index].grid.cols() as usize,
                |shrinker, run| shrinker.replace(index, without(&shrinker.mazes[index], &(0..0), &run)),
            )?;
            self.remove_runs(
                |shrinker| shrinker.removable_walls(index).len(),
                |shrinker, run| {
                    let mut maze = shrinker.mazes[index].clone();
                    shrinker.removable_walls(index)[run].iter().for_each(|&wall| maze.grid.set(wall, true));
                    shrinker.replace(index, Some(maze))
                },
            )?;
        }
        Some(())
    }

    /// Offers ever shorter runs of some items for removal; `remove` says whether it took one out.
    fn remove_runs(
        &mut self,
        count: impl Fn(&Self) -> usize,
        remove: impl Fn(&mut Self, Range<usize>) -> Option<bool>,
    ) -> Option<()> {
        let mut length = count(self);
        while length > 0 {
            let mut start = 0;
            while start + length <= count(self) {
                if !remove(self, start..start + length)? {
                    // Removing two rows keeps a parity that one would break, so pairs are tried at every offset.
                    start += if length <= 2 { 1 } else { length };
                }
            }
            length = if length == 3 { 2 } else { length / 2 };
        }
        Some(())
    }

    fn removable_walls(&self, index: usize) -> Vec<Cell> {
        let grid = &self.mazes[index].grid;
        grid.cells()
            .filter(|&at| !grid.is_open(at) && (self.judge == Judge::Hdu1728 || !grid.is_on_border(at)))
            .collect()
    }

    /// A smaller maze may need fewer turns, so k is also tried at what it now needs, and one below.
    fn replace(&mut self, index: usize, maze: Option<Maze>) -> Option<bool> {
        let Some(maze) = maze else { return Some(false) };
        let mut limits = vec![maze.k];
        if let Some(k) = maze.k {
            let turns = fewest_turns(&maze).turns;
            limits.extend([turns, turns.saturating_sub(1)].into_iter().filter(|&lower| lower < k).map(Some));
        }
        for k in limits.into_iter().rev() {
            let mut mazes = self.mazes.clone();
            mazes[index] = Maze { k, ..maze.clone() };
            if self.judge.accepts(&mazes[index]) && self.attempt(mazes)? {
                return Some(true);
            }
        }
        Some(false)
    }

    fn attempt(&mut self, mazes: Vec<Maze>) -> Option<bool> {
        let fails = !mazes.is_empty() && (self.fails)(&mazes)?;
        if fails {
            self.mazes = mazes;
        }
        Some(fails)
    }
}

fn one_move_closer(maze: &Maze, moves_end: bool) -> Option<Maze> {
    // The best of the straightest routes: each move along it leaves fewer turns or fewer squares, so this ends.
    let moves = within_k(maze, fewest_turns(maze).turns).moves;
    Some(match moves_end {
        true => Maze { end: maze.end.step(moves.last()?.reversed()), ..maze.clone() },
        false => Maze { start: maze.start.step(*moves.first()?), ..maze.clone() },
    })
}

/// The maze less some rows and columns. A mark that stood on them moves to the next that remains.
fn without(maze: &Maze, rows: &Range<usize>, cols: &Range<usize>) -> Option<Maze> {
    let [rows, cols] = [rows, cols].map(|run| (run.start as u32, run.len() as u32));
    let (height, width) = (maze.grid.rows() - rows.1, maze.grid.cols() - cols.1);
    let source = |index: u32, (start, length): (u32, u32)| if index < start { index } else { index + length };
    let target = |index: u32, (start, length): (u32, u32)| index.saturating_sub(length).max(index.min(start));
    let moved = |cell: Cell| Cell::new(target(cell.row, rows), target(cell.col, cols));
    (height > 0 && width > 0).then(|| {
        let grid =
            Grid::from_fn(height, width, |at| maze.grid.is_open(Cell::new(source(at.row, rows), source(at.col, cols))));
        Maze { k: maze.k, ..Maze::new(grid, moved(maze.start), moved(maze.end)) }
    })
}
