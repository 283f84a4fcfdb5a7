//! Models of the known mistakes in solutions to POJ 3083.

use super::rules::{RULES, counts, line};
use crate::problems::mistake::{Mistake, ORDERS, order};
use mazewalk_core::solve::{Hand, Routes, follow};
use mazewalk_core::{Geometry, Heading, Maze};

pub const ALL: &[Mistake] = &[
    Mistake {
        id: "hands-exchanged",
        name: "hands exchanged",
        advice: "Left is the walker's own left, and its count is printed first. Check whether your directions \
                 run clockwise.",
        example: "1 4 3 #S## E..# ####",
        lesson: None,
        variants: 1,
        answer: |maze, _| line(hands_exchanged(maze)),
    },
    Mistake {
        id: "end-not-counted",
        name: "an end not counted",
        advice: "S and E both count, so the squares are the moves plus one.",
        example: "1 4 3 #S## E..# ####",
        lesson: None,
        variants: 3,
        answer: |maze, variant| line(end_not_counted(maze, [[1, 1, 1], [1, 1, 0], [0, 0, 1]][variant])),
    },
    Mistake {
        id: "revisits-not-counted",
        name: "revisits not counted",
        advice: "A square counts each time that it is entered.",
        example: "1 4 3 #S## E..# ####",
        lesson: None,
        variants: 1,
        answer: |maze, _| line(revisits_not_counted(maze)),
    },
    Mistake {
        id: "avoids-visited",
        name: "visited cells avoided while following",
        advice: "A follower has no memory. It walks back out of a dead end, and those squares count.",
        example: "1 4 3 #S## E..# ####",
        lesson: None,
        variants: 2,
        answer: |maze, variant| line(avoids_visited(maze, variant == 1)),
    },
    Mistake {
        id: "depth-first-shortest",
        name: "depth-first length as the shortest",
        advice: "The first route found need not be the shortest. Search breadth first.",
        example: "1 4 4 #### S..E #..# ####",
        lesson: Some("stack"),
        variants: ORDERS,
        answer: |maze, variant| line(depth_first_shortest(maze, order(variant))),
    },
];

fn right_counts(maze: &Maze) -> [i64; 3] {
    counts(&Routes::of(maze, &RULES))
}

fn hands_exchanged(maze: &Maze) -> [i64; 3] {
    let [left, right, shortest] = right_counts(maze);
    [right, left, shortest]
}

fn end_not_counted(maze: &Maze, lost: [i64; 3]) -> [i64; 3] {
    let counts = right_counts(maze);
    std::array::from_fn(|index| counts[index] - lost[index])
}

fn with_followers(maze: &Maze, count: impl Fn(Hand) -> i64) -> [i64; 3] {
    [count(Hand::Left), count(Hand::Right), right_counts(maze)[2]]
}

fn revisits_not_counted(maze: &Maze) -> [i64; 3] {
    with_followers(maze, |hand| {
        let mut unvisited = maze.grid.clone();
        let mut at = maze.start;
        let mut squares = 1;
        for heading in follow(maze, hand).moves {
            unvisited.set(at, false);
            at = at.step(heading);
            squares += i64::from(unvisited.is_open(at));
        }
        squares
    })
}

/// The program backtracks, and prints either its depth or how many cells it has entered.
fn avoids_visited(maze: &Maze, counts_all: bool) -> [i64; 3] {
    with_followers(maze, |hand| {
        let (depth, entered) = first_route(maze, |facing| hand.preferences().map(|quarters| facing.turned(quarters)));
        if counts_all { entered } else { depth }
    })
}

fn depth_first_shortest(maze: &Maze, order: [Heading; 4]) -> [i64; 3] {
    let [left, right, _] = right_counts(maze);
    [left, right, first_route(maze, |_| order).0]
}

/// The squares of the first route that a depth-first search finds, and the cells that it enters on the way.
fn first_route(maze: &Maze, order: impl Fn(Heading) -> [Heading; 4]) -> (i64, i64) {
    let mut unvisited = maze.grid.clone();
    let mut entered = 1;
    let mut route = vec![(maze.start, maze.first_heading())];
    while let Some(&(at, facing)) = route.last() {
        if at == maze.end {
            return (route.len() as i64, entered);
        }
        unvisited.set(at, false);
        match order(facing).into_iter().find(|&direction| unvisited.is_open(at.step(direction))) {
            Some(direction) => {
                route.push((at.step(direction), direction));
                entered += 1;
            }
            None => drop(route.pop()),
        }
    }
    (-1, -1)
}
