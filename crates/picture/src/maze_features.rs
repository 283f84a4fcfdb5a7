//! Decides whether cells look like a maze rather than noise, text, a chart or a photograph.

use crate::extent::{SIDES, is_walled};
use crate::layout::{GridLayout, Style};
use crate::patterns::{is_bar_chart, is_blot, is_boxes, is_qr_code, is_striped};
use crate::rails::has_free_rails;
use crate::table::{CellTable, IS_MARK, IS_MIXED, IS_OFF_TONE, IS_UNSURE, IS_WALL, fraction, positions};
use std::cell::LazyCell;

/// With a larger fraction of scattered walls, the colours are probably swapped.
const MAX_WALL_FRACTION: f32 = 0.6;

/// A grid this small may look like a maze, or like something else, by chance.
pub const FEW_CELLS: usize = 36;

#[derive(Clone, Copy, Default)]
pub struct MazeFeatures {
    /// The fraction of the floor that lies in its largest connected component.
    pub connected: f32,
    /// Whether rooms and posts alternate, as in the output of most generators.
    pub has_posts: bool,
    /// Whether the grid has an outer wall with at most three doors.
    pub is_closed: bool,
}

/// How clearly the picture shows its cells. The less clear they are, the more like a maze they must look.
#[derive(Clone, Copy, PartialEq)]
pub enum DrawingKind {
    Ruled,
    /// Blocks that align exactly with the cells, or that fill a frame.
    Exact,
    Rough,
}

/// Whether few enough cells are unsure. A single pixel rarely looks mixed, so tiny cells have a stricter limit.
pub fn is_clear(table: &CellTable, layout: &GridLayout) -> bool {
    let max_mixed = if layout.pitch() < 2.0 { 0.01 } else { 0.1 };
    let of = |flags| fraction(table.count(flags), table.cells.len());
    table.size.iter().all(|&count| count >= 3) && of(IS_MIXED) <= max_mixed && of(IS_UNSURE | IS_MARK) <= 0.35
}

pub fn maze_features(table: &CellTable, layout: &GridLayout, drawing: DrawingKind) -> Option<MazeFeatures> {
    let is_ruled = drawing == DrawingKind::Ruled;
    let walls = fraction(table.count(IS_WALL), table.cells.len());
    let is_walled = is_walled(table, &table.whole());
    let has_posts = has_posts(table);
    let is_marked = (1..=2).contains(&table.count(IS_MARK));
    let off_tone = fraction(table.count(IS_OFF_TONE), table.cells.len());
    let changes = LazyCell::new(|| table.changes());
    let is_plain_grid = drawing == DrawingKind::Exact && is_plain_grid(table, &changes, walls, is_walled);
    let is_shaped = match layout.style {
        Style::Lines(_) => has_posts && has_free_rails(table, is_walled) && (is_walled || is_even(table)),
        _ if table.size.iter().any(|&count| count < 4) && !is_ruled
            || off_tone > if is_walled || has_posts { 0.6 } else { 0.2 } =>
        {
            false
        }
        _ if is_marked && (is_ruled || table.count(IS_MARK) == 2 && walls > 0.0 && table.cells.len() <= 100) => true,
        _ if is_striped(table) || is_qr_code(table) => false,
        _ if is_bar_chart(table) => is_ruled && table.cells.len() <= FEW_CELLS,
        _ if is_ruled => true,
        _ if is_finer_than_drawn(&changes) => false,
        _ if is_plain_grid => true,
        _ if has_posts => is_intricate(table, &changes, layout, is_walled),
        _ if is_blot(table) || layout.pitch() < 2.0 && table.count(IS_MIXED) > 0 => false,
        _ if table.cells.len() > 64 * 64 => {
            is_intricate(table, &changes, layout, is_walled)
                && is_even(table)
                && is_fine_grained(table, &changes, walls, is_walled)
        }
        _ => is_intricate(table, &changes, layout, is_walled) && (is_walled || is_even(table)),
    };
    if !is_shaped || walls > 0.9 {
        return None;
    }
    let connected = connected_fraction(table);
    // Noise is half dark, and falls into small pieces.
    let min_connected = match () {
        () if (is_plain_grid || is_ruled)
            && (0.3..MAX_WALL_FRACTION).contains(&walls)
            && is_intricate(table, &changes, layout, is_walled) =>
        {
            0.0
        }
        () if has_posts && is_walled || is_ruled || is_plain_grid => 0.15,
        () if has_posts => 0.6,
        () if walls < 0.43 || is_walled || is_marked => 0.25,
        () => 0.6,
    };
    let whole = table.whole();
    let border = SIDES.iter().flat_map(|side| table.line(side.axis, side.index(&whole, 0), &whole[1 - side.axis]));
    let is_closed = border.filter(|cell| cell & IS_WALL == 0).count() <= 3;
    (connected >= min_connected).then_some(MazeFeatures { connected, has_posts, is_closed })
}

/// Whether the cells are clean squares, in enough different positions to show their size.
fn is_plain_grid(table: &CellTable, changes: &[Vec<u32>; 2], walls: f32, is_walled: bool) -> bool {
    let used = changes.each_ref().map(|counts| counts.iter().filter(|&&count| count > 0).count());
    let has_single_cells = changes.iter().any(|counts| counts.windows(2).any(|pair| pair[0] > 0 && pair[1] > 0));
    has_single_cells
        && used[0] + used[1] >= 5.max((table.size[0] + table.size[1]) / 5)
        && fraction(table.count(IS_UNSURE), table.cells.len()) <= 0.02
        && (is_walled
            || walls < MAX_WALL_FRACTION && (walls < 0.15 && !is_boxes(table) || is_even(table) && !is_blot(table)))
}

