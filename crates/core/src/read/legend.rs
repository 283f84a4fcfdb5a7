//! Maps characters to walls, floor and marks.

use super::span::Span;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    Wall,
    Open,
    Start,
    End,
    /// The first occurrence is the start, and the second is the end.
    StartThenEnd,
    Unknown,
}

impl Meaning {
    pub fn is_mark(self) -> bool {
        matches!(self, Self::Start | Self::End | Self::StartThenEnd)
    }
}

#[derive(Clone)]
pub struct Legend([Meaning; 256]);

/// The search for a maze stops after this many lines of prose.
pub const MAX_PROSE_LINES: usize = 10_000;
/// The bytes from this one up never occur in UTF-8, so each can stand for a character outside ASCII.
pub const FIRST_SPARE_BYTE: u8 = 0xF5;
const WALLS: &[u8] = b"#*X1%+";
const BLANK_AND_FLOOR: &[u8] = b" .0";
/// The letters that mark a start and an end together, the usual ones first.
const PAIRS: [(&[u8], &[u8]); 4] = [(b"S", b"EGT"), (b"A", b"B"), (b"S", b"D"), (b"S", b"F")];

impl Legend {
    pub const NOTHING: Self = Self([Meaning::Unknown; 256]);
    const WALLS_AND_FLOOR: Self = Self::NOTHING.with(WALLS, Meaning::Wall).with(BLANK_AND_FLOOR, Meaning::Open);

    /// Letters count in either case.
    #[inline(never)]
    pub const fn with(mut self, mut characters: &[u8], meaning: Meaning) -> Self {
        while let [first, rest @ ..] = characters {
            self.0[first.to_ascii_lowercase() as usize] = meaning;
            self.0[first.to_ascii_uppercase() as usize] = meaning;
            characters = rest;
        }
        self
    }

    /// Unlike `with`, this leaves a letter's other case alone.
    #[inline(never)]
    pub fn set(&mut self, symbols: &[u8], meaning: Meaning) {
        symbols.iter().for_each(|&symbol| self.0[usize::from(symbol)] = meaning);
    }

    /// Whether a byte could be a cell of some alphabet.
    pub fn is_symbol(byte: u8) -> bool {
        byte.is_ascii_graphic() && byte != b',' && byte != b';' || byte >= FIRST_SPARE_BYTE
    }

    /// A legend in which every symbol but the walls is open, for splitting rows whose alphabet is not yet known.
    pub fn with_any_symbol(&self) -> Self {
        self.with_open(&Vec::from_iter((0..=u8::MAX).filter(|&byte| Self::is_symbol(byte))))
    }

    /// Makes these symbols open, unless they are walls.
    pub fn with_open(&self, symbols: &[u8]) -> Self {
        let mut legend = self.clone();
        for &symbol in symbols.iter().filter(|&&symbol| self.meaning(symbol) != Meaning::Wall) {
            legend.set(&[symbol], Meaning::Open);
        }
        legend
    }

    /// How many of the usual wall characters are present as walls. The sign of an exponent is none.
    pub fn wall_kinds(&self, present: CharacterSet) -> usize {
        let is_sign = |wall| wall == b'+' && present.has(b'0') && present.has(b'.');
        let is_wall =
            |wall| self.meaning(wall) == Meaning::Wall && self.meaning(wall.to_ascii_lowercase()) == Meaning::Wall;
        WALLS.iter().filter(|&&wall| present.has(wall) && is_wall(wall) && !is_sign(wall)).count()
    }

    /// The legend without marks. If the user names any walls, the usual wall characters become open.
    fn base(named_walls: &[u8]) -> Self {
        if named_walls.is_empty() { Self::WALLS_AND_FLOOR } else { Self::WALLS_AND_FLOOR.with(WALLS, Meaning::Open) }
    }

    /// A legend of every character that any grid could have, for telling rows from other lines.
    pub fn any(named_walls: &[u8]) -> Self {
        Self::base(named_walls)
            .with(b"SAPC", Meaning::Start)
            .with(b"EGTBDF", Meaning::End)
            .with(named_walls, Meaning::Wall)
    }

