//! Whether some cells look like a maze, and not like noise, lettering, a chart or a photograph.

use crate::extent::is_walled;
use crate::layout::{Layout, Style};
use crate::table::{IS_MARK, IS_MIXED, IS_UNSURE, IS_WALL, Table, pair, share};

#[derive(Clone, Copy, Default)]
pub struct Likeness {
    /// The share of the floor that lies in its largest piece.
    pub joined: f32,
    /// Rooms and posts take turns, as most generators have them.
    pub has_posts: bool,
}

/// Whether few enough cells are in doubt. A single pixel always looks like something, so more is asked of it.
pub fn is_clear(table: &Table, layout: &Layout) -> bool {
    let most_mixed = if layout.pitch() < 2.0 { 0.01 } else { 0.1 };
    let of = |flags| share(table.count(flags), table.cells.len());
    table.size.iter().all(|&count| count >= 3) && of(IS_MIXED) <= most_mixed && of(IS_UNSURE | IS_MARK) <= 0.35
}

pub fn likeness(table: &Table, layout: &Layout, is_ruled: bool) -> Option<Likeness> {
    let walls = share(table.count(IS_WALL), table.cells.len());
    let (is_walled, has_posts) = (is_walled(table, &table.whole()), has_posts(table));
    let is_marked = (1..=2).contains(&table.count(IS_MARK));
    let is_shaped = match layout.style {
        Style::Lines(_) => has_free_rails(table),
        _ if is_ruled => walls > 0.02 || is_marked,
        _ => is_intricate(table, is_walled) && (is_walled || has_posts || is_even(table)),
    };
    if !is_shaped || walls > 0.9 {
        return None;
    }
    let joined = joined_share(table);
    // Noise, a chessboard and a QR code are half dark, and fall into small pieces.
    let least_joined = match () {
        () if has_posts && is_walled || is_ruled => 0.15,
        () if walls < 0.43 || is_walled || is_marked => 0.25,
        () => 0.6,
    };
    (joined >= least_joined).then_some(Likeness { joined, has_posts })
}

fn has_posts(table: &Table) -> bool {
    let walls = |[first_col, first_row]: [usize; 2]| {
        let rows = table.rows().skip(first_row).step_by(2).take(64);
        let cells = rows.flat_map(|row| row.iter().skip(first_col).step_by(2));
        share(cells.clone().filter(|&cell| cell & IS_WALL != 0).count(), cells.count())
    };
    let is_so = |[col, row]: [usize; 2]| walls([col, row]) > 0.95 && walls([1 - col, 1 - row]) < 0.05;
    table.size.iter().all(|&count| count >= 5) && [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter().any(is_so)
}

/// Lines stand between open rooms, in both directions. The outlines of blocks do not, and a ruling leaves no gaps.
fn has_free_rails(table: &Table) -> bool {
    let of_axis = |axis: usize| {
        let [mut all, mut drawn, mut free] = [0; 3];
        for rail in (2..table.size[axis] - 1).step_by(2) {
            for room in (1..table.size[1 - axis]).step_by(2) {
                let [before, here, after] = [rail - 1, rail, rail + 1].map(|at| table.is_wall(pair(axis, at, room)));
                all += 1;
                drawn += usize::from(here);
                free += usize::from(here && !before && !after);
            }
        }
        (share(drawn, all), share(free, drawn), all)
    };
    let [(across, free_across, some), (down, free_down, others)] = [0, 1].map(of_axis);
    some + others >= 12
        && (0.1..0.85).contains(&across.midpoint(down))
        && free_across.max(free_down) > 0.6
        && (across.min(down) > 0.0 && across.max(down) < 1.0)
}

/// Walls come and go, and do so at most bounds, or else the cells are finer than what was drawn.
fn is_intricate(table: &Table, is_walled: bool) -> bool {
    let changes = table.changes();
    let [across, down] = [0, 1].map(|axis| {
        let total = changes[axis].iter().sum::<u32>() as usize;
        let is_used = |&&count: &&u32| count as usize * changes[axis].len() * 8 > total;
        (
            share(changes[axis].iter().filter(is_used).count(), changes[axis].len() - 1),
            share(total, table.size[1 - axis]),
        )
    });
    let density = (across.1 / table.size[0] as f32).max(down.1 / table.size[1] as f32);
    let (used, per_line) = (across.0.max(down.0), across.1.min(down.1));
    used > 0.6 && density > 0.06 && per_line > if is_walled { 1.5 } else { 1.0 } && table.cells.len() >= 16
}

/// Walls are spread all over. Lettering has blank lines, and a dithered photograph has light and dark parts.
fn is_even(table: &Table) -> bool {
    let [cols, rows] = table.size;
    let walls = share(table.count(IS_WALL), table.cells.len());
    // A blank row tells nothing where chance would give one.
    let has_blank_lines = [0, 1].into_iter().any(|axis| {
        let along = 0..table.size[1 - axis];
        let is_blank = |&index: &usize| table.line(axis, index, &along).all(|cell| cell & IS_WALL == 0);
        walls * along.len() as f32 > 6.0
            && share((0..table.size[axis]).filter(is_blank).count(), table.size[axis]) > 0.1
    });
    let side = (cols.min(rows) / 6).max(12);
    let tiles = (0..rows / side).flat_map(|row| (0..cols / side).map(move |col| [col, row]));
    let is_off = |tile: &[usize; 2]| {
        let part = table.within(&tile.map(|at| at * side..(at + 1) * side));
        (share(part.count(IS_WALL), side * side) - walls).abs() > (0.6 * walls).min(0.15)
    };
    !has_blank_lines && share(tiles.clone().filter(is_off).count(), tiles.count()) <= 0.25
}

fn joined_share(table: &Table) -> f32 {
    // A wall round it spares every test of the bounds.
    let stride = table.size[0] + 1;
    let mut is_new = vec![false; stride];
    for row in table.rows() {
        is_new.extend(row.iter().map(|cell| cell & IS_WALL == 0).chain([false]));
    }
    is_new.resize(is_new.len() + stride, false);
    let (mut largest, mut total, mut waiting) = (0, 0, Vec::new());
    for first in 0..is_new.len() {
        if !std::mem::take(&mut is_new[first]) {
            continue;
        }
        let before = total;
        waiting.push(first as u32);
        while let Some(at) = waiting.pop().map(|at| at as usize) {
            total += 1;
            for next in [at - stride, at + stride, at - 1, at + 1] {
                if std::mem::take(&mut is_new[next]) {
                    waiting.push(next as u32);
                }
            }
        }
        largest = largest.max(total - before);
    }
    share(largest, total)
}
