//! Rows long enough to be read sixteen cells at a time.

use crate::support::*;

/// A maze and its rows of text, in which a few walls use a second wall character.
fn random_maze_with_rows(rng: &mut fastrand::Rng) -> (Maze, Vec<Vec<u8>>) {
    let rows = rng.u32(5..20);
    let cols = rng.u32(16..150);
    let wall_percent = [0, 2, 40, 100][rng.usize(0..4)];
    let grid = Grid::from_fn(rows, cols, |at| at.row == 2 || at.row == 3 || rng.u32(0..100) >= wall_percent);
    let maze = Maze::new(grid, Cell::new(1, rng.u32(0..cols)), Cell::new(rows - 1, rng.u32(0..cols)));
    let [floor, wall, other_wall] = *[b".##", b".**", b".#*", b"011"][rng.usize(0..4)];
    let mut character = |at: Cell| match () {
        () if at == maze.start => b'S',
        () if at == maze.end => b'E',
        () if maze.grid.is_open(at) => floor,
        () if rng.u32(0..50) == 0 => other_wall,
        () => wall,
    };
    let lines = (0..rows).map(|row| (0..cols).map(|col| character(Cell::new(row, col))).collect()).collect();
    (maze, lines)
}

fn text_of(lines: &[Vec<u8>]) -> String {
    String::from_utf8(lines.join(&b'\n')).unwrap()
}

#[test]
fn wide_rows_are_read_cell_for_cell() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let (drawn, lines) = random_maze_with_rows(&mut rng);
        assert_eq!(maze(&text_of(&lines)), drawn, "{}", text_of(&lines));
    }
}

#[test]
fn a_stray_character_is_found_anywhere_in_a_wide_row() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..500 {
        let (drawn, mut lines) = random_maze_with_rows(&mut rng);
        let col = rng.u32(0..drawn.grid.cols());
        lines[3][col as usize] = b'?';
        let refusal = read::read(&text_of(&lines), &Default::default(), &[]).unwrap_err();
        assert_eq!((refusal.line, refusal.column), (4, col + 1), "{}", text_of(&lines));
    }
}
