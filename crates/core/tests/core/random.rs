//! Random mazes, and a route checker. The catalog's tests use this file too.

use mazewalk_core::{Cell, Geometry, Grid, Maze, Route};

pub fn random_maze(rng: &mut fastrand::Rng, max_side: u32) -> Maze {
    let rows = rng.u32(1..=max_side);
    let cols = rng.u32(1..=max_side);
    let walls = rng.u32(0..50);
    let grid = Grid::from_fn(rows, cols, |_| rng.u32(0..100) >= walls);
    let mut cell = || Cell::new(rng.u32(0..rows), rng.u32(0..cols));
    Maze::new(grid, cell(), cell())
}

/// Walks a route on open cells only, and checks its counts and that it stops at the end and no sooner.
pub fn rewalk(maze: &Maze, route: &Route) {
    let mut at = maze.start;
    let mut turns = 0;
    for (index, &heading) in route.moves.iter().enumerate() {
        assert_ne!(at, maze.end, "passes the end");
        at = at.step(heading);
        assert!(maze.grid.is_open(at), "walks into a wall at {at}");
        turns += u32::from(index > 0 && route.moves[index - 1] != heading);
    }
    assert_eq!(at == maze.end, route.arrives());
    assert_eq!((route.squares, route.turns), (route.moves.len() as u32 + 1, turns));
}
