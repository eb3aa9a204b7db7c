use crate::Millis;
use crate::http::parse_date;
use crate::parsers::unsigned_decimal;

/// The start of 2001. Anything earlier is a server's way to write "never", or a duration that was taken
/// for a date. Either would tell the buyer that time is up.
const EARLIEST: Millis = 978_307_200_000.0;
/// The year 5138. A Unix time that would be later than this is in a finer unit.
const LATEST_UNIX: Millis = 1e14;

/// Epoch milliseconds of a date and time, or of Unix time in seconds, milliseconds or microseconds.
pub(super) fn moment(text: &str) -> Option<Millis> {
    let millis = match unsigned_decimal(text) {
        Some(unix) => [unix * 1_000.0, unix, unix / 1_000.0].into_iter().find(|&time| time < LATEST_UNIX),
        None => parse_date(text),
    };
    millis.filter(|&millis| millis >= EARLIEST)
}

/// The milliseconds in a count of seconds left, which is negative once the time is up.
pub(super) fn time_left(text: &str) -> Option<Millis> {
    let (digits, unit) = text.strip_prefix('-').map_or((text, 1_000.0), |digits| (digits, -1_000.0));
    // Some servers put a Unix time in such a field, and no payment waits for 31 years.
    Some(unsigned_decimal(digits)? * unit).filter(|left| left.abs() < EARLIEST)
}
