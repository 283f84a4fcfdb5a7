//! Gives a figure's values to JavaScript, as serde-wasm-bindgen does for the other builds. It cannot fail and keeps no
//! table of names, which spares the embed the code for both.

use crate::convert::Never;
use serde::Serialize;
use serde::ser::{Impossible, SerializeSeq, SerializeStruct, SerializeTuple, Serializer};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Array, Object, Uint8Array};

#[wasm_bindgen]
extern "C" {
    type Fields;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Fields, name: &str, value: JsValue);
}

#[derive(Clone, Copy)]
pub struct ToJs {
    /// `None` is `null`, as in the published result, and not `undefined`.
    pub has_nulls: bool,
}

impl ToJs {
    pub fn value<T: Serialize + ?Sized>(self, value: &T) -> JsValue {
        let Ok(converted) = value.serialize(self);
        converted
    }
}

/// An array or an object that is being filled.
pub struct Filling(JsValue, ToJs);

type Given<T = JsValue> = Result<T, Never>;
type Unused = Impossible<JsValue, Never>;

macro_rules! plain {
    ($($method:ident: $kind:ty),*) => { $(fn $method(self, value: $kind) -> Given { Ok(value.into()) })* };
}

/// Shapes that no type of ours has.
macro_rules! unused {
    ($($method:ident($($kind:ty),*) -> $result:ty),*) => {
        $(fn $method(self $(, _: $kind)*) -> Given<$result> { Never::throw() })*
    };
}

impl Serializer for ToJs {
    type Ok = JsValue;
    type Error = Never;
    type SerializeSeq = Filling;
    type SerializeTuple = Filling;
    type SerializeStruct = Filling;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeMap = Unused;
    type SerializeStructVariant = Unused;

    plain!(serialize_bool: bool, serialize_u32: u32, serialize_f32: f32, serialize_str: &str);

    unused! {
        serialize_i8(i8) -> JsValue, serialize_i16(i16) -> JsValue, serialize_i32(i32) -> JsValue,
        serialize_i64(i64) -> JsValue, serialize_u8(u8) -> JsValue, serialize_u16(u16) -> JsValue,
        serialize_u64(u64) -> JsValue, serialize_f64(f64) -> JsValue, serialize_unit() -> JsValue,
        serialize_unit_struct(&str) -> JsValue, serialize_map(Option<usize>) -> Unused,
        serialize_tuple_struct(&str, usize) -> Unused, serialize_tuple_variant(&str, u32, &str, usize) -> Unused,
        serialize_struct_variant(&str, u32, &str, usize) -> Unused
    }

    fn serialize_char(self, value: char) -> Given {
        self.serialize_str(value.encode_utf8(&mut [0; 4]))
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Given {
        Ok(Uint8Array::from(bytes).into())
    }

    fn serialize_none(self) -> Given {
        Ok(if self.has_nulls { JsValue::NULL } else { JsValue::UNDEFINED })
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Given {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Given {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Given {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, _: u32, _: &str, _: &T) -> Given {
        Never::throw()
    }

    fn serialize_seq(self, _: Option<usize>) -> Given<Filling> {
        Ok(Filling(Array::new().into(), self))
    }

    fn serialize_tuple(self, _: usize) -> Given<Filling> {
        self.serialize_seq(None)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Given<Filling> {
        Ok(Filling(Object::new().into(), self))
    }
}

impl SerializeSeq for Filling {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Given<()> {
        self.0.unchecked_ref::<Array>().push(&self.1.value(value));
        Ok(())
    }

    fn end(self) -> Given {
        Ok(self.0)
    }
}

impl SerializeTuple for Filling {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Given<()> {
        SerializeSeq::serialize_element(self, value)
    }

    fn end(self) -> Given {
        Ok(self.0)
    }
}

impl SerializeStruct for Filling {
    type Ok = JsValue;
    type Error = Never;

    #[inline(never)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Given<()> {
        self.0.unchecked_ref::<Fields>().set(name, self.1.value(value));
        Ok(())
    }

    fn end(self) -> Given {
        Ok(self.0)
    }
}
