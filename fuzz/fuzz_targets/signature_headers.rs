//! No header makes a delivery verify without the secret.
#![no_main]

use std::sync::LazyLock;

use tillwatch::webhook::{Scheme, Secret, Settings, Verifier};

static VERIFIERS: LazyLock<Vec<Verifier>> = LazyLock::new(|| {
    let settings = Settings { url: "https://shop.example/", ..Settings::default() };
    Scheme::presets()
        .map(|(_, scheme)| Verifier::new(scheme, &[Secret::Bytes(b"key")], settings).unwrap())
        .collect()
});

libfuzzer_sys::fuzz_target!(|fields: (&str, &str, &str)| {
    let (timestamp, id, signature) = fields;
    for verifier in VERIFIERS.iter() {
        let scheme = verifier.scheme();
        let given =
            [(&scheme.header, signature), (&scheme.timestamp_header, timestamp), (&scheme.id_header, id)];
        let header = |name: &str| Some(given.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?.1);
        assert!(verifier.verify_delivery(header, b"{}", 0.0).is_err());
    }
});
