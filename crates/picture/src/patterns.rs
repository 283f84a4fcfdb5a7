//! Detects well-known grids of dark and light squares that are not mazes.

use crate::extent::SIDES;
use crate::table::{CellCoords, CellTable, IS_WALL, fraction, pair, positions};

/// Whether the walls form one shape that no column, or no row, enters twice.
pub fn is_blot(table: &CellTable) -> bool {
    let is_simple = |axis: usize| {
        (0..table.size[axis]).all(|index| {
            let cells: Vec<_> = table.line(axis, index, &(0..table.size[1 - axis])).collect();
            cells.chunk_by(|one, other| (one ^ other) & IS_WALL == 0).count() <= 3
        })
    };
    table.size.iter().all(|&count| count > 7) && (is_simple(0) || is_simple(1))
}

/// Whether nearly every wall has both a horizontal and a vertical neighbour, as in the boxes of a diagram.
pub fn is_boxes(table: &CellTable) -> bool {
    let has_neighbour = |position: CellCoords, axis: usize| {
        let beside =
            [position[axis].wrapping_sub(1), position[axis] + 1].into_iter().filter(|&at| at < table.size[axis]);
        beside.map(|at| pair(axis, at, position[1 - axis])).any(|other| table.is_wall(other))
    };
    let is_in_box =
        |&position: &CellCoords| table.is_wall(position) && has_neighbour(position, 0) && has_neighbour(position, 1);
    fraction(positions(table.size).filter(is_in_box).count(), table.count(IS_WALL)) > 0.9
}

/// Whether all walls are bars that rise from one side of the picture and cover most of that side.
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

/// Whether each row repeats the one above, perhaps shifted by one: a table's header or stripes, a chessboard, a
/// diagonal.
pub fn is_striped(table: &CellTable) -> bool {
    let repeats = |[across, down]: CellCoords| {
        positions([table.size[0] - across, table.size[1] - down])
            .all(|[col, row]| table.is_wall([col, row]) == table.is_wall([col + across, row + down]))
    };
    [[1, 0], [0, 1]].into_iter().any(repeats) || table.count(IS_WALL) >= 3 && repeats([1, 1])
}

/// Whether the grid contains a QR code's finder pattern of nested squares.
pub fn is_qr_code(table: &CellTable) -> bool {
    let is_finder = |[left, top]: CellCoords| {
        let is_as_corner = |[x, y]: CellCoords| table.is_wall([left + x, top + y]) == table.is_wall([left, top]);
        positions([7, 7]).all(|[x, y]| is_as_corner([x, y]) == (x.abs_diff(3).max(y.abs_diff(3)) != 2))
    };
    table.size.iter().all(|&count| count <= 200)
        && positions(table.size.map(|count| count.saturating_sub(6))).any(is_finder)
}
