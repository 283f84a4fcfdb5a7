//! What an input's cases consist of.

use serde::Serialize;

/// How an input says where its cases end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Framing {
    Single,
    /// The number of cases comes first, and then `gap`.
    Counted {
        gap: &'static str,
    },
    Terminated {
        line: String,
    },
    UntilEnd,
    /// One case, as LeetCode prints it.
    Arguments,
}

/// What a number means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum NumberRole {
    Layers,
    Rows,
    Cols,
    /// Both the rows and the columns.
    Side,
    /// The length of the next list or word that has none yet.
    Length,
    Row,
    Col,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PartKind {
    Numbers,
    Grid,
    /// Any number of lines of numbers.
    List,
    Word,
}

/// The text around a part's values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub(super) before: String,
    pub(super) after: String,
    pub(super) row_ends: [&'static str; 2],
    pub(super) between_rows: &'static str,
    pub(super) between_layers: &'static str,
    pub(super) between_values: String,
    pub(super) quote: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub kind: PartKind,
    /// The meaning of each number of a line.
    pub roles: Vec<NumberRole>,
    /// Whether the values are characters, which are kept as their code points.
    pub is_text: bool,
    /// The part and the place in it of the number that gives this part's length.
    pub(super) length_at: Option<(usize, usize)>,
    /// Its position among LeetCode's arguments.
    pub(super) argument: usize,
    pub(super) style: Style,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub framing: Framing,
    pub parts: Vec<Part>,
    /// The rows and columns of a grid whose size the input does not state.
    pub fixed_size: Option<[usize; 2]>,
    /// The number of the first row and column in coordinates.
    pub base: i64,
    /// Whether the program takes a grid's width from its height.
    pub assumes_square: bool,
}

impl Part {
    pub(super) fn new(kind: PartKind, numbers: usize, is_text: bool, style: Style) -> Self {
        Self { kind, roles: vec![NumberRole::Other; numbers], is_text, length_at: None, argument: 0, style }
    }

    pub fn text_of(&self, value: i64) -> String {
        match self.is_text {
            true => char::from_u32(value as u32).into_iter().collect(),
            false => value.to_string(),
        }
    }
}

impl Shape {
    pub fn has_cases(&self) -> bool {
        !matches!(self.framing, Framing::Single | Framing::Arguments)
    }

    pub fn has_role(&self, role: NumberRole) -> bool {
        self.parts.iter().any(|part| part.roles.contains(&role))
    }

    /// The positions of the parts of one kind.
    pub fn parts_of(&self, kind: PartKind) -> impl Iterator<Item = usize> {
        (0..self.parts.len()).filter(move |&at| self.parts[at].kind == kind)
    }

    /// The shape in which the numbers with these two roles have changed places.
    pub fn exchanging(&self, one: NumberRole, other: NumberRole) -> Self {
        let mut shape = self.clone();
        for role in shape.parts.iter_mut().flat_map(|part| &mut part.roles) {
            *role = [(one, other), (other, one)].iter().find(|pair| pair.0 == *role).map_or(*role, |pair| pair.1);
        }
        shape
    }
}
