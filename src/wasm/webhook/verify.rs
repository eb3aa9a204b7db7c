//! Checks options, and verifies and signs deliveries.

use alloc::borrow::Cow;
use alloc::string::String;

use wasm_bindgen::prelude::*;

use super::js::Members;
use super::options::{HeaderLookup, Setup};
use super::record::Bytes;
use crate::Millis;
use crate::webhook::headers::ParsedHeaders;
use crate::webhook::verifier::Verified;
use crate::webhook::{Refusal, Verifier};

record! {
    /// What a verifier's scheme means for its caller.
    Summary {
        /// The path of the event's id in the body.
        id_field as idField: Option<String>,
        has_id_header as hasIdHeader: bool,
        /// 256 or 512: which SHA-2 the host may hash with. It is absent if the core must sort the body first.
        host_hash_bits as hostHashBits: Option<u32>,
    }
}

record! {
    /// A delivery that can be trusted.
    Accepted {
        secret_index as secretIndex: u32,
        /// When it was signed, in epoch milliseconds.
        timestamp as timestamp: Option<f64>,
        /// The id header, as the text that was signed.
        id as id: Option<String>,
        /// The body that was signed, where that is not the one that was sent.
        sorted_body as sortedBody: Option<Bytes>,
    }
}

record! {
    /// Why a delivery is not to be trusted, as the parts of a `WebhookError`.
    Refused {
        code as code: String,
        message as message: String,
    }
}

record! {
    /// What a delivery's headers claim, for the host to keep while it hashes.
    Claims {
        /// What is signed on either side of the body. Most schemes sign nothing after it.
        before as before: Option<Bytes>,
        after as after: Option<Bytes>,
        signatures as signatures: Bytes,
        timestamp as timestamp: Option<f64>,
        id as id: Option<String>,
    }
}

fn refused(refusal: Refusal) -> JsValue {
    Refused { code: refusal.code().into(), message: refusal.message() }.into()
}

/// Parses the headers, runs `step` on them, and turns a refusal into its record.
fn with_parsed_headers(
    setup: &Setup,
    headers: &HeaderLookup,
    step: &dyn Fn(&Verifier, ParsedHeaders) -> Result<JsValue, Refusal>,
) -> JsValue {
    setup.with_verifier(&|verifier| {
        let parsed = verifier.parse_headers(&|name| headers.get(name));
        parsed.and_then(|parsed| step(verifier, parsed)).unwrap_or_else(refused)
    })
}

/// A summary, or what is wrong with an option or a secret. Every other function needs a `setup` that has passed.
#[wasm_bindgen(unchecked_return_type = "Summary | string")]
pub fn check(setup: &Setup) -> JsValue {
    setup.with_verifier(&|verifier| {
        let scheme = verifier.scheme();
        Summary {
            id_field: Some(scheme.id_field.clone()).filter(|path| !path.is_empty()),
            has_id_header: !scheme.id_header.is_empty(),
            host_hash_bits: (!verifier.sorts_json()).then_some(scheme.hash.mac_len() as u32 * 8),
        }
        .into()
    })
}

/// Decides whether a delivery can be trusted.
#[wasm_bindgen(unchecked_return_type = "Accepted | Refused")]
pub fn verify(setup: &Setup, headers: &HeaderLookup, body: &[u8], now: Millis) -> JsValue {
    with_parsed_headers(setup, headers, &|verifier, parsed| {
        let sort = &|body: &[u8], arrays| setup.sort_json(body, arrays);
        let (Verified { secret_index, timestamp }, body) = verifier.check_body(&parsed, body, sort, now)?;
        let sorted_body = if let Cow::Owned(sorted) = body { Some(sorted) } else { None };
        Ok(Accepted { secret_index: secret_index as u32, timestamp, id: parsed.id, sorted_body }.into())
    })
}

/// Each key, for a host whose own HMAC is faster than ours.
#[wasm_bindgen(unchecked_return_type = "Uint8Array[]")]
pub fn keys(setup: &Setup) -> JsValue {
    setup.with_verifier(&|verifier| Members::array_of(verifier.keys().map(|key| key.clone().into())).into())
}

/// The first half of `verify`, up to the hashing.
#[wasm_bindgen(js_name = readClaims, unchecked_return_type = "Claims | Refused")]
pub fn read_claims(setup: &Setup, headers: &HeaderLookup) -> JsValue {
    with_parsed_headers(setup, headers, &|_, parsed| {
        let ParsedHeaders { around_body: [before, after], signatures, signed_at, id } = parsed;
        let bytes = |text: String| Some(text.into_bytes()).filter(|bytes| !bytes.is_empty());
        Ok(Claims { before: bytes(before), after: bytes(after), signatures, timestamp: signed_at, id }.into())
    })
}

/// The second half of `verify`, given two of the claims and the host's MAC under each key in turn.
/// It answers with the place of the secret that signed.
#[wasm_bindgen(js_name = verifyMacs, unchecked_return_type = "number | Refused")]
pub fn verify_macs(
    setup: &Setup,
    signatures: &[u8],
    timestamp: Option<f64>,
    macs: &[u8],
    now: Millis,
) -> JsValue {
    setup.with_verifier(&|verifier| {
        let verdict = verifier.check_macs(signatures, timestamp, macs, now);
        verdict.map_or_else(refused, |verified| (verified.secret_index as u32).into())
    })
}

/// The headers that make `body` verify, or why it cannot be signed.
#[wasm_bindgen(unchecked_return_type = "Record<string, string> | string")]
pub fn sign(setup: &Setup, headers: &HeaderLookup, body: &[u8], id: &str, now: Millis) -> JsValue {
    setup.with_verifier(&|verifier| {
        let body = verifier.signed_body(body, &|body, arrays| setup.sort_json(body, arrays));
        match body.and_then(|body| verifier.headers_for(&|name| headers.get(name), &body, id, now)) {
            Err(refusal) => refusal.message().into(),
            Ok(signed) => {
                let object = Members::new();
                for (name, value) in &signed {
                    object.set_text(name, value);
                }
                object.into()
            }
        }
    })
}
