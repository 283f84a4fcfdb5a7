use crate::oracle;
use crate::support::*;
use std::collections::HashMap;

fn check(maze: &Maze, tables: &[HashMap<(i32, i32), u32>]) {
    let text = || format!("{} from {} to {}", write(std::slice::from_ref(maze), Writing::Grid), maze.start, maze.end);
    let walked = |route: Route| {
        rewalk(maze, &route);
        route
    };
    for hand in [Hand::Left, Hand::Right] {
        let route = walked(follow(maze, hand));
        let letters = route.moves.iter().map(|heading| char::from(heading.letter())).collect();
        assert_eq!((route.outcome, letters), oracle::follow(maze, hand == Hand::Left), "{}", text());
    }
    let front = oracle::trade_offs(tables, maze.end);
    let direct = walked(shortest(maze));
    let straightest = walked(fewest_turns(maze));
    assert_eq!(direct.arrives().then_some(direct.squares), oracle::shortest(maze), "{}", text());
    for route in [along_corridors(maze, usize::MAX).unwrap(), in_waves(maze)].map(walked) {
        assert_eq!((route.outcome, route.squares), (direct.outcome, direct.squares), "{}", text());
    }
    assert_eq!(straightest.arrives().then_some(straightest.turns), front.first().map(|p| p.0), "{}", text());
    let on_blocks = walked(on_blocks(maze));
    assert_eq!((on_blocks.outcome, on_blocks.turns), (straightest.outcome, straightest.turns), "{}", text());
    let points: Vec<_> = trade_offs(maze, &shortest(maze)).iter().map(|point| (point.turns, point.squares)).collect();
    assert_eq!(points, front, "{}", text());
    let fewest = front.first().map_or(0, |point| point.0);
    for k in (fewest.saturating_sub(1)..=front.last().map_or(0, |point| point.0)).chain([u32::MAX]) {
        let route = walked(within_k(maze, k));
        let best = front.iter().rfind(|point| point.0 <= k);
        assert_eq!(route.arrives().then_some(&(route.turns, route.squares)), best, "k = {k} in {}", text());
        assert_eq!(can_reach_within(maze, k), best.is_some());
        if best.is_none() {
            assert_eq!(route.outcome, if front.is_empty() { Outcome::Unreachable } else { Outcome::TooManyTurns });
        }
    }
}

#[test]
fn every_grid_of_up_to_twelve_cells_agrees_with_the_oracle() {
    for (rows, cols) in [(1, 1), (1, 6), (6, 1), (2, 2), (2, 5), (5, 2), (3, 3), (3, 4), (4, 3)] {
        for bits in 0..1_u32 << (rows * cols) {
            let grid = Grid::from_fn(rows, cols, |cell| bits >> (cell.row * cols + cell.col) & 1 == 1);
            let open: Vec<_> = grid.cells().filter(|&cell| grid.is_open(cell)).collect();
            for &start in &open {
                let tables = oracle::squares_by_turns(&Maze::new(grid.clone(), start, start));
                open.iter().for_each(|&end| check(&Maze::new(grid.clone(), start, end), &tables));
            }
        }
    }
}

#[test]
fn random_mazes_across_tile_edges_agree_with_the_oracle() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..700 {
        let mut maze = random_maze(&mut rng, if round % 20 == 0 { 70 } else { 27 });
        maze.heading = Heading::ALL.get(rng.usize(0..8)).copied();
        let tables = oracle::squares_by_turns(&maze);
        check(&maze, &tables);
        let map = turn_map(&maze.grid, maze.start);
        let region = reachable_region(&maze.grid, maze.start);
        for cell in maze.grid.cells() {
            let turns = tables.iter().position(|table| table.contains_key(&(cell.row as i32, cell.col as i32)));
            assert_eq!(map[maze.grid.index(cell)], turns.map_or(UNREACHED, |turns| turns as u32));
            assert_eq!(region.is_open(cell), turns.is_some());
        }
        let limit = round % 5;
        let near = Vec::from_iter(map.iter().map(|&turns| if turns <= limit { turns } else { UNREACHED }));
        let highest = near.iter().copied().filter(|&turns| turns != UNREACHED).max().unwrap();
        assert_eq!(turn_map_within(&maze.grid, maze.start, limit), (near, highest));
    }
}

/// A generated maze with its cells made `thickness` wide, a few of them flipped, and its marks anywhere.
fn large_maze(rng: &mut fastrand::Rng, pattern: Pattern, thickness: u32) -> Maze {
    let rows = rng.u32(65..150);
    let cols = rng.u32(65..150);
    let plan = generate(pattern, rows.div_ceil(thickness), cols.div_ceil(thickness), rng.u32(..), false).grid;
    let flips = rng.u32(0..3) * 20;
    let grid = Grid::from_fn(rows, cols, |at| {
        plan.is_open(Cell::new(at.row / thickness, at.col / thickness)) != (rng.u32(0..rows * cols) < flips)
    });
    let mut cell = || Cell::new(rng.u32(0..rows), rng.u32(0..cols));
    Maze::new(grid, cell(), cell())
}

