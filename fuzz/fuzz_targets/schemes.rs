//! A scheme that is accepted verifies what it signs, and nothing else.
#![no_main]

use tillwatch::webhook::{Encoding, Refusal, Scheme, Secret, Settings, Verifier};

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

    // A header that the content signs may be one of the scheme's own, which no sender could fill in.
    let Scheme { header, timestamp_header, id_header, header_alias, .. } = verifier.scheme();
    let is_own = |name: &str| {
        [header, timestamp_header, id_header].iter().any(|own| {
            let alias = own.split_once('-').map(|(_, rest)| format!("{header_alias}-{rest}"));
            own.eq_ignore_ascii_case(name) || alias.is_some_and(|alias| alias.eq_ignore_ascii_case(name))
        })
    };
    let other = |name: &str| (!is_own(name)).then_some("a value");
    let Ok(headers) = verifier.sign_delivery(other, b"{}", "E", NOW) else {
        return assert!(verifier.scheme().content.contains("{header:"));
    };
    let header =
        |name: &str| headers.iter().find(|header| header.0 == name).map(|header| &*header.1).or(other(name));
    match verifier.verify_delivery(header, b"{}", NOW) {
        Ok(_) => assert!(verifier.verify_delivery(header, b"[]", NOW).is_err(), "{verifier:?}"),
        Err(refusal) => assert_eq!(refusal, Refusal::AmbiguousId, "{verifier:?}"),
    }
});
