//! Random mazes in every notation: each is read as itself or refused, never as another maze.

use crate::damage::{OUTER, WRAPPERS, apply};
use crate::support::*;
use proptest::prelude::*;

/// A maze's text, and whether open cells are blanks.
pub struct MazeText {
    pub text: String,
    pub has_blank_floor: bool,
}

fn table(maze: &Maze, [wall, open, start, end]: [&str; 4], gap: &str) -> Vec<String> {
    let symbol = |cell| match cell {
        _ if cell == maze.start => start,
        _ if cell == maze.end => end,
        _ if maze.grid.is_open(cell) => open,
        _ => wall,
    };
    let row = |row| (0..maze.grid.cols()).map(|col| symbol(Cell::new(row, col))).collect::<Vec<_>>().join(gap);
    (0..maze.grid.rows()).map(row).collect()
}

pub const FORMS: usize = 22;

/// The start must come before the end, because only their order distinguishes two `C`s.
pub fn write_as(maze: &Maze, form: usize) -> MazeText {
    let Maze { grid, start, end, .. } = maze;
    let rows = grid.rows();
    let cols = grid.cols();
    let one = std::slice::from_ref(maze);
    let lines = |symbols, gap| table(maze, symbols, gap).join("\n") + "\n";
    let plain = ["#", ".", "S", "E"];
    let blank = ["#", " ", "S", "E"];
    let digits = ["1", "0", "S", "E"];
    let text = match form {
        0 => write(one, WRITINGS[0]),
        1 => write(one, WRITINGS[1]),
        2 => write(one, Writing::Array),
        3 => lines(plain, ""),
        4 => lines(plain, " "),
        5 => lines(digits, ","),
        6 => lines(digits, "\t"),
        7 => format!("{rows} {cols}\n{}", lines(digits, " ")),
        8 => format!("{rows} {cols}\n{}", lines(["#", ".", "A", "B"], "")),
        9 => format!("{cols} {rows}\n{}", lines(["*", ".", "C", "C"], "")),
        10 => format!("{rows} {cols} 7\n{}0 0 0\n", lines(["X", ".", "S", "D"], "")),
        11 => {
            let points = format!("{} {}\n{} {}", start.row + 1, start.col + 1, end.row + 1, end.col + 1);
            format!("{rows} {cols}\n{points}\n{}", lines(["#", ".", ".", "."], ""))
        }
        12 => lines(["%", ".", "S", "G"], ""),
        13 => format!("maze = [\n    '{}',\n]\n", table(maze, plain, "").join("',\n    '")),
        14 => {
            let ruler: String = (1..=cols).map(|col| (col % 10).to_string()).collect();
            let numbered = (1..).zip(table(maze, plain, "")).map(|(row, cells)| format!("{row:>2} {cells}\n"));
            format!("   {ruler}\n{}", numbered.collect::<String>())
        }
        15 => {
            let points = format!("start = [{}, {}]\ntarget = [{}, {}]", start.row, start.col, end.row, end.col);
            format!("maze = [[{}]]\n{points}\n", table(maze, ["1", "0", "0", "0"], ", ").join("],\n        ["))
        }
        16 => lines(blank, ""),
        17 => lines(["#", "", "S", "E"], "\t"),
        18 => lines(["#", "", "S", "E"], ","),
        19 => format!("[[{}]]\n", table(maze, ["\"#\"", "\"\"", "\"S\"", "\"E\""], ", ").join("],\n [")),
        20 => format!("[\"{}\"]\n", table(maze, blank, "").join("\",\n \"")),
        _ => lines(["%", " ", "P", "."], ""),
    };
    MazeText { text, has_blank_floor: form >= 16 }
}

/// A maze with sides from 3, and often a row or column with no wall.
pub fn sparse_maze(rng: &mut fastrand::Rng) -> Maze {
    let rows = rng.u32(3..=12);
    let cols = rng.u32(3..=12);
    let walls = rng.u32(10..70);
    let open_row = rng.u32(0..rows * 3 / 2);
    let open_col = rng.u32(0..cols * 3 / 2);
    let grid = Grid::from_fn(rows, cols, |at| at.row == open_row || at.col == open_col || rng.u32(0..100) >= walls);
    let mut cells: Vec<_> = grid.cells().collect();
    rng.shuffle(&mut cells);
    cells[..2].sort_by_key(|&cell| grid.index(cell));
    Maze::new(grid, cells[0], cells[1])
}

/// Blanks beside every row may be a margin or cells, and blanks in every second column may be spacing or cells. The
/// reader has to choose, and must warn.
fn is_ambiguous(maze: &Maze, warnings: &[Warning]) -> bool {
    let is_blank = |col| {
        (0..maze.grid.rows())
            .map(|row| Cell::new(row, col))
            .all(|at| maze.grid.is_open(at) && at != maze.start && at != maze.end)
    };
    let cols = maze.grid.cols();
    (is_blank(0) || is_blank(cols - 1)) && warnings.contains(&Warning::MarginDropped)
        || warnings.contains(&Warning::ColumnsAreSpacing) && (0..2).any(|first| (first..cols).step_by(2).all(is_blank))
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_maze_is_read_as_itself(
        seed: u64,
        form in 0..FORMS,
        outer: u32,
        wrappers in prop::sample::subsequence((0..WRAPPERS.len()).collect::<Vec<_>>(), 0..3).prop_shuffle(),
    ) {
        let maze = sparse_maze(&mut fastrand::Rng::with_seed(seed));
        let MazeText { text, has_blank_floor } = write_as(&maze, form);
        // Blanks added beside blank cells are more cells.
        let wrappers = wrappers.into_iter().filter(|&kind| !has_blank_floor || kind != 0);
        let damaged = apply(wrappers.fold(text.clone(), |text, kind| WRAPPERS[kind](&text)), &OUTER, outer);
        match read(&damaged, &Options::default()) {
            Ok(Reading { mazes, warnings, .. }) => {
                let found: Vec<_> = mazes.into_iter().map(|found| Maze { k: None, ..found }).collect();
                let is_excused = has_blank_floor && is_ambiguous(&maze, &warnings);
                prop_assert!(found == [maze] || is_excused, "{}\nwas read as\n{}{:?}", damaged, write(&found, Writing::Grid), warnings);
            }
            Err(refusal) => prop_assert!(damaged != text, "{} in\n{}", refusal, text),
        }
    }
}
