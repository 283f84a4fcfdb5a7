//! With one typo in a valid text, a refusal points at the typo's line or at the numbers that it contradicts.

use crate::notations::{FORMS, sparse_maze, write_as};
use crate::support::*;
use proptest::prelude::*;

const KEYS: &[u8] = b"#*.,;:SEsxq?0123579 -/'[]";

fn good_text(rng: &mut fastrand::Rng, form: usize) -> String {
    let mazes = [sparse_maze(rng), sparse_maze(rng)];
    match form {
        0 | 1 => write(&mazes, WRITINGS[form]),
        _ => write_as(&mazes[0], form).text,
    }
}

/// Whether the refusal blames a line that constrains `line`: the count, or the header or size above it. Queries and
/// points name cells, so a new wall can contradict them too.
fn is_contradicted(text: &str, line: usize, key: &str, refusal: &Refusal) -> bool {
    let lines: Vec<_> = text.lines().collect();
    let is_numbers = |line: &str| !line.is_empty() && line.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit());
    let blamed = refusal.line as usize - 1;
    let is_header = |&at: &usize| is_numbers(lines[at]) && (at == 0 || lines[at].split(' ').count() == 2);
    match refusal.cause {
        Cause::OnWall { .. } | Cause::Outside { .. } | Cause::AxesExchanged { .. } => true,
        Cause::TooFewMazes { .. } | Cause::SizeLine { .. } => blamed == 0,
        // Either of the two marks could be the typo, so the message names both.
        Cause::SecondMark { .. } => true,
        // A stray letter that completes another pair of marks makes the intended pair ambiguous.
        Cause::UnknownCharacter { character: 'A' | 'B' | 'C' | 'D' | 'P' } => "SEs".contains(key),
        _ => (0..=line.min(lines.len() - 1)).rfind(is_header) == Some(blamed),
    }
}

proptest! {
    #![proptest_config(seeded(40_000))]

    #[test]
    fn a_refusal_points_at_the_typo(seed: u64, form in 0..FORMS) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let good = good_text(rng, form);
        let positions: Vec<_> = good.bytes().enumerate().filter(|&(_, byte)| byte != b'\n').map(|(at, _)| at).collect();
        let at = *rng.choice(&positions).unwrap();
        let key = char::from(*rng.choice(KEYS).unwrap()).to_string();
        let mut mistyped = good.clone();
        match rng.u32(0..3) {
            0 => mistyped.replace_range(at..=at, &key),
            1 => mistyped.replace_range(at..=at, ""),
            _ => mistyped.insert_str(at, &key),
        }
        if let Err(refusal) = read(&mistyped, &Options::default()) {
            let line = good[..at].matches('\n').count();
            let is_located = refusal.line as usize == line + 1 || is_contradicted(&good, line, &key, &refusal);
            prop_assert!(is_located, "{}, for a typo in line {} of\n{}", refusal, line + 1, mistyped);
            prop_assert!(refusal.repaired.is_none_or(|repaired| read(&repaired, &Options::default()).is_ok()));
        }
    }
}
