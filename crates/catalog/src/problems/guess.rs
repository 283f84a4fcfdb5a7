use super::problem::{Problem, ProblemInfo};
use super::registry::PROBLEMS;

/// A program that has none of a problem's names needs all its clues, or this many, because grid programs look alike.
const MAX_NEEDED_CLUES: usize = 5;
/// One that has a vague name needs this many.
const MIN_CLUES: usize = 3;
/// Many problems have these words in their names.
const VAGUE_NAMES: [&str; 7] = ["cses", "atcoder", "labyrinth", "obstacle", "障碍", "迷宫问题", "laser"];

/// Guesses which problem a program solves: `chosen`, unless another problem matches more names or clues. If the user
/// has chosen none, the guess needs enough evidence of its own.
pub fn guess_problem(source: &str, chosen: Option<&'static dyn Problem>) -> Option<&'static dyn Problem> {
    let source = source.to_ascii_lowercase().replace('"', "'");
    let score = |problem: &dyn Problem| {
        let ProblemInfo { names, clues, .. } = problem.info();
        let clues = clues.iter().filter(|clue| clue.split('|').any(|form| source.contains(form))).count();
        let is_named = |name: &&&str| source.contains(**name) && (clues >= MIN_CLUES || !VAGUE_NAMES.contains(name));
        (names.iter().filter(is_named).count(), clues)
    };
    let is_likely = |problem: &&dyn Problem| {
        let (names, clues) = score(*problem);
        names > 0
            || clues >= problem.info().clues.len().min(MAX_NEEDED_CLUES)
                && problem.info().clues[0].split('|').any(|form| source.contains(form))
    };
    let best = PROBLEMS.iter().copied().filter(is_likely).rev().max_by_key(|&problem| score(problem));
    // The problems look alike, so leaving the chosen one needs a name or a clear lead in clues.
    let leads = |best: &&dyn Problem| chosen.is_none_or(|chosen| score(*best) > (score(chosen).0, score(chosen).1 + 1));
    best.filter(leads).or(chosen)
}
