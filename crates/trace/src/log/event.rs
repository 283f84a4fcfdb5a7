use super::value::{Name, Value};
use crate::recording::CollectionKind;
use crate::source::InputDistance;
use serde::{Deserialize, Deserializer};

pub const MAX_RANK: usize = 5;

/// Subscripts, padded with `NO_INDEX`.
pub type Index = [i32; MAX_RANK];
pub const NO_INDEX: i32 = i32::MIN;

pub fn padded(subscripts: &[i32]) -> Index {
    std::array::from_fn(|axis| subscripts.get(axis).copied().unwrap_or(NO_INDEX))
}

pub fn subscripts(index: &Index) -> &[i32] {
    &index[..index.iter().take_while(|&&subscript| subscript != NO_INDEX).count()]
}

fn read_index<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Index, D::Error> {
    Ok(padded(&Vec::deserialize(deserializer)?))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum ArrayKind {
    /// Its size is a constant, which is usually far more than the run uses.
    Fixed,
    /// Its size is chosen while the program runs.
    Dynamic,
    /// A set or a map whose keys are tuples of integers.
    Keyed,
}

/// An array of structs is logged as one array for each field.
#[derive(Clone, Debug, Deserialize)]
pub struct ArrayInfo {
    pub name: Name,
    /// Empty, or a name that starts with a dot.
    pub field: Name,
    pub rank: usize,
    pub kind: ArrayKind,
    /// The greatest length that each dimension has had.
    #[serde(skip)]
    pub size: Index,
}

#[derive(Clone, Debug, Deserialize)]
pub struct ContainerInfo {
    pub name: Name,
    pub kind: CollectionKind,
    /// Empty if the fields of an entry have no names.
    pub fields: Vec<Name>,
    /// Whether this is a plain array that may be used as a queue.
    #[serde(skip)]
    pub is_guessed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum AccessKind {
    Read,
    Write,
    /// The index is out of bounds.
    Outside,
}

/// Gives many elements one value: `count` along the last subscript of `index`, each with all that is inside it.
#[derive(Clone, Debug, Deserialize)]
pub struct Fill {
    pub array: u32,
    #[serde(deserialize_with = "read_index")]
    pub index: Index,
    pub count: u32,
    /// `None` removes the elements.
    pub value: Option<Value>,
    #[serde(skip)]
    pub input: InputDistance,
}

impl Fill {
    /// Removes all of an array's elements.
    pub fn emptying(array: u32) -> Self {
        Self::new(array, &[NO_INDEX + 1], u32::MAX, None)
    }

    pub fn new(array: u32, index: &[i32], count: u32, value: Option<Value>) -> Self {
        Self { array, index: padded(index), count, value, input: InputDistance::Far }
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Touch {
    pub array: u32,
    #[serde(deserialize_with = "read_index")]
    pub index: Index,
    pub access: AccessKind,
    /// The value that is written. `None` removes a key.
    pub value: Option<Value>,
}

/// One operand of a condition, and how it came out. Columns count UTF-16 units from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Test {
    pub line: u32,
    pub from: u32,
    pub to: u32,
    pub is_true: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub enum TraceEvent {
    /// Defines the next array or container. Each kind is numbered from 0.
    Array(Box<ArrayInfo>),
    Container(Box<ContainerInfo>),
    Call(Name),
    Return,
    /// Sets a variable of the innermost call, or a global. A `value` of `None` means that it went out of scope.
    Set {
        name: Name,
        is_global: bool,
        value: Option<Value>,
    },
    ArrayScope {
        array: u32,
        is_in_scope: bool,
    },
    ContainerScope {
        container: u32,
        is_in_scope: bool,
    },
    Fill(Fill),
    Touch(Touch),
    /// Replaces entries of a container. Each entry is given as its fields. A heap's order is not logged, but an entry that
    /// goes to its top is added at the front, and any other at the back.
    Splice {
        container: u32,
        at: u32,
        removed: u32,
        added: Vec<Vec<Value>>,
    },
    Test(Test),
    /// The length of the output so far, in UTF-16 units.
    Print(u32),
    /// The program may end in this step, so it is kept even on a setup line.
    Fault,
    /// Ends a step on this line. All events since the previous `Step` belong to it.
    Step(u32),
}
