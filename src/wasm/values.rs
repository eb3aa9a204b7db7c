//! Carries serde types to and from JavaScript, for the cores that run on a server.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

/// `None` becomes `null`, and a map a plain object, as the TypeScript declarations say.
const SERIALIZER: Serializer =
    Serializer::new().serialize_missing_as_null(true).serialize_maps_as_objects(true);

pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&SERIALIZER)?)
}

#[allow(dead_code, reason = "not every core uses it")]
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// As [`to_js`], for a binding whose signature names the TypeScript type that is generated from `T`.
#[allow(dead_code, reason = "not every core uses it")]
pub fn to_ts<T: Serialize + Tsify>(value: &T) -> Result<Ts<T>, JsValue> {
    to_js(value).map(Ts::new_unchecked)
}

/// The reverse of [`to_ts`].
#[allow(dead_code, reason = "not every core uses it")]
pub fn from_ts<T: DeserializeOwned + Tsify>(value: Ts<T>) -> Result<T, JsValue> {
    from_js(value.into())
}
