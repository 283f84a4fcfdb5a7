use crate::random::*;
use crate::support::*;
use proptest::prelude::*;

const PLAIN: &str = "#S###\n#...#\n###.#\n#...E\n#####\n";

#[test]
fn every_notation_of_a_grid_is_the_same_maze() {
    let digits = "10111\n10001\n11101\n10000\n11111";
    let joined = |text: &str, gap: &str| -> Vec<String> {
        text.lines().map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(gap)).collect()
    };
    let notations = [
        format!("My maze\n\n{PLAIN}"),
        format!("Test\n{PLAIN}\nDrawn on paper."),
        format!("5x5\n{PLAIN}"),
        PLAIN.replace('#', "x").to_lowercase().replace('e', "t"),
        PLAIN.replace('#', "█").replace('.', " "),
        PLAIN.replace('#', "⬛").replace('.', "⬜"),
        PLAIN.replace('\n', " "),
        PLAIN.replace('\n', "\n\n"),
        PLAIN.replace('\n', "\r"),
        PLAIN.replace('\n', "<br>"),
        PLAIN.replace('#', "\\*"),
        PLAIN.replace(['S', 'E'], "."),
        PLAIN.lines().map(|row| format!("# {row}\n")).collect(),
        PLAIN.lines().map(|row| format!("\"{row}\\n\" +\n")).collect(),
        joined(&PLAIN.replace('.', " "), " ").join("\n"),
        joined(&PLAIN.replace('.', " "), "\t").join("\n").replace(' ', ""),
        digits.to_owned(),
        format!("5 5\n{}", joined(digits, " ").join("\n")),
        joined(digits, ",").join(",\r\n"),
        joined(digits, "; ").join("\n"),
        format!("Report,,,,\n,,,,\n{}.0", joined(digits, ".0,").join(".0\n")),
        format!("[[{}.]]", joined(digits, ". ").join(".]\n [")),
        format!("{}.00e+00", joined(digits, ".00e+00 ").join(".00e+00\n")),
        format!("\"{}\"", joined(digits, "\",\"").join("\"\n\"")),
        format!("[[{}]]", joined(digits, ",").join("],[")),
        format!("[{}]", joined(digits, ", ").join("]\n[")),
        format!("[[{}]]", joined(digits, " ").join("]\n [")),
        format!("np.array([[{}]])", joined(digits, ", ").join("],\n [")),
        format!("{{\"maze\": [[{}]]}}", joined(digits, ",").join("],[")),
        format!("int m[5][5] = {{ // walls\n{{{}}}\n}};", joined(digits, ", ").join("}, /* row */\n{")),
        format!("int m[25] = {{\n{}\n}};", joined(digits, ", ").join(",\n")),
        format!("int[][] m = new int[][]{{{{{}}}}};", joined(digits, ",").join("},{")),
        format!("maze = [  # walls\n'{}',\n]", PLAIN.trim().replace('\n', "',  # a row\n'")),
        format!("int d[2][2] = {{{{0,1}},{{1,0}}}};\nint main() {{}}\n/*\n1\n5 5\n{PLAIN}*/"),
        format!("maze = ['{}']", PLAIN.trim().replace('.', " ").replace('\n', "', '")),
        format!("[['{}']]", joined(PLAIN, "', '").join("'],\n['")),
        PLAIN.replace('#', "%").replace('.', " ").replace('S', "P").replace('E', "."),
        PLAIN.replace('#', "+").replace('S', "A").replace('E', "B"),
        format!("5\n{}", PLAIN.replace(['S', 'E'], "C")),
        format!("5 5 12\n{}0 0 0", PLAIN.replace('#', "X").replace('E', "D")),
        format!("1\n5 5\n{}", PLAIN.replace('S', "A").replace('E', "B")),
        PLAIN.replace('E', "X"),
        format!("5 5\n1 2\n4 5\n{}", PLAIN.replace(['S', 'E'], ".")),
        format!("5 5\n{}\n0 0", joined(digits, " ").join("\n")),
        format!(
            "  01234\n{}  01234",
            (0..).zip(PLAIN.lines()).map(|(y, row)| format!("{y} {row} {y}\n")).collect::<String>()
        ),
        format!(
            "    A B C D E\n{}",
            (1..).zip(joined(PLAIN, " ")).map(|(y, row)| format!("{y} | {row}\n")).collect::<String>()
        ),
        format!(
            ",0,1,2,3,4\n{}",
            (0..).zip(joined(digits, ",")).map(|(y, row)| format!("{y},{row}\n")).collect::<String>()
        ),
        format!("import sys\nMAZE = \'\'\'\\\n{PLAIN}\'\'\'.strip()\nprint(MAZE)"),
        format!("const maze = `\n{PLAIN}`;"),
        format!("{{\"maze\": \"{}\"}}", PLAIN.replace('\n', "\\n")),
        format!(
            "Input\nThe first line has 2 numbers.\nOutput\nOne number.\nExamples\ninput\nCopy\n5 5\n{PLAIN}output\nCopy\n7"
        ),
        format!(
            "Input: maze = [[{}]], start = [0,1], destination = [3,4]\nOutput: true",
            joined(digits, ",").join("],[")
        ),
        format!("start = (0, 1)\nend = (3, 4)\nmaze = [[{}]]", joined(digits, ", ").join("],\n [")),
        "╷ ╶─┐\n├─╴ ╵\n└───╴".to_owned(),
        "╔   ╔═══╗\n║       ║\n╠═══╝   ╝\n║\n╚════════".to_owned(),
        "│S──┐\n│   │\n├── │\n│   E\n└───┘".to_owned(),
        "+S+-+\n|   |\n+-+ +\n|   E\n+-+-+".to_owned(),
        "  o   o---o\n  |       |\n  o---o   o\n  |\n  o---o---o".to_owned(),
        "+  +–+\n|     |\n+–+  +\n|\n+–+–+".to_owned(),
        "type octile\nheight 5\nwidth 5\nmap\n@.@@@\nT.GSW\nOOO.@\n@....\n@@@@@\n".to_owned(),
    ];
    for text in notations {
        assert_eq!(reading(&text).mazes, [maze(PLAIN)], "{text}");
    }
}

