//! Undoes what commonly happens to a secret or a body between the provider and the verifier.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::hint::Hint;
use crate::webhook::{Encoding, Secret, key};

/// The secret without what is probably no part of it, and what that was.
pub(super) fn secret(secret: Secret) -> (Secret, Option<Hint>) {
    let Secret::Text(text) = secret else { return (secret, None) };
    let trimmed = key::trim(text);
    (Secret::Text(trimmed), (trimmed != text).then_some(Hint::SecretWhiteSpace))
}

/// The body as it is, then each body that it may once have been, with what happened to it since.
pub(super) fn bodies(body: &[u8]) -> Vec<(Vec<u8>, Option<Hint>)> {
    let mut found = vec![(body.to_vec(), None)];
    let mut add = |body: &[u8], hint| {
        if found.iter().all(|(other, _)| other != body) {
            found.push((body.into(), Some(hint)));
        }
    };
    let converted = [with_line_ends(body, b"\n"), with_line_ends(body, b"\r\n")];
    for (body, is_converted) in [(body, false), (&converted[0], true), (&converted[1], true)] {
        let less_one_newline = body.strip_suffix(b"\r\n").or(body.strip_suffix(b"\n")).unwrap_or(body);
        let bare = body.trim_ascii_end();
        let mut with_one_newline = bare.to_vec();
        with_one_newline.push(b'\n');
        for body in &[body, less_one_newline, bare, &with_one_newline] {
            add(body, if is_converted { Hint::LineEnds } else { Hint::FinalNewline });
        }
    }
    let bare = body.trim_ascii();
    if matches!(bare, [b'{' | b'[', ..]) {
        for style in [Style::Compact, Style::Spaced, Style::Indented(2), Style::Indented(4)] {
            add(&respace(body, style), Hint::Reserialised);
        }
    }
    // Encoders break long lines.
    let unwrapped = with_line_ends(bare, b"");
    let decodings = [
        (Encoding::Hex.decode(&unwrapped), "hex"),
        (Encoding::Base64.decode(&unwrapped), "base64"),
        (serde_json::from_slice(bare).ok().map(String::into_bytes), "a JSON string"),
        (percent_decoded(bare), "a form or a part of a URL"),
    ];
    for (decoded, encoding) in &decodings {
        if let Some(decoded) = decoded {
            add(decoded, Hint::Encoded(encoding));
        }
    }
    add(Encoding::Base64.encode(bare).as_bytes(), Hint::SignedAsBase64);
    found
}

fn with_line_ends(text: &[u8], end: &[u8]) -> Vec<u8> {
    let mut converted = Vec::new();
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        let bare = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n"));
        converted.extend_from_slice(bare.unwrap_or(line));
        converted.extend_from_slice(if bare.is_some() { end } else { b"" });
    }
    converted
}

/// The text of a percent-encoded value, or of a form's only field, as in `payload=%7B%7D`.
fn percent_decoded(form: &[u8]) -> Option<Vec<u8>> {
    let mut rest = form.rsplit(|&byte| byte == b'=').next()?;
    let mut decoded = Vec::new();
    while let Some((&byte, after)) = rest.split_first() {
        rest = after;
        if byte == b'%' {
            let digits;
            (digits, rest) = rest.split_at_checked(2)?;
            decoded.extend_from_slice(&Encoding::Hex.decode(digits)?);
        } else {
            decoded.push(if byte == b'+' { b' ' } else { byte });
        }
    }
    Some(decoded)
}

/// How JavaScript, Python and pretty-printers space JSON.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Compact,
    Spaced,
    Indented(usize),
}

/// Changes only the space between tokens. A parser would also change numbers and escapes.
fn respace(json: &[u8], style: Style) -> Vec<u8> {
    /// Past this depth, the indentation alone could exhaust memory.
    const DEEPEST: usize = 16;

    let mut out = Vec::new();
    let (mut depth, mut quoted, mut escaped, mut last) = (0_usize, false, false, b' ');
    for &byte in json {
        if quoted {
            quoted = escaped || byte != b'"';
            escaped = !escaped && byte == b'\\';
        } else if byte.is_ascii_whitespace() {
            continue;
        } else {
            let (after_opening, is_closing) = (matches!(last, b'{' | b'['), matches!(byte, b'}' | b']'));
            depth = (depth + usize::from(after_opening)).saturating_sub(is_closing.into());
            // A line begins after a comma, after an opening bracket and at a closing one, but `[]` stays whole.
            let begins_line = after_opening != is_closing || last == b',';
            match style {
                Style::Indented(width) if begins_line => {
                    out.push(b'\n');
                    out.resize(out.len() + depth.min(DEEPEST) * width, b' ');
                }
                Style::Spaced | Style::Indented(_) if matches!(last, b':' | b',') => out.push(b' '),
                _ => {}
            }
            (quoted, last) = (byte == b'"', byte);
        }
        out.push(byte);
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_spaces_json_as_serde_json_does() {
        let value = serde_json::json!({ "a": [1, {}, [], { "b": "x\\\", {y: [" }], "c": null });
        let (compact, pretty) = (value.to_string(), format!("{value:#}"));
        assert_eq!(respace(compact.as_bytes(), Style::Indented(2)), pretty.as_bytes());
        assert_eq!(respace(pretty.as_bytes(), Style::Compact), compact.as_bytes());
        assert_eq!(respace(br#"{"a":[1,"b,c"]}"#, Style::Spaced), br#"{"a": [1, "b,c"]}"#);
    }
}
