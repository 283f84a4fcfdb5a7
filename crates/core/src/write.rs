//! Mazes to text.

use crate::cell::Cell;
use crate::judge::Judge;
use crate::maze::Maze;
use serde::{Deserialize, Serialize};
use std::fmt::Write;

/// The forms that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Writing {
    Poj3083,
    Hdu1728,
    Grid,
    Array,
}

impl Writing {
    pub const ALL: [Self; 4] = [Self::Poj3083, Self::Hdu1728, Self::Grid, Self::Array];

    /// This form, or HDU's where a start is also the end: one character cannot be both S and E.
    pub fn able_to_hold(self, mazes: &[Maze]) -> Self {
        if mazes.iter().any(|maze| maze.start == maze.end) { Self::Hdu1728 } else { self }
    }
}

impl From<Judge> for Writing {
    fn from(judge: Judge) -> Self {
        match judge {
            Judge::Poj3083 => Self::Poj3083,
            Judge::Hdu1728 => Self::Hdu1728,
        }
    }
}

/// Writes in `writing.able_to_hold(mazes)`.
pub fn write(mazes: &[Maze], writing: Writing) -> String {
    let mut text =
        String::with_capacity(mazes.iter().map(|maze| maze.grid.area() + maze.grid.rows() as usize + 40).sum());
    match writing.able_to_hold(mazes) {
        Writing::Poj3083 => {
            numbers(&mut text, &[mazes.len() as u32]);
            for maze in mazes {
                numbers(&mut text, &[maze.grid.cols(), maze.grid.rows()]);
                rows(&mut text, maze, ['#', '.', 'S', 'E']);
            }
        }
        Writing::Hdu1728 => {
            numbers(&mut text, &[mazes.len() as u32]);
            for maze @ Maze { grid, start, end, .. } in mazes {
                numbers(&mut text, &[grid.rows(), grid.cols()]);
                rows(&mut text, maze, ['*', '.', '.', '.']);
                numbers(&mut text, &[maze.turn_limit(), start.col + 1, start.row + 1, end.col + 1, end.row + 1]);
            }
        }
        Writing::Grid => {
            for maze in mazes {
                rows(&mut text, maze, ['#', '.', 'S', 'E']);
                text.push('\n');
            }
            text.pop();
        }
        Writing::Array => arrays(&mut text, mazes),
    }
    text
}

fn numbers(text: &mut String, values: &[u32]) {
    for value in values {
        let _ = write!(text, "{value} ");
    }
    text.pop();
    text.push('\n');
}

fn symbol<T: Copy>(maze: &Maze, cell: Cell, [wall, open, start, end]: [T; 4]) -> T {
    match cell {
        _ if cell == maze.start => start,
        _ if cell == maze.end => end,
        _ if maze.grid.is_open(cell) => open,
        _ => wall,
    }
}

fn rows(text: &mut String, maze: &Maze, symbols: [char; 4]) {
    for row in 0..maze.grid.rows() {
        text.extend((0..maze.grid.cols()).map(|col| symbol(maze, Cell::new(row, col), symbols)));
        text.push('\n');
    }
}

fn arrays(text: &mut String, mazes: &[Maze]) {
    let (opening, closing) = if mazes.len() > 1 { ("[[\n", "\n]]\n") } else { ("[\n", "\n]\n") };
    for (index, maze) in mazes.iter().enumerate() {
        text.push_str(if index == 0 { opening } else { "\n], [\n" });
        for cell in maze.grid.cells() {
            text.push_str(match cell {
                Cell { row: 0, col: 0 } => "  [",
                Cell { col: 0, .. } => "],\n  [",
                _ => ",",
            });
            text.push_str(symbol(maze, cell, ["1", "0", "\"S\"", "\"E\""]));
        }
        text.push(']');
    }
    text.push_str(closing);
}
