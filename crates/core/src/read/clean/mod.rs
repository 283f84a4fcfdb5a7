//! The clean-up that comes before every reader.
//!
//! Folding replaces characters, and can be replayed to find a place in the original. Every later step only
//! overwrites bytes where they stand, so the steps combine freely and places stay true.

mod characters;
mod cleaned;
mod damage;
mod fold;
mod margins;
mod statement;

pub use characters::{half_width, plain_spaces};
pub use cleaned::CleanedText;
pub use damage::{CleanupKind, note};
pub use statement::answers_in;

use fold::Folding;
use std::borrow::Cow;

/// Wrappers are looked for only in texts of up to this many lines, and this deep, which bounds the time.
const WRAPPED_LINES: usize = 1 << 20;
const DEEPEST: usize = 8;

impl<'a> CleanedText<'a> {
    pub fn new(original: &'a str, named_walls: &'a str) -> Self {
        let mut folding = Folding::new(original, named_walls);
        let mut repaired = Vec::new();
        // Most large texts are clean, and one quick pass shows it.
        let needs_care = fold::needs_care(original.as_bytes());
        let bytes =
            if needs_care { Cow::Owned(folding.fold(&mut repaired)) } else { Cow::Borrowed(original.as_bytes()) };
        let named_walls = Folding::new(named_walls, named_walls).fold(&mut Vec::new());
        let body = 0..bytes.len();
        let mut cleaned =
            Self { original, named_walls, folding, bytes, body, repaired, ignored: None, sample_output: None };
        let has_few_lines = cleaned.bytes.len() < WRAPPED_LINES || cleaned.body().line_breaks() < WRAPPED_LINES;
        // Wrappers nest in any order.
        for _ in 0..DEEPEST {
            cleaned.drop_leading_blank_lines();
            let has_margin = has_few_lines && margins::remove(&mut cleaned, needs_care);
            if !(has_margin || needs_care && statement::narrow(&mut cleaned)) {
                break;
            }
        }
        if needs_care && !cleaned.named_walls.contains(&b'/') {
            margins::remove_remarks(&mut cleaned);
        }
        cleaned
    }
}
