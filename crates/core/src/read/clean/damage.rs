use serde::Serialize;

/// A kind of damage that was mended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CleanupKind {
    FullWidth,
    Typography,
    Markup,
    Statement,
    Comments,
    LineNumbers,
    OneLine,
    SpacedCells,
    Rulers,
}

pub fn note(repaired: &mut Vec<CleanupKind>, damage: CleanupKind) {
    if !repaired.contains(&damage) {
        repaired.push(damage);
    }
}
