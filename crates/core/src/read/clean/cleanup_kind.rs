use serde::Serialize;

/// A kind of copy-and-paste damage that the clean-up repaired.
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

#[inline(never)]
pub fn note(repaired: &mut Vec<CleanupKind>, kind: CleanupKind) {
    if !repaired.contains(&kind) {
        repaired.push(kind);
    }
}