    /// The legend that best fits these rows.
    pub fn of(rows: &[Span], present: CharacterSet, named_walls: &[u8]) -> Self {
        let has = |letters: &[u8]| letters.iter().any(|&letter| present.has(letter) && !named_walls.contains(&letter));
        let count_of = |letter: u8| -> usize {
            let rows = rows.iter().filter(|_| has(&[letter]));
            rows.map(|row| row.count(|byte| byte.to_ascii_uppercase() == letter)).sum()
        };
        let marks_present = |&(start, end): &(&[u8], &[u8])| u8::from(has(start)) + u8::from(has(end));
        let pair = PAIRS.into_iter().rev().max_by_key(marks_present).unwrap_or(PAIRS[0]);
        let base = Self::base(named_walls);
        let lacks_pair = marks_present(&pair) < 2;
        let marked = |start: &[u8], end: &[u8]| base.clone().with(start, Meaning::Start).with(end, Meaning::End);
        let legend = match () {
            () if lacks_pair && count_of(b'C') > usize::from(marks_present(&pair)) => {
                base.clone().with(b"C", Meaning::StartThenEnd)
            }
            () if !has(pair.0) && has(b"P") => {
                marked(b"P", if !has(pair.1) && count_of(b'.') == 1 { b"." } else { pair.1 })
            }
            () if !has(pair.1) && (has(b"#*1%+") || !named_walls.is_empty()) && count_of(b'X') == 1 => {
                marked(pair.0, b"X")
            }
            () => marked(pair.0, pair.1),
        };
        legend.with(named_walls, Meaning::Wall)
    }

    #[inline(always)]
    pub fn meaning(&self, byte: u8) -> Meaning {
        self.0[usize::from(byte)]
    }

    /// Whether the open cells have a character of their own, so that a blank need not be one.
    pub fn has_floor(&self, present: CharacterSet) -> bool {
        b".0".iter().chain(WALLS).any(|&byte| present.has(byte) && self.meaning(byte) == Meaning::Open)
    }

    /// Whether a line is a title or a sentence, with more letters than walls and floor. Only its start is examined.
    pub fn is_prose(&self, line: Span) -> bool {
        let start = line.take(80);
        if !has_letters(start.bytes) {
            return false;
        }
        let mut foreign = 0;
        let mut marks = 0;
        let mut base = 0;
        for &byte in start.bytes.iter().filter(|&&byte| byte > b' ') {
            match self.meaning(byte) {
                Meaning::Wall | Meaning::Open => base += 1,
                // An `o` may be a post of a drawing. A character outside ASCII counts once.
                Meaning::Unknown => foreign += u32::from(byte.is_ascii_alphabetic() && byte != b'o' || byte >= 0xC0),
                _ => marks += 1,
            }
        }
        foreign + marks > base.max(1) && (foreign > 0 || marks > 2 + u32::from(start.contains(b'#')))
    }

    /// The text from its first line that is not prose.
    pub fn after_title<'a>(&self, text: Span<'a>) -> Span<'a> {
        text.lines().take(MAX_PROSE_LINES).find(|&line| !self.is_prose(line)).map_or(text, |line| text.from(line.at()))
    }
}

/// A fast test, eight bytes at a time, that most rows fail. Punctuation near the letters in ASCII may also pass.
pub fn has_letters(bytes: &[u8]) -> bool {
    let (chunks, rest) = bytes.as_chunks();
    let all = chunks.iter().fold(0, |all, &chunk| all | u64::from_le_bytes(chunk));
    all & 0xC0C0_C0C0_C0C0_C0C0 != 0 || rest.iter().any(|&byte| byte >= b'A')
}

/// The characters present in a text, out of those that distinguish one kind of grid from another.
#[derive(Clone, Copy, Default)]
pub struct CharacterSet(u32);

static BITS: [u32; 256] = {
    const TRACKED: &[u8] = b"#*X1%+.0 \t,;SEGTABCDFP\x0C";
    let mut bits = [0; 256];
    let mut index = 0;
    while index < TRACKED.len() {
        bits[TRACKED[index] as usize] = 1 << index;
        bits[TRACKED[index].to_ascii_lowercase() as usize] = 1 << index;
        index += 1;
    }
    bits
};

impl CharacterSet {
    pub fn of(rows: &[Span]) -> Self {
        let mut bits = 0;
        let bit = |byte: u8| BITS[usize::from(byte)];
        for row in rows {
            let (chunks, rest) = row.bytes.as_chunks();
            for &[a, b, c, d, e, f, g, h] in chunks {
                bits |= bit(a) | bit(b) | bit(c) | bit(d) | bit(e) | bit(f) | bit(g) | bit(h);
            }
            rest.iter().for_each(|&byte| bits |= bit(byte));
        }
        Self(bits)
    }

    pub fn has(self, byte: u8) -> bool {
        self.0 & BITS[usize::from(byte)] != 0
    }
}
