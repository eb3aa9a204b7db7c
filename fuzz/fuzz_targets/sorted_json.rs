//! Sorted JSON means what the body meant, as serde_json reads both, and sorting it again changes nothing.
#![no_main]

use serde_json::Value;
use tillwatch::webhook::{Scheme, Secret, Settings, Verifier};

fn sorted(body: &[u8]) -> Option<Vec<u8>> {
    let scheme = Scheme::preset("nowpayments").unwrap();
    let verifier = Verifier::new(scheme, &[Secret::Bytes(b"key")], Settings::default()).unwrap();
    let (_, signature) = verifier.sign_delivery(|_| None::<&str>, body, "", 0.0).ok()?.pop()?;
    Some(verifier.verify_delivery(|_| Some(&signature), body, 0.0).unwrap().body.into())
}

/// Numbers need only be close: serde_json may round a long one to the neighbouring float.
fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => {
            let (a, b) = (a.as_f64().unwrap(), b.as_f64().unwrap());
            (a - b).abs() <= a.abs() * 1e-14 + f64::MIN_POSITIVE
        }
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (Value::Object(a), Value::Object(b)) => {
            a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| same(a, b))
        }
        _ => a == b,
    }
}

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let parsed = serde_json::from_slice::<Value>(body);
    let Some(once) = sorted(body) else {
        let is_shallow = body.iter().filter(|byte| b"[{".contains(byte)).count() <= 64;
        assert!(!(parsed.is_ok() && is_shallow), "JSON was refused");
        return;
    };
    assert_eq!(sorted(&once).as_ref(), Some(&once));
    if let Ok(parsed) = parsed {
        assert!(same(&parsed, &serde_json::from_slice(&once).unwrap()));
    }
});
