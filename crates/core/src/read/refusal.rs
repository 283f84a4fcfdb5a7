//! Locates a fault in the original text.

use super::alphabet::SymbolInfo;
use super::cause::{Cause, FaultDetails, Patch};
use super::clean::CleanedText;
use serde::Serialize;

/// A text that cannot be read without guessing. It displays as the line and the cause, in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("line {line}: {cause}")]
pub struct Refusal {
    /// The line of the original text, from 1.
    pub line: u32,
    /// The character in that line, from 1.
    pub column: u32,
    /// Where the fault begins, in bytes.
    #[serde(skip)]
    pub offset: usize,
    /// How many characters are at fault.
    pub length: u32,
    pub cause: Cause,
    /// The whole text after a repair, if there is an obvious repair that makes it readable.
    pub repaired: Option<String>,
    /// The characters of the faulty grid, if it could be split into cells.
    pub symbols: Vec<SymbolInfo>,
}

impl Refusal {
    pub fn of_whole_text(cause: Cause) -> Self {
        Self { line: 1, column: 1, offset: 0, length: 0, cause, repaired: None, symbols: Vec::new() }
    }

    pub(super) fn new(fault: FaultDetails, cleaned: &CleanedText) -> Self {
        let original = |offsets| cleaned.original.get(offsets).unwrap_or_default();
        let range = cleaned.original_range(&fault.range);
        let (line, column) = cleaned.line_and_column(range.start);
        let offset = range.start;
        let faulty = original(range);
        let faulty = &faulty[..memchr::memchr2(b'\n', b'\r', faulty.as_bytes()).unwrap_or(faulty.len())];
        let cause = match (fault.cause, faulty.chars().next()) {
            (Cause::UnknownCharacter { .. }, Some(character)) => Cause::UnknownCharacter { character },
            (cause, _) => cause,
        };
        let repaired = (!fault.repair.is_empty()).then(|| {
            let mut repaired = String::new();
            let mut copied = 0;
            for (range, patch) in &fault.repair {
                let range = cleaned.original_range(range);
                repaired += original(copied..range.start);
                repaired += match patch {
                    Patch::Text(text) => text,
                    Patch::CopyOf(source) => original(cleaned.original_range(source)),
                };
                copied = range.end;
            }
            repaired + original(copied..cleaned.original.len())
        });
        Self { line, column, offset, length: faulty.chars().count() as u32, cause, repaired, symbols: fault.symbols }
    }
}
