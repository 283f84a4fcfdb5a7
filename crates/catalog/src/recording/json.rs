//! Steps and splices as JSON arrays: `[line, cells, read, written, ...splices]` and `[list, at, removed, ...added]`.

use super::{ListItem, RecordedStep, Splice};
use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};
use std::fmt;

fn required<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(parts: &mut A) -> Result<T, A::Error> {
    parts.next_element()?.ok_or_else(|| Error::custom("the array is too short"))
}

fn remaining<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(mut parts: A) -> Result<Vec<T>, A::Error> {
    let mut items = Vec::new();
    while let Some(item) = parts.next_element()? {
        items.push(item);
    }
    Ok(items)
}

impl<'de> Deserialize<'de> for RecordedStep {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct StepVisitor;
        impl<'de> Visitor<'de> for StepVisitor {
            type Value = RecordedStep;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("a step")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<RecordedStep, A::Error> {
                Ok(RecordedStep {
                    line: required(&mut parts)?,
                    cells: required(&mut parts)?,
                    read: required(&mut parts)?,
                    written: required(&mut parts)?,
                    splices: remaining(parts)?,
                })
            }
        }
        deserializer.deserialize_seq(StepVisitor)
    }
}

impl<'de> Deserialize<'de> for Splice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match &*Vec::deserialize(deserializer)? {
            &[ListItem::Number(list), ListItem::Number(at), ListItem::Number(removed), ref added @ ..] => {
                Ok(Self { list: list as usize, at: at as usize, removed: removed as usize, added: added.into() })
            }
            _ => Err(Error::custom("a splice begins with three numbers")),
        }
    }
}

impl<'de> Deserialize<'de> for ListItem {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct ItemVisitor;
        impl Visitor<'_> for ItemVisitor {
            type Value = ListItem;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("a 32-bit number or a text")
            }

            fn visit_u64<E: Error>(self, number: u64) -> Result<ListItem, E> {
                number.try_into().map(ListItem::Number).map_err(|_| E::custom("the number is out of range"))
            }

            fn visit_i64<E: Error>(self, number: i64) -> Result<ListItem, E> {
                self.visit_u64(number as u64)
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<ListItem, E> {
                Ok(ListItem::Text(text.into()))
            }
        }
        deserializer.deserialize_any(ItemVisitor)
    }
}
