//! Reads the time at which a delivery was signed.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::http::date::{self, Forms};
use crate::parsers::unsigned_decimal;

/// What a timestamp counts since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum TimeUnit {
    /// Seconds.
    #[serde(rename = "s")]
    Seconds,
    /// Milliseconds.
    #[serde(rename = "ms")]
    Milliseconds,
}

impl TimeUnit {
    pub(super) fn millis(self) -> Millis {
        match self {
            Self::Seconds => 1_000.0,
            Self::Milliseconds => 1.0,
        }
    }
}

/// Whether `text` is a count of seconds or milliseconds, as against a date.
pub(super) fn is_count(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Epoch milliseconds of a whole number of `unit`s, or of an ISO 8601 date and time.
pub(super) fn parse(text: &str, unit: TimeUnit) -> Option<Millis> {
    if is_count(text) { Some(unsigned_decimal(text)? * unit.millis()) } else { iso_8601(text) }
}

/// Epoch milliseconds of a date and time such as `2027-01-10T12:00:00.5+03:00`. Without a zone it is UTC.
pub(super) fn iso_8601(text: &str) -> Option<Millis> {
    // The parser passes over a comma or spaces before a date. Under `{id}{timestamp}`, a forger could move
    // those from the end of an id.
    let begins_with_year = matches!(text.as_bytes(), [b'0'..=b'9', _, _, _, b'-', ..]);
    begins_with_year.then(|| date::parse(text, Forms::Iso)).flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOON: Millis = 1_799_582_400_000.0;

    #[test]
    fn every_spelling_of_noon_utc_is_the_same_moment() {
        for text in [
            "1799582400",
            "2027-01-10T12:00:00Z",
            "2027-01-10 12:00:00",
            "2027-01-10t12:00:00.000000000z",
            "2027-01-10T15:30:00+03:30",
            "2027-01-10T07:00:00-0500",
            "2027-01-11T00:00:00+12",
        ] {
            assert_eq!(parse(text, TimeUnit::Seconds), Some(NOON), "{text}");
        }
        assert_eq!(iso_8601("2027-01-10T12:00:00.25Z"), Some(NOON + 250.0));
    }

    #[test]
    fn an_impossible_or_partial_date_is_no_timestamp() {
        for text in [
            "",
            "2027-01-10",
            "2027-02-29T00:00:00Z",
            "2027-00-10T00:00:00Z",
            "2027-01-10T25:00:00Z",
            "2027-01-10T12:00:00Zulu",
            "Sun, 10 Jan 2027 12:00:00 GMT",
        ] {
            assert_eq!(parse(text, TimeUnit::Seconds), None, "{text}");
        }
    }
}
