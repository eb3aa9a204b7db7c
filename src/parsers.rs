//! The general-purpose parsers that the core borrows from its host.

use alloc::string::String;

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
#[cfg(feature = "std")]
#[derive(Debug)]
pub struct Native;

#[cfg(feature = "std")]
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

/// Reads digits alone, such as `17`. A number too large for the type reads as its largest.
pub(crate) fn whole_number(digits: &[u8]) -> Option<u32> {
    let mut number = None;
    for digit in digits {
        let digit = digit.is_ascii_digit().then(|| u32::from(digit - b'0'))?;
        number = Some(number.unwrap_or(0_u32).saturating_mul(10).saturating_add(digit));
    }
    number
}

/// Reads digits with an optional fraction, such as `17` or `1.5`.
///
/// `f64::from_str` would take signs, exponents and `NaN` too, and is larger than the page's whole core.
pub(crate) fn unsigned_decimal(text: &str) -> Option<f64> {
    let mut digits = None;
    let mut scale = None;
    for byte in text.bytes() {
        match byte {
            b'0'..=b'9' => {
                digits = Some(digits.unwrap_or(0.0) * 10.0 + f64::from(byte - b'0'));
                scale = scale.map(|scale| scale * 10.0);
            }
            b'.' if scale.is_none() => scale = Some(1.0),
            _ => return None,
        }
    }
    Some(digits? / scale.unwrap_or(1.0)).filter(|value| !value.is_nan())
}
