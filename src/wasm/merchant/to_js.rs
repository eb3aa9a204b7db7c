//! Writes serde types as plain JavaScript values. Like [`super::from_js`], it knows only the shapes that we use.

use js_sys::{Array, Object, Reflect, Uint8Array};
use postcard::Error;
use serde::ser::{Impossible, SerializeSeq, SerializeStruct, SerializeTuple};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

type Written = Result<JsValue, Error>;
type Unused = Impossible<JsValue, Error>;
type Name = &'static str;

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(Writer).unwrap_or_else(|_| unreachable!("a message has a shape that cannot be written"))
}

struct Writer;

/// Defines the methods for values that JavaScript has a primitive for.
macro_rules! primitives {
    ($($method:ident($kind:ty);)*) => {
        $(fn $method(self, value: $kind) -> Written { Ok(value.into()) })*
    };
}

/// Defines the methods for shapes that no message has.
macro_rules! unused {
    ($($method:ident $(<$generic:ident>)? ($($argument:ty),*) -> $result:ty;)*) => {
        $(fn $method$(<$generic: Serialize + ?Sized>)?(self, $(_: $argument),*) -> Result<$result, Error> {
            Err(Error::WontImplement)
        })*
    };
}

impl Serializer for Writer {
    type Ok = JsValue;
    type Error = Error;
    type SerializeSeq = List;
    type SerializeTuple = List;
    type SerializeStruct = Fields;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeStructVariant = Unused;
    type SerializeMap = Unused;

    primitives! {
        serialize_bool(bool);
        serialize_u16(u16);
        serialize_f64(f64);
        serialize_str(&str);
    }

    /// serde writes a `usize` this way, and ours are small.
    fn serialize_u64(self, value: u64) -> Written {
        self.serialize_f64(value as f64)
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Written {
        Ok(Uint8Array::from(bytes).into())
    }

    fn serialize_none(self) -> Written {
        Ok(JsValue::NULL)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Written {
        self.serialize_str(variant)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<List, Error> {
        Ok(List(Array::new()))
    }

    fn serialize_tuple(self, _: usize) -> Result<List, Error> {
        self.serialize_seq(None)
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Fields, Error> {
        Ok(Fields(Object::new()))
    }

    unused! {
        serialize_i8(i8) -> JsValue;
        serialize_i16(i16) -> JsValue;
        serialize_i32(i32) -> JsValue;
        serialize_i64(i64) -> JsValue;
        serialize_u8(u8) -> JsValue;
        serialize_u32(u32) -> JsValue;
        serialize_f32(f32) -> JsValue;
        serialize_char(char) -> JsValue;
        serialize_unit() -> JsValue;
        serialize_unit_struct(Name) -> JsValue;
        serialize_newtype_struct<T>(Name, &T) -> JsValue;
        serialize_newtype_variant<T>(Name, u32, Name, &T) -> JsValue;
        serialize_tuple_struct(Name, usize) -> Unused;
        serialize_tuple_variant(Name, u32, Name, usize) -> Unused;
        serialize_struct_variant(Name, u32, Name, usize) -> Unused;
        serialize_map(Option<usize>) -> Unused;
    }
}

struct List(Array);

impl SerializeSeq for List {
    type Ok = JsValue;
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        self.0.push(&value.serialize(Writer)?);
        Ok(())
    }

    fn end(self) -> Written {
        Ok(self.0.into())
    }
}

impl SerializeTuple for List {
    type Ok = JsValue;
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        SerializeSeq::serialize_element(self, value)
    }

    fn end(self) -> Written {
        SerializeSeq::end(self)
    }
}

struct Fields(Object);

impl SerializeStruct for Fields {
    type Ok = JsValue;
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: Name, value: &T) -> Result<(), Error> {
        Reflect::set(&self.0, &name.into(), &value.serialize(Writer)?)
            .map(drop)
            .map_err(|_| Error::SerdeSerCustom)
    }

    fn end(self) -> Written {
        Ok(self.0.into())
    }
}
