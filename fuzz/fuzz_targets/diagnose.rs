//! `diagnose` finds no scheme in a capture that is not signed. In one that is, it finds a scheme that
//! verifies it, whatever other headers there are.
#![no_main]

use tillwatch::webhook::{Capture, Scheme, Secret, Settings, Verifier, diagnose};

libfuzzer_sys::fuzz_target!(|input: (u8, [(String, String); 2], &[u8])| {
    let (preset, others, body) = input;
    let secret = Secret::Bytes(b"key");
    let capture = Capture { headers: &others, body, url: "https://shop.example/", from_file: false };
    assert!(diagnose(capture, secret).is_err_and(|hints| !hints.is_empty()));

    let Some((_, scheme)) = Scheme::presets().nth(preset.into()) else { return };
    let settings = Settings { url: capture.url, ..Settings::default() };
    let sender = Verifier::new(scheme, &[secret], settings).unwrap();
    let Ok(mut headers) = sender.sign_delivery(|_| None::<&str>, body, "msg_1", 1.8e12) else { return };
    headers.extend(others.iter().map(|(name, value)| (format!("other-{name}"), value.clone())));
    let found = diagnose(Capture { headers: &headers, ..capture }, secret).unwrap();
    let header = |name: &str| headers.iter().find(|header| header.0 == name).map(|header| &header.1);
    Verifier::new(found.scheme, &[secret], settings).unwrap().verify_delivery(header, body, 1.8e12).unwrap();
});
