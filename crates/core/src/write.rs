//! Mazes to text.

use crate::cell::Cell;
use crate::maze::Maze;
use crate::read::JudgeFormat;
use std::fmt::Write;

const LETTERS: [char; 4] = ['#', '.', 'S', 'E'];

/// The forms that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    Judge(&'static JudgeFormat),
    Grid,
    Array,
}

impl Writing {
    /// One character cannot be both S and E, so such a maze needs a form that gives them by numbers.
    pub fn can_hold(self, mazes: &[Maze]) -> bool {
        matches!(self, Self::Judge(format) if format.has_query) || mazes.iter().all(|maze| maze.start != maze.end)
    }
}

pub fn write(mazes: &[Maze], writing: Writing) -> String {
    let mut text =
        String::with_capacity(mazes.iter().map(|maze| maze.grid.area() + maze.grid.rows() as usize + 40).sum());
    match writing {
        Writing::Judge(format) => write_for_judge(&mut text, mazes, format),
        Writing::Grid => {
            for maze in mazes {
                rows(&mut text, maze, LETTERS);
                text.push('\n');
            }
            text.pop();
        }
        Writing::Array => arrays(&mut text, mazes),
    }
    text
}

pub fn write_for_judge(text: &mut String, mazes: &[Maze], format: &JudgeFormat) {
    numbers(text, &[mazes.len() as u32]);
    mazes.iter().for_each(|maze| judged(text, maze, format));
}

fn judged(text: &mut String, maze @ Maze { grid, start, end, .. }: &Maze, format: &JudgeFormat) {
    let wall = format.walls[0].into();
    numbers(text, &if format.is_width_first { [grid.cols(), grid.rows()] } else { [grid.rows(), grid.cols()] });
    rows(text, maze, if format.has_query { [wall, '.', '.', '.'] } else { [wall, '.', 'S', 'E'] });
    if format.has_query {
        numbers(text, &[maze.turn_limit(), start.col + 1, start.row + 1, end.col + 1, end.row + 1]);
    }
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
