//! More inputs to run by hand, for a problem whose probe can hold only one maze.

use fastrand::Rng;
use mazewalk_catalog::problems::{Problem, sized};
use mazewalk_core::Maze;

const CANDIDATES: usize = 200;
const LONGEST_SIDE: u32 = 7;

/// What a maze would show up: each kind of maze that it is, and each way of making a mistake that goes wrong on it.
fn shown_up_by(problem: &dyn Problem, maze: &Maze) -> Vec<bool> {
    let right = &problem.answer(maze);
    let directions =
        problem.mistakes().iter().flat_map(|mistake| (0..mistake.variants).map(move |direction| (mistake, direction)));
    let kinds = problem.kinds().iter().map(|(_, is_of_kind)| is_of_kind(maze));
    kinds.chain(directions.map(|(mistake, direction)| (mistake.answer)(maze, direction) != *right)).collect()
}

/// Small legal mazes, each of which shows up the most that the probe and those before it do not.
pub fn further_probes(problem: &dyn Problem) -> Vec<Maze> {
    let probe = problem.probe();
    let rng = &mut Rng::with_seed(1);
    let [first] = &probe[..] else { return Vec::new() };
    let (least, most) = problem.sides().into_inner();
    let candidates = (0..CANDIDATES).map(|_| sized(problem, rng, least, LONGEST_SIDE.min(most)));
    let candidates = Vec::from_iter(candidates.map(|maze| (shown_up_by(problem, &maze), maze)));
    let mut known = shown_up_by(problem, first);
    let next = || {
        let news = |shown: &[bool]| shown.iter().zip(&known).filter(|&(&is, &was)| is && !was).count();
        let (shown, maze) =
            candidates.iter().max_by_key(|(shown, _)| news(shown)).filter(|(shown, _)| news(shown) > 0)?;
        known.iter_mut().zip(shown).for_each(|(was, is)| *was |= is);
        Some(maze.clone())
    };
    std::iter::from_fn(next).collect()
}
