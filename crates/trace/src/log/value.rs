use serde::Deserialize;
use std::rc::Rc;

pub type Name = Rc<str>;

/// A value as the program's language writes it. Characters and strings are quoted.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize, thiserror::Error)]
#[serde(untagged)]
pub enum Value {
    #[error("{0}")]
    Integer(i32),
    #[error("{0}")]
    Text(Name),
}

/// The value of an element of a local array until the program writes it.
pub const UNINITIALISED: &str = "?";
/// The value of a set's members.
pub const MEMBER: &str = "✓";

impl Value {
    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    pub fn is_text(&self, wanted: &str) -> bool {
        matches!(self, Self::Text(text) if **text == *wanted)
    }

    pub fn integer(&self) -> Option<i32> {
        if let Self::Integer(number) = self { Some(*number) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Integer(number) => Some(f64::from(*number)),
            Self::Text(text) => text.parse().ok(),
        }
    }

    pub fn character(&self) -> Option<char> {
        let Self::Text(text) = self else { return None };
        let mut characters = text.strip_prefix('\'')?.strip_suffix('\'')?.chars();
        characters.next().filter(|_| characters.next().is_none())
    }

    /// Whether this is what memory holds when it is zeroed, or Python's `None`.
    pub fn is_zero(&self) -> bool {
        match self {
            Self::Integer(number) => *number == 0,
            Self::Text(text) => ["false", "False", "None", "'\\0'", "''", "\"\"", "0.0"].contains(&&**text),
        }
    }

    /// The nearest integer, with a character as its code, and any other value as 0 or 1.
    pub fn code(&self) -> i32 {
        let number = self.number().map(|number| number as i32);
        number.or(self.character().map(|character| character as i32)).unwrap_or(i32::from(!self.is_zero()))
    }
}
