//! No header makes a delivery verify without the secret.
#![no_main]

use std::sync::LazyLock;

use tillwatch::webhook::{Fields, Scheme, Secret, Settings, Verifier};

static VERIFIERS: LazyLock<Vec<Verifier>> = LazyLock::new(|| {
    let settings = Settings { url: "https://shop.example/", ..Settings::default() };
    Scheme::presets()
        .map(|(_, scheme)| Verifier::new(scheme, &[Secret::Bytes(b"key")], settings).unwrap())
        .collect()
});

libfuzzer_sys::fuzz_target!(|fields: (&str, &str, &str)| {
    let (timestamp, id, signature) = fields;
    for verifier in VERIFIERS.iter() {
        assert!(verifier.verify(Fields { signature, timestamp, id }, b"{}", 0.0).is_err());
    }
});
