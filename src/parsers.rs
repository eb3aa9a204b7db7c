//! The general-purpose parsers that the core borrows from its host.

mod cursor;

use alloc::string::String;

pub(crate) use self::cursor::Cursor;
use crate::Millis;
use crate::http::parse_date;

/// JSON and date parsing. A browser has a JSON parser built in, so a page need not download one.
pub trait Parsers {
    /// A parsed JSON document.
    type Json;

    /// Parses a JSON document.
    fn json(text: &str) -> Option<Self::Json>;

    /// The text that a JSON string literal stands for, or `None` for any other JSON.
    fn json_string(literal: &str) -> Option<String>;

    /// Epoch milliseconds of an HTTP date, or of an ISO 8601 date and time with a zone.
    ///
    /// The default is the crate's own parser, which gives the same answer on every host.
    fn date(text: &str) -> Option<Millis> {
        parse_date(text)
    }
}

/// [`Parsers`] for native programs, from `serde_json`.
#[cfg(any(feature = "std", feature = "watch"))]
#[derive(Debug)]
pub struct Native;

#[cfg(any(feature = "std", feature = "watch"))]
impl Parsers for Native {
    type Json = serde_json::Value;

    fn json(text: &str) -> Option<Self::Json> {
        serde_json::from_str(text).ok()
    }

    fn json_string(literal: &str) -> Option<String> {
        serde_json::from_str(literal).ok()
    }

    /// Also reads the forms of ISO 8601 that only the `time` crate knows, such as `20270110T120000Z`.
    #[cfg(feature = "std")]
    fn date(text: &str) -> Option<Millis> {
        use time::{OffsetDateTime, format_description::well_known::Iso8601};

        parse_date(text).or_else(|| {
            let date = OffsetDateTime::parse(text, &Iso8601::DEFAULT).ok()?;
            Some((date.unix_timestamp_nanos() / 1_000_000) as Millis)
        })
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
