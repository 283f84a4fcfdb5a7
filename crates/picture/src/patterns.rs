//! Grids of dark and light squares that are well known to be something else than a maze.

use crate::extent::SIDES;
use crate::table::{CellTable, GridPlace, IS_WALL, pair, places, share};

/// One shape, which no column, or else no row, enters twice.
pub fn is_blot(table: &CellTable) -> bool {
    let is_simple = |axis: usize| {
        (0..table.size[axis]).all(|index| {
            let cells: Vec<_> = table.line(axis, index, &(0..table.size[1 - axis])).collect();
            cells.chunk_by(|one, other| (one ^ other) & IS_WALL == 0).count() <= 3
        })
    };
    table.size.iter().all(|&count| count > 7) && (is_simple(0) || is_simple(1))
}

/// Nearly every wall has another beside it and another above or below it, as in the boxes of a diagram.
pub fn is_boxes(table: &CellTable) -> bool {
    let has_neighbour = |place: GridPlace, axis: usize| {
        let beside = [place[axis].wrapping_sub(1), place[axis] + 1].into_iter().filter(|&at| at < table.size[axis]);
        beside.map(|at| pair(axis, at, place[1 - axis])).any(|other| table.is_wall(other))
    };
    let is_in_box = |&place: &GridPlace| table.is_wall(place) && has_neighbour(place, 0) && has_neighbour(place, 1);
    share(places(table.size).filter(is_in_box).count(), table.count(IS_WALL)) > 0.9
}

/// Every wall stands on one side of the picture, and they line most of it.
pub fn is_bar_chart(table: &CellTable) -> bool {
    SIDES.iter().any(|side| {
        let along = 0..table.size[side.axis];
        let count = table.size[1 - side.axis];
        let is_bar = |index| {
            table.line(1 - side.axis, index, &along).map(|cell| (cell & IS_WALL != 0) == side.is_far).is_sorted()
        };
        side.is_outer_wall(table, &table.whole()) && (0..count).all(is_bar)
    })
}

/// Each row is like the one above, or is that moved along by one: a table's head or stripes, a chessboard, a diagonal.
pub fn is_striped(table: &CellTable) -> bool {
    let repeats = |[across, down]: GridPlace| {
        places([table.size[0] - across, table.size[1] - down])
            .all(|[col, row]| table.is_wall([col, row]) == table.is_wall([col + across, row + down]))
    };
    [[1, 0], [0, 1]].into_iter().any(repeats) || table.count(IS_WALL) >= 3 && repeats([1, 1])
}

/// It has the squares within squares by which a scanner finds one.
pub fn is_qr_code(table: &CellTable) -> bool {
    let is_finder = |[left, top]: GridPlace| {
        let is_as_corner = |[x, y]: GridPlace| table.is_wall([left + x, top + y]) == table.is_wall([left, top]);
        places([7, 7]).all(|[x, y]| is_as_corner([x, y]) == (x.abs_diff(3).max(y.abs_diff(3)) != 2))
    };
    table.size.iter().all(|&count| count <= 200)
        && places(table.size.map(|count| count.saturating_sub(6))).any(is_finder)
}
