//! One small legal input per judge that exposes every listed mistake, however it is made, and tells them apart.
//!
//! The mazes were picked from random ones so that any two mistakes differ on three of them, where they differ at
//! all. HDU's also has start equal to end, k = 10, and easy mazes last, where only state left over can go wrong.
//! It has no maze whose exchanged x and y lie on a wall, as what
//! a program does then cannot be foreseen. A test fails if a new mistake needs another maze.

use crate::judge::Judge;
use crate::maze::Maze;
use crate::read::{Options, read};

pub fn probe(judge: Judge) -> Vec<Maze> {
    let text = match judge {
        Judge::Poj3083 => include_str!("probe-poj3083.txt"),
        Judge::Hdu1728 => include_str!("probe-hdu1728.txt"),
    };
    read(text, &Options::default()).map(|reading| reading.mazes).unwrap_or_default()
}
