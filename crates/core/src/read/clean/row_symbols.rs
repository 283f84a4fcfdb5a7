//! Finds the characters that a text's grids are written in, before its form is known. Without them, rows of letters
//! would be taken for titles, and a character outside ASCII for several cells.

use crate::read::legend::{Legend, has_letters};

/// A row has few different characters, counting its separators and margin.
const MAX_DISTINCT: usize = 16;
const MAX_LINES: usize = 20_000;
const MAX_LINE_BYTES: usize = 1 << 16;
/// Later rows in ASCII add nothing: only a repeated letter matters there.
const MAX_ASCII_LINES: usize = 200;

/// How often each visible character occurs in a line.
struct Tally(Vec<(char, usize)>);

impl Tally {
    fn of(line: &str) -> Option<Self> {
        let mut counts = Vec::<(char, usize)>::new();
        for character in line.chars().filter(|&character| character > ' ') {
            match counts.iter().position(|&(known, _)| known == character) {
                Some(index) => counts[index].1 += 1,
                None if counts.len() < MAX_DISTINCT => counts.push((character, 1)),
                None => return None,
            }
        }
        Some(Self(counts))
    }

    fn has(&self, wanted: char) -> bool {
        self.0.iter().any(|&(character, _)| character == wanted)
    }

    /// Whether the other line has most of this one's characters.
    fn is_like(&self, other: &Self) -> bool {
        let share = |is_shared| -> usize {
            self.0.iter().filter(|&&(character, _)| other.has(character) == is_shared).map(|&(_, count)| count).sum()
        };
        share(true) > share(false)
    }

    /// Whether one character makes up half of the line.
    fn is_repetitive(&self) -> bool {
        let total: usize = self.0.iter().map(|&(_, count)| count).sum();
        self.0.iter().any(|&(_, count)| count > 1 && 2 * count >= total)
    }
}

/// Lines of one length that share most of their characters, or each repeat one, are rows. Returns their repeated characters, and all those
/// outside ASCII.
pub fn row_symbols(text: &str) -> Vec<char> {
    let mut symbols = Vec::new();
    let mut ascii_lines = 0;
    let mut above = "";
    for line in text.split(['\n', '\r']).take(MAX_LINES).map(str::trim_end).filter(|line| !line.is_empty()) {
        let pair = [std::mem::replace(&mut above, line), line];
        if pair.iter().any(|line| line.len() > MAX_LINE_BYTES) || !pair.iter().any(|line| has_letters(line.as_bytes()))
        {
            continue;
        }
        ascii_lines += usize::from(pair.iter().all(|line| line.is_ascii()));
        let is_skipped = ascii_lines > MAX_ASCII_LINES && pair.iter().all(|line| line.is_ascii());
        if is_skipped || pair[0].chars().count() != line.chars().count() {
            continue;
        }
        let [Some(one), Some(other)] = pair.map(Tally::of) else { continue };
        if !(one.is_like(&other) || other.is_like(&one) || one.is_repetitive() && other.is_repetitive()) {
            continue;
        }
        let is_repetitive = one.is_repetitive() || other.is_repetitive();
        for &(character, count) in one.0.iter().chain(&other.0) {
            let is_repeated = count > 1 || is_repetitive && one.has(character) && other.has(character);
            if (is_repeated && Legend::is_symbol(character as u8) || !character.is_ascii())
                && !symbols.contains(&character)
                && symbols.len() < 4 * MAX_DISTINCT
            {
                symbols.push(character);
            }
        }
    }
    symbols
}
