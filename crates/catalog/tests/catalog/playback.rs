use crate::oracle;
use crate::support::*;
use mazewalk_catalog::lessons::depth_first::{DepthFirst, MOST_STEPS};
use mazewalk_catalog::lessons::{EventKind, Fact, LessonId, Moment};
use mazewalk_core::frame::Values;

fn explained(maze: &Maze) -> Explanation {
    Explanation::new(maze.clone(), Solution::new(maze, &View::showing(Rule::ALL.to_vec()), &|_| ()))
}

fn moment<'a>(explanation: &'a Explanation, lesson: &str, step: u32) -> Moment<'a> {
    explanation.moment(&View { lesson: LessonId::named(lesson).unwrap(), step: Some(step), ..View::of(Mode::Turns) })
}

#[test]
fn the_last_step_of_each_lesson_is_the_solvers_answer() {
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..300 {
        let maze = random_maze(&mut rng, 14);
        let explanation = explained(&maze);
        for lesson in ["race", "left", "right", "shortest", "turns"] {
            let id = LessonId::named(lesson).unwrap();
            let last = explanation.last_step(id);
            for step in 0..last {
                let Moment { facts, frame } = moment(&explanation, lesson, step);
                assert_eq!(facts.len(), id.rules().len());
                let is_traced_back = matches!(lesson, "shortest" | "turns");
                assert!(
                    !is_traced_back
                        || frame.routes.iter().all(|trace| destination(trace.from, &trace.moves) == maze.end)
                );
            }
            let Moment { facts, frame } = moment(&explanation, lesson, last);
            for (index, &rule) in id.rules().iter().enumerate() {
                let Route { outcome, squares, turns, moves, .. } = route(&maze, rule);
                assert_eq!((frame.routes[index].from, &*frame.routes[index].moves), (maze.start, &*moves));
                match facts[index] {
                    Fact::Looped { reachable, .. } => {
                        assert_eq!((outcome, reachable), (Outcome::Loops, shortest(&maze).arrives()))
                    }
                    fact => assert_eq!(fact, Fact::Ended { rule, outcome, squares, turns }),
                }
            }
        }
        let Values::PerCell(values) = moment(&explanation, "shortest", 0).frame.shading.unwrap().values else {
            panic!("not per cell")
        };
        for ((row, col), distance) in oracle::distances(&maze) {
            assert_eq!(values[maze.grid.index(Cell::new(row as u32, col as u32))], distance);
        }
    }
}

#[test]
fn a_follower_tells_which_ways_were_walled() {
    let explanation = explained(&maze("#S##\n#..E\n#.##"));
    let choices: Vec<_> = (0..4).map(|step| moment(&explanation, "right", step).facts[0]).collect();
    let walked = |facing, choice| Fact::Chose { hand: Hand::Right, facing, choice };
    let (south, north) = (Heading::South, Heading::North);
    assert_eq!(choices, [walked(south, 1), walked(south, 1), walked(south, 3), walked(north, 0)]);
}

#[test]
fn the_depth_first_search_agrees_with_fewest_turns_on_judge_sized_mazes() {
    let mut rng = fastrand::Rng::with_seed(8);
    for round in 0..1500 {
        let maze = random_maze(&mut rng, if round % 10 == 0 { 100 } else { 12 }).with_k(rng.u32(1..=10));
        let straightest = fewest_turns(&maze);
        let found = DepthFirst::new(&maze, false).any(|event| event.kind == EventKind::Found);
        assert_eq!(found, straightest.arrives() && straightest.turns <= maze.turn_limit());
        if found && round % 10 != 0 {
            let explanation = explained(&maze);
            let trace = moment(&explanation, "depth-first", u32::MAX).frame.routes.remove(0);
            assert_eq!(destination(trace.from, &trace.moves), maze.end);
            assert!(trace.moves.windows(2).filter(|pair| pair[0] != pair[1]).count() as u32 <= maze.turn_limit());
        }
    }
}

#[test]
fn skipping_equal_counts_loses_the_route_on_the_tie() {
    let explanation = explained(&maze(HDU_TIE));
    let ending = |lesson| moment(&explanation, lesson, u32::MAX).facts[0];
    assert!(matches!(ending("depth-first"), Fact::Searched { event: EventKind::Found, turns: 1, .. }));
    assert_eq!(ending("skip-equal"), Fact::Exhausted { wrong: true });
}

#[test]
fn a_long_search_is_capped_and_says_so() {
    let grid = Grid::from_fn(60, 60, |cell| cell.row + cell.col != 117);
    let explanation = explained(&Maze::new(grid, Cell::new(0, 0), Cell::new(59, 59)).with_k(10));
    assert_eq!(moment(&explanation, "depth-first", u32::MAX).facts, [Fact::Capped { steps: MOST_STEPS as u32 }]);
}
