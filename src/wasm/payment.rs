//! Reads payments with JavaScript's own parsers, and hands them over.

use alloc::string::String;

use wasm_bindgen::prelude::*;

use crate::Millis;
use crate::parsers::Parsers;
use crate::payment::Payment;

/// `JSON.parse` and `Date.parse`.
pub(super) struct Js;

impl Parsers for Js {
    type Json = JsValue;

    fn json(text: &str) -> Option<JsValue> {
        js_sys::JSON::parse(text).ok()
    }

    fn json_string(literal: &str) -> Option<String> {
        Self::json(literal)?.as_string()
    }

    fn date(text: &str) -> Option<Millis> {
        Some(js_sys::Date::parse(text)).filter(|date| !date.is_nan())
    }
}

/// A payment as the list that `toPayment` in `js/common/payment.ts` names.
pub(super) fn to_js(payment: Payment<JsValue>) -> js_sys::Array {
    let list = js_sys::Array::new();
    list.push(&payment.outcome.name().into());
    for text in [Some(payment.status), payment.amount, payment.currency, payment.network, payment.address] {
        list.push(&text.map_or(JsValue::NULL, JsValue::from));
    }
    list.push(&payment.expires_at.map_or(JsValue::NULL, JsValue::from));
    list.push(&payment.body);
    list
}
