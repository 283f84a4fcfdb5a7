use crate::oracle;
use crate::random::*;
use crate::support::*;
use mazewalk_catalog::lessons::depth_first::{DepthFirst, MAX_STEPS};
use mazewalk_core::Geometry;

fn lesson_step<'a>(explanation: &'a Explanation, lesson: &str, step: u32) -> LessonStep<'a> {
    explanation.lesson_step(&View { step: Some(step), ..view_of(lesson) })
}

fn step_before_answer<'a>(explanation: &'a Explanation, lesson: &str) -> LessonStep<'a> {
    lesson_step(explanation, lesson, explanation.last_step(&view_of(lesson)) - 1)
}

fn turns_of(moves: &[Heading]) -> u32 {
    moves.windows(2).filter(|pair| pair[0] != pair[1]).count() as u32
}

fn drawn<'a>(frame: &'a Frame, role: Role) -> &'a DrawnRoute<'a> {
    frame.routes.iter().find(|route| route.role == role).unwrap_or_else(|| panic!("{role:?} is not drawn"))
}

/// The number that a frame writes in a cell, or in a quarter of one.
fn written(maze: &Maze, frame: &Frame, at: Cell, facing: Option<Heading>) -> Option<u32> {
    let shading = frame.shading.as_ref()?;
    let value = match &shading.values {
        Values::PerCell(values) => values[maze.grid.index(at)],
        Values::PerHeading(values) => values[maze.grid.index(at) * 4 + facing? as usize],
    };
    (value <= shading.numbered).then_some(value)
}

/// The fewest squares within k turns, by the oracle.
fn squares_within_k(maze: &Maze) -> Option<u32> {
    let tables = oracle::squares_by_turns(maze);
    tables[(maze.turn_limit() as usize).min(tables.len() - 1)].get(&(maze.end.row as i32, maze.end.col as i32)).copied()
}

