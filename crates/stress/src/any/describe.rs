//! An input's shape as facts, which the page and the command put into words.

use super::regularity::{Model, Regularity};
use super::shape::{Framing, NumberRole, PartKind, infer};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RegularityFact {
    #[error("the border is all {symbol}")]
    Border { symbol: String },
    #[error("every symbol occurs")]
    AllSymbols,
    #[error("there is exactly one {symbol}")]
    Once { symbol: String },
    #[error("there is exactly one {symbol}, on the border")]
    OnceOnEdge { symbol: String },
    #[error("the grid is square")]
    Square,
    #[error("the first cell of a line is neither below nor right of the second")]
    Ordered,
    #[error("a route avoids every {symbol}")]
    Connected { symbol: String },
    #[error("there are at least two rows and two columns")]
    TwoWide,
    #[error("the coordinates would also do if counted from 0")]
    Inner,
    #[error("the other numbers are in the sample's range")]
    Range,
    #[error("the first cell is {first} and the last is {last}")]
    Corners { first: String, last: String },
    #[error("the coordinates are of cells with {symbol}")]
    PointsOn { symbol: String },
    #[error("no coordinates are repeated")]
    Distinct,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PartFact {
    Numbers { roles: Vec<NumberRole> },
    List { roles: Vec<NumberRole> },
    Grid { symbols: Vec<String>, marks: Vec<String> },
    NumberGrid { low: String, high: String },
    Word,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct InputDescription {
    pub framing: Framing,
    pub parts: Vec<PartFact>,
    pub fixed_size: Option<[usize; 2]>,
    /// The number of the first row and column, if there are coordinates.
    pub base: Option<u8>,
    /// Each with whether it is taken as guaranteed, and so is never relaxed.
    pub regularities: Vec<(RegularityFact, bool)>,
}

/// Describes the shapes that the samples may have, the likeliest first.
pub fn describe_shapes(samples: &[String], source: &str) -> Vec<InputDescription> {
    infer(samples, source).into_iter().map(|shape| Model::new(shape, samples).describe(&[])).collect()
}

impl Model {
    pub fn is_guaranteed(&self, regularity: usize, reversed: &[usize]) -> bool {
        (self.doubt(self.regularities[regularity]) == 3) != reversed.contains(&regularity)
    }

    pub fn fact_of(&self, regularity: Regularity) -> RegularityFact {
        let text = |symbol| self.shape.parts[self.grid().unwrap_or(0)].text_of(symbol);
        match regularity {
            Regularity::Border(symbol) => RegularityFact::Border { symbol: text(symbol) },
            Regularity::AllSymbols => RegularityFact::AllSymbols,
            Regularity::Once { symbol, is_on_edge: false } => RegularityFact::Once { symbol: text(symbol) },
            Regularity::Once { symbol, is_on_edge: true } => RegularityFact::OnceOnEdge { symbol: text(symbol) },
            Regularity::Square => RegularityFact::Square,
            Regularity::Ordered => RegularityFact::Ordered,
            Regularity::Connected(symbol) => RegularityFact::Connected { symbol: text(symbol) },
            Regularity::TwoWide => RegularityFact::TwoWide,
            Regularity::Inner => RegularityFact::Inner,
            Regularity::Range => RegularityFact::Range,
            Regularity::Corners([first, last]) => RegularityFact::Corners { first: text(first), last: text(last) },
            Regularity::PointsOn(symbol) => RegularityFact::PointsOn { symbol: text(symbol) },
            Regularity::Distinct => RegularityFact::Distinct,
        }
    }

    fn part_fact(&self, at: usize) -> PartFact {
        let part = &self.shape.parts[at];
        let is_mark = |symbol: &i64| Some(at) == self.grid() && self.marks.contains(symbol);
        let texts = |are_marks| {
            Vec::from_iter(self.counts[at].keys().filter(|own| is_mark(own) == are_marks).map(|&own| part.text_of(own)))
        };
        match (part.kind, texts(false)) {
            (PartKind::Numbers, _) => PartFact::Numbers { roles: part.roles.clone() },
            (PartKind::List, _) => PartFact::List { roles: part.roles.clone() },
            (PartKind::Word, _) => PartFact::Word,
            (PartKind::Grid, all) if self.is_numeric(at) => {
                PartFact::NumberGrid { low: all[0].clone(), high: all[all.len() - 1].clone() }
            }
            (PartKind::Grid, symbols) => PartFact::Grid { symbols, marks: texts(true) },
        }
    }

    pub fn describe(&self, reversed: &[usize]) -> InputDescription {
        let regularities = self.regularities.iter().enumerate();
        InputDescription {
            framing: self.shape.framing.clone(),
            parts: (0..self.shape.parts.len()).map(|at| self.part_fact(at)).collect(),
            fixed_size: self.shape.fixed_size,
            base: self.shape.has_role(NumberRole::Row).then_some(self.shape.base as u8),
            regularities: regularities
                .map(|(at, &own)| (self.fact_of(own), self.is_guaranteed(at, reversed)))
                .collect(),
        }
    }
}
