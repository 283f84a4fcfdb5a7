use crate::compiled::conditions::{Conditions, Progress};

/// Returns each operand and its result, for a call that reaches these parts of a one-line program in turn.
fn results(line: &str, path: &[&str]) -> Vec<String> {
    let conditions = Conditions::new(line, line);
    let mut progress = Progress::default();
    let places = path.iter().map(|part| Some((1, line.find(part).unwrap() as u32 + 1))).chain([None]);
    let tests = places.flat_map(|place| conditions.advance(&mut progress, place));
    tests.map(|test| format!("{} {}", &line[test.from as usize..test.to as usize], test.is_true)).collect()
}

#[test]
fn the_operands_that_were_reached_have_their_results() {
    let line = "if (A && (B || g(C, D)) && !E) F = 1; G;";
    assert_eq!(results(line, &["A", "G"]), ["A false"]);
    assert_eq!(results(line, &["A", "B", "C", "G"]), ["A true", "B false", "g(C, D) false"]);
    assert_eq!(results(line, &["A", "B", "E", "F"]), ["A true", "B true", "!E true"]);
    assert_eq!(results(line, &["A", "B", "C", "E", "A", "G"]), ["A true", "B false", "g(C, D) true", "!E false"]);
    assert_eq!(results("while (!(A || B)) { F; } G;", &["A", "B", "F"]), ["A false", "B false"]);
}

#[test]
fn a_for_loop_is_tested_before_each_turn() {
    let line = "for (I = 0; A && B; N++) { F; } G;";
    assert_eq!(results(line, &["I", "A", "B", "F", "N", "A", "G"]), ["A true", "B true", "A false"]);
    assert_eq!(results("for (;;) for (auto X : Y) F;", &["Y", "F"]), [""; 0]);
}

#[test]
fn the_last_operand_of_a_returned_value_is_left_open() {
    assert_eq!(results("return A && B;", &["A"]), ["A false"]);
    assert_eq!(results("return A && B;", &["A", "B"]), ["A true"]);
}

#[test]
fn any_text_is_read_without_a_panic() {
    let mut rng = fastrand::Rng::with_seed(5);
    let pieces = [
        "if", "for", "while", "return", "(", ")", "{", "}", ";", "&&", "||", "!", "a", " ", "\n", "\"", "'", "/*",
        "//", "é", "\\",
    ];
    for _ in 0..20_000 {
        let text = String::from_iter((0..rng.usize(0..14)).map(|_| pieces[rng.usize(0..pieces.len())]));
        Conditions::new(&text, &text).advance(&mut Progress::default(), Some((1, rng.u32(0..9))));
    }
}