fn check_fact(maze: &Maze, frame: &Frame, fact: Fact) {
    let end_of = |role| destination(drawn(frame, role).from, &drawn(frame, role).moves);
    let cells_with =
        |layer| maze.grid.cells().filter(|&at| written(maze, frame, at, None) == Some(layer)).count() as u32;
    match fact {
        Fact::Chose { hand, facing, directions, choice } => {
            let walker = frame.walkers.iter().find(|walker| walker.hand == Some(hand)).unwrap();
            assert_eq!((walker.facing, walker.at), (facing, end_of(hand.rule().into())));
            assert_eq!(
                directions.iter().position(|&direction| maze.grid.is_open(walker.at.step(direction))),
                Some(choice as usize)
            );
        }
        Fact::Looped { hand, reachable } => {
            assert_eq!(oracle::follow(maze, hand == Hand::Left).0, Outcome::Loops);
            assert_eq!((end_of(hand.rule().into()), reachable), (maze.start, oracle::shortest(maze).is_some()));
        }
        Fact::Spread { measure, layer, cells } => {
            // The start does not count as a new cell for the first rays.
            assert_eq!(cells_with(layer), cells + u32::from(measure == Measure::Turns && layer == 0));
            assert_eq!((cells_with(layer + 1), frame.container.as_ref().unwrap().entries.len() as u32), (0, cells));
            assert!(measure == Measure::Moves || layer <= maze.turn_limit());
        }
        Fact::TracedBack { at, layer, .. } => {
            assert_eq!((frame.focus.unwrap().at, frame.routes[0].from), (at, at));
            assert_eq!((written(maze, frame, at, None), end_of(frame.routes[0].role)), (Some(layer), maze.end));
        }
        Fact::Ended { rule, outcome, squares, turns } => {
            let DrawnRoute { from, moves, .. } = drawn(frame, rule.into());
            assert_eq!((*from, moves.len() as u32 + 1, turns_of(moves)), (maze.start, squares, turns));
            assert_eq!((outcome, &**moves), (route(maze, rule).outcome, &*route(maze, rule).moves));
            assert!(rule != Rule::FewestTurns || turns <= maze.turn_limit());
        }
        Fact::Searched { event, measure, at, facing, count, stored } => {
            let moves = &drawn(frame, Role::Current).moves;
            let focus = frame.focus.unwrap();
            assert_eq!((focus.at, end_of(Role::Current), moves.last().copied()), (at, at, facing));
            assert_eq!(
                (focus.rejected, count),
                (event.is_rejection(), [moves.len() as u32, turns_of(moves)][measure as usize])
            );
            let entries = &frame.container.as_ref().unwrap().entries;
            let shown = written(maze, frame, at, facing);
            let is_entry = |entry: &Waiting| (entry.at, entry.value) == (at, count);
            match event {
                EventKind::Added | EventKind::Entered => {
                    assert!(entries.last().is_some_and(is_entry) && shown == Some(count))
                }
                EventKind::AddedFirst => assert!(is_entry(&entries[0]) && shown == Some(count)),
                EventKind::Begun => assert!(entries.len() == 1 && at == maze.start),
                EventKind::Found => assert_eq!(at, maze.end),
                EventKind::OverLimit => assert!(count > maze.turn_limit()),
                EventKind::OffLine => {
                    assert!(count == maze.turn_limit() && at.row != maze.end.row && at.col != maze.end.col)
                }
                EventKind::SkippedLower => assert!(shown == Some(stored) && stored < count),
                EventKind::SkippedEqual => assert_eq!(shown, Some(count)),
                EventKind::NoBetter => assert!(shown == Some(stored) && stored <= count),
                EventKind::Seen => assert!(shown.is_some()),
                EventKind::Taken | EventKind::Left => {
                    assert!(!entries.iter().any(|entry| is_entry(entry) && entry.heading == facing))
                }
            }
        }
        Fact::Met { facing } => {
            assert_eq!(end_of(Role::Earlier), end_of(Role::Current));
            assert_eq!(drawn(frame, Role::Earlier).moves.last(), Some(&facing));
        }
        Fact::OutOfTurns { k } => {
            assert_eq!((k, squares_within_k(maze), frame.routes.len()), (maze.turn_limit(), None, 0))
        }
        Fact::Exhausted => assert_eq!((squares_within_k(maze), frame.routes.len()), (None, 0)),
        Fact::Claimed { measure, squares, right } => {
            assert_eq!(squares > 0, end_of(Role::Current) == maze.end);
            assert_eq!(squares.max(1), drawn(frame, Role::Current).moves.len() as u32 + 1);
            let is_right = match measure {
                Measure::Moves => squares == oracle::shortest(maze).unwrap_or(0),
                Measure::Turns => (squares > 0) == squares_within_k(maze).is_some(),
            };
            assert_eq!((right, frame.legend().contains(&Role::Missed)), (is_right, !is_right));
        }
        Fact::Corrected { measure, squares } => {
            assert_eq!(squares, [oracle::shortest(maze), squares_within_k(maze)][measure as usize].unwrap_or(0));
        }
        other => panic!("no lesson on a small maze says {other:?}"),
    }
}

