//! A maze and a route, drawn for a terminal.

use mazewalk_core::{Cell, Geometry, Heading, Maze};
use std::fmt::Write;

const MAX_SIDE: u32 = 100;

/// Each route cell shows the direction in which it was last left, and the rulers count from `first`. Returns `None` for
/// a maze too large for a terminal.
pub fn draw(maze: &Maze, moves: &[Heading], first: u32) -> Option<String> {
    let grid = Some(&maze.grid).filter(|grid| grid.rows().max(grid.cols()) <= MAX_SIDE)?;
    let mut symbols: Vec<_> = grid.cells().map(|cell| if grid.is_open(cell) { '.' } else { '#' }).collect();
    let mut at = maze.start;
    for &heading in moves {
        symbols[grid.index(at)] = ['^', '>', 'v', '<'][heading as usize];
        at = at.step(heading);
    }
    symbols[grid.index(maze.end)] = 'E';
    symbols[grid.index(maze.start)] = 'S';
    let mut text = "     ".to_owned();
    text.extend((0..grid.cols()).map(|col| format!(" {}", (col + first) % 10)));
    for row in 0..grid.rows() {
        let _ = write!(text, "\n{:>5}", row + first);
        text.extend((0..grid.cols()).flat_map(|col| [' ', symbols[grid.index(Cell::new(row, col))]]));
    }
    Some(text)
}
