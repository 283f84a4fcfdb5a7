//! Grids in alphabets and cell widths that no reader lists.

use crate::notations::sparse_maze;
use crate::support::*;
use mazewalk_core::read::{Meaning, NamedMarks};
use mazewalk_core::{Geometry, Pattern, generate};
use proptest::prelude::*;

/// Each cell as its symbol: wall, floor, start, end, and a cell of the shortest route.
fn drawn(maze: &Maze, [wall, floor, start, end, trail]: [&str; 5], gap: &str) -> String {
    let mut at = maze.start;
    let mut step = |heading| {
        at = at.step(heading);
        at
    };
    let passed = Vec::from_iter(route(maze, Rule::Shortest).moves.into_iter().map(&mut step));
    let symbol = |cell| match cell {
        _ if cell == maze.start => start,
        _ if cell == maze.end => end,
        _ if passed.contains(&cell) => trail,
        _ if maze.grid.is_open(cell) => floor,
        _ => wall,
    };
    let row = |row| Vec::from_iter((0..maze.grid.cols()).map(|col| symbol(Cell::new(row, col)))).join(gap) + "\n";
    (0..maze.grid.rows()).map(row).collect()
}

fn perfect_maze(rng: &mut fastrand::Rng) -> Maze {
    let maze = generate(Pattern::Perfect, 2 * rng.u32(3..12) + 1, 2 * rng.u32(3..12) + 1, rng.u32(..), false);
    let mut rooms = Vec::from_iter(maze.grid.cells());
    rooms.retain(|&cell| maze.grid.is_open(cell) && !maze.grid.is_on_border(cell));
    Maze::new(maze.grid, rooms[0], rooms[rooms.len() - 1])
}

fn with_walls(text: &str, walls: &str) -> Result<Reading, Refusal> {
    read(text, &Options { walls: Some(walls.to_owned()), ..Options::default() })
}

const WALLS: [&str; 7] = ["#", "*", "X", "1", "%", "█", "x"];
const FLOORS: [&str; 11] = [".", "0", "O", "o", "_", "-", "=", "~", "p", "🟩", "路"];
const MARKS: [[&str; 2]; 10] = [
    ["S", "E"],
    ["S", "F"],
    ["A", "B"],
    ["2", "3"],
    ["i", "f"],
    ["m", "e"],
    ["S", "$"],
    ["@", "G"],
    ["🐭", "🧀"],
    ["起", "终"],
];
const GAPS: [&str; 6] = ["", " ", ",", ";", "\t", ", "];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_floor_and_marks_are_read_beside_a_usual_wall(seed: u64) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let maze = perfect_maze(rng);
        let floor = rng.choice(FLOORS).unwrap();
        let [start, end] = rng.choice(MARKS).unwrap();
        let text = drawn(&maze, [rng.choice(WALLS).unwrap(), floor, start, end, floor], rng.choice(GAPS).unwrap());
        let size = format!("{} {}\n", maze.grid.rows(), maze.grid.cols());
        let text = [rng.choice(["", "My maze\n", "Values,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,\n", &size]).unwrap(), &text].concat().replace('\n', rng.choice(["\n", "\r\n", "\r"]).unwrap());
        prop_assert_eq!(reading(&text).mazes, [maze], "{}", text);
    }

    #[test]
    fn a_drawn_route_is_floor(seed: u64) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let maze = perfect_maze(rng);
        let [wall, floor] = rng.choice([["#", " "], ["#", "."], ["1", "0"], ["█", " "], ["%", "_"]]).unwrap();
        let trail = rng.choice([":", "*", "+", "o", "X", "@", "2", "•", "-"]).unwrap();
        let gap = if floor == " " { "" } else { rng.choice(GAPS).unwrap() };
        let text = drawn(&maze, [wall, floor, "S", "E", trail], gap);
        let Reading { mazes, warnings, .. } = reading(&text);
        prop_assert_eq!(mazes, [maze], "{}", text);
        prop_assert!(!warnings.is_empty() && !warnings.contains(&Warning::MixedWalls), "{:?} for\n{}", warnings, text);
    }

    #[test]
    fn wide_cells_are_read_as_one(seed: u64) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let maze = perfect_maze(rng);
        let symbols = rng.choice([
            ["##", "  ", "S ", "E ", "  "],
            ["██", "  ", " S", " E", "* "],
            ["XX", "..", "SS", "EE", ".."],
            ["##", "..", "A.", "B.", "::"],
            ["###", "   ", " S ", " E ", " . "],
            ["[x]", "[ ]", "[S]", "[E]", "[.]"],
        ]).unwrap();
        let text = drawn(&maze, symbols, "");
        let Reading { mazes, warnings, .. } = reading(&text);
        prop_assert_eq!(mazes, [maze], "{}", text);
        let width = symbols[1].len() as u32;
        prop_assert!(warnings.contains(&Warning::WideCells { width }), "{:?}", warnings);
    }

    #[test]
    fn an_unknown_wall_is_refused_until_it_is_named(seed: u64) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let maze = perfect_maze(rng);
        let wall = rng.choice(["Q", "W", "@", "=", "8", "墙", "🌲", "B"]).unwrap();
        let floor = rng.choice([".", "_", "~", "F", "路", "🟩"]).unwrap();
        let text = drawn(&maze, [wall, floor, "S", "E", floor], rng.choice(GAPS).unwrap());
        let refusal = read(&text, &Options::default()).err().unwrap_or_else(|| panic!("was read:\n{text}"));
        let is_named = matches!(&refusal.cause, Cause::UnknownAlphabet { characters } if characters.contains(wall));
        prop_assert!(is_named, "{} for\n{}", refusal, text);
        prop_assert_eq!(refusal.symbols.len(), 4);
        prop_assert_eq!(with_walls(&text, wall).unwrap().mazes, [maze], "{}", text);
    }

    /// Up to four digits may be a size line, a grid with no wall has no known symbol, and a lone floor cell may be a typo, so those are left out.
    #[test]
    fn a_grid_needs_no_border(seed: u64) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let maze = sparse_maze(rng);
        let [wall, floor, start, end] = rng.choice([["1", "0", "2", "3"], ["X", "O", "A", "B"], ["#", "_", "S", "F"]]).unwrap();
        let text = drawn(&maze, [wall, floor, start, end, floor], rng.choice(GAPS).unwrap());
        if text.contains(wall) && text.matches(floor).count() > 1 && (wall != "1" || maze.grid.cols() > 4) {
            prop_assert_eq!(reading(&text).mazes, [maze], "{}", text);
        }
    }
}

