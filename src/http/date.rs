//! Reads a date and time, in the forms that servers write.
//!
//! `Date.parse` cannot do this job: each browser takes different forms, and Chromium reads 31 February
//! as 3 March. A date library weighs more than the rest of the page's core.

use crate::Millis;
use crate::parsers::Cursor;

const MINUTE: i32 = 60;
const HOUR: i32 = 60 * MINUTE;
const DAY: i32 = 24 * HOUR;

/// The last four letters of a word in capitals, with zero bytes before a shorter one: `Jan` is `b"\0JAN"`.
///
/// No name that we look for has more than three letters, so a longer word never matches one.
type Word = [u8; 4];

const NO_WORD: Word = [0; 4];

const MONTHS: [[u8; 3]; 12] = [
    *b"JAN", *b"FEB", *b"MAR", *b"APR", *b"MAY", *b"JUN", *b"JUL", *b"AUG", *b"SEP", *b"OCT", *b"NOV",
    *b"DEC",
];

/// Epoch milliseconds of a date and time, or `None` if it is impossible or in no form below.
///
/// | Form | Example |
/// |---|---|
/// | ISO 8601, and SQL | `2027-01-10T12:00:00.250Z`, `2027-01-10 15:00:00 +03` |
/// | RFC 2822, and HTTP | `Sun, 10 Jan 2027 15:00:00 +0300` |
/// | HTTP's two obsolete forms | `Sunday, 10-Jan-27 12:00:00 GMT`, `Sun Jan 10 12:00:00 2027` |
///
/// Seconds may be left out, and a time with no zone is UTC.
pub fn parse_date(text: &str) -> Option<Millis> {
    parse(text, Forms::All)
}

/// The forms to read. A core that asks only for ISO 8601 is built without the code for the others.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Forms {
    All,
    #[cfg(feature = "webhook")]
    Iso,
}

pub(crate) fn parse(text: &str, forms: Forms) -> Option<Millis> {
    let text = &mut Cursor::new(text);
    let weekday = word(text);
    skip(text, b',');
    let (year, month, day, millis);
    // The first number is the year in ISO 8601, and the day in the other forms, unless the month comes first.
    let (first, first_length) = text.digits(4);
    let is_iso = first_length == 4 && weekday == NO_WORD;
    if !is_iso && forms != Forms::All {
        return None;
    }
    skip(text, b'-');
    if is_iso {
        (year, month) = (first, two_digits(text, 12));
        text.expect(b'-');
        day = two_digits(text, 31);
        skip(text, b'T');
        millis = time(text);
    } else {
        month = month_by_name(text);
        if first_length > 0 {
            // `10 Jan 2027 12:00:00`
            (day, year, millis) = (first, year_in_full(text), time(text));
        } else {
            // `Jan 10 12:00:00 2027`
            day = text.number();
            skip(text, b' ');
            (millis, year) = (time(text), year_in_full(text));
        }
    }
    let offset = zone(text, is_iso);
    // RFC 2822 allows a comment at the end, such as `(UTC)`.
    if text.accept(b'(') {
        while text.take(b' ', b'~').is_some() {}
    }

    let days = days_since_epoch(year, month, day);
    let exists = month > 0 && day > 0 && days < days_since_epoch(year, month + 1, 1);
    (text.is_complete() && exists)
        .then(|| f64::from(days) * f64::from(DAY * 1_000) + f64::from(millis - offset * 1_000))
}

/// Month 13 is January of the next year.
fn days_since_epoch(year: i32, month: i32, day: i32) -> i32 {
    const MARCH_OF_YEAR_0_TO_EPOCH: i32 = 719_468;
    // Years are counted from March, so that a leap day is the last of its year.
    let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
    let leap_days = year / 4 - year / 100 + year / 400;
    // From March on, the months' lengths repeat every five: 31, 30, 31, 30 and 31 days, or 153.
    let days_before_month = (153 * month + 2) / 5;
    year * 365 + leap_days + days_before_month + day - 1 - MARCH_OF_YEAR_0_TO_EPOCH
}

/// Passes over `separator` if it is next, and then over any spaces.
fn skip(text: &mut Cursor, separator: u8) {
    text.accept(separator);
    while text.accept(b' ') {}
}

fn two_digits(text: &mut Cursor, most: i32) -> i32 {
    let (value, count) = text.digits(2);
    text.require(count == 2 && value <= most);
    value
}

