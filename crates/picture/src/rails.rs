//! Decides whether thin lines are arranged like a maze's walls rather than a chart or a table.

use crate::table::{CellTable, fraction, pair};

/// The inner rails that run in one direction.
struct Rails {
    all: usize,
    /// The number of drawn rails in each column or row.
    drawn: Vec<usize>,
    /// The number of rails drawn between two open rooms, which excludes the outlines of blocks.
    free: usize,
}

impl Rails {
    fn new(table: &CellTable, axis: usize) -> Self {
        let mut rails = Self { all: 0, drawn: Vec::new(), free: 0 };
        for rail in (2..table.size[axis] - 1).step_by(2) {
            let rooms = (1..table.size[1 - axis]).step_by(2);
            let is_wall = |at: usize, room: usize| table.is_wall(pair(axis, at, room));
            let drawn = rooms.clone().filter(|&room| is_wall(rail, room));
            rails.all += rooms.len();
            rails.drawn.push(drawn.clone().count());
            rails.free += drawn.filter(|&room| !is_wall(rail - 1, room) && !is_wall(rail + 1, room)).count();
        }
        rails
    }

    fn drawn_fraction(&self) -> f32 {
        fraction(self.drawn.iter().sum(), self.all)
    }

    /// Whether rails use enough of the lines. Rooms of half the true size leave every second line unused, and rooms of
    /// a third leave more.
    fn are_spread(&self) -> bool {
        let used = |first: usize| {
            let lines = self.drawn.iter().skip(first).step_by(2);
            fraction(lines.clone().filter(|&&count| count > 0).count(), lines.len())
        };
        // In a narrow strip, many lines are unused by chance.
        let min_used = if self.all <= 2 * self.drawn.len() { 0.3 } else { 0.95 };
        self.drawn.len() < 4 || used(0).min(used(1)) > min_used / 3.0 && used(0) + used(1) > min_used
    }
}

pub fn has_free_rails(table: &CellTable, is_walled: bool) -> bool {
    let [across, down] = [0, 1].map(|axis| Rails::new(table, axis));
    let one = across.drawn_fraction();
    let other = down.drawn_fraction();
    let is_serpentine = is_walled && one.min(other) == 0.0 && one.max(other) > 0.75;
    across.all + down.all >= if is_walled { 7 } else { 12 }
        && (if is_walled { 0.17 } else { 0.3 }..0.85).contains(&one.midpoint(other))
        && one.max(other) < 1.0
        && fraction(across.free + down.free, across.drawn.iter().chain(&down.drawn).sum()) > 0.6
        && (is_serpentine || across.are_spread() && down.are_spread())
}
