//! What a problem's maze adds to a recording.

use crate::layout::{ArrayLayout, Traversal};
use crate::visits::Visits;
use mazewalk_core::{Cell, Maze};
use mazewalk_trace::convert::{CellFields, Hints, MazeLayer, PlacementHint, RouteChange};
use mazewalk_trace::recording::Position;

pub fn position(cell: Cell) -> Position {
    [cell.row as i32, cell.col as i32]
}

pub fn maze_layer(maze: &Maze, origin: Position) -> MazeLayer {
    let symbol = |cell| match () {
        () if cell == maze.start => b'S',
        () if cell == maze.end => b'E',
        () if maze.grid.is_open(cell) => b'.',
        () => b'#',
    };
    MazeLayer {
        rows: maze.grid.rows(),
        cols: maze.grid.cols(),
        symbols: maze.grid.cells().map(symbol).collect(),
        origin,
    }
}

/// The route from the start to the visit that each step processes.
fn route_changes(visits: &Visits) -> Vec<RouteChange> {
    let mut route = Vec::new();
    let mut changes = Vec::new();
    for (step, current) in visits.steps.iter().map(|position| position.current_visit).enumerate() {
        let ancestors = current.into_iter().flat_map(|current| visits.ancestors(current));
        let mut new = Vec::from_iter(ancestors.take_while(|&visit| route.get(visits.all[visit].depth) != Some(&visit)));
        let kept = current.map_or(0, |current| visits.all[current].depth + 1 - new.len());
        new.reverse();
        if kept < route.len() || !new.is_empty() {
            changes.push(RouteChange {
                step,
                kept,
                added: new.iter().map(|&visit| position(visits.all[visit].cell)).collect(),
            });
            route.splice(kept.., new);
        }
    }
    changes
}

pub fn hints(maze: &Maze, layout: &ArrayLayout, visits: &Visits) -> Hints {
    let placements = Vec::from_iter(layout.tables.iter().map(|table| PlacementHint {
        name: table.name.clone(),
        axes: table.placement.axes,
        origin: table.placement.origin.map(|origin| origin as i32),
    }));
    let cells = layout.traversals.iter().filter_map(|traversal| {
        let Traversal::Container { list, pair, .. } = traversal else { return None };
        Some((
            list.clone(),
            CellFields {
                fields: [pair.row, pair.col],
                width: 0,
                depth_field: None,
                offset: [-(pair.origin as i32); 2],
            },
        ))
    });
    let origin = placements.first().map_or([0, 0], |placement| placement.origin);
    Hints { maze: Some(maze_layer(maze, origin)), placements, cells: cells.collect(), route: route_changes(visits) }
}
