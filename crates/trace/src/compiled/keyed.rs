//! Follows a set or a map whose keys are a row and a column, and perhaps more integers.

use super::collection::{Accesses, Collection, Context, span};
use super::format::{node_offsets, value_at};
use super::memory::{self, Scalar};
use super::value_type::ValueType;
use crate::log::{
    AccessKind, ArrayInfo, ArrayKind, Fill, Index, Log, MAX_RANK, MEMBER, Name, Touch, TraceEvent, Value, padded,
};
use std::collections::BTreeMap;
use std::rc::Rc;

const MAX_KEYS: u32 = 1_000_000;

pub struct WatchedKeys {
    array: u32,
    address: u32,
    is_hashed: bool,
    /// The offsets in a node of the key's integers, and of the value.
    key: Vec<(u32, Scalar)>,
    value: Option<(u32, Rc<ValueType>)>,
    /// The key of each node, by its address.
    nodes: BTreeMap<u32, Index>,
    is_new: bool,
}

impl WatchedKeys {
    pub fn holds_cells(key: &ValueType) -> bool {
        let scalars = key.scalars();
        key.is_plain()
            && (2..=MAX_RANK).contains(&scalars.len())
            && scalars.iter().all(|(.., scalar)| !matches!(scalar, Scalar::Float(_)))
    }

    pub fn new(
        name: &Name,
        key: &ValueType,
        value: Option<&Rc<ValueType>>,
        is_hashed: bool,
        address: u32,
        log: &mut Log,
    ) -> Self {
        let [key_offset, value_offset] = node_offsets(key, value.map(Rc::as_ref), is_hashed);
        let key = Vec::from_iter(key.scalars().into_iter().map(|(_, offset, scalar)| (key_offset + offset, scalar)));
        let array = log.array_number(ArrayInfo {
            name: name.clone(),
            field: "".into(),
            rank: key.len(),
            kind: ArrayKind::Keyed,
            size: Index::default(),
        });
        log.push(TraceEvent::Fill(Fill::emptying(array)));
        log.push(TraceEvent::ArrayScope { array, is_in_scope: true });
        let value = value.map(|value| (value_offset, value.clone()));
        Self { array, address, is_hashed, key, value, nodes: BTreeMap::new(), is_new: true }
    }

    fn write(&self, node: Option<u32>, index: Index, context: &mut Context) {
        let value = node.map(|node| match &self.value {
            Some((offset, value_type)) => value_at(value_type, context.memory, node.wrapping_add(*offset)),
            None => Value::text(MEMBER),
        });
        context.log.push(TraceEvent::Touch(Touch { array: self.array, index, access: AccessKind::Write, value }));
    }

    /// The node whose value is at this address.
    fn node_at(&self, address: u32) -> Option<(u32, Index)> {
        let (offset, value_type) = self.value.as_ref()?;
        let (&node, &index) = self.nodes.range(..=address).next_back()?;
        span(node.wrapping_add(*offset), value_type.size()).contains(&address).then_some((node, index))
    }
}

impl Collection for WatchedKeys {
    fn update(&mut self, accesses: &Accesses, context: &mut Context) {
        for (_, index) in accesses.reads.iter().filter_map(|bytes| self.node_at(bytes.start)) {
            context.log.push(TraceEvent::Touch(Touch {
                array: self.array,
                index,
                access: AccessKind::Read,
                value: None,
            }));
        }
        let mut written =
            BTreeMap::from_iter(accesses.writes.iter().filter_map(|bytes| self.node_at(bytes.end.wrapping_sub(1))));
        if std::mem::take(&mut self.is_new) || accesses.is_written(&span(self.address, 16)) {
            let mut before = std::mem::take(&mut self.nodes);
            for node in memory::nodes(context.memory, self.address, self.is_hashed, MAX_KEYS) {
                // A node that is freed may be used again at once, for another key.
                let known = before
                    .get(&node)
                    .copied()
                    .filter(|_| !accesses.is_written(&span(node.wrapping_add(self.key[0].0), 1)));
                let read = |&(offset, scalar): &(u32, Scalar)| {
                    scalar.read(context.memory, node.wrapping_add(offset)).code().max(i32::MIN + 1)
                };
                let index = known.unwrap_or_else(|| padded(&Vec::from_iter(self.key.iter().map(read))));
                match known {
                    Some(_) => drop(before.remove(&node)),
                    None => drop(written.insert(node, index)),
                }
                self.nodes.insert(node, index);
            }
            before.into_values().for_each(|index| self.write(None, index, context));
        }
        written
            .into_iter()
            .filter(|(node, _)| self.nodes.contains_key(node))
            .for_each(|(node, index)| self.write(Some(node), index, context));
    }

    fn contains(&self, address: u32) -> bool {
        address == self.address
    }

    fn close(&self, log: &mut Log) {
        log.push(TraceEvent::ArrayScope { array: self.array, is_in_scope: false });
    }
}
