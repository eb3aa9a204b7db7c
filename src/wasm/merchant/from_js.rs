//! Reads plain JavaScript values as serde types.
//!
//! `serde_wasm_bindgen` does this for any type, but needs the standard library, which this core does without.
//! This reads only the shapes in [`crate::merchant::messages`], which TypeScript has already checked.

use js_sys::Array;
// Of the error types at hand, this is the one that keeps no message.
use postcard::Error;
use serde::de::{
    DeserializeOwned, DeserializeSeed, EnumAccess, IntoDeserializer, SeqAccess, VariantAccess, Visitor,
};
use serde::{Deserializer, forward_to_deserialize_any};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Members;

    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &Members, name: &str) -> JsValue;
}

const MISMATCH: Error = Error::SerdeDeCustom;

type Names = &'static [&'static str];

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    T::deserialize(Value(value))
        .map_err(|_| JsError::new("tillwatch: the core was given a value of the wrong type"))
}

struct Value(JsValue);

impl Value {
    fn member(&self, name: &str) -> JsValue {
        self.0.unchecked_ref::<Members>().get(name)
    }
}

impl<'de> Deserializer<'de> for Value {
    type Error = Error;

    /// Every type that has no method of its own below is an unsigned integer.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u32(self.0.as_f64().ok_or(MISMATCH)? as u32)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(self.0.as_bool().ok_or(MISMATCH)?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_f64(self.0.as_f64().ok_or(MISMATCH)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_string(self.0.as_string().ok_or(MISMATCH)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(Items(self.0.unchecked_into::<Array>().into_iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_seq(Items(fields.iter().map(|field| self.member(field))))
    }

    /// A variant is its name, or an object whose one member has that name.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let is_given = |name: &&str| self.0 == *name || !self.member(name).is_undefined();
        let (index, name) = (0..).zip(variants).find(|(_, name)| is_given(name)).ok_or(MISMATCH)?;
        visitor.visit_enum(Variant { index, content: Self(self.member(name)) })
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 char str bytes byte_buf
        unit unit_struct newtype_struct tuple_struct map identifier ignored_any
    }
}

/// The items of an array, or the fields of a struct in order. A field that is `undefined` gets its default.
struct Items<I>(I);

impl<'de, I: Iterator<Item = JsValue>> SeqAccess<'de> for Items<I> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Error> {
        self.0
            .next()
            .filter(|item| !item.is_undefined())
            .map(|item| seed.deserialize(Value(item)))
            .transpose()
    }
}

struct Variant {
    index: u32,
    content: Value,
}

impl<'de> EnumAccess<'de> for Variant {
    type Error = Error;
    type Variant = Value;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<(T::Value, Value), Error> {
        Ok((seed.deserialize(IntoDeserializer::<Error>::into_deserializer(self.index))?, self.content))
    }
}

impl<'de> VariantAccess<'de> for Value {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_struct("", fields, visitor)
    }
}