#[test]
fn a_row_of_spaces_is_a_row() {
    for dotted in ["S###\n....\n###E", "#####\nS###E\n.....\n", ".....\n.....\nS###E\n#####"] {
        assert_eq!(reading(&dotted.replace('.', " ")).mazes, [maze(dotted)]);
    }
}

#[test]
fn each_assumption_is_stated() {
    let cases = [
        ("101\n101", vec![Warning::OneIsWall { swap_gives_route: false }, Warning::MarksAtOpenings]),
        ("...\n...", vec![Warning::MarksAtExtremes]),
        ("Maze\nS.E", vec![Warning::TextIgnored { line: 1 }]),
        ("S..\n...\n\n...\n..E", vec![Warning::BlocksJoined]),
        ("S. .\n..#E", vec![Warning::SpacesAreOpen]),
        ("S,,0\n0,0,E", vec![Warning::SpacesAreOpen]),
        ("#S.*#\n#*.E#", vec![Warning::MixedWalls]),
        ("# # #\nS   E", vec![Warning::ColumnsAreSpacing]),
        (" S##\n ###\n E##", vec![Warning::MarginDropped]),
        ("##S \n### \n##E ", vec![Warning::MarginDropped]),
        ("1\n1 2\n..\n1 1 1 2 1\nyes\n\n1\n1 2\n..\n1 1 1 2 1\nyes", vec![Warning::TextIgnored { line: 5 }]),
        ("#S##\n# \n#E##", vec![Warning::RowsPadded]),
        ("+-+-+\n|S G|\n+ + +\n|G  |\n+-+-+", vec![Warning::SeveralEnds]),
        ("1 2\n..\n1 1 1 2 1", vec![Warning::NoCount]),
        ("1\n1 1\n.\n1 1 1 1 1\n1 1\n.\n1 1 1 1 1", vec![Warning::MoreMazes { expected: 1, found: 2 }]),
        ("S1\n1E", vec![Warning::OneIsWall { swap_gives_route: true }]),
        ("S10\n111\n00E", vec![Warning::OneIsWall { swap_gives_route: true }]),
        ("S110\n000E\n", vec![Warning::OneIsWall { swap_gives_route: false }]),
        ("1 3 9\nS.D\n0 0 0", vec![Warning::ThirdNumberIgnored]),
        ("[['.', '.']], start = [0, 1], end = [0, 0]", vec![Warning::PointsFromZero]),
        ("S,.,\n.,E,", vec![Warning::LastColumnBlank { is_open: false }]),
        ("S,#,\n#,E,", vec![Warning::LastColumnBlank { is_open: true }]),
        ("1\n1 3\n.#.\n1 1 1 3 1", vec![Warning::OtherWall { judge: "HDU 1728", wall: '*', found: '#' }]),
        (PLAIN, vec![]),
        (POJ_SAMPLE, vec![]),
    ];
    for (text, warnings) in cases {
        assert_eq!(reading(text).warnings, warnings, "{text}");
    }
}

