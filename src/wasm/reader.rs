//! The payment reader's bindings, for servers.

use alloc::string::{String, ToString};

use wasm_bindgen::prelude::*;

use super::payment::{self, Js, Record};
use crate::parsers::Parsers;
use crate::payment::Amount;
use crate::{Millis, json};

#[wasm_bindgen(
    js_name = readPayment,
    unchecked_return_type = "import('../../../js/common/payment.js').Payment | undefined"
)]
pub fn read_payment(reply: &str, layout: &str, now: Millis) -> Option<Record> {
    let expiry = |date, left: Option<Millis>| left.map(|left| now + left).or(date);
    payment::read(reply, layout, |_mistake| {}, expiry).map(|(_, payment)| payment)
}

/// The value at `path` as text, `null` for JSON's null, and `undefined` for anything else.
#[wasm_bindgen(js_name = readPath, unchecked_return_type = "string | null | undefined")]
pub fn read_path(reply: &str, path: &str) -> JsValue {
    match Js::json(reply).and_then(|_| json::find::<Js>(reply, path)) {
        Some("null") => JsValue::NULL,
        value => value.and_then(json::scalar::<Js>).into(),
    }
}

#[wasm_bindgen(js_name = compareAmounts)]
pub fn compare_amounts(a: &str, b: &str) -> Option<i8> {
    Some(Amount::parse(a)?.cmp(&Amount::parse(b)?) as i8)
}

#[wasm_bindgen(js_name = addAmounts)]
pub fn add_amounts(a: &str, b: &str) -> Option<String> {
    Some(Amount::parse(a)?.checked_add(&Amount::parse(b)?)?.to_string())
}
