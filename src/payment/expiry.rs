//! Reads a payment's expiry, which providers give as a date, a Unix time or the seconds left.

use crate::Millis;
use crate::http::parse_date;
use crate::parsers::signed_decimal;

/// The start of 2001. Anything earlier is a server's way to write "never", or a duration that was taken
/// for a date. Either would tell the buyer that time is up.
const EARLIEST: Millis = 978_307_200_000.0;
/// The year 5138. A Unix time that would be later than this is in a finer unit.
const LATEST_UNIX: Millis = 1e14;

/// Epoch milliseconds of a date and time, or of Unix time in seconds, milliseconds or microseconds.
pub(super) fn epoch_millis(text: &str) -> Option<Millis> {
    let millis = match signed_decimal(text) {
        Some(seconds) if seconds < LATEST_UNIX / 1e3 => seconds * 1e3,
        Some(millis) if millis < LATEST_UNIX => millis,
        Some(micros) if micros < LATEST_UNIX * 1e3 => micros / 1e3,
        Some(_) => return None,
        None => parse_date(text)?,
    };
    Some(millis).filter(|&millis| millis >= EARLIEST)
}

/// The milliseconds in a count of seconds left, which is negative once the time is up.
pub(super) fn time_left(text: &str) -> Option<Millis> {
    // Some servers put a Unix time in such a field. As a duration that is over 31 years, so it is refused.
    Some(signed_decimal(text)? * 1_000.0).filter(|left| left.abs() < EARLIEST)
}
