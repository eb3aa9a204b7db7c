//! Undoes what commonly happens to a secret or a body between the provider and the verifier.

use super::Hint;
use crate::webhook::{Secret, key};

/// The secret without what is probably no part of it, and what that was.
pub(super) fn secret(secret: Secret) -> (Secret, Option<Hint>) {
    let Secret::Text(text) = secret else { return (secret, None) };
    let trimmed = key::trim(text);
    (Secret::Text(trimmed), (trimmed != text).then_some(Hint::SecretWhiteSpace))
}

/// The body as it is, then each body that it may once have been, with what happened to it since.
pub(super) fn bodies(body: &[u8]) -> Vec<(Vec<u8>, Option<Hint>)> {
    let mut found = vec![(body.to_vec(), None)];
    let mut add = |body: Vec<u8>, hint| {
        if found.iter().all(|(other, _)| *other != body) {
            found.push((body, Some(hint)));
        }
    };
    for body in final_newlines(body) {
        add(body, Hint::FinalNewline);
    }
    for end in [&b"\n"[..], b"\r\n"] {
        let lines = body.split(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\r").unwrap_or(line));
        for body in final_newlines(&lines.collect::<Vec<_>>().join(end)) {
            add(body, Hint::LineEnds);
        }
    }
    if matches!(body.trim_ascii_start(), [b'{' | b'[', ..]) {
        for style in [Style::Compact, Style::Spaced, Style::Indented(2), Style::Indented(4)] {
            add(respace(body, style), Hint::Reserialised);
        }
    }
    found
}

/// `body` with as many final newlines as it has, one fewer, none, and one.
fn final_newlines(body: &[u8]) -> [Vec<u8>; 4] {
    let chomped = body.strip_suffix(b"\r\n").or(body.strip_suffix(b"\n")).unwrap_or(body);
    let bare = body.trim_ascii_end();
    [body.into(), chomped.into(), bare.into(), [bare, b"\n"].concat()]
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
            (quoted, escaped) = (escaped || byte != b'"', !escaped && byte == b'\\');
        } else if byte.is_ascii_whitespace() {
            continue;
        } else {
            let (opened, closes) = (matches!(last, b'{' | b'['), matches!(byte, b'}' | b']'));
            depth = (depth + usize::from(opened)).saturating_sub(closes.into());
            match style {
                Style::Indented(width) if opened != closes || last == b',' => {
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