fn word(text: &mut Cursor) -> Word {
    let mut word = 0_u32;
    while let Some(letter) = text.take(b'A', b'Z') {
        // The letters so far move one place forward, and the new one goes last.
        word = word >> 8 | u32::from(letter) << 24;
    }
    word.to_le_bytes()
}

/// The month from 1 to 12, or 0 for an unknown name.
fn month_by_name(text: &mut Cursor) -> i32 {
    let name = word(text);
    skip(text, b'-');
    MONTHS.iter().position(|&[a, b, c]| name == [0, a, b, c]).map_or(0, |index| index as i32 + 1)
}

/// A year of two digits is from 1970 to 2069.
fn year_in_full(text: &mut Cursor) -> i32 {
    let (year, count) = text.digits(4);
    text.require(matches!(count, 2 | 4));
    skip(text, b' ');
    if count == 2 { 1970 + (year + 30) % 100 } else { year }
}

/// Milliseconds since midnight. Finer digits are dropped.
fn time(text: &mut Cursor) -> i32 {
    let mut seconds = two_digits(text, 24) * HOUR;
    text.expect(b':');
    seconds += two_digits(text, 59) * MINUTE;
    let mut millis = 0;
    if text.accept(b':') {
        seconds += two_digits(text, 59);
        if text.accept(b'.') || text.accept(b',') {
            let mut weight = 100;
            while let Some(digit) = text.take(b'0', b'9') {
                millis += i32::from(digit - b'0') * weight;
                weight /= 10;
            }
        }
    }
    millis += seconds * 1_000;
    // `24:00:00` is the end of a day, and nothing is later.
    text.require(millis <= DAY * 1_000);
    skip(text, b' ');
    millis
}

/// Seconds ahead of UTC.
fn zone(text: &mut Cursor, is_iso: bool) -> i32 {
    let mut offset = 0;
    match &word(text) {
        // No name, or one of UTC's. An offset such as `+03`, `+0330` or `+03:30` may follow.
        &NO_WORD | b"\0\0\0Z" | b"\0\0UT" | b"\0UTC" | b"\0GMT" => {
            let is_behind = text.accept(b'-');
            if is_behind || text.accept(b'+') {
                offset = two_digits(text, 23) * HOUR;
                let has_colon = text.accept(b':');
                let (minutes, count) = text.digits(2);
                text.require(minutes < 60 && (count == 2 || count == 0 && !has_colon));
                offset = (offset + minutes * MINUTE) * if is_behind { -1 } else { 1 };
            }
        }
        // RFC 2822 names the zones of the United States, from EST to PDT. Elsewhere `CST` may mean China.
        &[0, region, season @ (b'S' | b'D'), b'T'] if !is_iso => {
            // Eastern is 5 hours behind, and Central, Mountain and Pacific each one more. `D` is summer time.
            let steps_west = b"ECMP".iter().position(|&known| known == region);
            text.require(steps_west.is_some());
            offset = (i32::from(season == b'D') - 5 - steps_west.unwrap_or(0) as i32) * HOUR;
        }
        _ => text.require(false),
    }
    skip(text, b' ');
    offset
}

#[cfg(test)]
mod tests {
    use time::format_description::well_known::{Rfc2822, Rfc3339};
    use time::{Date, Month, OffsetDateTime, UtcOffset};

    use super::*;

    #[test]
    fn it_reads_what_the_time_crate_writes() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..5_000 {
            let seconds = rng.i64(0..250_000_000_000);
            let zone = UtcOffset::from_whole_seconds(rng.i32(-1_439..1_440) * MINUTE).unwrap();
            let moment = OffsetDateTime::from_unix_timestamp(seconds).unwrap().to_offset(zone);
            for text in [moment.format(&Rfc3339).unwrap(), moment.format(&Rfc2822).unwrap()] {
                assert_eq!(parse_date(&text), Some(seconds as f64 * 1_000.0), "{text}");
            }
        }
    }

    #[test]
    fn a_day_exists_only_if_the_calendar_has_it() {
        for year in [2000, 2027, 2028, 2100] {
            for (month, day) in (0..=13).flat_map(|month| (0..=32).map(move |day| (month, day))) {
                let exists =
                    Month::try_from(month).and_then(|month| Date::from_calendar_date(year, month, day));
                let text = format!("{year}-{month:02}-{day:02}T00:00:00Z");
                assert_eq!(parse_date(&text).is_some(), exists.is_ok(), "{text}");
            }
        }
    }
}
