//! Without the secret, no capture gets a scheme, and each gets a hint.
#![no_main]

use tillwatch::webhook::{Capture, Secret, diagnose};

libfuzzer_sys::fuzz_target!(|input: ([(String, String); 2], &[u8])| {
    let capture = Capture { headers: &input.0, body: input.1, url: "", from_file: false };
    assert!(diagnose(capture, Secret::Bytes(b"key")).is_err_and(|hints| !hints.is_empty()));
});
