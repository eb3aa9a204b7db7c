//! The merchant clients' bindings.
//!
//! Accounts, calls and pacers live in JavaScript, as [`Packed`] bytes that are passed to each function. A Worker
//! may drop any of them without notice, so nothing may stay behind in this module's memory.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::values::{from_ts, to_js, to_ts};
use crate::merchant::messages::{CheckedAccount, Limit, Packed, Prepared, Stepped};
use crate::merchant::{self, Account, Call, Input, Misuse, Pacer, Request};
use crate::parsers::Parsers;

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "type Millis = number; type Packed = Uint8Array;";

/// `JSON.parse`.
struct Js;

impl Parsers for Js {
    type Json = JsValue;

    fn json(text: &str) -> Option<JsValue> {
        js_sys::JSON::parse(text).ok()
    }

    fn json_string(literal: &str) -> Option<String> {
        Self::json(literal)?.as_string()
    }
}

impl From<Misuse> for JsValue {
    fn from(misuse: Misuse) -> Self {
        js_sys::TypeError::new(&format!("tillwatch: {}", misuse.0)).into()
    }
}

#[wasm_bindgen(js_name = dedyxAccount)]
pub fn dedyx_account(api_key: &str) -> Result<Ts<CheckedAccount>, JsValue> {
    checked(&Account::dedyx(api_key)?)
}

#[wasm_bindgen(js_name = xhAccount)]
pub fn xh_account(api_key: &str, api_secret: &str) -> Result<Ts<CheckedAccount>, JsValue> {
    checked(&Account::xh(api_key, api_secret)?)
}

/// Each limit that counts a request, the provider's own first.
#[wasm_bindgen(unchecked_return_type = "[Limit, ...Limit[]]")]
pub fn limits(account: &[u8], method: &str, path: &str) -> Result<JsValue, JsValue> {
    let account: Account = unpack(account)?;
    let limits = account.limits(method, path).map(|(id, size, window_ms)| Limit { id, size, window_ms });
    to_js(&limits.collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn prepare(account: &[u8], request: Ts<Request>, now: f64) -> Result<Ts<Prepared>, JsValue> {
    let merchant::Prepared { method, path, headers, call } =
        unpack::<Account>(account)?.prepare(from_ts(request)?, now)?;
    to_ts(&Prepared { method, path, headers, call: pack(&call) })
}

#[wasm_bindgen]
pub fn step(
    call: &[u8],
    input: Ts<Input>,
    pacer: Option<Vec<u8>>,
    now: f64,
    random: f64,
) -> Result<Ts<Stepped>, JsValue> {
    let mut call: Call = unpack(call)?;
    // A damaged record must not stop every call for good, and all that is lost with it is a minute's count.
    let mut pacer: Pacer = pacer.and_then(|pacer| unpack(&pacer).ok()).unwrap_or_default();
    pacer.forget_past(now);
    let before = pack(&pacer);
    let next = call.step::<Js>(from_ts(input)?, &mut pacer, now, random);
    let pacer = Some(pack(&pacer)).filter(|after| after.0 != before.0);
    to_ts(&Stepped { next, at: now, call: pack(&call), pacer })
}

#[wasm_bindgen(js_name = idempotencyKeyFor)]
pub fn idempotency_key_for(operation: &str, id: &str, occurrence: &str) -> String {
    merchant::idempotency_key_for(operation, id, occurrence)
}

fn checked(account: &Account) -> Result<Ts<CheckedAccount>, JsValue> {
    to_ts(&CheckedAccount { account: pack(account), mode: account.mode() })
}

fn pack(state: &impl Serialize) -> Packed {
    // Writing to a vector cannot fail.
    Packed(postcard::to_allocvec(state).unwrap_or_default())
}

fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Result<T, JsError> {
    postcard::from_bytes(packed)
        .map_err(|_| JsError::new("tillwatch: the core was given state that it did not make"))
}
