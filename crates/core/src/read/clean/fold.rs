//! Folding: replacing the characters and markup that editors, blogs and input methods substitute for plain text.

use super::characters::{ascii_of, is_invisible, is_other_space};
use super::cleanup_kind::{CleanupKind, note};
use crate::read::bytes::match_mask;
use crate::read::legend::FIRST_SPARE_BYTE;
use std::ops::Range;

const fn set_of(mut bytes: &[u8]) -> [bool; 256] {
    let mut set = [false; 256];
    while let [first, rest @ ..] = bytes {
        set[*first as usize] = true;
        bytes = rest;
    }
    set
}

/// The bytes of a clean judge input or grid. A text of only these needs no folding, and its only possible wrapper is a
/// margin.
static USUAL: [bool; 256] = set_of(b"0123456789#*.@% \t\n,;+-|SEGTX");

/// The bytes that are never folded.
static PLAIN: [bool; 256] = {
    let mut set = set_of(b"\t\n");
    let mut byte = b' ';
    while byte < 0x80 {
        set[byte as usize] = !matches!(byte, b'\\' | b'&' | b'<');
        byte += 1;
    }
    set
};

#[inline(never)]
pub fn has_unusual_bytes(bytes: &[u8]) -> bool {
    let is_unusual = |bytes: &[u8]| prefix_length(&USUAL, bytes) < bytes.len();
    let (chunks, rest) = bytes.as_chunks();
    for chunk in chunks {
        let commonest = match_mask(chunk, b'.') | match_mask(chunk, b'#') | match_mask(chunk, b'*');
        if commonest != u16::MAX && is_unusual(chunk) {
            return true;
        }
    }
    is_unusual(rest)
}

#[inline(always)]
fn prefix_length(set: &[bool; 256], bytes: &[u8]) -> usize {
    let usual = |byte: u8| set[usize::from(byte)];
    let mut at = 0;
    for &[a, b, c, d, e, f, g, h] in bytes.as_chunks().0 {
        if !(usual(a) & usual(b) & usual(c) & usual(d) & usual(e) & usual(f) & usual(g) & usual(h)) {
            break;
        }
        at += 8;
    }
    at + bytes[at..].iter().take_while(|&&byte| usual(byte)).count()
}

const MARKUP: [(&str, &str); 20] = [
    ("\\r\\n", "\n"),
    ("\\n", "\n"),
    ("\\*", "*"),
    ("\\#", "#"),
    ("\\.", "."),
    ("&nbsp;", " "),
    ("&gt;", ">"),
    ("&#42;", "*"),
    ("&#35;", "#"),
    ("&hellip;", "..."),
    ("<br>", "\n"),
    ("<br/>", "\n"),
    ("<br />", "\n"),
    ("<pre>", ""),
    ("</pre>", ""),
    ("<code>", ""),
    ("</code>", ""),
    ("<p>", ""),
    ("</p>", "\n"),
    ("</div>", "\n"),
];

static BYTES: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = byte as u8;
        byte += 1;
    }
    table
};

#[inline(always)]
fn starts_with_markup(text: &[u8], markup: &[u8]) -> bool {
    text[..2] == markup[..2] && text.starts_with(markup)
}

/// Folds the start of `rest`. Returns the number of bytes consumed, their replacement, and the kind of clean-up.
#[inline(never)]
fn fold_front<'a>(rest: &'a str, named_walls: &str, symbols: &[char]) -> (usize, &'a [u8], Option<CleanupKind>) {
    let first = rest.chars().next().unwrap_or_default();
    if first.is_ascii() && PLAIN[first as usize] {
        let plain = prefix_length(&PLAIN, rest.as_bytes());
        return (plain, &rest.as_bytes()[..plain], None);
    }
    let may_be_markup = match rest.as_bytes() {
        [b'\\', next, ..] => b"rn*#.".contains(next),
        [b'&', b'#' | b'a'..=b'z', b'0'..=b'9' | b'a'..=b'z', ..] => true,
        [b'<', b'/' | b'a'..=b'z', b'>' | b'a'..=b'z', ..] => true,
        _ => false,
    };
    if may_be_markup
        && !named_walls.as_bytes().contains(&(first as u8))
        && let Some((markup, plain)) =
            MARKUP.iter().find(|(markup, _)| starts_with_markup(rest.as_bytes(), markup.as_bytes()))
    {
        return (markup.len(), plain.as_bytes(), Some(CleanupKind::Markup));
    }
    if let Some(ascii) = ascii_of(first) {
        return (first.len_utf8(), std::slice::from_ref(&BYTES[usize::from(ascii)]), Some(CleanupKind::FullWidth));
    }
    let (plain, cleanup): (&[u8], _) = match first {
        '\r' if rest.as_bytes().get(1) == Some(&b'\n') => (b"", None),
        '\r' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}' => (b"\n", None),
        _ if is_invisible(first) => (b"", None),
        '\0'..='\x1F' => (b"\x7F", None),
        ' '..='\x7F' => (&rest.as_bytes()[..1], None),
        _ if is_other_space(first) => (b" ", None),
        '。' | '｡' => (b".", Some(CleanupKind::FullWidth)),
        _ if named_walls.chars().any(|wall| wall == first) => (b"#", None),
        '…' | '⋯' => (b"...", Some(CleanupKind::Typography)),
        '‥' => (b"..", Some(CleanupKind::Typography)),
        '·' | '․' => (b".", Some(CleanupKind::Typography)),
        '∗' | '⁎' => (b"*", Some(CleanupKind::Typography)),
        '–' => (b"--", Some(CleanupKind::Typography)),
        '—' => (b"---", Some(CleanupKind::Typography)),
        '‘' | '’' | '“' | '”' => (b"\"", Some(CleanupKind::Typography)),
        '×' => (b"x", None),
        '█' | '▓' | '■' | '⬛' if named_walls.is_empty() => (b"#", None),
        '█' | '▓' | '■' | '⬛' | '░' | '□' | '⬜' => (b".", None),
        _ => match symbols.iter().position(|&symbol| symbol == first) {
            Some(index) => (std::slice::from_ref(&BYTES[usize::from(FIRST_SPARE_BYTE) + index]), None),
            None => (&rest.as_bytes()[..first.len_utf8()], None),
        },
    };
    (first.len_utf8(), plain, cleanup)
}