/// Whether, along one axis, the cells repeat in identical groups of two, three or five.
fn is_finer_than_drawn(changes: &[Vec<u32>; 2]) -> bool {
    changes.iter().any(|counts| {
        let mut used: Vec<_> = (0..counts.len()).filter(|&bound| counts[bound] > 0).collect();
        // A few boundaries can align by chance, so the grid's edges must align too.
        if used.len() < 4 {
            used.extend([0, counts.len()]);
        }
        [2, 3, 5].iter().any(|by| used.iter().all(|bound| bound % by == used[0] % by))
    })
}

fn has_posts(table: &CellTable) -> bool {
    let walls = |[first_col, first_row]: [usize; 2]| {
        let rows = table.rows().skip(first_row).step_by(2).take(64);
        let cells = rows.flat_map(|row| row.iter().skip(first_col).step_by(2));
        fraction(cells.clone().filter(|&cell| cell & IS_WALL != 0).count(), cells.count())
    };
    let matches_at = |[col, row]: [usize; 2]| walls([col, row]) > 0.95 && walls([1 - col, 1 - row]) < 0.1;
    table.size.iter().all(|&count| count >= 5) && [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter().any(matches_at)
}

/// Whether walls start and stop often, and at most cell boundaries. If not, the cells are finer than the drawing.
fn is_intricate(table: &CellTable, changes: &[Vec<u32>; 2], layout: &GridLayout, is_walled: bool) -> bool {
    let totals = changes.each_ref().map(|counts| counts.iter().sum::<u32>() as usize);
    let uses_its_bounds = |axis: usize| {
        let counts = &changes[axis][1..];
        let is_used = |count: &u32| *count as usize * counts.len() * 8 > totals[axis];
        let used = counts.iter().filter(|count| is_used(count)).count();
        // Large cells seldom fit by chance, so it is enough that adjacent boundaries are used.
        let side_by_side = counts.windows(2).filter(|pair| pair.iter().all(is_used)).count();
        fraction(used, counts.len()) > 0.6
            || layout.pitch() >= 6.0 && fraction(side_by_side, used) > 0.55 && used * 3 > counts.len()
    };
    let min_per_line = if is_walled { 1.5 } else { 1.0 };
    (uses_its_bounds(0) || uses_its_bounds(1))
        && fraction(totals[0].max(totals[1]), table.cells.len()) > 0.06
        && (0..2).all(|axis| fraction(totals[axis], table.size[1 - axis]) > min_per_line)
}

/// Whether walls change about as often as random ones would. A black and white photograph has blots or finer dither.
fn is_fine_grained(table: &CellTable, changes: &[Vec<u32>; 2], walls: f32, is_walled: bool) -> bool {
    let rate = fraction(changes.iter().flatten().sum::<u32>() as usize, 2 * table.cells.len());
    (if is_walled { 0.35 } else { 0.85 }..1.15).contains(&(rate / (2.0 * walls * (1.0 - walls))))
}

/// Whether walls are spread evenly. Text has blank lines, and a dithered photograph has light and dark parts.
fn is_even(table: &CellTable) -> bool {
    let [cols, rows] = table.size;
    let walls = fraction(table.count(IS_WALL), table.cells.len());
    // A blank row is no evidence if walls are so sparse that chance would give one.
    let has_blank_lines = [0, 1].into_iter().any(|axis| {
        let along = 0..table.size[1 - axis];
        let is_blank = |&index: &usize| table.line(axis, index, &along).all(|cell| cell & IS_WALL == 0);
        walls * along.len() as f32 > 6.0
            && fraction((0..table.size[axis]).filter(is_blank).count(), table.size[axis]) > 0.1
    });
    let side = (cols.min(rows) / 6).max(12);
    let tiles = positions([cols / side, rows / side]);
    let is_off = |tile: &[usize; 2]| {
        let part = table.within(&tile.map(|at| at * side..(at + 1) * side));
        (fraction(part.count(IS_WALL), side * side) - walls).abs() > (0.6 * walls).min(0.15)
    };
    !has_blank_lines && fraction(tiles.clone().filter(is_off).count(), tiles.count()) <= 0.2
}

fn connected_fraction(table: &CellTable) -> f32 {
    // A border of walls removes the need for bounds checks.
    let stride = table.size[0] + 1;
    let mut is_new = vec![false; stride];
    for row in table.rows() {
        is_new.extend(row.iter().map(|cell| cell & IS_WALL == 0).chain([false]));
    }
    is_new.resize(is_new.len() + stride, false);
    let mut largest = 0;
    let mut total = 0;
    let mut stack = Vec::new();
    for first in 0..is_new.len() {
        if !std::mem::take(&mut is_new[first]) {
            continue;
        }
        let before = total;
        stack.push(first as u32);
        while let Some(at) = stack.pop().map(|at| at as usize) {
            total += 1;
            for next in [at - stride, at + stride, at - 1, at + 1] {
                if std::mem::take(&mut is_new[next]) {
                    stack.push(next as u32);
                }
            }
        }
        largest = largest.max(total - before);
    }
    fraction(largest, total)
}