#[test]
fn in_every_lesson_what_a_step_says_is_in_its_frame_and_the_last_is_the_answer_or_a_marked_mistake() {
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..400 {
        let maze = random_maze(&mut rng, 8).with_k(rng.u32(0..4));
        let explanation = explained(&maze);
        for lesson in LessonId::all() {
            let order = rng.choice(Vec::from_iter(Order::all()));
            let code = rng.choice([CodeLanguage::Cpp, CodeLanguage::Python]);
            let view = View { order, code, ..view_of(lesson.id) };
            let last = explanation.last_step(&view);
            for step in 0..=last {
                let view = View { step: Some(step), ..view.clone() };
                let LessonStep { frame, facts, .. } = explanation.lesson_step(&view);
                assert!(frame.line.is_some(), "step {step} of {} has no line", lesson.id);
                assert_eq!(facts.is_empty(), explanation.is_answer(&view));
                assert_eq!(explanation.is_answer(&view), step == last && lesson.ending != LessonEnding::Mistake);
                assert!(frame.walkers.iter().all(|walker| walker.at != maze.end));
                facts.into_iter().for_each(|fact| check_fact(&maze, &frame, fact));
            }
            let LessonStep { frame, facts, .. } = explanation.lesson_step(&view);
            let end = View { step: Some(last), ..view.clone() };
            assert_eq!(
                (&facts, frame.legend()),
                (&explanation.lesson_step(&end).facts, explanation.lesson_step(&end).frame.legend())
            );
            if lesson.ending == LessonEnding::Mistake {
                assert!(matches!(facts[..], [Fact::Claimed { .. }, Fact::Corrected { .. }]));
                continue;
            }
            if let Some(container) = &frame.container {
                let is_written =
                    |at| Heading::ALL.iter().any(|&direction| written(&maze, &frame, at, Some(direction)).is_some());
                let written = maze.grid.cells().filter(|&at| at == maze.start || is_written(at)).count();
                assert!(
                    container.seen as usize == written
                        && (container.kind != ContainerKind::Stack || container.entries.is_empty())
                );
            }
            for route in frame.routes.iter().filter(|route| route.role != Role::Needed) {
                assert_eq!(*route.moves, mazewalk_core::solve::route(&maze, Rule::ALL[route.role as usize]).moves);
            }
            let found = explanation.lesson_step(&View { step: Some(last - 1), ..view }).facts.into_iter().all(|fact| {
                matches!(
                    fact,
                    Fact::Searched { event: EventKind::Found, .. } | Fact::Ended { outcome: Outcome::Reached, .. }
                )
            });
            match lesson.rules[0] {
                Rule::Left | Rule::Right => {}
                Rule::Shortest => assert_eq!(found, oracle::shortest(&maze).is_some()),
                _ => assert_eq!(found, squares_within_k(&maze).is_some(), "{}", lesson.id),
            }
        }
    }
}

#[test]
fn the_searches_by_moves_write_the_oracles_distances() {
    let mut rng = fastrand::Rng::with_seed(9);
    for _ in 0..200 {
        let maze = random_maze(&mut rng, 14);
        let explanation = explained(&maze);
        let distances = oracle::distances(&maze);
        for frame in ["shortest", "queue"].map(|lesson| step_before_answer(&explanation, lesson).frame) {
            let written = |at| written(&maze, &frame, at, None);
            let distance = |at: Cell| distances.get(&(at.row as i32, at.col as i32)).copied();
            assert!(maze.grid.cells().all(|at| written(at).is_none() || written(at) == distance(at)));
            assert_eq!(written(maze.end), distance(maze.end));
        }
    }
}

#[test]
fn a_follower_reports_which_directions_were_walled() {
    let explanation = explained(&maze("#S##\n#..E\n#.##"));
    let choice = |step| match lesson_step(&explanation, "right", step).facts[0] {
        Fact::Chose { facing, choice, .. } => (facing, choice),
        other => panic!("{other:?}"),
    };
    let south = Heading::South;
    let north = Heading::North;
    assert_eq!([0, 1, 2, 3].map(choice), [(south, 1), (south, 1), (south, 3), (north, 0)]);
}

#[test]
fn the_searches_by_turns_agree_with_fewest_turns_on_judge_sized_mazes() {
    let mut rng = fastrand::Rng::with_seed(8);
    for round in 0..1500 {
        let maze = random_maze(&mut rng, if round % 10 == 0 { 100 } else { 12 }).with_k(rng.u32(1..=10));
        let straightest = fewest_turns(&maze);
        let found =
            DepthFirst::new(&maze, Order::USUAL.directions(), false).any(|event| event.kind == EventKind::Found);
        assert_eq!(found, straightest.arrives() && straightest.turns <= maze.turn_limit());
        match step_before_answer(&explained(&maze), "headings").facts[0] {
            Fact::Searched { event: EventKind::Found, count, .. } => assert!(found && count == straightest.turns),
            fact => assert_eq!((found, fact), (false, Fact::Exhausted)),
        }
    }
}

#[test]
fn the_rays_stop_at_k() {
    let explanation = explained(&maze(HDU_SAMPLE));
    assert_eq!(explanation.last_step(&view_of("turns")), 3);
    assert_eq!(step_before_answer(&explanation, "turns").facts, [Fact::OutOfTurns { k: 1 }]);
    assert_eq!(explanation.narrate(&view_of("turns")).legend, [Role::TurnCounts, Role::Needed]);
}

