//! A lesson's code in each language. The texts are in `code/`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum CodeLanguage {
    Cpp,
    Python,
}

/// A text for each `CodeLanguage`.
pub type Listing = [&'static str; 2];

macro_rules! listing {
    ($name:literal) => {
        [include_str!(concat!("code/", $name, ".cpp")), include_str!(concat!("code/", $name, ".py"))]
    };
}
pub(super) use listing;
