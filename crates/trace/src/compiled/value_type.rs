//! Simplified variable types, read from DWARF debugging information.

use super::memory::Scalar;
use gimli::{AttributeValue, DebuggingInformationEntry, Dwarf, EndianSlice, LittleEndian, Unit, UnitOffset};

pub type DwarfBytes<'a> = EndianSlice<'a, LittleEndian>;
pub type DebugEntry<'a, 'unit> = DebuggingInformationEntry<'unit, 'unit, DwarfBytes<'a>>;

/// Limits recursion, because types may refer to themselves.
const MAX_DEPTH: u32 = 24;
const MAX_FIELDS: usize = 64;
/// The size of a vector's or string's own header.
pub const HEADER_BYTES: u32 = 12;

#[derive(Clone, Debug)]
pub enum ValueType {
    Scalar(Scalar),
    Array {
        of: Box<ValueType>,
        length: u32,
    },
    /// Each field has a name that starts with a dot, and an offset. Nested structs are flattened.
    Struct {
        fields: Vec<(String, u32, ValueType)>,
        size: u32,
    },
    Vector(Box<ValueType>),
    /// A `priority_queue`'s vector.
    Heap(Box<ValueType>),
    Deque(Box<ValueType>),
    /// `vector<bool>`.
    Bits,
    String,
    Reference(Box<ValueType>),
    Other {
        size: u32,
    },
}

impl ValueType {
    pub fn size(&self) -> u32 {
        match self {
            Self::Scalar(scalar) => scalar.size(),
            Self::Array { of, length } => of.size().saturating_mul(*length),
            Self::Struct { size, .. } | Self::Other { size } => *size,
            Self::Vector(_) | Self::Heap(_) | Self::Bits | Self::String => HEADER_BYTES,
            Self::Deque(_) => 24,
            Self::Reference(_) => 4,
        }
    }

    /// Returns a struct's fields, or any other type as a single unnamed part.
    pub fn parts(&self) -> Vec<(String, u32, Self)> {
        match self {
            Self::Struct { fields, .. } => fields.clone(),
            _ => vec![(String::new(), 0, self.clone())],
        }
    }

    /// Returns the offset and type of each scalar in a container entry of this type.
    pub fn scalar_fields(&self) -> Vec<(u32, Scalar)> {
        let shifted = |by: u32, value_type: &Self| {
            value_type.scalar_fields().into_iter().map(move |(offset, scalar)| (offset + by, scalar))
        };
        match self {
            Self::Scalar(scalar) => vec![(0, *scalar)],
            Self::Array { of, length: length @ ..=6 } => {
                (0..*length).flat_map(|index| shifted(index * of.size(), of)).collect()
            }
            Self::Struct { fields, .. } => {
                fields.iter().flat_map(|(_, offset, value_type)| shifted(*offset, value_type)).collect()
            }
            _ => Vec::new(),
        }
    }
}

pub struct TypeReader<'a, 'unit> {
    pub dwarf: &'unit Dwarf<DwarfBytes<'a>>,
    pub unit: &'unit Unit<DwarfBytes<'a>>,
}