/// The distance between the checkpoints from which folding can be replayed.
const CHECKPOINT_BYTES: usize = 1 << 12;

/// Folds a text, and afterwards maps any folded byte back to its source.
pub struct Folding<'a> {
    text: &'a str,
    named_walls: &'a str,
    /// The characters outside ASCII that become the spare bytes, so that each is one cell.
    symbols: Vec<char>,
    /// Offsets in the folded text, each with its offset in the original.
    checkpoints: Vec<(usize, usize)>,
}

impl<'a> Folding<'a> {
    pub fn new(text: &'a str, named_walls: &'a str, row_symbols: &[char]) -> Self {
        let mut folding = Self { text, named_walls, symbols: Vec::new(), checkpoints: Vec::new() };
        for &symbol in row_symbols {
            // Box-drawing characters have their own reader.
            let is_unfolded =
                folding.symbol_of(symbol).is_none() && !is_invisible(symbol) && !('─'..='╿').contains(&symbol);
            if is_unfolded && folding.symbols.len() <= usize::from(u8::MAX - FIRST_SPARE_BYTE) {
                folding.symbols.push(symbol);
            }
        }
        folding
    }

    /// The byte that a character is folded to, if it has one that can be a cell.
    pub fn symbol_of(&self, character: char) -> Option<u8> {
        let symbol = fold_front(character.encode_utf8(&mut [0; 4]), self.named_walls, &self.symbols).1.first().copied();
        symbol.filter(|&byte| byte.is_ascii() || byte >= FIRST_SPARE_BYTE)
    }

    pub fn fold(&mut self, repaired: &mut Vec<CleanupKind>) -> Vec<u8> {
        let mut rest = self.text;
        let mut bytes = Vec::with_capacity(self.text.len());
        let mut next_checkpoint = 0;
        while !rest.is_empty() {
            let source = self.text.len() - rest.len();
            if source >= next_checkpoint {
                self.checkpoints.push((bytes.len(), source));
                next_checkpoint = source + CHECKPOINT_BYTES;
            }
            let (used, plain, cleanup) = fold_front(rest, self.named_walls, &self.symbols);
            match plain {
                [byte] => bytes.push(*byte),
                _ => bytes.extend_from_slice(plain),
            }
            cleanup.into_iter().for_each(|cleanup| note(repaired, cleanup));
            rest = rest.get(used..).unwrap_or_default();
        }
        bytes
    }

    /// The part of the text that became the byte at offset `at`.
    pub fn source_of(&self, at: usize) -> Range<usize> {
        let passed = &self.checkpoints[..self.checkpoints.partition_point(|&(folded, _)| folded <= at)];
        let (folded, mut start) = passed.last().copied().unwrap_or_default();
        let mut at = at - folded;
        while let Some(rest) = self.text.get(start..).filter(|rest| !rest.is_empty()) {
            let (used, plain, _) = fold_front(rest, self.named_walls, &self.symbols);
            if at < plain.len() {
                let is_copied_ascii = rest.as_bytes()[0].is_ascii() && plain.as_ptr() == rest.as_ptr();
                return if is_copied_ascii { start + at..start + at + 1 } else { start..start + used };
            }
            start += used;
            at -= plain.len();
        }
        start..start
    }
}
