//! What a search for a failing input is given, and what it reports.

use super::describe::{InputDescription, RegularityFact};
use super::trial::Counterexample;
use crate::finding::RunEnding;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SearchSettings {
    pub samples: Vec<String>,
    /// The first sample's output, if it is known.
    pub expected: String,
    /// The source of the reference, or else of the program.
    pub source: String,
    pub has_reference: bool,
    pub has_generator: bool,
    /// Whether outputs are compared as LeetCode's values.
    pub are_values: bool,
    /// The shape that the user has chosen among those inferred.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub shape: Option<usize>,
    /// The regularities for which the user has reversed whether the problem guarantees them.
    pub reversed: Vec<usize>,
    pub seed: u32,
    /// In seconds: the limit for one run, and the budget for the search, which shrinking may extend by half.
    pub run_seconds: f32,
    pub total_seconds: f32,
}

/// Why a search cannot start or go on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Obstacle {
    EmptySample,
    LongSample {
        bytes: usize,
    },
    NoShape,
    /// The reference does not end on the sample, or prints something else than is expected.
    Reference {
        ending: RunEnding,
    },
    /// The generator does not end, or prints nothing.
    Generator {
        ending: RunEnding,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tried {
    /// The inputs on which the program did not fail.
    pub inputs: usize,
    /// The inputs on which the reference failed.
    pub rejected: usize,
    /// The inputs that were also transposed, and those whose cases were also run alone.
    pub transposed: usize,
    pub split: usize,
    /// The longest side of a grid on which the answer was checked.
    pub longest_side: usize,
    pub is_out_of_time: bool,
    pub slow: Option<SlowInput>,
}

/// An input on which the program ran out of time. With no reference, nothing shows that the problem allows its size.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SlowInput {
    pub input: String,
    pub rows: usize,
    pub cols: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum SearchOutcome {
    /// `relaxed` are the sample's regularities that the input lacks.
    Found {
        example: Counterexample,
        relaxed: Vec<RegularityFact>,
    },
    Nothing {
        tried: Tried,
    },
    Stopped {
        obstacle: Obstacle,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SearchReport {
    pub outcome: SearchOutcome,
    /// The shape of the inputs, unless a generator made them.
    pub description: Option<InputDescription>,
}
