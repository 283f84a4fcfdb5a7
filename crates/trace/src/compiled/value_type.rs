//! Variables' types, simplified to what the observer can show.

use super::memory::{Memory, Scalar};
use crate::log::Name;
use crate::recording::CollectionKind;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Field {
    /// It starts with a dot, or is a tuple's `[0]`.
    pub name: Name,
    pub offset: u32,
    pub value_type: ValueType,
}

#[derive(Clone, Debug)]
pub enum ValueType {
    Scalar(Scalar),
    Array {
        of: Rc<ValueType>,
        length: u32,
    },
    /// Its length is at this offset in the stack frame.
    VariableArray {
        of: Rc<ValueType>,
        length_offset: u32,
    },
    /// Nested structs are flattened.
    Struct {
        fields: Rc<[Field]>,
        size: u32,
    },
    Vector(Rc<ValueType>),
    /// A deque, or a queue, stack or heap, which holds either a deque or a vector.
    Container {
        of: Rc<ValueType>,
        kind: CollectionKind,
        is_deque: bool,
    },
    /// A set, or with `value` a map.
    Keyed {
        key: Rc<ValueType>,
        value: Option<Rc<ValueType>>,
        is_hashed: bool,
    },
    /// `vector<bool>`.
    Bits,
    BitSet {
        length: u32,
    },
    String,
    Reference(Rc<ValueType>),
    Pointer(Rc<ValueType>),
    Other {
        size: u32,
    },
}

impl ValueType {
    pub fn size(&self) -> u32 {
        match self {
            Self::Scalar(scalar) => scalar.size(),
            Self::Array { of, length } => of.size().saturating_mul(*length),
            Self::VariableArray { .. } => 0,
            Self::Struct { size, .. } | Self::Other { size } => *size,
            Self::Container { is_deque: true, .. } => 24,
            Self::Keyed { is_hashed: true, .. } => 20,
            Self::Vector(_) | Self::Container { .. } | Self::Keyed { .. } | Self::Bits | Self::String => 12,
            Self::BitSet { length } => length.div_ceil(32) * 4,
            Self::Reference(_) | Self::Pointer(_) => 4,
        }
    }

    pub fn alignment(&self) -> u32 {
        match self {
            Self::Scalar(scalar) => scalar.size().max(1),
            Self::Array { of, .. } => of.alignment(),
            Self::Struct { fields, .. } => fields.iter().map(|field| field.value_type.alignment()).max().unwrap_or(1),
            _ => 4,
        }
    }

    /// Returns a struct's fields, or any other type as a single unnamed part.
    pub fn parts(&self) -> Vec<Field> {
        match self {
            Self::Struct { fields, .. } => fields.to_vec(),
            _ => vec![Field { name: "".into(), offset: 0, value_type: self.clone() }],
        }
    }

    /// Returns the type with the lengths that its variable-length arrays have in this stack frame.
    pub fn in_frame(&self, memory: &dyn Memory, frame: u32) -> Self {
        let inner = |of: &Self| Rc::new(of.in_frame(memory, frame));
        match self {
            Self::VariableArray { of, length_offset } => {
                Self::Array { of: inner(of), length: memory.word(frame.wrapping_add(*length_offset)) }
            }
            Self::Array { of, length } => Self::Array { of: inner(of), length: *length },
            Self::Pointer(of) => Self::Pointer(inner(of)),
            _ => self.clone(),
        }
    }

    /// Whether a value is wholly in its own bytes, with nothing on the heap.
    pub fn is_plain(&self) -> bool {
        match self {
            Self::Array { of, .. } | Self::VariableArray { of, .. } => of.is_plain(),
            Self::Struct { fields, .. } => fields.iter().all(|field| field.value_type.is_plain()),
            _ => matches!(self, Self::Scalar(_) | Self::BitSet { .. } | Self::Other { .. }),
        }
    }

    /// Returns the name, offset and type of each scalar in a small value.
    pub fn scalars(&self) -> Vec<(String, u32, Scalar)> {
        let within = |name: String, by: u32, value_type: &Self| {
            let shifted = move |(inner, offset, scalar): (String, u32, Scalar)| {
                (format!("{name}{inner}"), by.wrapping_add(offset), scalar)
            };
            value_type.scalars().into_iter().map(shifted)
        };
        match self {
            Self::Scalar(scalar) => vec![(String::new(), 0, *scalar)],
            Self::Array { of, length: length @ ..=6 } => {
                (0..*length).flat_map(|index| within(format!("[{index}]"), index.wrapping_mul(of.size()), of)).collect()
            }
            Self::Struct { fields, .. } => fields
                .iter()
                .flat_map(|field| within(field.name.to_string(), field.offset, &field.value_type))
                .collect(),
            _ => Vec::new(),
        }
    }
}
