use crate::support::*;

const CORNER: &str = "S.. ... #E.";

fn answer(request: &FigureRequest, source: &str) -> String {
    let (maze, view) = request.open(source).unwrap();
    Explanation::new(maze.clone(), Solution::new(&maze, &view, &|_| ()), view.mode).output(&view)
}

/// Every choice of routes and lesson, with and without the author's own route.
fn drawings() -> Vec<FigureRequest> {
    let subset = |bits: u32| Vec::from_iter(Rule::ALL.into_iter().filter(|&rule| bits >> rule as u32 & 1 == 1));
    let mut requests = Vec::new();
    for show in (0..32).map(subset).map(Some).chain([None]) {
        for lesson in LessonId::all().map(Some).chain([None]) {
            for paths in ["", "red:SES"] {
                let style = FigureStyle { paths: paths.into(), ..FigureStyle::default() };
                requests.push(FigureRequest { show: show.clone(), lesson, style, ..FigureRequest::default() });
            }
        }
    }
    requests
}

#[test]
fn what_is_drawn_never_changes_the_answer() {
    let link = |problem: &dyn Problem| {
        Link { mazes: vec![maze(CORNER).with_k(0)], index: 0, view: View::of(problem.id()) }.encode()
    };
    let poj_link = link(POJ);
    let hdu_link = link(HDU);
    for request in drawings() {
        assert_eq!(answer(&FigureRequest { k: Some(1), ..request.clone() }, CORNER), "yes", "{request:?}");
        for (source, expected) in [(CORNER, "6 4 4"), (HDU_TIE, "yes"), (&poj_link, "6 4 4"), (&hdu_link, "no")] {
            assert_eq!(answer(&request, source), expected, "{source} {request:?}");
        }
    }
}

#[test]
fn a_figure_opens_in_the_playground_on_its_problem_if_that_can_draw_it() {
    for (show, expected) in [(vec![], HDU), (vec![Rule::Shortest], HDU), (vec![Rule::Left], POJ)] {
        let (maze, view) = FigureRequest { show: Some(show), ..FigureRequest::default() }.open(HDU_TIE).unwrap();
        let opened = Link::decode(&Link { mazes: vec![maze], index: 0, view }.encode()).unwrap();
        assert_eq!(opened.view.problem, expected.id());
    }
}

#[test]
fn an_animation_of_the_authors_routes_draws_those_and_no_lesson() {
    let style = FigureStyle { paths: "red:SES;blue:E".into(), ..FigureStyle::default() };
    let (maze, view) = FigureRequest { style, ..FigureRequest::default() }.open(CORNER).unwrap();
    let explanation = explained(&maze);
    let lengths = |view: &View| {
        let frame = explanation.lesson_step(view).frame;
        assert!(frame.shading.is_none() && frame.routes.iter().all(|route| route.role == Role::Own));
        Vec::from_iter(frame.routes.iter().map(|route| route.moves.len()))
    };
    assert_eq!(
        Vec::from_iter(explanation.animated(&view, false).iter().map(lengths)),
        [[0, 0], [1, 1], [2, 1], [3, 1]]
    );
    assert!(explanation.lesson_step(&explanation.animated(&view, true)[1]).frame.shading.is_some());
}