#[test]
fn every_method_for_the_shortest_route_agrees_with_the_oracle_on_large_mazes() {
    let mut rng = fastrand::Rng::with_seed(3);
    for round in 0..300 {
        let maze = large_maze(&mut rng, Pattern::ALL[round % 5], [1, 1, 2, 5][round % 4]);
        let squares = oracle::shortest(&maze);
        for route in [shortest(&maze), along_corridors(&maze, usize::MAX).unwrap(), in_waves(&maze)] {
            rewalk(&maze, &route);
            assert_eq!(route.arrives().then_some(route.squares), squares, "round {round}");
        }
    }
}

#[test]
fn every_method_for_the_fewest_turns_agrees_with_the_oracle_on_large_mazes() {
    let mut rng = fastrand::Rng::with_seed(5);
    for round in 0..400 {
        let maze = match Pattern::ALL.get(round % 7) {
            Some(&pattern) => large_maze(&mut rng, pattern, [1, 1, 2, 5][round % 4]),
            None => random_maze(&mut rng, 150),
        };
        let turns = oracle::fewest_turns(&maze);
        for route in [fewest_turns(&maze), on_tiles(&maze), on_blocks(&maze)] {
            rewalk(&maze, &route);
            assert_eq!(route.arrives().then_some(route.turns), turns, "round {round}");
        }
    }
}

#[test]
fn fewest_turns_uses_tiles_up_to_4096_cells() {
    for pattern in Pattern::ALL {
        let maze = generate(pattern, 64, 64, 1, false);
        assert_eq!(fewest_turns(&maze), on_tiles(&maze));
    }
}

#[test]
fn long_legs_and_long_walks_agree_with_the_oracle() {
    let mut rng = fastrand::Rng::with_seed(4);
    for (pattern, thickness) in [(Pattern::Spiral, 1), (Pattern::Spiral, 5), (Pattern::Rooms, 1), (Pattern::Braided, 3)]
    {
        let maze = large_maze(&mut rng, pattern, thickness);
        check(&maze, &oracle::squares_by_turns(&maze));
    }
}

#[test]
fn the_corridor_search_gives_up_on_an_open_grid() {
    let field = Maze::new(Grid::open(70, 70), Cell::new(0, 0), Cell::new(69, 69));
    assert_eq!(along_corridors(&field, 1000), None);
}

#[test]
fn in_a_poj_maze_right_from_the_start_is_left_from_the_end() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut legal = 0;
    while legal < 300 {
        let mut grid = random_maze(&mut rng, 20).grid;
        let border: Vec<_> = grid
            .cells()
            .filter(|at| at.row == 0 || at.col == 0 || at.row + 1 == grid.rows() || at.col + 1 == grid.cols())
            .collect();
        border.iter().for_each(|&cell| grid.set(cell, false));
        let there = Maze::new(grid, *rng.choice(&border).unwrap(), *rng.choice(&border).unwrap());
        let is_door = |cell: Cell| !there.grid.is_corner(cell);
        if is_door(there.start)
            && is_door(there.end)
            && there.start.distance(there.end) > 1
            && shortest(&there).arrives()
        {
            let back = follow(&Maze::new(there.grid.clone(), there.end, there.start), Hand::Left);
            let retraced: Vec<_> = back.moves.iter().rev().map(|heading| heading.reversed()).collect();
            assert_eq!(follow(&there, Hand::Right).moves, retraced);
            legal += 1;
        }
    }
}

#[test]
fn within_k_says_when_it_may_not_be_the_shortest() {
    // A two-turn route goes round the foot of a long wall, and a three-turn route through a gap near its top.
    let detour = |rows| {
        let is_wall = |at: Cell| at.col == 1 && at.row != 1 && at.row != rows - 1 || at == Cell::new(1, 3);
        let grid = Grid::from_fn(rows, 512, |at| !is_wall(at));
        Maze::new(grid, Cell::new(0, 0), Cell::new(0, 4))
    };
    assert!(!within_k(&detour(512), 2).approximate);
    let large = detour(513);
    let route = within_k(&detour(513), 2);
    rewalk(&large, &route);
    assert!(route.approximate && route.turns == 2 && route.squares > shortest(&large).squares);
    let open = Maze::new(Grid::open(513, 512), Cell::new(0, 0), Cell::new(512, 511));
    assert!(!within_k(&open, 1).approximate, "nothing is shorter than the shortest");
    assert_eq!(within_k(&large, 0).outcome, Outcome::TooManyTurns);
}

#[test]
fn a_route_of_many_turns_does_not_overflow_the_stack() {
    // Bands of three rows, each a square wave, joined at alternate ends.
    let rows = 508;
    let cols = 509;
    let grid = Grid::from_fn(rows, cols, |Cell { row, col }| match row % 4 {
        0 => col % 4 != 3,
        1 => col % 2 == 0,
        2 => col % 4 != 1,
        _ => col == if row % 8 == 3 { cols - 1 } else { 0 },
    });
    let maze = Maze::new(grid, Cell::new(0, 0), Cell::new(rows - 2, cols / 2));
    let search = move || Rule::ALL.map(|rule| route(&maze.clone().with_k(u32::MAX), rule).turns);
    let turns = std::thread::Builder::new().stack_size(64 << 10).spawn(search).unwrap().join().unwrap();
    assert!(turns.iter().all(|&turns| turns > 50_000), "{turns:?}");
}
