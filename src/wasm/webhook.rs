//! Bindings for `tillwatch/webhook`.
//!
//! Nothing tells us when JavaScript drops a verifier, so they live in a fixed number of slots, and
//! JavaScript loads one again if another has taken its place.

use std::cell::RefCell;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::Millis;
use crate::parsers::Native;
use crate::webhook::{self, Capture, Fields, Match, Refusal, Scheme, Secret, Settings, Verified, Verifier};

thread_local! {
    static SLOTS: RefCell<Vec<Option<Verifier>>> = const { RefCell::new(Vec::new()) };
}

fn with_verifier<T>(slot: u8, act: impl FnOnce(&Verifier) -> T) -> T {
    SLOTS.with_borrow(|slots| {
        act(slots.get(usize::from(slot)).and_then(Option::as_ref).expect("a slot is loaded before its use"))
    })
}

fn list<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> Array {
    items.into_iter().map(Into::into).collect()
}

/// The list that `accepted` in `js/webhook/engine.ts` tells from a result.
fn refused(refusal: Refusal) -> Array {
    Array::of3(&JsValue::NULL, &refusal.code().into(), &refusal.to_string().into())
}

fn verdict(result: Result<Verified, Refusal>) -> Array {
    result.map_or_else(refused, |Verified { secret_index, timestamp }| {
        // `Array.of` takes a tenth of the time of a small delivery.
        list([(secret_index as u32).into(), timestamp.map_or(JsValue::NULL, JsValue::from)])
    })
}

/// A secret that has been copied out of JavaScript.
enum OwnedSecret {
    Text(String),
    Bytes(Vec<u8>),
}

impl OwnedSecret {
    fn new(secret: JsValue) -> Self {
        secret.as_string().map_or_else(|| Self::Bytes(Uint8Array::from(secret).to_vec()), Self::Text)
    }

    fn borrow(&self) -> Secret<'_> {
        match self {
            Self::Text(text) => Secret::Text(text),
            Self::Bytes(bytes) => Secret::Bytes(bytes),
        }
    }
}

/// A preset as an object, or `undefined`.
#[wasm_bindgen]
pub fn preset(name: &str) -> JsValue {
    serde_wasm_bindgen::to_value(&Scheme::preset(name)).unwrap_or_default()
}

/// Puts a verifier in `slot`, and returns its header names, id field and hash length; or says why not.
#[wasm_bindgen]
pub fn load(
    slot: u8,
    scheme: JsValue,
    secrets: Vec<JsValue>,
    tolerance: Option<Millis>,
    url: &str,
) -> JsValue {
    let scheme = match scheme.as_string() {
        Some(name) => Scheme::preset(&name),
        None => serde_wasm_bindgen::from_value(scheme).ok(),
    };
    let Some(scheme) = scheme else { return "scheme is neither a preset nor a scheme".into() };
    let secrets: Vec<_> = secrets.into_iter().map(OwnedSecret::new).collect();
    let secrets: Vec<_> = secrets.iter().map(OwnedSecret::borrow).collect();
    let settings = Settings { tolerance: tolerance.unwrap_or(Settings::default().tolerance), url };
    let verifier = match Verifier::new(scheme, &secrets, settings) {
        Ok(verifier) => verifier,
        Err(error) => return error.to_string().into(),
    };
    let scheme = verifier.scheme();
    let names = list(scheme.header_names().map(list));
    let shape = Array::of3(&names, &(&scheme.id_field).into(), &(scheme.hash.mac_len() as u32).into());
    SLOTS.with_borrow_mut(|slots| {
        let slot = usize::from(slot);
        slots.resize_with(slots.len().max(slot + 1), || None);
        slots[slot] = Some(verifier);
    });
    shape.into()
}

/// `[secretIndex, timestamp]`, or a refusal.
#[wasm_bindgen]
pub fn verify(slot: u8, signature: &str, timestamp: &str, id: &str, body: &[u8], now: Millis) -> Array {
    verdict(with_verifier(slot, |verifier| verifier.verify(Fields { signature, timestamp, id }, body, now)))
}

/// The keys, for the host's HMAC.
#[wasm_bindgen]
pub fn keys(slot: u8) -> Array {
    with_verifier(slot, |verifier| list(verifier.keys().map(Uint8Array::from)))
}

/// `[before, after]`, or a refusal.
#[wasm_bindgen(js_name = aroundBody)]
pub fn around_body(slot: u8, signature: &str, timestamp: &str, id: &str) -> Array {
    with_verifier(slot, |verifier| verifier.around_body(Fields { signature, timestamp, id }))
        .map_or_else(refused, list)
}

/// As `verify`, given the host's MACs.
#[wasm_bindgen(js_name = verifyMacs)]
pub fn verify_macs(slot: u8, signature: &str, timestamp: &str, id: &str, macs: &[u8], now: Millis) -> Array {
    let fields = Fields { signature, timestamp, id };
    verdict(with_verifier(slot, |verifier| verifier.verify_macs(fields, macs, now)))
}

/// Headers as `[name, value]` pairs.
#[wasm_bindgen]
pub fn sign(slot: u8, body: &[u8], id: &str, now: Millis) -> Array {
    let headers = with_verifier(slot, |verifier| verifier.sign(body, id, now));
    list(headers.into_iter().map(|(name, value)| list([name, value])))
}

/// The id in a body.
#[wasm_bindgen(js_name = eventId)]
pub fn event_id(body: &[u8], id_field: &str) -> Option<String> {
    webhook::event_id::<Native>(body, id_field)
}

/// `[scheme, hints]`. `headers` holds names and values in turn.
#[wasm_bindgen]
pub fn diagnose(headers: Vec<String>, body: &[u8], secret: JsValue, url: &str, from_file: bool) -> Array {
    let headers: Vec<_> = headers.chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect();
    let capture = Capture { headers: &headers, body, url, from_file };
    let (scheme, hints) = match webhook::diagnose(capture, OwnedSecret::new(secret).borrow()) {
        Ok(Match { preset: Some(name), .. }) => (name.into(), Vec::new()),
        Ok(Match { scheme, .. }) => (serde_wasm_bindgen::to_value(&scheme).unwrap_or_default(), Vec::new()),
        Err(hints) => (JsValue::NULL, hints),
    };
    Array::of2(&scheme, &list(hints.iter().map(ToString::to_string)))
}
