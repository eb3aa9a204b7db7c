//! A scheme that is accepted verifies what it signs, and nothing else.
#![no_main]

use tillwatch::webhook::{Encoding, Fields, Scheme, Secret, Settings, Verifier};

const NOW: f64 = 1_800_000_000_000.0;

libfuzzer_sys::fuzz_target!(|input: (u8, bool, Vec<(u8, &str)>)| {
    let (preset, base64, changes) = input;
    let Some((_, mut scheme)) = Scheme::presets().nth(preset.into()) else { return };
    scheme.encoding = if base64 { Encoding::Base64 } else { Encoding::Hex };
    for (part, text) in changes {
        let Scheme {
            header,
            prefix,
            content,
            separator,
            timestamp_prefix,
            timestamp_header,
            id_header,
            header_alias,
            ..
        } = &mut scheme;
        let parts =
            [header, prefix, content, separator, timestamp_prefix, timestamp_header, id_header, header_alias];
        *parts[usize::from(part) % parts.len()] = text.into();
    }
    let settings = Settings { url: "https://shop.example/", ..Settings::default() };
    let Ok(verifier) = Verifier::new(scheme, &[Secret::Bytes(b"key")], settings) else { return };

    let headers = verifier.sign(b"{}", "evt_1", NOW);
    let [signature, timestamp, id] = verifier.scheme().header_names().map(|names| {
        headers.iter().find(|(name, _)| names.first() == Some(name)).map_or("", |(_, value)| value)
    });
    let fields = Fields { signature, timestamp, id };
    assert!(verifier.verify(fields, b"{}", NOW).is_ok(), "{verifier:?}");
    assert!(verifier.verify(fields, b"[]", NOW).is_err(), "{verifier:?}");
});
