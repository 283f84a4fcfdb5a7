//! Characters that editors, blogs and input methods put in the place of plain ones.

use super::{Damage, note};
use std::ops::Range;

/// The bytes of a clean judge text or grid. A text with no others needs no folding, and has no wrapper but a margin.
static USUAL: [bool; 256] = {
    let (mut table, mut bytes): (_, &[u8]) = ([false; 256], b"0123456789#*.@ \n,;+-|SEGTX");
    while let [first, rest @ ..] = bytes {
        table[*first as usize] = true;
        bytes = rest;
    }
    table
};

pub fn first_unusual(bytes: &[u8]) -> Option<usize> {
    let usual = |byte: u8| USUAL[usize::from(byte)];
    let mut at = 0;
    for &[a, b, c, d, e, f, g, h] in bytes.as_chunks().0 {
        if !(usual(a) & usual(b) & usual(c) & usual(d) & usual(e) & usual(f) & usual(g) & usual(h)) {
            break;
        }
        at += 8;
    }
    bytes[at..].iter().position(|&byte| !usual(byte)).map(|offset| at + offset)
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

const ASCII: [u8; 128] = {
    let (mut table, mut byte) = ([0; 128], 0);
    while byte < 128 {
        table[byte as usize] = byte;
        byte += 1;
    }
    table
};

/// What the front of `rest` becomes: how many bytes are used, their replacement, and the damage that this mends.
fn fold_front<'a>(rest: &'a str, named_walls: &str) -> (usize, &'a [u8], Option<Damage>) {
    let usual = first_unusual(rest.as_bytes()).unwrap_or(rest.len());
    let Some(first) = rest.chars().next().filter(|_| usual == 0) else {
        return (usual, &rest.as_bytes()[..usual], None);
    };
    if matches!(first, '\\' | '&' | '<')
        && let Some((markup, plain)) = MARKUP.iter().find(|(markup, _)| rest.as_bytes().starts_with(markup.as_bytes()))
    {
        return (markup.len(), plain.as_bytes(), Some(Damage::Markup));
    }
    let (plain, damage): (&[u8], _) = match first {
        '\r' if rest.as_bytes().get(1) == Some(&b'\n') => (b"", None),
        '\r' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}' => (b"\n", None),
        '\x1A' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{FEFF}' => (b"", None),
        '\t' => (b"\t", None),
        '\0'..='\x1F' => (b"\x7F", None),
        ' '..='\x7F' => (&rest.as_bytes()[..1], None),
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => (b" ", None),
        '！'..='～' => (std::slice::from_ref(&ASCII[first as usize - 0xFEE0]), Some(Damage::FullWidth)),
        '。' | '｡' => (b".", Some(Damage::FullWidth)),
        _ if named_walls.chars().any(|wall| wall == first) => (b"#", None),
        '…' | '⋯' => (b"...", Some(Damage::Typography)),
        '‥' => (b"..", Some(Damage::Typography)),
        '·' | '․' => (b".", Some(Damage::Typography)),
        '∗' | '⁎' => (b"*", Some(Damage::Typography)),
        '–' => (b"--", Some(Damage::Typography)),
        '—' => (b"---", Some(Damage::Typography)),
        '‘' | '’' | '“' | '”' => (b"\"", Some(Damage::Typography)),
        '×' => (b"x", None),
        '█' | '▓' | '■' | '⬛' if named_walls.is_empty() => (b"#", None),
        '█' | '▓' | '■' | '⬛' | '░' | '□' | '⬜' => (b".", None),
        _ => (&rest.as_bytes()[..first.len_utf8()], None),
    };
    (first.len_utf8(), plain, damage)
}

pub fn fold(mut text: &str, named_walls: &str, mended: &mut Vec<Damage>) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    while !text.is_empty() {
        let (used, plain, damage) = fold_front(text, named_walls);
        bytes.extend_from_slice(plain);
        damage.into_iter().for_each(|damage| note(mended, damage));
        text = text.get(used..).unwrap_or_default();
    }
    bytes
}

/// The user's wall characters, as they stand in a folded text.
pub fn fold_walls(named_walls: &str) -> Vec<u8> {
    fold(named_walls, named_walls, &mut Vec::new())
}

/// The part of `text` that became the byte at offset `at`.
pub fn source_of(text: &str, named_walls: &str, mut at: usize) -> Range<usize> {
    let mut start = 0;
    while let Some(rest) = text.get(start..).filter(|rest| !rest.is_empty()) {
        let (used, plain, _) = fold_front(rest, named_walls);
        if at < plain.len() {
            let is_copied_ascii = plain.is_ascii() && rest.as_bytes()[..used] == *plain;
            return if is_copied_ascii { start + at..start + at + 1 } else { start..start + used };
        }
        (start, at) = (start + used, at - plain.len());
    }
    start..start
}
