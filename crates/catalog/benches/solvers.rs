//! Native benchmarks: the solvers against the `pathfinding` crate, `within_k` on its worst mazes, and the readers.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use mazewalk_catalog::problems::{named, read};
use mazewalk_core::read::Options;
use mazewalk_core::solve::*;
use mazewalk_core::{Cell, Edit, Geometry, Grid, Heading, Maze, Pattern, generate};
use pathfinding::prelude::{astar, bfs};
use std::time::Duration;

fn kinds(side: u32) -> [(&'static str, Maze); 4] {
    let make = |pattern| generate(pattern, side, side, 1, false);
    let open = make(Pattern::Scattered).edited(Edit::Clear);
    [
        ("open", open),
        ("scattered", make(Pattern::Scattered)),
        ("rooms", make(Pattern::Rooms)),
        ("perfect", make(Pattern::Perfect)),
    ]
}

fn solvers(criterion: &mut Criterion) {
    for (kind, maze) in kinds(1024) {
        let neighbours = |at: &Cell| {
            Heading::ALL.map(|direction| at.step(direction)).into_iter().filter(|&cell| maze.grid.is_open(cell))
        };
        let estimate = |at: &Cell| at.row.abs_diff(maze.end.row) + at.col.abs_diff(maze.end.col);
        let by_bfs = || bfs(&maze.start, neighbours, |&at| at == maze.end).map(|route| route.len() as u32);
        let by_astar = || {
            let found = astar(&maze.start, |at| neighbours(at).map(|cell| (cell, 1)), estimate, |&at| at == maze.end);
            found.map(|(_, moves)| moves + 1)
        };
        assert_eq!([by_bfs(), by_astar()], [Some(shortest(&maze).squares); 2]);
        let mut group = criterion.benchmark_group(kind);
        group.bench_function("shortest", |bencher| bencher.iter(|| shortest(&maze)));
        group.bench_function("pathfinding bfs", |bencher| bencher.iter(by_bfs));
        group.bench_function("pathfinding astar", |bencher| bencher.iter(by_astar));
        group.bench_function("fewest turns", |bencher| bencher.iter(|| fewest_turns(&maze)));
    }
}

/// A corridor of 1,152 forks, each short and winding or long and straight, and then an open field that every
/// mix of them floods again.
fn choices() -> Maze {
    let grid = Grid::from_fn(512, 512, |Cell { row, col }| {
        let down = row % 8;
        let across = col % 14;
        let link = if row / 8 % 2 == 0 { 503 } else { 0 };
        let in_fork = match down {
            0 => (2..=11).contains(&across),
            1..=3 => across == 2 || across == 11,
            4 => across != 4 && across != 9,
            5 => (3..=5).contains(&across) || (8..=10).contains(&across),
            _ => false,
        };
        row >= 256 || col <= 503 && in_fork || down > 4 && col == link || down < 4 && row > 7 && col == 503 - link
    });
    Maze::new(grid, Cell::new(4, 0), Cell::new(511, 256))
}

/// The search is slowest where many routes trade length against turns, at the largest size that is exact.
fn limited(criterion: &mut Criterion) {
    let mut rng = fastrand::Rng::with_seed(1);
    let corners = |grid| Maze::new(grid, Cell::new(1, 0), Cell::new(510, 511));
    // Diagonal walls make short staircases and long straight ways round.
    let diagonals = Grid::from_fn(512, 512, |at| (at.row + 512 - at.col) % 5 != 0 || rng.u32(0..8) == 0);
    let mazes = [
        ("scattered", generate(Pattern::Scattered, 512, 512, 1, false)),
        ("braided", generate(Pattern::Braided, 512, 512, 1, false)),
        ("diagonals", corners(diagonals)),
        ("choices", choices()),
    ];
    for (kind, maze) in mazes {
        let k = (fewest_turns(&maze).turns + shortest(&maze).turns) / 2;
        let mut group = criterion.benchmark_group(format!("512 {kind}"));
        group.bench_function("within k", |bencher| bencher.iter(|| within_k(&maze, k)));
        group.bench_function("trade-offs", |bencher| bencher.iter(|| trade_offs(&maze, &shortest(&maze))));
    }
}

/// The judges' largest input is 100 mazes of 100×100.
fn readers(criterion: &mut Criterion) {
    for count in [100, 1000] {
        let problem = named("hdu1728").unwrap();
        let clean = problem.input(&vec![problem.generate(Pattern::Scattered, 100, 100, 1); count]);
        let damaged = format!("Sample Input\r\n> {}", clean.replace("...", "…").replace('\n', "\r\n> "));
        for (state, text) in [("clean", clean), ("damaged", damaged)] {
            let mut group = criterion.benchmark_group("read");
            group.throughput(Throughput::Bytes(text.len() as u64));
            group.bench_function(format!("{count} {state}"), |bencher| {
                bencher.iter(|| read(&text, &Options::default()).unwrap())
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1));
    targets = solvers, limited, readers
}
criterion_main!(benches);
