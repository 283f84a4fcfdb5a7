//! Changing a maze's size.

use crate::cell::{Cell, Geometry, Heading};
use crate::grid::Grid;
use crate::maze::Maze;
use std::collections::VecDeque;

impl Maze {
    /// Adds or removes rows and columns at the bottom and the right. New cells are open. An outer wall and its doors
    /// move with the border.
    pub fn resized(mut self, rows: u32, cols: u32) -> Self {
        self.resize(rows, cols);
        self.with_open_marks()
    }

    fn resize(&mut self, rows: u32, cols: u32) {
        let old = &self.grid;
        let is_walled_in = self.is_walled_in() && rows.min(cols) >= 3;
        let mut grid = Grid::walled(rows, cols);
        grid.set_bytes(|row, tile_col| {
            let added = u8::MAX.unbounded_shl(old.cols().saturating_sub(tile_col * 8));
            if row < old.rows() && tile_col * 8 < old.cols() { old.byte(row, tile_col) | added } else { u8::MAX }
        });
        let along = |at: u32, from: u32, to: u32| match at {
            _ if !is_walled_in => at.min(to - 1),
            0 => 0,
            _ if at == from - 1 => to - 1,
            _ => at.min(to - 2),
        };
        let moved = |cell: Cell| Cell::new(along(cell.row, old.rows(), rows), along(cell.col, old.cols(), cols));
        if is_walled_in {
            let border = old.border();
            for &cell in border.iter().filter(|cell| cell.row < rows && cell.col < cols) {
                grid.set(cell, true);
            }
            grid.border().into_iter().for_each(|cell| grid.set(cell, false));
            let is_gap = |&cell: &Cell| old.is_open(cell) && cell != self.start && cell != self.end;
            border.into_iter().filter(is_gap).for_each(|gap| grid.set(moved(gap), true));
        }
        let start = moved(self.start);
        let end = moved(self.end);
        // Two adjacent doors would merge into one.
        let is_door = is_walled_in && grid.is_on_border(end);
        let min_distance = self.start.distance(self.end).min(if is_door { 2 } else { 1 });
        let candidates = match is_door {
            true => Vec::from_iter(grid.border().into_iter().filter(|&cell| !grid.is_corner(cell))),
            false => Vec::from_iter(neighbours(&grid, end, is_walled_in)),
        };
        let nearest = candidates
            .into_iter()
            .filter(|candidate| candidate.distance(start) >= min_distance)
            .min_by_key(|candidate| candidate.distance(end));
        self.end = nearest.filter(|_| end.distance(start) < min_distance).unwrap_or(end);
        self.start = start;
        self.grid = grid;
    }

    /// Opens the fewest walls that give a route from the start to the end, if that can be done.
    pub fn connected(mut self, spares_border: bool) -> Self {
        let grid = &self.grid;
        let mut came_from = vec![None; grid.area()];
        // A 0-1 BFS: a step onto a wall costs 1 and any other step 0, so the nearest cell is always at the front.
        let mut queue = VecDeque::from([self.start]);
        came_from[grid.index(self.start)] = Some(self.start);
        while let Some(at) = queue.pop_front().filter(|&at| at != self.end) {
            let door = Some(self.end).filter(|end| end.distance(at) == 1);
            for next in neighbours(grid, at, spares_border).chain(door) {
                if came_from[grid.index(next)].is_some() {
                    continue;
                }
                came_from[grid.index(next)] = Some(at);
                if grid.is_open(next) { queue.push_front(next) } else { queue.push_back(next) }
            }
        }
        let mut at = self.end;
        while let Some(before) = came_from[self.grid.index(at)].filter(|_| at != self.start) {
            self.grid.set(at, true);
            at = before;
        }
        self
    }
}

fn neighbours(grid: &Grid, cell: Cell, inside_only: bool) -> impl Iterator<Item = Cell> {
    let all = Heading::ALL.into_iter().map(move |heading| cell.step(heading));
    all.filter(move |&next| grid.contains(next) && !(inside_only && grid.is_on_border(next)))
}
