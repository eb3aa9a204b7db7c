//! The till's records as text, by way of the runtime's JSON.

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::from_js::from_js;
use crate::wasm::values::to_js;

pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    from_js(JSON::parse(text).ok()?).ok()
}

pub fn print(value: &impl Serialize) -> String {
    let text = to_js(value).and_then(|value| JSON::stringify(&value));
    text.expect("a record holds only text, and numbers that JavaScript has").into()
}
