//! Takes typed values from JavaScript. `tsc` has checked their shapes, so unlike serde-wasm-bindgen's deserializer this
//! one words no error and matches no field by name, which spares the embed a tenth of its size.

use crate::convert::Never;
use serde::de::value::U32Deserializer;
use serde::de::{DeserializeSeed, Deserializer, SeqAccess, Visitor};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Uint8Array;

#[wasm_bindgen]
extern "C" {
    type Compound;
    #[wasm_bindgen(method, indexing_getter)]
    fn field(this: &Compound, name: &str) -> JsValue;
    #[wasm_bindgen(method, indexing_getter)]
    fn keyed(this: &Compound, key: &JsValue) -> JsValue;
    #[wasm_bindgen(method, indexing_getter)]
    fn item(this: &Compound, index: u32) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn length(this: &Compound) -> u32;
}

const SLOTS: usize = 251;
type Key = Option<(&'static str, JsValue)>;
thread_local!(static KEYS: RefCell<[Key; SLOTS]> = const { RefCell::new([const { None }; SLOTS]) });

impl Compound {
    /// Decoding a name costs more than the rest of a look-up, so each is made once, and found again by its address.
    fn named(&self, name: &'static str) -> JsValue {
        if cfg!(figure) {
            return self.field(name);
        }
        KEYS.with_borrow_mut(|keys| {
            let slot = &mut keys[name.as_ptr().addr() % SLOTS];
            slot.take_if(|(known, _)| !std::ptr::eq(*known, name));
            self.keyed(&slot.get_or_insert_with(|| (name, name.into())).1)
        })
    }
}

type Taken<T> = Result<T, Never>;

pub struct FromJs(pub JsValue);

impl FromJs {
    fn number(&self) -> f64 {
        self.0.as_f64().unwrap_or_else(|| Never::throw())
    }

    fn string(&self) -> String {
        self.0.as_string().unwrap_or_else(|| Never::throw())
    }
}

/// An array's items, or an object's fields in the order of their names.
struct Parts {
    whole: Compound,
    names: &'static [&'static str],
    left: std::ops::Range<u32>,
}

impl<'de> SeqAccess<'de> for Parts {
    type Error = Never;

    fn next_element_seed<Seed: DeserializeSeed<'de>>(&mut self, seed: Seed) -> Taken<Option<Seed::Value>> {
        self.next_part().map(|part| seed.deserialize(part)).transpose()
    }
}

impl Parts {
    #[inline(never)]
    fn next_part(&mut self) -> Option<FromJs> {
        let index = self.left.next()?;
        Some(FromJs(
            self.names.get(index as usize).map_or_else(|| self.whole.item(index), |name| self.whole.named(name)),
        ))
    }
}

impl<'de> Deserializer<'de> for FromJs {
    type Error = Never;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Taken<V::Value> {
        Never::throw()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Taken<V::Value> {
        visitor.visit_bool(self.0.is_truthy())
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Taken<V::Value> {
        visitor.visit_u32(self.number() as u32)
    }

    /// For `usize`, which has 32 bits here.
    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Taken<V::Value> {
        self.deserialize_u32(visitor)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Taken<V::Value> {
        visitor.visit_f32(self.number() as f32)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Taken<V::Value> {
        visitor.visit_string(self.string())
    }

    fn deserialize_byte_buf<V: Visitor<'de>>(self, visitor: V) -> Taken<V::Value> {
        visitor.visit_byte_buf(self.0.unchecked_into::<Uint8Array>().to_vec())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Taken<V::Value> {
        if self.0.is_undefined() || self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Taken<V::Value> {
        let whole: Compound = self.0.unchecked_into();
        visitor.visit_seq(Parts { left: 0..whole.length(), whole, names: &[] })
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Taken<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, names: &'static [&str], visitor: V) -> Taken<V::Value> {
        visitor.visit_seq(Parts { whole: self.0.unchecked_into(), names, left: 0..names.len() as u32 })
    }

    /// Only enums without data come from JavaScript.
    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, names: &'static [&str], visitor: V) -> Taken<V::Value> {
        let name = self.string();
        visitor.visit_enum(U32Deserializer::new(
            names.iter().position(|&known| known == name).unwrap_or_else(|| Never::throw()) as u32,
        ))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 f64 char str bytes unit unit_struct newtype_struct tuple_struct map identifier ignored_any
    }
}
