//! Characters that editors and Chinese keyboards substitute for plain ones, in both mazes and programs.

#[inline(always)]
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\x1A' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{FEFF}')
}

#[inline(always)]
pub fn is_other_space(character: char) -> bool {
    matches!(character, '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}')
}

/// The ASCII character that a full-width one stands for.
#[inline(always)]
pub fn ascii_of(character: char) -> Option<u8> {
    ('！'..='～').contains(&character).then(|| (character as u32 - 0xFEE0) as u8)
}

/// Removes invisible characters, and replaces unusual spaces with plain ones.
pub fn plain_spaces(text: &str) -> String {
    let visible = text.chars().filter(|&character| !is_invisible(character));
    visible.map(|character| if is_other_space(character) { ' ' } else { character }).collect()
}

pub fn half_width(text: &str) -> String {
    text.chars().map(|character| ascii_of(character).map_or(character, char::from)).collect()
}
