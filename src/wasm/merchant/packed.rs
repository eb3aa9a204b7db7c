//! The one encoding of the state that JavaScript keeps for us, and never looks into.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// A value in postcard's encoding, as base64, so that a store can hold it as it is.
#[tsify::declare]
pub type Packed = String;

pub fn pack(value: &impl Serialize) -> Packed {
    // Writing to a vector cannot fail.
    BASE64_STANDARD.encode(postcard::to_allocvec(value).unwrap_or_default())
}

pub fn unpack<T: DeserializeOwned>(packed: &str) -> Result<T, JsError> {
    let value = BASE64_STANDARD.decode(packed).ok().and_then(|bytes| postcard::from_bytes(&bytes).ok());
    value.ok_or_else(|| JsError::new("tillwatch: the core was given state that it did not make"))
}
