//! Searches, checks and joins short texts, with less code than the standard library would add to a Worker's upload.
//!
//! `str::split` and `str::contains` first build tables for a linear-time search, which for a header takes
//! longer than the search. `format!` brings in all the formatting code.

use alloc::string::String;
use alloc::vec::Vec;

/// The text before the first `mark`, and the text after it.
pub(crate) fn split_once<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let (first, bytes) = (mark.as_bytes().first()?, text.as_bytes());
    let at = (0..bytes.len()).find(|&at| bytes[at] == *first && bytes[at..].starts_with(mark.as_bytes()))?;
    Some((text.get(..at)?, text.get(at + mark.len()..)?))
}

/// Whether `text` holds `mark`. Nothing holds an empty one.
pub(crate) fn contains(text: &str, mark: &str) -> bool {
    split_once(text, mark).is_some()
}

/// Whether `text` holds `byte`.
pub(crate) fn has_byte(text: &str, byte: u8) -> bool {
    text.bytes().any(|other| other == byte)
}

/// Whether HTTP allows `name` for a header.
pub(crate) fn is_header_name(name: &str) -> bool {
    let is_token_byte = |byte: u8| byte.is_ascii_alphanumeric() || has_byte("!#$%&'*+-.^_`|~", byte);
    !name.is_empty() && name.bytes().all(is_token_byte)
}

/// The parts of `text` between each `mark`. An empty `mark` divides nothing.
pub(crate) fn split<'a>(mut text: &'a str, mark: &str) -> Vec<&'a str> {
    let mut parts = Vec::new();
    while let Some((part, rest)) = split_once(text, mark) {
        parts.push(part);
        text = rest;
    }
    parts.push(text);
    parts
}

/// The parts, with `joiner` between them.
pub(crate) fn join(parts: &[&str], joiner: &str) -> String {
    let mut whole = String::new();
    for (at, part) in parts.iter().enumerate() {
        whole.push_str(if at > 0 { joiner } else { "" });
        whole.push_str(part);
    }
    whole
}

/// The parts, one after another.
pub(crate) fn concat(parts: &[&str]) -> String {
    join(parts, "")
}

/// A number in decimal.
pub(crate) fn digits(number: u64) -> String {
    const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
    let higher = if number < 10 { String::new() } else { digits(number / 10) };
    concat(&[&higher, DIGITS[(number % 10) as usize]])
}
