//! Routes, which are the solvers' results.

use crate::cell::{Cell, Geometry, Heading};
use serde::{Deserialize, Serialize};

/// The five rules for getting from the start to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Rule {
    Left,
    Right,
    Shortest,
    FewestTurns,
    WithinK,
}

impl Rule {
    pub const ALL: [Self; 5] = [Self::Left, Self::Right, Self::Shortest, Self::FewestTurns, Self::WithinK];
}

/// How a route ended. No outcome is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// The route arrives at the end.
    Reached,
    /// A follower is about to repeat its first move.
    Loops,
    /// A follower's start has no open neighbour.
    Stuck,
    /// Walls separate the start from the end.
    Unreachable,
    /// Every route has more than k turns.
    TooManyTurns,
}

/// The moves from a maze's start. A follower that loops has one lap; other failures have no moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Route {
    pub outcome: Outcome,
    #[serde(with = "as_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub moves: Vec<Heading>,
    pub squares: u32,
    pub turns: u32,
    /// Whether the route is within k turns but perhaps not the shortest such route.
    pub approximate: bool,
}

impl Route {
    pub(crate) fn new(outcome: Outcome, moves: Vec<Heading>) -> Self {
        Self { outcome, squares: moves.len() as u32 + 1, turns: turns_in(&moves), moves, approximate: false }
    }

    pub(crate) fn failed(outcome: Outcome) -> Self {
        Self::new(outcome, Vec::new())
    }

    /// A successful route, from its moves in reverse order.
    pub(crate) fn traced_back(mut moves: Vec<Heading>) -> Self {
        moves.reverse();
        Self::new(Outcome::Reached, moves)
    }

    /// A letter of `NESW` for each move. A route may have millions, so they are converted eight at a time.
    #[inline(never)]
    pub fn letters(&self) -> String {
        let mut letters = vec![0; self.moves.len()];
        let (chunks, rest) = self.moves.as_chunks();
        let (whole, last) = letters.as_chunks_mut();
        for (letters, &[a, b, c, d, e, f, g, h]) in whole.iter_mut().zip(chunks) {
            *letters = [a.letter(), b.letter(), c.letter(), d.letter(), e.letter(), f.letter(), g.letter(), h.letter()];
        }
        last.iter_mut().zip(rest).for_each(|(letter, heading)| *letter = heading.letter());
        String::from_utf8(letters).unwrap_or_default()
    }

    pub fn arrives(&self) -> bool {
        self.outcome == Outcome::Reached
    }
}

fn turns_in(moves: &[Heading]) -> u32 {
    let mut turns = 0;
    let mut before = moves.first().copied().unwrap_or(Heading::North);
    let (chunks, rest) = moves.as_chunks();
    for &[a, b, c, d, e, f, g, h] in chunks {
        let word = u64::from_le_bytes([a as u8, b as u8, c as u8, d as u8, e as u8, f as u8, g as u8, h as u8]);
        let changes = word ^ (word << 8 | before as u64);
        turns += ((changes | changes >> 1) & 0x0101_0101_0101_0101).count_ones();
        before = h;
    }
    for &heading in rest {
        turns += u32::from(heading != std::mem::replace(&mut before, heading));
    }
    turns
}

/// Where `moves` lead from `start`.
pub fn destination(start: Cell, moves: &[Heading]) -> Cell {
    moves.iter().fold(start, |cell, &heading| cell.step(heading))
}

mod as_bytes {
    use crate::cell::Heading;
    use serde::{Deserializer, Serializer};

    pub fn serialize<S: Serializer>(moves: &[Heading], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&moves.iter().map(|&heading| heading as u8).collect::<Vec<u8>>())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Heading>, D::Error> {
        let bytes: Vec<u8> = serde_bytes::deserialize(deserializer)?;
        Ok(bytes.into_iter().map(Heading::from_index).collect())
    }
}
