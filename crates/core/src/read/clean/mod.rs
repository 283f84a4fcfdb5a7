//! The clean-up that runs before every reader.
//!
//! Folding replaces characters, and can be replayed to find a position in the original. Every later step only
//! overwrites bytes in place, so the steps combine freely and positions stay valid.

mod characters;
mod cleaned;
mod cleanup_kind;
mod fold;
mod margins;
mod row_symbols;
mod statement;

pub use characters::{half_width, plain_spaces};
pub use cleaned::CleanedText;
pub use cleanup_kind::{CleanupKind, note};
pub use statement::answers_in;

use fold::Folding;
use row_symbols::row_symbols;
use std::borrow::Cow;
use std::cell::OnceCell;

/// Limits on the search for wrappers, which bound its running time.
const MAX_WRAPPED_LINES: usize = 1 << 20;
const MAX_WRAPPER_DEPTH: usize = 8;

impl<'a> CleanedText<'a> {
    pub fn new(original: &'a str, named_walls: &'a str, named_marks: Option<[Option<char>; 2]>) -> Self {
        let mut repaired = Vec::new();
        // Most large texts are clean, and one quick pass shows it.
        let has_unusual_bytes = fold::has_unusual_bytes(original.as_bytes());
        let mut symbols = Vec::from_iter(named_marks.into_iter().flatten().flatten());
        symbols.extend(if has_unusual_bytes { row_symbols(original) } else { Vec::new() });
        let mut folding = Folding::new(original, named_walls, &symbols);
        let bytes = if has_unusual_bytes {
            Cow::Owned(folding.fold(&mut repaired))
        } else {
            Cow::Borrowed(original.as_bytes())
        };
        let named_walls = named_walls.chars().filter_map(|wall| folding.symbol_of(wall)).collect();
        let named_marks = named_marks.map(|marks| marks.map(|mark| folding.symbol_of(mark?)));
        let row_symbols = symbols.into_iter().filter_map(|symbol| folding.symbol_of(symbol)).collect();
        let body = 0..bytes.len();
        let mut cleaned = Self {
            original,
            named_walls,
            named_marks,
            row_symbols,
            original_characters: [const { OnceCell::new() }; 256],
            folding,
            bytes,
            body,
            repaired,
            ignored: None,
            sample_output: None,
        };
        let has_few_lines = cleaned.bytes.len() < MAX_WRAPPED_LINES || cleaned.body().line_breaks() < MAX_WRAPPED_LINES;
        // Wrappers nest in any order.
        for _ in 0..MAX_WRAPPER_DEPTH {
            cleaned.drop_leading_blank_lines();
            let has_margin = has_few_lines && margins::remove(&mut cleaned, has_unusual_bytes);
            if !(has_margin || has_unusual_bytes && statement::narrow(&mut cleaned)) {
                break;
            }
        }
        if has_unusual_bytes && !cleaned.named_walls.contains(&b'/') {
            margins::remove_comments(&mut cleaned);
        }
        cleaned
    }
}
