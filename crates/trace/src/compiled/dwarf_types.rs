//! Reads variables' types from DWARF debugging information.

use super::memory::Scalar;
use super::value_type::{Field, ValueType};
use crate::recording::CollectionKind;
use gimli::{AttributeValue, DebuggingInformationEntry, Dwarf, EndianSlice, LittleEndian, Operation, Unit, UnitOffset};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

pub type DwarfBytes<'a> = EndianSlice<'a, LittleEndian>;
pub type DebugEntry<'a, 'unit> = DebuggingInformationEntry<'unit, 'unit, DwarfBytes<'a>>;

/// The suffix that the page adds to a user's name that clashes with the standard library.
const RENAME_SUFFIX: &str = "__own";
const MAX_DEPTH: u32 = 40;
const MAX_FIELDS: usize = 64;

pub struct TypeReader<'a, 'unit> {
    pub dwarf: &'unit Dwarf<DwarfBytes<'a>>,
    pub unit: &'unit Unit<DwarfBytes<'a>>,
    /// The classes that have been read. One that is being read is `Other`, because it may point to itself.
    pub classes: RefCell<HashMap<UnitOffset, ValueType>>,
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
        let text = self.dwarf.attr_string(self.unit, self.attribute(entry, name)?).ok()?;
        Some(text.to_string_lossy().replace(RENAME_SUFFIX, ""))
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
                ValueType::Reference(self.of(entry, depth).into())
            }
            gimli::DW_TAG_pointer_type => ValueType::Pointer(self.of(entry, depth).into()),
            gimli::DW_TAG_array_type => {
                let mut ranges = self.children(entry.offset()).into_iter().rev();
                ranges.try_fold(self.of(entry, depth), |of, range| {
                    let of = of.into();
                    match self.number(&range, gimli::DW_AT_count) {
                        Some(length) => Some(ValueType::Array { of, length }),
                        None => Some(ValueType::VariableArray { of, length_offset: self.length_offset(&range)? }),
                    }
                })?
            }
            gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type => {
                if let Some(known) = self.classes.borrow().get(&entry.offset()) {
                    return Some(known.clone());
                }
                self.classes.borrow_mut().insert(entry.offset(), ValueType::Other { size });
                let class = self.class(entry, size, depth)?;
                self.classes.borrow_mut().insert(entry.offset(), class.clone());
                class
            }
            _ => ValueType::Other { size },
        })
    }

    /// Where in the stack frame the length of a variable-length array is kept.
    fn length_offset(&self, range: &DebugEntry<'a, '_>) -> Option<u32> {
        let AttributeValue::UnitRef(variable) = self.attribute(range, gimli::DW_AT_count)? else { return None };
        let location = self.attribute(&self.unit.entry(variable).ok()?, gimli::DW_AT_location)?.exprloc_value()?;
        let Operation::FrameOffset { offset } = location.operations(self.unit.encoding()).next().ok()?? else {
            return None;
        };
        Some(offset as u32)
    }

    fn class(&self, entry: &DebugEntry<'a, '_>, size: u32, depth: u32) -> Option<ValueType> {
        let name = self.text(entry, gimli::DW_AT_name).unwrap_or_default();
        let children = self.children(entry.offset());
        let parameter = |number: usize| {
            let mut parameters = children.iter().filter(|child| child.tag() == gimli::DW_TAG_template_type_parameter);
            Some(Rc::new(self.of(parameters.nth(number)?, depth)))
        };
        let fields = || self.fields(&children, depth);
        let (template, arguments) = name.split_once('<').unwrap_or_default();
        Some(match template {
            "basic_string" => ValueType::String,
            "vector" if arguments.starts_with("bool") => ValueType::Bits,
            "bitset" => {
                ValueType::BitSet { length: arguments.trim_end_matches(|c: char| !c.is_ascii_digit()).parse().ok()? }
            }
            "vector" => ValueType::Vector(parameter(0)?),
            "deque" => ValueType::Container { of: parameter(0)?, kind: CollectionKind::Queue, is_deque: true },
            "queue" | "stack" | "priority_queue" => {
                let is_deque = match fields().first()?.value_type {
                    ValueType::Container { .. } => true,
                    ValueType::Vector(_) => false,
                    _ => return Some(ValueType::Other { size }),
                };
                let kind = match template {
                    "queue" => CollectionKind::Queue,
                    "stack" => CollectionKind::Stack,
                    _ => CollectionKind::Heap,
                };
                ValueType::Container { of: parameter(0)?, kind, is_deque }
            }
            "array" => fields().into_iter().next()?.value_type,
            "tuple" => {
                let numbered = |(index, field): (usize, Field)| Field { name: format!("[{index}]").into(), ..field };
                ValueType::Struct { fields: fields().into_iter().enumerate().map(numbered).collect(), size }
            }
            "set" | "multiset" | "unordered_set" | "map" | "multimap" | "unordered_map" => ValueType::Keyed {
                key: parameter(0)?,
                value: if template.ends_with("map") { Some(parameter(1)?) } else { None },
                is_hashed: template.starts_with("unordered"),
            },
            "" | "pair" | "complex" | "__tuple_impl" | "__tuple_leaf" => {
                ValueType::Struct { fields: fields().into(), size }
            }
            // The fields of the library's other classes mean nothing to the user.
            _ => match fields() {
                fields if fields.iter().any(|field| field.name.starts_with("._")) => ValueType::Other { size },
                fields => ValueType::Struct { fields: fields.into(), size },
            },
        })
    }

    fn fields(&self, children: &[DebugEntry<'a, '_>], depth: u32) -> Vec<Field> {
        let mut fields = Vec::new();
        for child in
            children.iter().filter(|child| [gimli::DW_TAG_member, gimli::DW_TAG_inheritance].contains(&child.tag()))
        {
            let Some(offset) = self.number(child, gimli::DW_AT_data_member_location) else { continue };
            let name = self.text(child, gimli::DW_AT_name).map(|name| format!(".{name}")).unwrap_or_default();
            fields.extend(self.of(child, depth).parts().into_iter().map(|part| Field {
                name: format!("{name}{}", part.name).into(),
                offset: offset.wrapping_add(part.offset),
                ..part
            }));
            fields.truncate(MAX_FIELDS);
        }
        fields
    }
}
