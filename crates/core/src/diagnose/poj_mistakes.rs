//! POJ 3083, solved wrongly on purpose.

use crate::cell::Heading;
use crate::judge::poj_counts;
use crate::maze::Maze;
use crate::solve::{Hand, follow};

pub fn hands_exchanged(maze: &Maze) -> [i64; 3] {
    let [left, right, shortest] = poj_counts(maze);
    [right, left, shortest]
}

pub fn end_not_counted(maze: &Maze, lost: [i64; 3]) -> [i64; 3] {
    let counts = poj_counts(maze);
    std::array::from_fn(|place| counts[place] - lost[place])
}

fn with_followers(maze: &Maze, count: impl Fn(Hand) -> i64) -> [i64; 3] {
    [count(Hand::Left), count(Hand::Right), poj_counts(maze)[2]]
}

pub fn revisits_not_counted(maze: &Maze) -> [i64; 3] {
    with_followers(maze, |hand| {
        let (mut unvisited, mut at, mut squares) = (maze.grid.clone(), maze.start, 1);
        for heading in follow(maze, hand).moves {
            unvisited.set(at, false);
            at = at.step(heading);
            squares += i64::from(unvisited.is_open(at));
        }
        squares
    })
}

/// The program backtracks, and prints either its depth or how many cells it has entered.
pub fn avoids_visited(maze: &Maze, counts_all: bool) -> [i64; 3] {
    with_followers(maze, |hand| {
        let (depth, entered) = first_route(maze, |facing| hand.preferences().map(|quarters| facing.turned(quarters)));
        if counts_all { entered } else { depth }
    })
}

pub fn depth_first_shortest(maze: &Maze, order: [Heading; 4]) -> [i64; 3] {
    let [left, right, _] = poj_counts(maze);
    [left, right, first_route(maze, |_| order).0]
}

/// The squares of the first route that a depth-first search finds, and the cells that it enters on the way.
fn first_route(maze: &Maze, order: impl Fn(Heading) -> [Heading; 4]) -> (i64, i64) {
    let (mut unvisited, mut entered) = (maze.grid.clone(), 1);
    let mut route = vec![(maze.start, maze.first_heading())];
    while let Some(&(at, facing)) = route.last() {
        if at == maze.end {
            return (route.len() as i64, entered);
        }
        unvisited.set(at, false);
        match order(facing).into_iter().find(|&way| unvisited.is_open(at.step(way))) {
            Some(way) => {
                route.push((at.step(way), way));
                entered += 1;
            }
            None => drop(route.pop()),
        }
    }
    (-1, -1)
}
