//! What all kinds of link have in common.

use base64::engine::{GeneralPurpose, general_purpose::URL_SAFE_NO_PAD};
use serde::Serialize;

pub const BASE64: GeneralPurpose = URL_SAFE_NO_PAD;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum LinkFault {
    Newer,
    Damaged,
    TooLarge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum LinkKind {
    Mazes,
    Recording,
}

impl LinkKind {
    /// Recognizes a link's fragment, even a truncated one, as opposed to an anchor or a maze's text.
    pub fn of(text: &str) -> Option<Self> {
        let (letter, rest) = text.split_at_checked(1)?;
        let after_version = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let [_, payload] = fields(text);
        match letter {
            _ if after_version.len() == rest.len() => None,
            "v" if after_version.is_empty() || after_version.starts_with('.') => Some(Self::Mazes),
            "r" if after_version.starts_with('.') && payload.len() >= 20 => Some(Self::Recording),
            _ => None,
        }
    }
}

/// Returns a fragment's first `N` dot-separated fields. Anything after them is ignored, because chat programs copy
/// trailing punctuation into links. The checksum detects truncation.
pub fn fields<const N: usize>(fragment: &str) -> [&str; N] {
    let is_in_link = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.".contains(byte);
    let mut fields = fragment[..fragment.bytes().take_while(is_in_link).count()].split('.');
    std::array::from_fn(|_| fields.next().unwrap_or_default())
}
