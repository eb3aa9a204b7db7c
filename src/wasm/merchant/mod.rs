//! The merchant clients' bindings. `tsify` declares each type here to TypeScript.
//!
//! Accounts, calls and pacers live in JavaScript, as [`Packed`] text that is lent to each function. A Worker
//! may drop any of them without notice, so nothing may stay behind in this module's memory.

mod packed;
mod value;

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use self::packed::{Packed, pack, unpack};
use self::value::{from_js, to_js};
use super::payment::Js;
use crate::merchant::{self, Account, Call, Input, Misuse, Mode, Pacer, Reply, Request, Step, WaitReason};

/// Gives TypeScript the name that the types of `merchant` use.
#[tsify::declare]
type Millis = f64;

impl From<Misuse> for JsValue {
    fn from(misuse: Misuse) -> Self {
        js_sys::TypeError::new(&format!("tillwatch: {misuse}")).into()
    }
}

#[derive(Serialize, Tsify)]
struct OpenedAccount {
    account: Packed,
    mode: Option<Mode>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Limit {
    size: usize,
    window_ms: Millis,
}

#[derive(Serialize, Tsify)]
struct Prepared {
    method: String,
    path: String,
    headers: Vec<(String, String)>,
    call: Packed,
}

/// What happened to a call since its last step.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum News {
    Input(Input),
    Withdrawn,
    Oversized { reply: Reply, most_bytes: usize },
}

/// A step, and the state after it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Stepped {
    next: Step,
    /// When the step was taken, which a wait counts from.
    at: Millis,
    wait_reason: WaitReason,
    call: Packed,
    /// `null` if the step changed nothing that is worth storing.
    pacer: Option<Packed>,
}

fn open(account: &Account) -> Result<JsValue, JsValue> {
    to_js(&OpenedAccount { account: pack(account), mode: account.mode() })
}

#[wasm_bindgen(js_name = dedyxAccount, unchecked_return_type = "OpenedAccount")]
pub fn dedyx_account(api_key: &str) -> Result<JsValue, JsValue> {
    open(&Account::dedyx(api_key)?)
}

#[wasm_bindgen(js_name = xhAccount, unchecked_return_type = "OpenedAccount")]
pub fn xh_account(api_key: &str, api_secret: &str) -> Result<JsValue, JsValue> {
    open(&Account::xh(api_key, api_secret)?)
}

/// Each limit that counts a request, the provider's own first.
#[wasm_bindgen(unchecked_return_type = "[Limit, ...Limit[]]")]
pub fn limits(account: &str, method: &str, path: &str) -> Result<JsValue, JsValue> {
    let account: Account = unpack(account)?;
    let limits = account.limits(method, path).map(|(size, window_ms)| Limit { size, window_ms });
    to_js(&limits.collect::<Vec<_>>())
}

#[wasm_bindgen(unchecked_return_type = "Prepared")]
pub fn prepare(
    account: &str,
    #[wasm_bindgen(unchecked_param_type = "Request")] request: JsValue,
    max_wait_ms: Option<f64>,
    now: f64,
) -> Result<JsValue, JsValue> {
    let merchant::Prepared { method, path, headers, mut call } =
        unpack::<Account>(account)?.prepare(from_js::<Request>(request)?, now)?;
    if let Some(ms) = max_wait_ms {
        call.set_max_wait(ms);
    }
    to_js(&Prepared { method, path, headers, call: pack(&call) })
}

#[wasm_bindgen(unchecked_return_type = "Stepped")]
pub fn step(
    call: &str,
    #[wasm_bindgen(unchecked_param_type = "News")] news: JsValue,
    pacer: Option<String>,
    now: f64,
    random: f64,
) -> Result<JsValue, JsValue> {
    let mut call: Call = unpack(call)?;
    // A damaged record must not stop every call for good, and all that is lost with it is a minute's count.
    let mut pacer: Pacer = pacer.and_then(|pacer| unpack(&pacer).ok()).unwrap_or_default();
    pacer.forget_past(now);
    let before = pacer.clone();
    let next = match from_js(news)? {
        News::Input(input) => call.step::<Js>(input, &mut pacer, now, random),
        News::Withdrawn => call.withdraw(&mut pacer),
        News::Oversized { reply, most_bytes } => {
            call.step_oversized::<Js>(reply, most_bytes, &mut pacer, now, random)
        }
    };
    let pacer = (pacer != before).then(|| pack(&pacer));
    to_js(&Stepped { next, at: now, wait_reason: call.wait_reason(), call: pack(&call), pacer })
}

#[wasm_bindgen(js_name = idempotencyKeyFor)]
pub fn idempotency_key_for(operation: &str, id: &str, occurrence: &str) -> String {
    merchant::idempotency_key_for(operation, id, occurrence)
}
