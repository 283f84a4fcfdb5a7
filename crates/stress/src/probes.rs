//! More inputs to run by hand, for a problem whose probe can hold only one maze.

use fastrand::Rng;
use mazewalk_catalog::problems::{Problem, random_sized_maze};
use mazewalk_core::Maze;

const CANDIDATES: usize = 200;
const MAX_SIDE: u32 = 7;

/// Returns a flag for each maze kind that the maze has, and for each mistake variant that it exposes.
fn coverage_of(problem: &dyn Problem, maze: &Maze) -> Vec<bool> {
    let right = &problem.answer(maze);
    let variants =
        problem.mistakes().iter().flat_map(|mistake| (0..mistake.variants).map(move |variant| (mistake, variant)));
    let kinds = problem.kinds().iter().map(|(_, is_of_kind)| is_of_kind(maze));
    kinds.chain(variants.map(|(mistake, variant)| (mistake.answer)(maze, variant) != *right)).collect()
}

/// Greedily picks small legal mazes, each covering the most that the probe and the earlier picks do not.
pub fn extra_probes(problem: &dyn Problem) -> Vec<Maze> {
    let probe = problem.probe();
    let rng = &mut Rng::with_seed(1);
    let [first] = &probe[..] else { return Vec::new() };
    let (min_side, max_side) = problem.sides().into_inner();
    let candidates = (0..CANDIDATES).map(|_| random_sized_maze(problem, rng, min_side, MAX_SIDE.min(max_side)));
    let candidates = Vec::from_iter(candidates.map(|maze| (coverage_of(problem, &maze), maze)));
    let mut known = coverage_of(problem, first);
    let next = || {
        let newly_covered = |shown: &[bool]| shown.iter().zip(&known).filter(|&(&is, &was)| is && !was).count();
        let (shown, maze) = candidates
            .iter()
            .max_by_key(|(shown, _)| newly_covered(shown))
            .filter(|(shown, _)| newly_covered(shown) > 0)?;
        known.iter_mut().zip(shown).for_each(|(was, is)| *was |= is);
        Some(maze.clone())
    };
    std::iter::from_fn(next).collect()
}
