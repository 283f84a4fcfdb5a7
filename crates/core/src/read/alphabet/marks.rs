//! Finds a start and an end among the symbols that occur once.

use super::census::Census;
use crate::read::legend::{Legend, Meaning};
use crate::read::warning::Warning;

/// Characters that often stand for a start: initial, mouse, player, origin. Without such a hint, the lower digit or the
/// first in reading order is the start.
const START_HINTS: &str = "SAIMPO@起入🐭🐁";
const END_HINTS: &str = "EBFGTDXZ$终出🧀🏁";

/// Assigns `candidates` to the marks that `legend` lacks, if they are exactly as many. A lone one is more likely a typo.
pub fn complete(legend: &mut Legend, census: &Census, candidates: &[u8]) -> Option<Warning> {
    // A question mark is what a wrong encoding leaves of any character.
    if candidates.contains(&b'?') {
        return None;
    }
    let with_meaning = |meaning| census.symbols(&|symbol| legend.meaning(symbol) == meaning).first().copied();
    let known = [Meaning::Start, Meaning::End].map(|mark| with_meaning(mark).or(with_meaning(Meaning::StartThenEnd)));
    let likeness_to_end = |symbol: u8| {
        let character = census.character(symbol).to_ascii_uppercase();
        let hint = i32::from(END_HINTS.contains(character)) - i32::from(START_HINTS.contains(character));
        (hint, if candidates.iter().all(u8::is_ascii_digit) { symbol } else { 0 })
    };
    let [start, end] = match (known, candidates) {
        ([Some(start), None], &[end]) | ([None, Some(end)], &[start]) => [start, end],
        ([None, None], &[first, second]) if likeness_to_end(first) > likeness_to_end(second) => [second, first],
        ([None, None], &[first, second]) => [first, second],
        _ => return None,
    };
    legend.set(&[start], Meaning::Start);
    legend.set(&[end], Meaning::End);
    Some(Warning::MarksAssumed { start: census.character(start), end: census.character(end) })
}
