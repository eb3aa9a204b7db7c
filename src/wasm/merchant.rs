//! The merchant clients' bindings.
//!
//! Accounts, calls and pacers live in JavaScript values, and are lent to each function. A Worker may
//! drop any of them without notice, so nothing may stay behind in this module's memory.

use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

use super::payment::Js;
use crate::Millis;
use crate::merchant::{self, Account, Call, Misuse, Pacer};

impl From<Misuse> for JsValue {
    fn from(misuse: Misuse) -> Self {
        js_sys::TypeError::new(&format!("tillwatch: {misuse}")).into()
    }
}

fn to_value(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::new().serialize_missing_as_null(true))?)
}

#[wasm_bindgen(js_name = dedyxAccount)]
pub fn dedyx_account(api_key: &str) -> Result<JsValue, JsValue> {
    to_value(&Account::dedyx(api_key)?)
}

#[wasm_bindgen(js_name = xhAccount)]
pub fn xh_account(api_key: &str, api_secret: &str) -> Result<JsValue, JsValue> {
    to_value(&Account::xh(api_key, api_secret)?)
}

#[wasm_bindgen]
pub fn prepare(account: JsValue, request: JsValue, now: Millis) -> Result<JsValue, JsValue> {
    to_value(&from_value::<Account>(account)?.prepare(from_value(request)?, now)?)
}

/// Returns the step, then the call and the pacer as they are after it.
#[wasm_bindgen]
pub fn step(
    call: JsValue,
    input: JsValue,
    pacer: &[f64],
    now: Millis,
    random: f64,
) -> Result<JsValue, JsValue> {
    let (mut call, mut pacer) = (from_value::<Call>(call)?, Pacer::unpack(pacer));
    let step = call.step::<Js>(from_value(input)?, &mut pacer, now, random);
    let pacer = js_sys::Float64Array::from(pacer.pack().as_slice());
    Ok(js_sys::Array::of3(&to_value(&step)?, &to_value(&call)?, &pacer).into())
}

#[wasm_bindgen(js_name = idempotencyKeyFor)]
pub fn idempotency_key_for(operation: &str, id: &str, occurrence: &str) -> String {
    merchant::idempotency_key_for(operation, id, occurrence)
}
