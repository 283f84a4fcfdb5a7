//! What each character means.

use super::span::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Wall,
    Open,
    Start,
    End,
    /// The first is the start, and the second the end.
    StartThenEnd,
    Unknown,
}

#[derive(Clone)]
pub struct Legend([Meaning; 256]);

/// No maze is looked for beyond this many lines of prose.
pub const LONGEST_PROSE: usize = 10_000;
pub const WALLS: &[u8] = b"#*X1%+";
const BLANK_AND_FLOOR: &[u8] = b" .0";
/// The letters that mark a start and an end together, the usual ones first.
const PAIRS: [(&[u8], &[u8]); 3] = [(b"S", b"EGT"), (b"A", b"B"), (b"S", b"D")];

impl Legend {
    pub const NOTHING: Self = Self([Meaning::Unknown; 256]);
    const GROUND: Self = Self::NOTHING.with(WALLS, Meaning::Wall).with(BLANK_AND_FLOOR, Meaning::Open);

    /// Letters count in either case.
    pub const fn with(mut self, mut characters: &[u8], meaning: Meaning) -> Self {
        while let [first, rest @ ..] = characters {
            self.0[first.to_ascii_lowercase() as usize] = meaning;
            self.0[first.to_ascii_uppercase() as usize] = meaning;
            characters = rest;
        }
        self
    }

    /// Naming some walls makes the usual ones open.
    fn ground(named_walls: &[u8]) -> Self {
        if named_walls.is_empty() { Self::GROUND } else { Self::GROUND.with(WALLS, Meaning::Open) }
    }

    /// Every character that some grid could have, for telling rows from other lines.
    pub fn any(named_walls: &[u8]) -> Self {
        Self::ground(named_walls)
            .with(b"SAPC", Meaning::Start)
            .with(b"EGTBD", Meaning::End)
            .with(named_walls, Meaning::Wall)
    }

    /// The meanings that explain most of these rows.
    pub fn of(rows: &[Span], present: Characters, named_walls: &[u8]) -> Self {
        let has = |letters: &[u8]| letters.iter().any(|&letter| present.has(letter) && !named_walls.contains(&letter));
        let times = |letter: u8| -> usize {
            let rows = rows.iter().filter(|_| has(&[letter]));
            rows.map(|row| row.count(|byte| byte.to_ascii_uppercase() == letter)).sum()
        };
        let halves = |&(start, end): &(&[u8], &[u8])| u8::from(has(start)) + u8::from(has(end));
        let pair = PAIRS.into_iter().rev().max_by_key(halves).unwrap_or(PAIRS[0]);
        let ground = Self::ground(named_walls);
        let lacks_pair = halves(&pair) < 2;
        let marked = |start: &[u8], end: &[u8]| ground.clone().with(start, Meaning::Start).with(end, Meaning::End);
        let legend = match () {
            () if lacks_pair && times(b'C') > usize::from(halves(&pair)) => {
                ground.clone().with(b"C", Meaning::StartThenEnd)
            }
            () if !has(pair.0) && has(b"P") => {
                marked(b"P", if !has(pair.1) && times(b'.') == 1 { b"." } else { pair.1 })
            }
            () if !has(pair.1) && (has(b"#*1%+") || !named_walls.is_empty()) && times(b'X') == 1 => {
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
    pub fn has_floor(&self, present: Characters) -> bool {
        b".0".iter().chain(WALLS).any(|&byte| present.has(byte) && self.meaning(byte) == Meaning::Open)
    }

    /// A title or a sentence: more letters than walls and floor. The start of a long line is enough to tell.
    pub fn is_prose(&self, line: Span) -> bool {
        let start = line.take(80);
        if !has_letters(start.bytes) {
            return false;
        }
        let mut foreign = 0;
        let mut marks = 0;
        let mut ground = 0;
        for &byte in start.bytes.iter().filter(|&&byte| byte > b' ') {
            match self.meaning(byte) {
                Meaning::Wall | Meaning::Open => ground += 1,
                // An `o` may be a post of a drawing. A character outside ASCII counts once.
                Meaning::Unknown => foreign += u32::from(byte.is_ascii_alphabetic() && byte != b'o' || byte >= 0xC0),
                _ => marks += 1,
            }
        }
        foreign + marks > ground.max(1) && (foreign > 0 || marks > 2 + u32::from(start.contains(b'#')))
    }

    /// The text from its first line that is not prose.
    pub fn after_title<'a>(&self, text: Span<'a>) -> Span<'a> {
        text.lines().take(LONGEST_PROSE).find(|&line| !self.is_prose(line)).map_or(text, |line| text.from(line.at()))
    }
}

/// A quick look, eight bytes at a time, that most rows fail. What stands beside the letters in ASCII may pass.
#[inline(always)]
pub fn has_letters(bytes: &[u8]) -> bool {
    let (eights, rest) = bytes.as_chunks();
    let all = eights.iter().fold(0, |all, &eight| all | u64::from_le_bytes(eight));
    all & 0xC0C0_C0C0_C0C0_C0C0 != 0 || rest.iter().any(|&byte| byte >= b'A')
}

/// Which of the characters that tell one kind of grid from another a text has.
#[derive(Clone, Copy, Default)]
pub struct Characters(u32);

static BITS: [u32; 256] = {
    const TELLING: &[u8] = b"#*X1%+.0 \t,;SEGTABCDP\x0C";
    let mut bits = [0; 256];
    let mut place = 0;
    while place < TELLING.len() {
        bits[TELLING[place] as usize] = 1 << place;
        bits[TELLING[place].to_ascii_lowercase() as usize] = 1 << place;
        place += 1;
    }
    bits
};

impl Characters {
    pub fn of(rows: &[Span]) -> Self {
        let mut bits = 0;
        let bit = |byte: u8| BITS[usize::from(byte)];
        for row in rows {
            let (eights, rest) = row.bytes.as_chunks();
            for &[a, b, c, d, e, f, g, h] in eights {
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
