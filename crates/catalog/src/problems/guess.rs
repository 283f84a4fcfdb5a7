use super::problem::{Problem, ProblemInfo};
use super::registry::PROBLEMS;

/// Guesses which problem a program solves: `shown`, unless another problem matches more names or clues.
pub fn guess_problem(source: &str, shown: &'static dyn Problem) -> &'static dyn Problem {
    let source = source.to_ascii_lowercase().replace('"', "'");
    let score = |problem: &dyn Problem| {
        let ProblemInfo { names, clues, .. } = problem.info();
        let found = |clues: &[&str]| clues.iter().filter(|&clue| source.contains(clue)).count();
        // One or two quoted letters are too little evidence to switch to a problem that is not a main one.
        let is_stray = found(clues) < 3 && !problem.id().is_main() && problem.id() != shown.id();
        (found(names), if is_stray { 0 } else { found(clues) })
    };
    let best = PROBLEMS.iter().copied().rev().max_by_key(|&problem| score(problem)).unwrap_or(shown);
    // The other problems look alike, so switching to or from one needs a name or a clear lead in clues.
    let (names, clues) = score(shown);
    let lead = usize::from(!shown.id().is_main() || !best.id().is_main());
    if score(best) > (names, clues + lead) { best } else { shown }
}
