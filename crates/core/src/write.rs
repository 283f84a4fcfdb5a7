//! Writes mazes as text.

use crate::cell::Cell;
use crate::maze::Maze;
use crate::read::{Header, JudgeFormat, Marks, has_wide_cells};
use std::fmt::Write;

/// The forms that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    Judge(&'static JudgeFormat),
    Grid,
    Array,
}

impl Writing {
    /// Whether these mazes would read back unchanged from this form.
    pub fn can_hold(self, mazes: &[Maze]) -> bool {
        let format = if let Self::Judge(format) = self { format } else { &JudgeFormat::USUAL };
        mazes.iter().all(|maze| format.can_hold(maze))
            && (mazes.len() == 1 || !matches!(format.header, Header::Absent(_)))
    }
}

pub fn write(mazes: &[Maze], writing: Writing) -> String {
    let mut text =
        String::with_capacity(mazes.iter().map(|maze| maze.grid.area() + maze.grid.rows() as usize + 40).sum());
    match writing {
        Writing::Judge(format) => write_for_judge(&mut text, mazes, format),
        Writing::Grid => {
            for maze in mazes {
                write_maze(&mut text, maze, &JudgeFormat::BARE);
                text.push('\n');
            }
            text.pop();
        }
        Writing::Array => arrays(&mut text, mazes),
    }
    text
}

pub fn write_for_judge(text: &mut String, mazes: &[Maze], format: &JudgeFormat) {
    if format.has_count {
        numbers(text, &[mazes.len() as u32]);
    }
    mazes.iter().for_each(|maze| write_maze(text, maze, format));
}

fn write_maze(text: &mut String, maze @ Maze { grid, start, end, .. }: &Maze, format: &JudgeFormat) {
    match format.header {
        Header::RowsFirst => numbers(text, &[grid.rows(), grid.cols()]),
        Header::WidthFirst => numbers(text, &[grid.cols(), grid.rows()]),
        Header::Side => numbers(text, &[grid.rows()]),
        Header::Absent(_) => {}
    }
    for point in [start, end].into_iter().filter(|_| format.marks == Marks::Points) {
        numbers(text, &[point.row + 1, point.col + 1]);
    }
    let (first, last) =
        if let Marks::Letters(first, last) = format.marks { (first, last) } else { (format.floor, format.floor) };
    let first_row = text.len();
    rows(text, maze, [format.walls[0], format.floor, first, last], format.is_spaced);
    // Walls that happen to come in pairs need a size line, or they would be read as wide cells.
    if *format == JudgeFormat::BARE && has_wide_cells(&text[first_row..]) {
        text.insert_str(first_row, &format!("{} {}\n", grid.rows(), grid.cols()));
    }
    if format.has_query() {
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

fn rows(text: &mut String, maze: &Maze, symbols: [u8; 4], is_spaced: bool) {
    for row in 0..maze.grid.rows() {
        for col in 0..maze.grid.cols() {
            if is_spaced && col > 0 {
                text.push(' ');
            }
            text.push(symbol(maze, Cell::new(row, col), symbols).into());
        }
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
