//! Reads the till's types from JavaScript values.
//!
//! Serde can fill a struct from a map of names, or from a sequence in the order of its fields. The code for a map is
//! several times larger, and the till has some fifty types. So this looks each field up in the object itself, and hands
//! them over in order. A value of the wrong shape is a damaged record or a bug, so the error carries no details.

use std::cell::RefCell;
use std::{fmt, vec};

use js_sys::{Array, Object, Reflect};
use serde::de::value::U32Deserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};
use wasm_bindgen::{JsCast, JsValue};

type Names = &'static [&'static str];

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, WrongShape> {
    T::deserialize(Value(value))
}

#[derive(Debug)]
pub struct WrongShape;

impl fmt::Display for WrongShape {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("tillwatch: the core was given a value of the wrong shape")
    }
}

impl std::error::Error for WrongShape {}

impl de::Error for WrongShape {
    fn custom<T>(_: T) -> Self {
        Self
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Self
    }
}

thread_local! {
    /// Each type's names as JavaScript strings, which are slow to make.
    static KEYS: RefCell<Vec<(Names, Vec<JsValue>)>> = const { RefCell::new(Vec::new()) };
}

fn with_keys<T>(names: Names, work: impl FnOnce(&[JsValue]) -> T) -> T {
    KEYS.with_borrow_mut(|known| {
        let index = known.iter().position(|(other, _)| std::ptr::eq(*other, names)).unwrap_or_else(|| {
            known.push((names, names.iter().map(|&name| name.into()).collect()));
            known.len() - 1
        });
        work(&known[index].1)
    })
}

struct Value(JsValue);

impl Value {
    fn items(self) -> Result<Items, WrongShape> {
        Ok(Items(self.0.dyn_into::<Array>().or(Err(WrongShape))?.to_vec().into_iter()))
    }

    fn fields(self, names: Names) -> Result<Items, WrongShape> {
        let get = |key: &JsValue| Reflect::get(&self.0, key).or(Err(WrongShape));
        with_keys(names, |keys| keys.iter().map(get).collect::<Result<Vec<_>, _>>())
            .map(|all| Items(all.into_iter()))
    }

    /// A variant is its name, or an object that has its content under its name.
    fn variant(self, names: Names) -> Result<Variant, WrongShape> {
        let (name, content) = if self.0.is_object() {
            let name = Object::keys(self.0.unchecked_ref::<Object>()).get(0);
            let content = Reflect::get(&self.0, &name).or(Err(WrongShape))?;
            (name, content)
        } else {
            (self.0, JsValue::UNDEFINED)
        };
        let index = with_keys(names, |keys| keys.iter().position(|key| *key == name)).ok_or(WrongShape)?;
        Ok(Variant(index as u32, Self(content)))
    }

    fn integer(self) -> Result<i64, WrongShape> {
        self.0.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64).ok_or(WrongShape)
    }
}

impl<'de> de::Deserializer<'de> for Value {
    type Error = WrongShape;

    /// All that is not named below is a whole number.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        visitor.visit_i64(self.integer()?)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct map identifier ignored_any
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        visitor.visit_bool(self.0.as_bool().ok_or(WrongShape)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        visitor.visit_string(self.0.as_string().ok_or(WrongShape)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, WrongShape> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, WrongShape> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: usize,
        visitor: V,
    ) -> Result<V::Value, WrongShape> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, WrongShape> {
        visitor.visit_seq(self.fields(names)?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, WrongShape> {
        visitor.visit_enum(self.variant(names)?)
    }
}

/// The items of an array, or the fields of an object.
struct Items(vec::IntoIter<JsValue>);

impl<'de> de::SeqAccess<'de> for Items {
    type Error = WrongShape;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, WrongShape> {
        let Some(item) = self.0.next() else { return Ok(None) };
        let is_missing = item.is_undefined();
        match seed.deserialize(Value(item)) {
            // Serde then takes the field's default, if it has one.
            Err(_) if is_missing => Ok(None),
            result => result.map(Some),
        }
    }
}

/// A variant's place in its enum, and its content.
struct Variant(u32, Value);

impl<'de> de::EnumAccess<'de> for Variant {
    type Error = WrongShape;
    type Variant = Value;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Value), WrongShape> {
        Ok((seed.deserialize(U32Deserializer::new(self.0))?, self.1))
    }
}

impl<'de> de::VariantAccess<'de> for Value {
    type Error = WrongShape;

    fn unit_variant(self) -> Result<(), WrongShape> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, WrongShape> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, WrongShape> {
        visitor.visit_seq(self.items()?)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Result<V::Value, WrongShape> {
        visitor.visit_seq(self.fields(names)?)
    }
}