impl<'a, 'unit> TypeReader<'a, 'unit> {
    /// Looks up an attribute, falling back to the declaration that a definition refers to.
    pub fn attribute(&self, entry: &DebugEntry<'a, '_>, name: gimli::DwAt) -> Option<AttributeValue<DwarfBytes<'a>>> {
        entry.attr_value(name).ok()?.or_else(|| match entry.attr_value(gimli::DW_AT_specification).ok()?? {
            AttributeValue::UnitRef(offset) => self.unit.entry(offset).ok()?.attr_value(name).ok()?,
            _ => None,
        })
    }

    pub fn text(&self, entry: &DebugEntry<'a, '_>, name: gimli::DwAt) -> Option<String> {
        Some(self.dwarf.attr_string(self.unit, self.attribute(entry, name)?).ok()?.to_string_lossy().into_owned())
    }

    pub fn number(&self, entry: &DebugEntry<'a, '_>, name: gimli::DwAt) -> Option<u32> {
        match self.attribute(entry, name)? {
            AttributeValue::Addr(address) => address.try_into().ok(),
            AttributeValue::FileIndex(index) => index.try_into().ok(),
            value => value.udata_value()?.try_into().ok(),
        }
    }

    pub fn children(&self, parent: UnitOffset) -> Vec<DebugEntry<'a, 'unit>> {
        let mut found = Vec::new();
        if let Ok(mut tree) = self.unit.entries_tree(Some(parent))
            && let Ok(root) = tree.root()
        {
            let mut children = root.children();
            while let Ok(Some(child)) = children.next() {
                found.extend(self.unit.entry(child.entry().offset()));
            }
        }
        found
    }

    /// Returns the type of an entry.
    pub fn of(&self, entry: &DebugEntry<'a, '_>, depth: u32) -> ValueType {
        let value_type = || match self.attribute(entry, gimli::DW_AT_type)? {
            AttributeValue::UnitRef(offset) if depth < MAX_DEPTH => {
                self.read_type(&self.unit.entry(offset).ok()?, depth + 1)
            }
            _ => None,
        };
        value_type().unwrap_or(ValueType::Other { size: 0 })
    }

    fn read_type(&self, entry: &DebugEntry<'a, '_>, depth: u32) -> Option<ValueType> {
        let size = self.number(entry, gimli::DW_AT_byte_size).unwrap_or(4);
        Some(match entry.tag() {
            gimli::DW_TAG_base_type => match self.attribute(entry, gimli::DW_AT_encoding)? {
                _ if size > 8 => ValueType::Other { size },
                AttributeValue::Encoding(gimli::DW_ATE_boolean) => ValueType::Scalar(Scalar::Bool),
                AttributeValue::Encoding(gimli::DW_ATE_signed_char) => ValueType::Scalar(Scalar::Char),
                AttributeValue::Encoding(gimli::DW_ATE_float) => ValueType::Scalar(Scalar::Float(size)),
                AttributeValue::Encoding(gimli::DW_ATE_signed) => ValueType::Scalar(Scalar::Signed(size)),
                _ => ValueType::Scalar(Scalar::Unsigned(size)),
            },
            gimli::DW_TAG_enumeration_type => ValueType::Scalar(Scalar::Signed(size)),
            gimli::DW_TAG_typedef | gimli::DW_TAG_const_type | gimli::DW_TAG_volatile_type => self.of(entry, depth),
            gimli::DW_TAG_reference_type | gimli::DW_TAG_rvalue_reference_type => {
                ValueType::Reference(self.of(entry, depth + 8).into())
            }
            gimli::DW_TAG_array_type => {
                let mut ranges = self.children(entry.offset()).into_iter().rev();
                ranges.try_fold(self.of(entry, depth), |of, range| {
                    Some(ValueType::Array { of: of.into(), length: self.number(&range, gimli::DW_AT_count)? })
                })?
            }
            gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type => self.class(entry, size, depth)?,
            _ => ValueType::Other { size },
        })
    }

    fn class(&self, entry: &DebugEntry<'a, '_>, size: u32, depth: u32) -> Option<ValueType> {
        let name = self.text(entry, gimli::DW_AT_name).unwrap_or_default();
        let children = self.children(entry.offset());
        let element = || {
            Some(Box::new(
                self.of(children.iter().find(|child| child.tag() == gimli::DW_TAG_template_type_parameter)?, depth),
            ))
        };
        let fields = || self.fields(&children, depth);
        Some(match name.split_once('<').map_or("", |(template, _)| template) {
            "basic_string" => ValueType::String,
            "vector" if name.starts_with("vector<bool") => ValueType::Bits,
            "vector" => ValueType::Vector(element()?),
            "priority_queue" => ValueType::Heap(element()?),
            "deque" => ValueType::Deque(element()?),
            "queue" | "stack" | "array" => fields().into_iter().next()?.2,
            "tuple" => {
                let numbered = fields()
                    .into_iter()
                    .enumerate()
                    .map(|(index, (_, offset, value_type))| (format!("[{index}]"), offset, value_type));
                ValueType::Struct { fields: numbered.collect(), size }
            }
            "set" | "map" | "unordered_set" | "unordered_map" | "list" | "function" => ValueType::Other { size },
            _ => ValueType::Struct { fields: fields(), size },
        })
    }

    fn fields(&self, children: &[DebugEntry<'a, '_>], depth: u32) -> Vec<(String, u32, ValueType)> {
        let mut fields = Vec::new();
        for child in
            children.iter().filter(|child| [gimli::DW_TAG_member, gimli::DW_TAG_inheritance].contains(&child.tag()))
        {
            let Some(offset) = self.number(child, gimli::DW_AT_data_member_location) else { continue };
            let name = self.text(child, gimli::DW_AT_name).map(|name| format!(".{name}")).unwrap_or_default();
            let parts = self.of(child, depth).parts().into_iter();
            fields.extend(parts.map(|(inner, inner_offset, value_type)| {
                (format!("{name}{inner}"), offset.wrapping_add(inner_offset), value_type)
            }));
            fields.truncate(MAX_FIELDS);
        }
        fields
    }
}
