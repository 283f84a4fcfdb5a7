use crate::support::*;

fn refusal(text: &str) -> Refusal {
    read(text, &Options::default()).err().unwrap_or_else(|| panic!("was read:\n{text}"))
}

#[test]
fn a_refusal_names_the_line_the_column_and_the_cause() {
    let cases = [
        (" \n", (1, 1), "the text is empty"),
        ("\nPlease solve this", (2, 1), "no maze found"),
        ("1\n3 5\n.....\n...\n.....\n1 1 1 5 3", (4, 1), "3 cells where 5 are expected; if Markdown"),
        ("S....\n...\n....E", (2, 1), "3 cells where 5"),
        ("S..\n.....\n....E", (1, 1), "3 cells where 5"),
        ("1\n3 5\n#####\nS...E\n#####", (2, 1), "the width, then the height"),
        ("1\n4 2\n. . . .\n. . . .\n1 1 1 2 2", (2, 1), "the rows (height), then"),
        ("1\n3 4\n###\nS.E\n###", (2, 1), "ends after 3 of its 4 rows"),
        ("1\n3 3\n###\nS.E\n###\n###", (2, 1), "more than the 3 rows"),
        ("2\n1 1\n.\n1 1 1 1 1", (1, 1), "promises 2 mazes"),
        ("1\n1 2\n..\n1 1 1", (4, 5), "five numbers"),
        ("1\n3 3\n#S#\nS.E\n###", (4, 1), "a second start"),
        ("1\n3 3\n###\nS..\n###", (2, 1), "no end"),
        ("> 1\r\n> ６ 1\r\n> S…？E", (3, 5), "'？' is not"),
        ("?bc.#\n#S.E#", (1, 1), "'?' is not"),
        ("1\n1 2\n*.\n1 1 1 2 1", (4, 3), "row 1, column 1, is on a wall"),
        ("1\n1 2\n..\n1 1 1 3 0", (4, 7), "row 0, column 3, is outside"),
        ("1\n2 4\n....\n....\n1 1 1 2 4", (5, 7), "x is the column"),
        ("4 4\n101\n101", (1, 1), "size line"),
        ("S....\n#.,.#\n....E", (2, 3), "',' is not"),
        ("S....\n#...#\n..;.E", (3, 3), "';' is not"),
        ("1\n5,3\n#####\nS...E\n#####", (2, 1), "two numbers with a space"),
        ("1\n53\n#####\nS...E\n#####", (2, 1), "two numbers with a space"),
        ("1\n5x3\n#####\nS...E\n#####", (2, 1), "two numbers with a space"),
        ("1\n6 3\n#####\nS...E\n#####", (2, 1), "has 3 rows and 5 columns"),
        ("3 7\n1 1 1 1 1 1 1\nS 0 0 q 0 0 E\n1 1 1 1 1 1 1", (3, 7), "'q' is not"),
        ("1\n2 3\nS.*\n..E\n1 1 1 3 2", (3, 1), "HDU 1728 has no S or E"),
        ("1\n2 2\nS.\n.E\n1 1 1 2 2", (3, 1), "HDU 1728 has no S or E"),
        ("1\n2 3\n..#\n.?.\n1 1 1 3 2", (4, 2), "'?' is not"),
        ("1,0,1\n1,00\n1,0,1", (2, 3), "lost the gap"),
        ("QQQ\nS~E\nQ~Q\nQQQ", (1, 1), "the meaning of 'Q', '~' is unknown"),
        ("#_###\n#S_#\n#__E#", (2, 1), "4 cells where 5"),
        ("3 3\n+-+-+\n|S E|\n+-+-+", (1, 1), "size line"),
        ("<?xml version=\"1.0\"?>\n<svg><path d=\"M0 0\"/></svg>", (1, 1), "an SVG drawing"),
        ("2 5\n0 3\n1 1 1 E 1\n1 0 0 0 1", (2, 1), "neither a grid's size"),
        ("%PDF-1.7\n1 0 obj", (1, 1), "a PDF file"),
        ("PK\x03\x04", (1, 1), "as CSV"),
        ("###\n###", (1, 1), "no open cell"),
        ("+--+--+\n|   | |\n+--+--+", (2, 5), "do not line up"),
        ("1\n4097 1\nS.E", (2, 1), "4,096"),
        ("1\n99999999999999999999999 1\nS.E", (2, 1), "4,096"),
        ("100001\n1 1\n.\n1 1 1 1 1", (1, 1), "100,000"),
        ("1\n1 1\n.\n4294967296 1 1 1 1", (4, 1), "k must be"),
    ];
    for (text, position, words) in cases {
        let refusal = refusal(text);
        assert!(refusal.to_string().contains(words), "{refusal} for\n{text}");
        assert_eq!((refusal.line, refusal.column), position, "{text}");
    }
}