#[test]
fn on_the_tie_the_earlier_route_stays_and_only_a_search_that_tells_them_apart_is_right() {
    let explanation = explained(&maze(HDU_TIE));
    let centre = Cell::new(1, 1);
    for lesson in ["depth-first", "skip-equal"] {
        assert_eq!(lesson_step(&explanation, lesson, 9).facts[1], Fact::Met { facing: Heading::East });
    }
    for lesson in ["skip-equal", "one-flag"] {
        let measure = Measure::Turns;
        let reported = [Fact::Claimed { measure, squares: 0, right: false }, Fact::Corrected { measure, squares: 4 }];
        assert_eq!(lesson_step(&explanation, lesson, u32::MAX).facts, reported);
    }
    let counts = explanation.cell_info(&view_of("headings"), centre).unwrap().counts;
    let counts = Vec::from_iter(counts.iter().map(|count| (count.heading.unwrap(), count.value)));
    assert_eq!(counts, [(Heading::East, 1), (Heading::South, 1)]);
}

#[test]
fn every_search_tries_its_directions_in_the_order_given() {
    let explanation = explained(&maze("E..\n.S.\n...").with_k(1));
    for lesson in LessonId::all().filter(|lesson| lesson.listing[0].contains('$')) {
        for order in Order::all() {
            let view = |step| View { order: Some(order), step: Some(step), ..view_of(lesson.id) };
            let container = (0..).flat_map(|step| explanation.narrate(&view(step)).container.unwrap().first);
            let first = container.map(|entry| entry.at).find(|&at| at != Cell::new(1, 1));
            assert_eq!(first, Some(Cell::new(1, 1).step(order.directions()[0])), "{}", lesson.id);
        }
    }
    assert_eq!((Order::all().count(), Order::named("snew"), Order::named("SSEW")), (24, Some(Order::USUAL), None));
}

#[test]
fn a_long_search_is_capped_and_says_so() {
    let grid = Grid::from_fn(60, 60, |cell| cell.row + cell.col != 117);
    let explanation = explained(&Maze::new(grid, Cell::new(0, 0), Cell::new(59, 59)).with_k(10));
    assert_eq!(step_before_answer(&explanation, "depth-first").facts, [Fact::Capped { steps: MAX_STEPS as u32 }]);
}

#[test]
fn no_other_search_is_capped_on_a_judge_sized_maze() {
    let grid = Grid::from_fn(100, 100, |cell| cell.row + cell.col != 197);
    let explanation = explained(&Maze::new(grid, Cell::new(0, 0), Cell::new(99, 99)).with_k(10));
    for lesson in ["queue", "headings"] {
        assert_eq!(step_before_answer(&explanation, lesson).facts, [Fact::Exhausted]);
    }
}

#[test]
fn compared_searches_have_seen_as_many_cells_until_one_has_finished() {
    let maze = mazewalk_catalog::read("S.......\n..##....\n...#....\n...#...E\n........", &Default::default())
        .unwrap()
        .mazes
        .remove(0);
    for (first, second) in [("queue", "stack"), ("stack", "queue")] {
        let view = View { versus: Some(view_of(second).lesson), ..view_of(first) };
        let explanation =
            Explanation::new(maze.clone(), mazewalk_catalog::Solution::new(&maze, &view, &|_| ()), view.mode);
        let at = |step| explanation.comparison(&View { step: Some(step), ..view.clone() }).sides;
        let last = explanation.comparison(&view).last_step;
        for step in 0..last {
            let [one, other] = at(step);
            let shown = lesson_step(&explanation, second, other.step).frame.container.unwrap().seen;
            assert_eq!(other.cells_seen, shown);
            assert!(one.cells_seen == other.cells_seen || one.is_finished || other.is_finished, "{one:?} {other:?}");
            assert!(!(one.is_finished && other.is_finished));
        }
        assert!(at(last).iter().all(|side| side.is_finished));
        let queue = View { lesson: view_of("queue").lesson, show: Rule::ALL[..3].to_vec(), ..view };
        assert_eq!(Vec::from_iter(explanation.frame(&queue).routes.iter().map(|route| route.role)), [Role::Shortest]);
    }
}
