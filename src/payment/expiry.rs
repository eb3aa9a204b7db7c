use alloc::string::String;

use crate::Millis;
use crate::parsers::{Parsers, unsigned_decimal};

/// As seconds this is the year 5138, and as milliseconds 1973, so the two cannot be confused.
const SMALLEST_MILLISECONDS: f64 = 1e11;
/// The last moment that a JavaScript `Date` can hold.
const LATEST: Millis = 8.64e15;

/// Epoch milliseconds of Unix time, or of an ISO 8601 date and time, which is UTC if it has no zone.
pub(super) fn parse<P: Parsers>(text: &str) -> Option<Millis> {
    if let Some(unix) = unsigned_decimal(text) {
        let millis = if unix < SMALLEST_MILLISECONDS { unix * 1_000.0 } else { unix };
        // Zero is how some servers write "never".
        return Some(millis).filter(|&millis| millis > 0.0 && millis <= LATEST);
    }
    let [_, _, _, _, b'-', _, _, b'-', _, _, b'T' | b't' | b' ', time @ ..] = text.as_bytes() else {
        return None;
    };
    let has_zone = time.iter().any(|byte| !matches!(byte, b'0'..=b'9' | b':' | b'.'));
    let mut iso = String::new();
    for part in [text.get(..10)?, "T", text.get(11..)?, if has_zone { "" } else { "Z" }] {
        iso.push_str(part);
    }
    P::date(&iso)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parsers::Native;

    #[test]
    fn every_spelling_of_noon_utc_is_the_same_moment() {
        for text in [
            "2027-01-10T12:00:00Z",
            "2027-01-10T12:00:00",
            "2027-01-10 12:00:00.000000",
            "2027-01-10T15:00:00+03:00",
            "1799582400",
            "1799582400.0",
            "1799582400000",
        ] {
            assert_eq!(parse::<Native>(text), Some(1_799_582_400_000.0), "{text}");
        }
    }

    #[test]
    fn nothing_else_is_guessed_at() {
        for text in ["10/01/2027 12:00", "2027-01-10", "tomorrow", "0", "-5", "99999999999999999999"] {
            assert_eq!(parse::<Native>(text), None, "{text}");
        }
    }
}