#[test]
fn a_repair_changes_only_the_faulty_words() {
    let header = refusal("样例输入\n> 1\n> ３  10 // size\n> ##########\n> S……..E\n> ##########");
    assert_eq!(header.repaired.unwrap(), "样例输入\n> 1\n> 10  ３ // size\n> ##########\n> S……..E\n> ##########");
    let axes = refusal("1\n2 4\n....\n....\n1 1 2 2 4\n").repaired.unwrap();
    assert_eq!(axes, "1\n2 4\n....\n....\n1 2 1 4 2\n");
}

#[test]
fn each_limit_holds_exactly() {
    assert_eq!(maze(&".".repeat(4096)).grid.cols(), 4096);
    assert_eq!(maze(&".\n".repeat(4096)).grid.rows(), 4096);
    assert_eq!(refusal(&".".repeat(4097)).cause, Cause::SideLimit);
    assert_eq!(refusal(&".\n".repeat(4097)).cause, Cause::SideLimit);
    assert_eq!(reading(&"SE\n\n".repeat(MAX_MAZES)).mazes.len(), MAX_MAZES);
    assert_eq!(refusal(&"SE\n\n".repeat(MAX_MAZES + 1)).cause, Cause::TooManyMazes);
    assert_eq!(refusal(&" ".repeat(MAX_TEXT_BYTES + 1)).cause, Cause::TextTooLong);
    assert_eq!(maze("1\n1 1\n.\n4294967295 1 1 1 1").k, Some(u32::MAX));
}

#[test]
fn asterisks_are_blamed_only_where_they_are_walls() {
    for (text, is_blamed) in [("S..*\n.*\n...E", true), ("S..#\n.#\n...E", false), ("1\n3 3\n#S#\n#.\n#E#", false)] {
        assert_eq!(refusal(text).to_string().contains("asterisks"), is_blamed, "{text}");
    }
}

#[test]
fn a_repair_is_offered_only_if_it_works() {
    let room = "#####\nS...E\n#####\n";
    for header in ["5,3", "53", "5x3", "3 5"] {
        let repaired = refusal(&format!("2\n{header}\n{room}{header}\n{room}")).repaired;
        assert_eq!(repaired, Some(format!("2\n5 3\n{room}5 3\n{room}")));
        assert_eq!(refusal(&format!("3\n{header}\n{room}")).repaired, None);
    }
    assert_eq!(refusal("1\n2 3\nS.*\n..E\n1 1 1 3 2").repaired.unwrap(), "1\n2 3\n..*\n...\n1 1 1 3 2");
}

#[test]
fn padded_cells_count_against_the_cap() {
    let padded = format!("S{}\n{}#\n\n", "#".repeat(4095), "#\n##\n".repeat(2047));
    assert_eq!(reading(&padded.repeat(4)).mazes.len(), 4);
    assert_eq!(refusal(&padded.repeat(1000)).cause, Cause::TooManyCells);
}
