use crate::support::*;
use proptest::prelude::*;

fn opened(paths: &str, marks: &str) -> Result<(Maze, View), RequestError> {
    let style = FigureStyle { paths: paths.into(), marks: marks.into(), ..FigureStyle::default() };
    FigureRequest { style, ..FigureRequest::default() }.open(HDU_TIE)
}

#[test]
fn an_authors_routes_stand_alone_and_end_at_a_wall_that_a_reader_draws() {
    let (mut maze, view) = opened("red:SES; Green @ 2,1 : ee;", "2,2: a: b ;1,3").unwrap();
    let routes = |maze: &Maze| {
        let explanation = explained(maze);
        let frame = explanation.lesson_step(&view).frame;
        let rings = Vec::from_iter(frame.rings.iter().map(|ring| (ring.at, ring.label.as_str())));
        assert_eq!((rings, frame.legend()), (vec![(Cell::new(1, 1), "a: b"), (Cell::new(0, 2), "")], vec![]));
        Vec::from_iter(frame.routes.iter().map(|route| (route.pen.ink, destination(route.from, &route.moves))))
    };
    assert_eq!(routes(&maze), [(Ink::Red, Cell::new(2, 1)), (Ink::Green, Cell::new(1, 2))]);
    maze.grid.set(Cell::new(1, 2), false);
    assert_eq!(routes(&maze), [(Ink::Red, Cell::new(2, 1)), (Ink::Green, Cell::new(1, 1))]);
}

#[test]
fn a_route_is_highlighted_by_its_colour_or_its_name() {
    let (maze, view) = opened("red:SES;green:ESS", "").unwrap();
    let explanation = explained(&maze);
    let view = View { show: vec![Rule::Shortest], ..view };
    for (name, lit) in [("GREEN", [false, false, true]), ("shortest", [true, false, false]), ("", [false; 3])] {
        let mut frame = explanation.lesson_step(&view).frame;
        highlight_routes(&mut frame, name);
        assert_eq!(Vec::from_iter(frame.routes.iter().map(|route| route.pen.is_highlighted)), lit);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_paths_and_marks_are_drawn_on_the_maze_or_named_as_wrong(
        paths in "((red|Blue|红)?(@[0-4]{0,12},[0-4])?:?[NESWx字]{0,4};?){0,3}",
        marks in "([0-4]{0,12},?[0-4](:.{0,3})?;?){0,3}",
    ) {
        match opened(&paths, &marks) {
            Ok((maze, view)) => {
                let explanation = explained(&maze);
                let frame = explanation.lesson_step(&view).frame;
                prop_assert!(frame.routes.iter().all(|route| maze.grid.is_open(destination(route.from, &route.moves))));
                prop_assert!(frame.rings.iter().all(|ring| maze.grid.contains(ring.at)));
            }
            Err(fault) => prop_assert!(matches!(fault, RequestError::Setting("paths" | "marks"))),
        }
    }
}
