use crate::support::*;

#[test]
fn every_pattern_is_solvable_and_a_seed_repeats() {
    let mut rng = fastrand::Rng::with_seed(4);
    for seed in 0..400 {
        let longest = if seed % 8 == 0 { 120 } else { 12 };
        let rows = rng.u32(1..longest);
        let cols = rng.u32(1..longest);
        let has_exit = rng.bool();
        for pattern in Pattern::ALL {
            let maze = generate(pattern, rows, cols, seed, has_exit);
            assert!(shortest(&maze).arrives(), "{pattern:?}\n{}", write(&[maze], Writing::Grid));
            assert_eq!(maze, generate(pattern, rows, cols, seed, has_exit));
        }
    }
}

#[test]
fn a_perfect_maze_is_a_tree_and_a_braided_one_has_no_dead_end() {
    for (rows, cols) in [(21, 31), (20, 31), (21, 30), (20, 30)] {
        let exits = |pattern| {
            let Maze { grid, .. } = generate(pattern, rows, cols, 5, false);
            let open = grid.cells().filter(|&cell| grid.is_open(cell));
            open.map(|cell| Heading::ALL.iter().filter(|&&direction| grid.is_open(cell.step(direction))).count())
                .collect::<Vec<_>>()
        };
        let tree = exits(Pattern::Perfect);
        assert_eq!(tree.iter().sum::<usize>() / 2, tree.len() - 1);
        assert_eq!(
            exits(Pattern::Braided).iter().filter(|&&count| count == 1).count(),
            2,
            "only the start and the end"
        );
    }
    assert_ne!(generate(Pattern::Perfect, 21, 31, 5, false), generate(Pattern::Perfect, 21, 31, 6, false));
}

#[test]
fn no_wall_is_two_cells_thick() {
    for (seed, (rows, cols)) in (0..).zip((4..24).flat_map(|rows| (4..24).map(move |cols| (rows, cols)))) {
        for pattern in [Pattern::Perfect, Pattern::Braided, Pattern::Rooms, Pattern::Spiral] {
            let maze = generate(pattern, rows, cols, seed, false);
            let is_block = |&Cell { row, col }: &Cell| {
                let block = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, across)| Cell::new(row + down, col + across));
                block.iter().all(|&cell| maze.grid.contains(cell) && !maze.grid.is_open(cell))
            };
            // With two even sides, a tree's last corner keeps a post, or its four cells would make a loop.
            let post =
                (pattern == Pattern::Perfect && rows % 2 + cols % 2 == 0).then_some(Cell::new(rows - 2, cols - 2));
            let blocks: Vec<_> = maze.grid.cells().filter(is_block).collect();
            assert_eq!(blocks, Vec::from_iter(post), "{pattern:?}\n{}", write(&[maze], Writing::Grid));
        }
    }
}
