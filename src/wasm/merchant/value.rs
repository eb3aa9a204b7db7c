//! Turns plain JavaScript values into serde types, and back.
//!
//! `serde_wasm_bindgen` does the writing. Its reader describes each mismatch in words, which links float
//! formatting and Unicode tables into every Worker. TypeScript has checked these values against the
//! generated declarations, so the reader here only says that there was a mismatch.

use js_sys::{Array, Object};
// Of the error types at hand, this is the one that keeps no message.
use postcard::Error;
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, IntoDeserializer, Visitor};
use serde::{Deserializer, Serialize, forward_to_deserialize_any};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::new().serialize_missing_as_null(true))?)
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    T::deserialize(Value(value))
        .map_err(|_| JsError::new("tillwatch: the core was given a value of the wrong type"))
}

struct Value(JsValue);

impl Value {
    fn members<'de>(self) -> MapDeserializer<'de, impl Iterator<Item = (Self, Self)>, Error> {
        let entries =
            Object::entries(self.0.unchecked_ref::<Object>()).into_iter().map(Array::unchecked_from_js);
        MapDeserializer::new(entries.map(|entry: Array| (Self(entry.get(0)), Self(entry.get(1)))))
    }
}

impl IntoDeserializer<'_, Error> for Value {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Value {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if let Some(text) = self.0.as_string() {
            visitor.visit_string(text)
        } else if let Some(flag) = self.0.as_bool() {
            visitor.visit_bool(flag)
        } else if let Some(number) = self.0.as_f64() {
            // An integer field refuses a float, while a float field takes either.
            if number == number as u64 as f64 {
                visitor.visit_u64(number as u64)
            } else {
                visitor.visit_f64(number)
            }
        } else {
            Err(Error::SerdeDeCustom)
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() || self.0.is_undefined() {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(SeqDeserializer::new(self.0.unchecked_into::<Array>().into_iter().map(Self)))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(self.members())
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        match self.0.as_string() {
            Some(variant) => visitor.visit_enum(variant.into_deserializer()),
            None => visitor.visit_enum(MapAccessDeserializer::new(self.members())),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf
        unit unit_struct newtype_struct tuple_struct identifier
    }
}
