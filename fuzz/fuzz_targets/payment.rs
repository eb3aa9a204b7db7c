//! The reader finds the status that serde_json finds, and any amount equals itself.
#![no_main]

use tillwatch::parsers::Native;
use tillwatch::payment::{self, Amount};

const LAYOUT: &str = r#"{"fields": {"status": "s", "amount": "a.0", "expiresAt": "e"}}"#;

libfuzzer_sys::fuzz_target!(|reply: &str| {
    let payment = payment::read::<Native>(reply, LAYOUT);
    let parsed = serde_json::from_str::<serde_json::Value>(reply).unwrap_or_default();
    if let Some(status) = parsed["s"].as_str().filter(|status| !status.is_empty()) {
        assert_eq!(payment.as_ref().map(|payment| payment.status.as_str()), Some(status));
    }
    assert!(payment.and_then(|payment| payment.expires_at).is_none_or(f64::is_finite));
    assert!(Amount::parse(reply).is_none_or(|amount| amount.cmp(&amount).is_eq()));
});
