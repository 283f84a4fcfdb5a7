use crate::{TIE, mazewalk};
use serde_json::json;

#[test]
fn judge_text_gets_the_judges_output_in_any_encoding() {
    let text = format!("样例输入\r\n{}", TIE.replace("...", "…"));
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| format!("{mark}{TIE}").encode_utf16().flat_map(bytes).collect();
    let encoded: [Vec<u8>; 5] = [
        text.clone().into(),
        encoding_rs::GBK.encode(&text).0.into(),
        encoding_rs::WINDOWS_1252.encode(&TIE.replace('\n', "\u{A0}\n")).0.into(),
        utf16("\u{FEFF}", u16::to_le_bytes),
        utf16("\u{FEFF}", u16::to_be_bytes),
    ];
    for bytes in encoded {
        let run = mazewalk(&["solve"], bytes);
        assert_eq!((run.status, &*run.stdout, &*run.stderr), (0, "yes\n", ""));
    }
}

#[test]
fn the_json_keeps_its_released_shape() {
    let parsed =
        |input| serde_json::from_str::<serde_json::Value>(&mazewalk(&["solve", "--json"], input).stdout).unwrap();
    let route =
        |squares, turns, moves| json!({"outcome": "reached", "squares": squares, "turns": turns, "moves": moves});
    let direct = route(4, 1, "ESS");
    assert_eq!(
        parsed(TIE),
        json!({"format": "hdu1728", "warnings": [], "mazes": [{
            "rows": 3, "cols": 3, "start": {"row": 1, "col": 1}, "end": {"row": 3, "col": 2}, "k": 1,
            "left": route(6, 2, "EESSW"), "right": route(4, 2, "SES"),
            "shortest": direct, "fewestTurns": direct, "withinK": direct,
        }]})
    );
    let walled = parsed("1 4 3 #### S.#E ####");
    assert_eq!(walled["warnings"], json!([{"kind": "beyond-judge", "breach": "unreachable", "maze": 1, "count": 1}]));
    assert_eq!(walled["mazes"][0]["left"], json!({"outcome": "loops", "squares": null, "turns": null, "moves": "EW"}));
    assert_eq!([walled["mazes"][0].get("k"), walled["mazes"][0].get("withinK")], [Some(&json!(null)); 2]);
}

#[test]
fn other_text_gets_a_summary_under_the_flags() {
    let run = mazewalk(&["solve", "-", "--start", "1,1", "--end", "2,3", "-k", "0", "--walls", "0"], "110\n011");
    let summary = "Grid, 2 rows by 3 columns, from row 1, column 1 to row 2, column 3
  Left hand        4 squares, 2 turns
  Right hand       4 squares, 2 turns
  Shortest         4 squares, 2 turns
  Fewest turns     4 squares, 2 turns
  Within 0 turns   no: needs more turns
";
    assert_eq!((&*run.stdout, &*run.stderr), (summary, ""));
}

#[test]
fn a_refusal_points_at_the_fault_in_a_short_excerpt() {
    let run = mazewalk(&["solve"], "1\n5 3\n#####\nS.?.E\n#####");
    assert_eq!((run.status, &*run.stdout), (2, ""));
    assert!(
        run.stderr.starts_with("error: line 4: '?' is not") && run.stderr.contains("4 | S.?.E\n  |   ^"),
        "{}",
        run.stderr
    );
    let long = mazewalk(&["solve"], format!("{0}\x1B{0}", ".".repeat(2000)));
    assert!(long.stderr.len() < 400 && !long.stderr.contains('\x1B'), "{}", long.stderr);
    for arguments in [&["solve", "no-such-file"][..], &["solve", "--start", "0,1"], &["solve", "--end", "9,9"]] {
        let run = mazewalk(arguments, TIE);
        assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.starts_with("error: "), "{}", run.stderr);
    }
}

#[test]
fn an_unknown_alphabet_names_the_option_that_reads_it() {
    let text = "QQQQ\nQS~Q\nQ~EQ\n";
    let run = mazewalk(&["solve"], text);
    assert!(run.status == 2 && run.stderr.contains("'Q', '~'") && run.stderr.contains("--walls"), "{}", run.stderr);
    assert_eq!(mazewalk(&["solve", "--walls", "Q"], text).status, 0);
}
