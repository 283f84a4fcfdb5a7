//! Writes a value of any type as text, with only the start of a long one.

use super::memory::{self, Excerpt, Memory, Scalar};
use super::value_type::ValueType;
use crate::log::Value;

const MAX_ITEMS: u32 = 8;
const MAX_CHARACTERS: u32 = 60;

fn braced(items: impl Iterator<Item = String>, count: u32) -> String {
    let rest = (count > MAX_ITEMS).then(|| format!("… ({count})"));
    format!("{{{}}}", Vec::from_iter(items.take(MAX_ITEMS as usize).chain(rest)).join(", "))
}

fn quoted(memory: &dyn Memory, start: u32, length: u32) -> String {
    let bytes = Excerpt::of(memory, start, length.min(MAX_CHARACTERS)).bytes;
    let text = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    let rest = if text.len() == bytes.len() && length > MAX_CHARACTERS { "…" } else { "" };
    format!("{:?}{rest}", String::from_utf8_lossy(text))
}

/// The offsets of the key and the value in a node of a set or a map.
pub fn node_offsets(key: &ValueType, value: Option<&ValueType>, is_hashed: bool) -> [u32; 2] {
    let value_alignment = value.map_or(1, ValueType::alignment);
    let key_offset = if is_hashed { 8 } else { 13_u32.next_multiple_of(key.alignment().max(value_alignment)) };
    [key_offset, key_offset + key.size().next_multiple_of(value_alignment)]
}

pub fn value_at(value_type: &ValueType, memory: &dyn Memory, address: u32) -> Value {
    let text = |value_type: &ValueType, base: u32, offset: u32| {
        value_at(value_type, memory, base.wrapping_add(offset)).to_string()
    };
    let sequence = |of: &ValueType, (start, count): (u32, u32)| {
        braced((0..count).map(|at| text(of, start, at.wrapping_mul(of.size()))), count)
    };
    let bits = |start: u32, count: u32| braced((0..count).map(|at| (memory.word(start) >> at & 1).to_string()), count);
    Value::text(&match value_type {
        ValueType::Scalar(scalar) => return scalar.read(memory, address),
        ValueType::Array { of, length } if matches!(**of, ValueType::Scalar(Scalar::Char)) => {
            quoted(memory, address, *length)
        }
        ValueType::Array { of, length } => sequence(of, (address, *length)),
        ValueType::Vector(of) | ValueType::Container { of, is_deque: false, .. } => {
            sequence(of, memory::vector(memory, address, of.size()))
        }
        ValueType::Container { of, .. } => {
            let header = memory::deque(memory, address);
            braced(
                (0..header[2]).map(|at| text(of, memory::deque_element(memory, header, of.size(), at), 0)),
                header[2],
            )
        }
        ValueType::Struct { fields, .. } => {
            braced(fields.iter().map(|field| text(&field.value_type, address, field.offset)), fields.len() as u32)
        }
        ValueType::Keyed { key, value, is_hashed } => {
            let [key_offset, value_offset] = node_offsets(key, value.as_deref(), *is_hashed);
            let entry = |node: u32| match value {
                Some(value) => format!("{}: {}", text(key, node, key_offset), text(value, node, value_offset)),
                None => text(key, node, key_offset),
            };
            let nodes = memory::nodes(memory, address, *is_hashed, MAX_ITEMS);
            braced(nodes.into_iter().map(entry), memory::node_count(memory, address, *is_hashed))
        }
        ValueType::String => {
            let (start, length) = memory::string(memory, address);
            quoted(memory, start, length)
        }
        ValueType::Bits => bits(memory.word(address), memory.word(address.wrapping_add(4))),
        ValueType::BitSet { length } => bits(address, *length),
        ValueType::Pointer(_) | ValueType::Reference(_) => match memory.word(address) {
            0 => "null".to_owned(),
            pointer => format!("{pointer:#x}"),
        },
        ValueType::VariableArray { .. } | ValueType::Other { .. } => "…".to_owned(),
    })
}

/// Returns the fields of a container's entry. A short vector or array gives its elements.
pub fn entry_at(value_type: &ValueType, memory: &dyn Memory, address: u32) -> Vec<Value> {
    let elements = |of: &ValueType, start: u32, count: u32| {
        (0..count).map(|at| value_at(of, memory, start.wrapping_add(at.wrapping_mul(of.size())))).collect()
    };
    match value_type {
        ValueType::Struct { fields, .. } => {
            fields.iter().map(|field| value_at(&field.value_type, memory, address.wrapping_add(field.offset))).collect()
        }
        ValueType::Array { of, length: length @ 1..=MAX_ITEMS } => elements(of, address, *length),
        ValueType::Vector(of) => match memory::vector(memory, address, of.size()) {
            (start, count @ 1..=MAX_ITEMS) => elements(of, start, count),
            _ => vec![value_at(value_type, memory, address)],
        },
        _ => vec![value_at(value_type, memory, address)],
    }
}