#[test]
fn each_inference_is_stated() {
    let cases = [
        ("#####\n#S==#\n#=#E#", "#####\n#S..#\n#.#E#", vec![Warning::FloorAssumed { character: '=' }]),
        ("#####\n#3..#\n#.#2#", "#####\n#E..#\n#.#S#", vec![Warning::MarksAssumed { start: '2', end: '3' }]),
        ("#####\n#S>v#\n#.#v#\n#.E<#", "#####\n#S..#\n#.#.#\n#.E.#", vec![Warning::RouteIsOpen { character: 'v' }]),
        ("XXXXX\nXAOOX\nXOXBX", "#####\n#S..#\n#.#E#", vec![]),
        ("00000\n0S  0\n0 0E0", "#####\n#S..#\n#.#E#", vec![Warning::WallAssumed { character: '0' }]),
        ("2\n4\nS.#.\n...E", "S.#.\n...E", vec![]),
        ("2 3\n0 0\n1 2\n..#\n#..", "S.#\n#.E", vec![Warning::PointsFromZero]),
        ("2 1\n+-+-+\n|S E|\n+-+-+", "#####\n#S.E#\n#####", vec![]),
        ("+-+-+-+\n|S***F|\n+-+-+-+", "#######\n#S...E#\n#######", vec![Warning::RouteIsOpen { character: '*' }]),
        (" ___\n|S  |\n|_|E|", "#####\n#S..#\n#.#.#\n#.#E#\n#####", vec![]),
        ("S+--+\n.|..|\n....E", "S####\n.#..#\n....E", vec![]),
    ];
    for (text, plain, warnings) in cases {
        assert_eq!(reading(text).mazes, [maze(plain)], "{text}");
        assert_eq!(reading(text).warnings, warnings, "{text}");
    }
}

#[test]
fn a_second_kind_of_wall_is_no_route() {
    let text = "#######\n#S%%%E#\n#..%..#\n#.....#\n#######";
    assert_eq!(reading(text).mazes, [maze(&text.replace('%', "#"))]);
    assert_eq!(reading(text).warnings, [Warning::MixedWalls]);
}

#[test]
fn walls_in_pairs_keep_their_cells_if_the_text_says_so() {
    let paired = "############\n##S...##..##\n####..##..##\n##......E.##\n############\n";
    assert_eq!(maze(paired).grid.cols(), 6);
    let sized = reading(&format!("5 12\n{paired}")).mazes;
    assert_eq!(sized[0].grid.cols(), 12);
    assert_eq!(reading(&write(&sized, Writing::Grid)).mazes, sized);
    let enlarged: String = paired.lines().map(|row| format!("{row}\n{}\n", row.replace(['S', 'E'], "."))).collect();
    assert_eq!(maze(&enlarged).grid.cols(), 12);
}

#[test]
fn the_user_can_pick_each_character() {
    let text = "WWWWW\nWSwEW\nW⭐w2W";
    let options = Options {
        walls: Some("W".into()),
        marks: Some(NamedMarks { start: Some('⭐'), end: Some('S') }),
        ..Options::default()
    };
    let Reading { mazes, symbols, warnings, .. } = read(text, &options).unwrap();
    assert_eq!((mazes, warnings), (vec![maze("#####\n#E..#\n#S..#")], vec![]));
    let starts = symbols.iter().filter(|symbol| symbol.meaning == Meaning::Start).map(|symbol| symbol.character);
    assert_eq!(String::from_iter(starts), "⭐");
}

#[test]
fn a_named_wall_that_is_absent_opens_nothing() {
    let refusal = with_walls("QQQQ\nQS~Q\nQ~EQ", "W").unwrap_err();
    assert_eq!(refusal.cause, Cause::UnknownAlphabet { characters: "Q~".into() });
}

#[test]
fn a_row_of_tildes_is_no_code_fence() {
    assert_eq!(reading("S~~#~\n~~~#~\n~~~~E").mazes, [maze("S..#.\n...#.\n....E")]);
    assert_eq!(reading("~~~\n###\nS.E\n~~~").mazes, [maze("###\nS.E")]);
}
