//! The JSON parser that the core borrows from its host, and the small parsers that it has of its own.

mod cursor;

use alloc::string::String;

pub(crate) use self::cursor::Cursor;

/// JSON parsing. A browser has a JSON parser built in, so a page need not download one.
pub trait Parsers {
    /// A parsed JSON document.
    type Json;

    /// Parses a JSON document.
    fn json(text: &str) -> Option<Self::Json>;

    /// The text that a JSON string literal stands for, or `None` for any other JSON.
    fn json_string(literal: &str) -> Option<String>;
}

/// [`Parsers`] for native programs, from `serde_json`.
#[derive(Debug)]
pub struct Native;

impl Parsers for Native {
    type Json = serde_json::Value;

    fn json(text: &str) -> Option<Self::Json> {
        serde_json::from_str(text).ok()
    }

    fn json_string(literal: &str) -> Option<String> {
        serde_json::from_str(literal).ok()
    }
}

/// Reads digits with an optional fraction, such as `17` or `1.5`.
///
/// `f64::from_str` would take signs, exponents and `NaN` too, and is larger than the page's whole core.
pub(crate) fn unsigned_decimal(text: &str) -> Option<f64> {
    let (mut digits, mut scale) = (0.0, 1.0);
    let (mut has_digit, mut has_point) = (false, false);
    for byte in text.bytes() {
        match byte {
            b'0'..=b'9' => {
                has_digit = true;
                digits = digits * 10.0 + f64::from(byte - b'0');
                scale *= if has_point { 10.0 } else { 1.0 };
            }
            b'.' if !has_point => has_point = true,
            _ => return None,
        }
    }
    Some(digits / scale).filter(|value| has_digit && !value.is_nan())
}

/// As [`unsigned_decimal`], but with an optional minus.
pub(crate) fn signed_decimal(text: &str) -> Option<f64> {
    match text.as_bytes() {
        [b'-', ..] => Some(-unsigned_decimal(text.get(1..)?)?),
        _ => unsigned_decimal(text),
    }
}