#[test]
fn what_a_judge_would_never_send_is_named() {
    let cases = [
        ("1 3 2 #S# #E#", "poj-size"),
        ("1 5 3 ##### #.S.E #####", "mark-inside"),
        ("1 3 3 S## ..E ###", "mark-in-corner"),
        ("1 4 3 #SE# #..# ####", "marks-adjacent"),
        ("1 3 3 #.# S.E ###", "border-gap"),
        ("1 3 3 ### S#E ###", "unreachable"),
        ("1 1 1 . 0 1 1 1 1", "k-range"),
        (&format!("1 1 101 {} 1 1 1 1 1", ".".repeat(101)), "hdu-size"),
    ];
    let violations = |text: &str| -> Vec<_> {
        let parts = |warning| {
            if let Warning::BeyondJudge { violation, maze, count } = warning {
                Some((violation.id, maze, count))
            } else {
                None
            }
        };
        reading(text).warnings.into_iter().map(parts).collect()
    };
    for (text, violation) in cases {
        assert!(violations(text).contains(&Some((violation, 1, 1))), "{text}");
    }
    assert_eq!(violations(&format!("103\n{}", "1 1\n.\n1 1 1 1 1\n".repeat(103))), [Some(("maze-count", 101, 3))]);
}

#[test]
fn the_user_can_name_the_walls() {
    for (text, walls) in [("S01\n11E", "0"), ("S🌲.\n..E", "🌲"), ("S~#\n..E", "~"), ("S⬜⬛\n⬛⬛E", "⬜")] {
        let options = Options { walls: Some(walls.to_owned()), ..Options::default() };
        assert_eq!(read(text, &options).unwrap().mazes, [maze("S#.\n..E")], "{text}");
    }
}

#[test]
fn a_sample_brings_its_output() {
    let statement = format!(
        "See the Sample Input below.\n## Sample Input 1\n```\n{POJ_SAMPLE}```\n## Sample Output 1\n```\n37 5 5\n17 17 9\n```\nHint"
    );
    assert_eq!(reading(&statement).sample_output.as_deref(), Some("37 5 5\n17 17 9\n"));
    assert_eq!(reading(&format!("{HDU_SAMPLE}\nno\nyes")).sample_output.as_deref(), Some("no\nyes\n"));
    assert_eq!(reading(&format!("{POJ_SAMPLE}\n37 5 5")).sample_output.as_deref(), Some("37 5 5\n"));
    let luogu = format!("输入 #1复制\n{HDU_SAMPLE}输出 #1复制\nno\nyes");
    assert_eq!(reading(&luogu).sample_output.as_deref(), Some("no\nyes\n"));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn writing_then_reading_gives_the_same_mazes(seed: u64, count in 1..4_usize, side in 1..20_u32, form in 0..4_usize) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut mazes: Vec<_> = (0..count).map(|_| random_maze(&mut rng, side)).collect();
        if writing_for(&mazes, WRITINGS[form]) == WRITINGS[1] {
            mazes.iter_mut().for_each(|maze| maze.k = Some(rng.u32(..) >> rng.u32(0..32)));
        }
        let text = write(&mazes, WRITINGS[form]);
        prop_assert_eq!(&reading(&text).mazes, &mazes, "{}", text);
        if text.starts_with('[') {
            prop_assert!(serde_json::from_str::<serde_json::Value>(&text).is_ok());
        }
    }
}

#[test]
fn each_example_in_the_manual_is_the_form_that_it_claims() {
    let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/formats.md")).unwrap();
    let mut forms = std::collections::BTreeSet::new();
    for block in manual.split("```").skip(1).step_by(2) {
        let (name, text) = block.split_once('\n').unwrap();
        let Reading { mazes, .. } = reading(text);
        assert_eq!(serde_json::to_value(report::of_reading(reading(text), &[], None).format).unwrap(), name);
        assert_eq!(Maze { k: None, ..mazes[0].clone() }, maze("#S###\n#...E\n#####"), "{text}");
        forms.insert(name);
    }
    assert_eq!(forms.len(), 6);
}

#[test]
fn a_named_wall_is_never_a_margin() {
    for wall in ["%", ">", "-", "/", "#", "*", "~", "`"] {
        let options = Options { walls: Some(wall.to_owned()), ..Options::default() };
        for plain in ["#####\n#S#E#\n# # #\n#   #\n#####", "###S#\n##  #\n## #E", "#.S\n#.E"] {
            let text = plain.replace('#', wall);
            assert_eq!(read(&text, &options).expect(&text).mazes, [maze(&plain.replace(' ', "."))], "{text}");
        }
    }
}

#[test]
fn several_sized_grids_are_read_in_turn() {
    let text = "2 3 5\nS.X\n..D\n1 4 2\nSX.D\n0 0 0";
    assert_eq!(reading(text).mazes, [maze("S.#\n..E"), maze("S#.E")]);
}
