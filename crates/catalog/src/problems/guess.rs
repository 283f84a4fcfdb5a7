use super::problem::{Problem, ProblemInfo};
use super::registry::PROBLEMS;

/// The problem that a program seems to be written for: `shown`, unless one has more of its clues in it than any other.
pub fn meant_by(source: &str, shown: &'static dyn Problem) -> &'static dyn Problem {
    let source = source.to_ascii_lowercase().replace('"', "'");
    let merit = |problem: &dyn Problem| {
        let ProblemInfo { names, clues, .. } = problem.introduction();
        let found = |clues: &[&str]| clues.iter().filter(|&clue| source.contains(clue)).count();
        // A stray letter or two in quotes must not lead away to a problem of the menu.
        let is_stray = found(clues) < 3 && !problem.id().is_main() && problem.id() != shown.id();
        (found(names), if is_stray { 0 } else { found(clues) })
    };
    let best = PROBLEMS.iter().copied().rev().max_by_key(|&problem| merit(problem)).unwrap_or(shown);
    // The others look much alike, so one that was chosen gives way only to a name, or to clues that leave no doubt.
    let (names, clues) = merit(shown);
    let lead = usize::from(!shown.id().is_main() || !best.id().is_main());
    if merit(best) > (names, clues + lead) { best } else { shown }
}
