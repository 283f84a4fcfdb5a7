use crate::{TIE, mazewalk};

#[test]
fn it_draws_the_chosen_routes_with_a_legend() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tie.svg");
    assert_eq!(mazewalk(&["render", "-o", path.to_str().unwrap()], TIE).stdout, "");
    let still = std::fs::read_to_string(path).unwrap();
    assert!(
        still.starts_with("<svg ")
            && still.contains(">Within 1 turn: 4 squares, 1 turn</text>")
            && !still.contains("<animate")
    );
    let moving = mazewalk(&["render", "--show", "left,shortest", "--animate", "--theme", "dark"], TIE).stdout;
    assert!(moving.contains("Left hand: 6 squares") && !moving.contains("Within") && moving.contains("<animate"));
}

#[test]
fn a_missing_case_or_route_is_refused() {
    for arguments in [["render", "--case", "2"], ["render", "--case", "0"], ["render", "--show", "up"]] {
        let run = mazewalk(&arguments, TIE);
        assert_eq!((run.status, &*run.stdout), (2, ""));
    }
}
