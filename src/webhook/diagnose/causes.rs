//! What can be said about a delivery that no scheme and no repair makes verify.

use alloc::string::String;
use alloc::vec::Vec;

use super::capture::Capture;
use super::hint::Hint;
use crate::text::{contains, split};
use crate::webhook::{Encoding, Scheme, Secret};

/// The length of an MD5 digest in base64. No signature is shorter.
const SHORTEST_SIGNATURE: usize = 22;

/// A cause other than a wrong secret that the delivery itself shows. `signature` is its likeliest HMAC.
pub(super) fn evident_cause(capture: Capture, secret: Secret, signature: Option<&Scheme>) -> Option<Hint> {
    let secret = match secret {
        Secret::Text(text) => text.as_bytes(),
        Secret::Bytes(bytes) => bytes,
    };
    for (name, value) in capture.headers {
        let is_secret = |word: &&str| !secret.is_empty() && word.as_bytes() == secret;
        if is_secret(&value.as_str()) || split(value, " ").iter().any(is_secret) {
            return Some(Hint::SecretInHeader(name.clone()));
        }
    }
    // A trace id looks like an HMAC too, so only a header that is named like one counts.
    let Some(scheme) = signature.filter(|scheme| names_a_signature(&scheme.header)) else {
        return compression(capture)
            .or_else(|| other_algorithm(capture))
            .or_else(|| signature_in_body(capture.body));
    };
    let value = capture.header(&scheme.header)?;
    let claimed = words(value.as_bytes()).find(|word| word.len() >= SHORTEST_SIGNATURE)?;
    if words(capture.body).any(|word| word == claimed) {
        Some(Hint::SignatureInBody)
    } else {
        compression(capture)
    }
}

/// Whether a header of this name is likely to hold a signature.
pub(super) fn names_a_signature(header: &str) -> bool {
    let name = header.to_ascii_lowercase();
    ["sig", "hmac", "hash", "jw", "verif"].iter().any(|word| contains(&name, word))
}

/// The runs of letters, digits and base64's punctuation: the names and values of JSON, a form or a header.
fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_in_word =
        |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'-' | b'_' | b'\\' | b'%');
    text.split(move |byte| !is_in_word(byte)).filter(|word| !word.is_empty())
}

fn compression(capture: Capture) -> Option<Hint> {
    const GZIP: &[u8] = b"\x1f\x8b";
    const ZLIB: &[u8] = b"\x78";
    const ZSTD: &[u8] = b"\x28\xb5\x2f\xfd";

    let is_declared = capture.header("content-encoding").is_some_and(|value| value != "identity");
    let begins_compressed = [GZIP, ZLIB, ZSTD].iter().any(|magic| capture.body.starts_with(magic));
    let is_text = String::from_utf8_lossy(capture.body).as_bytes() == capture.body;
    if is_text {
        is_declared.then_some(Hint::Decompressed)
    } else {
        (is_declared || begins_compressed).then_some(Hint::Compressed)
    }
}

/// Knows a signature of another kind by its length.
fn other_algorithm(capture: Capture) -> Option<Hint> {
    for (name, value) in capture.headers.iter().filter(|(name, _)| names_a_signature(name)) {
        for word in words(value.as_bytes()).filter(|word| word.len() >= SHORTEST_SIGNATURE) {
            let bytes = Encoding::Hex.decode(word).or_else(|| Encoding::Base64.decode(word));
            let algorithm = match bytes.unwrap_or_default().as_slice() {
                [b'{', b'"', ..] => "a JSON Web Signature",
                bytes => match bytes.len() {
                    16 => "MD5",
                    20 => "SHA-1",
                    48 => "SHA-384",
                    65.. => "a public-key signature, such as RSA or ECDSA",
                    _ => continue,
                },
            };
            return Some(Hint::OtherAlgorithm { header: name.clone(), algorithm });
        }
    }
    None
}

/// Looks for a long value under a name such as `hmacSignature`. A transaction's `tx_hash` is no such name.
fn signature_in_body(body: &[u8]) -> Option<Hint> {
    let mut name = Vec::new();
    for word in words(body) {
        let endings: [&[u8]; 5] = [b"sig", b"sign", b"signature", b"hmac", b"verify_hash"];
        if word.len() >= SHORTEST_SIGNATURE && endings.iter().any(|ending| name.ends_with(ending)) {
            return Some(Hint::SignatureInBody);
        }
        name = word.to_ascii_lowercase();
    }
    None
}
