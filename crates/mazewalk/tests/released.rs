//! A program written against the first release, which must keep compiling and passing. Only add to it.

use mazewalk::{Cell, Form, MazeReport, Options, Outcome, Refusal, Report, RouteReport, solve};

fn is_plain_value<T: Clone + std::fmt::Debug + Send + Sync + serde::Serialize + 'static>() {}

#[test]
fn the_released_interface_remains() {
    let _ = [is_plain_value::<Report>, is_plain_value::<Refusal>, is_plain_value::<Cell>, is_plain_value::<Form>];
    let mut options = Options::default();
    options.start = Some(Cell::new(0, 0));
    options.end = Some(Cell { row: 0, col: 1 });
    options.k = Some(0);
    options.walls = None;
    let report: Report = solve("1 1 2 .. 1 2 1 1 1", &options.clone()).unwrap();
    let forms = [Form::Hdu1728, Form::Poj3083, Form::Grid, Form::Array, Form::Rails, Form::MovingAi];
    assert_eq!(report.format, forms[0]);
    assert_eq!(
        serde_json::json!(forms),
        serde_json::json!(["hdu1728", "poj3083", "grid", "array", "rails", "moving-ai"])
    );
    assert_eq!(Vec::from_iter(report.warnings()), ["maze 1: HDU 1728 never sends a k outside 1 to 10"]);
    let warning = serde_json::json!({ "kind": "beyond-judge", "breach": "k-range", "maze": 1, "count": 1 });
    assert_eq!(serde_json::json!(report)["warnings"][0], warning);

    let MazeReport { rows, cols, start, end, k, left, right, shortest, fewest_turns, within_k, .. } = &report.mazes[0];
    assert_eq!((*rows, *cols, *k, start.to_string(), end.col), (1, 2, Some(0), "row 1, column 1".to_owned(), 1));
    for route in [left, right, shortest, fewest_turns, within_k] {
        let RouteReport { outcome, squares, turns, moves, approximate, .. } = route.clone().unwrap();
        assert_eq!((outcome, squares, turns, &*moves, approximate), (Outcome::Reached, Some(2), Some(0), "E", false));
    }
    let _ = [Outcome::Loops, Outcome::Stuck, Outcome::Unreachable, Outcome::TooManyTurns];

    let refusal: Refusal = solve("S?E", &Options::default()).unwrap_err();
    assert_eq!((refusal.line, refusal.column, &refusal), (1, 2, &refusal.clone()));
    assert!(Box::<dyn std::error::Error>::from(refusal).to_string().starts_with("line 1: "));
}

#[test]
fn a_problem_can_be_named() {
    let mut options = Options::default();
    options.problem = Some("laser-phones".into());
    let report = solve("3 2\nC*C\n...", &options).unwrap();
    assert_eq!((report.format, report.output.as_deref()), (Form::Problem, Some("2\n")));
    assert_eq!(serde_json::json!(report)["format"], "laser-phones");
    options.problem = Some("obstacle-course/packed".into());
    assert!(solve("2\nA.\n.B", &options).is_err(), "a spelling is no problem's name");
}
