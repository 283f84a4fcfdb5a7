//! Naive reference solvers, which share only `Grid::is_open` with the real ones.

use mazewalk_core::{Cell, Maze, Outcome};
use std::collections::{HashMap, HashSet, VecDeque};

type Point = (i32, i32);
const DIRECTIONS: [Point; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn point(cell: Cell) -> Point {
    (cell.row as i32, cell.col as i32)
}

fn ahead(maze: &Maze, at: Point, direction: Point) -> Option<Point> {
    let row = at.0 + direction.0;
    let col = at.1 + direction.1;
    (row >= 0 && col >= 0 && maze.grid.is_open(Cell::new(row as u32, col as u32))).then_some((row, col))
}

/// Detects loops by storing every move, whereas the real follower stores only its first.
pub fn follow(maze: &Maze, left_hand: bool) -> (Outcome, String) {
    let mut at = point(maze.start);
    let last_row = maze.grid.rows() as i32 - 1;
    let last_col = maze.grid.cols() as i32 - 1;
    let facings = [(at.0 == 0, (1, 0)), (at.0 == last_row, (-1, 0)), (at.1 == 0, (0, 1)), (at.1 == last_col, (0, -1))];
    let mut facing = facings.iter().find(|(applies, _)| *applies).map_or((-1, 0), |(_, direction)| *direction);
    facing = maze.heading.map_or(facing, |heading| DIRECTIONS[heading as usize]);
    let mut made = HashSet::new();
    let mut letters = String::new();
    while at != point(maze.end) {
        let left = (-facing.1, facing.0);
        let right = (facing.1, -facing.0);
        let back = (-facing.0, -facing.1);
        let order = if left_hand { [left, facing, right, back] } else { [right, facing, left, back] };
        let Some((direction, next)) =
            order.into_iter().find_map(|direction| Some((direction, ahead(maze, at, direction)?)))
        else {
            return (Outcome::Stuck, letters);
        };
        if !made.insert((at, direction)) {
            return (Outcome::Loops, letters);
        }
        letters.push(['N', 'E', 'S', 'W'][DIRECTIONS.iter().position(|&known| known == direction).unwrap()]);
        at = next;
        facing = direction;
    }
    (Outcome::Reached, letters)
}

pub fn distances(maze: &Maze) -> HashMap<Point, u32> {
    let mut distances = HashMap::from([(point(maze.start), 0)]);
    let mut queue = VecDeque::from([point(maze.start)]);
    while let Some(at) = queue.pop_front() {
        for next in DIRECTIONS.into_iter().filter_map(|direction| ahead(maze, at, direction)) {
            if !distances.contains_key(&next) {
                distances.insert(next, distances[&at] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

pub fn shortest(maze: &Maze) -> Option<u32> {
    distances(maze).get(&point(maze.end)).map(|moves| moves + 1)
}

#[allow(dead_code, reason = "the catalog's tests share this file, and have no use for it")]
pub fn fewest_turns(maze: &Maze) -> Option<u32> {
    let mut legs = HashMap::from([(point(maze.start), 0_u32)]);
    let mut queue = VecDeque::from([point(maze.start)]);
    while let Some(from) = queue.pop_front() {
        let one_more = legs[&from] + 1;
        for direction in DIRECTIONS {
            for at in std::iter::successors(Some(from), |&at| ahead(maze, at, direction)) {
                legs.entry(at).or_insert_with(|| {
                    queue.push_back(at);
                    one_more
                });
            }
        }
    }
    legs.get(&point(maze.end)).map(|legs| legs.saturating_sub(1))
}

/// For each number of turns from 0, the fewest squares to each cell, until more turns change nothing.
pub fn squares_by_turns(maze: &Maze) -> Vec<HashMap<Point, u32>> {
    let mut tables: Vec<HashMap<Point, u32>> = Vec::new();
    let mut before = HashMap::from([(point(maze.start), 1)]);
    loop {
        let mut after = before.clone();
        for (&from, &squares) in &before {
            for direction in DIRECTIONS {
                let mut at = from;
                let mut squares = squares;
                while let Some(next) = ahead(maze, at, direction) {
                    at = next;
                    squares += 1;
                    after.entry(at).and_modify(|best| *best = squares.min(*best)).or_insert(squares);
                }
            }
        }
        if after == before && !tables.is_empty() {
            return tables;
        }
        tables.push(after.clone());
        before = after;
    }
}

/// Each `(turns, squares)` at which the route to the end gets shorter.
pub fn trade_offs(tables: &[HashMap<Point, u32>], end: Cell) -> Vec<(u32, u32)> {
    let mut points: Vec<_> = (0..).zip(tables).filter_map(|(k, table)| Some((k, *table.get(&point(end))?))).collect();
    points.dedup_by_key(|(_, squares)| *squares);
    points
}
