//! Searches for short text in short text.
//!
//! `str::split` and its kin first build tables for a linear-time search. For a header or a template that
//! takes longer than the search, and the code for it would weigh on every Worker.

/// The text before the first `mark`, and the text after it.
pub(super) fn split_once<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let (first, bytes) = (mark.as_bytes().first()?, text.as_bytes());
    let at = (0..bytes.len()).find(|&at| bytes[at] == *first && bytes[at..].starts_with(mark.as_bytes()))?;
    Some((text.get(..at)?, text.get(at + mark.len()..)?))
}

/// Whether `text` holds `mark`. Nothing holds an empty one.
pub(super) fn contains(text: &str, mark: &str) -> bool {
    split_once(text, mark).is_some()
}

/// Whether `text` holds `byte`.
pub(super) fn has_byte(text: &str, byte: u8) -> bool {
    text.bytes().any(|other| other == byte)
}

/// The parts of `text` between each `mark`. An empty `mark` divides nothing.
pub(super) fn split<'a>(mut text: &'a str, mark: &str) -> Vec<&'a str> {
    let mut parts = Vec::new();
    while let Some((part, rest)) = split_once(text, mark) {
        parts.push(part);
        text = rest;
    }
    parts.push(text);
    parts
}

/// The parts in a row, with `joiner` between them. `format!` would bring in all the formatting code.
pub(super) fn join(parts: &[&str], joiner: &str) -> String {
    let mut whole = String::new();
    for (at, part) in parts.iter().enumerate() {
        whole.push_str(if at > 0 { joiner } else { "" });
        whole.push_str(part);
    }
    whole
}

/// The parts in a row.
pub(super) fn concat(parts: &[&str]) -> String {
    join(parts, "")
}

/// A number in decimal, likewise without the formatting code.
pub(super) fn digits(number: u64) -> String {
    const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
    let higher = if number < 10 { String::new() } else { digits(number / 10) };
    concat(&[&higher, DIGITS[(number % 10) as usize]])
}
