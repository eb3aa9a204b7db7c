//! Reads a date and time, in the forms that servers write.
//!
//! `Date.parse` cannot do this job: each browser takes different forms, and Chromium reads 31 February
//! as 3 March. A date library weighs more than the rest of the page's core.

use crate::Millis;

const MINUTE: i32 = 60;
const HOUR: i32 = 60 * MINUTE;
const DAY: i32 = 24 * HOUR;

const MONTHS: [[u8; 3]; 12] = [
    *b"Jan", *b"Feb", *b"Mar", *b"Apr", *b"May", *b"Jun", *b"Jul", *b"Aug", *b"Sep", *b"Oct", *b"Nov",
    *b"Dec",
];

/// The zones that RFC 2822 knows by name, each with its hours behind UTC.
const NAMED_ZONES: [([u8; 3], u8); 8] = [
    (*b"EDT", 4),
    (*b"EST", 5),
    (*b"CDT", 5),
    (*b"CST", 6),
    (*b"MDT", 6),
    (*b"MST", 7),
    (*b"PDT", 7),
    (*b"PST", 8),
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
pub(crate) fn parse_date(text: &str) -> Option<Millis> {
    let mut text = Cursor { rest: text.as_bytes(), is_valid: true };
    text.skip(b' ');
    let is_iso = text.digits_ahead() == 4;
    let (year, month, day, time);
    if is_iso {
        year = text.number(4, 9999);
        text.expect(b'-');
        month = text.number(2, 12);
        text.expect(b'-');
        day = text.number(2, 31);
        text.skip(b'T');
        time = text.time();
    } else {
        let _weekday = text.word();
        text.skip(b',');
        if text.digits_ahead() > 0 {
            (day, month, year, time) = (text.day(), text.month(), text.year(), text.time());
        } else {
            (month, day, time, year) = (text.month(), text.day(), text.time(), text.year());
        }
    }
    let offset = text.zone(is_iso);

    let days = days_since_epoch(year, month, day);
    let exists = month > 0 && day > 0 && days < days_since_epoch(year, month + 1, 1);
    // RFC 2822 allows a comment at the end, such as `(UTC)`.
    let is_whole = matches!(text.rest, [] | [b'(', .., b')']);
    (text.is_valid && exists && is_whole)
        .then(|| f64::from(days) * f64::from(DAY * 1_000) + f64::from(time - offset * 1_000))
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

/// Text that is read from left to right. A mistake clears `is_valid`, so that one check at the end finds it.
struct Cursor<'a> {
    rest: &'a [u8],
    is_valid: bool,
}

impl<'a> Cursor<'a> {
    /// Takes the next byte, in capitals, if it passes `test`.
    fn take(&mut self, test: impl Fn(u8) -> bool) -> Option<u8> {
        let (next, rest) = self.rest.split_first()?;
        let next = next.to_ascii_uppercase();
        test(next).then(|| {
            self.rest = rest;
            next
        })
    }

    fn accept(&mut self, byte: u8) -> bool {
        self.take(|next| next == byte).is_some()
    }

    fn expect(&mut self, byte: u8) {
        self.is_valid &= self.accept(byte);
    }

    /// Passes over `separator` if it is next, and then over any spaces.
    fn skip(&mut self, separator: u8) {
        self.accept(separator);
        while self.accept(b' ') {}
    }

    fn digits_ahead(&self) -> usize {
        self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count()
    }

    fn digit(&mut self) -> Option<i32> {
        self.take(|next| next.is_ascii_digit()).map(|digit| i32::from(digit - b'0'))
    }

    fn number(&mut self, digits: usize, most: i32) -> i32 {
        self.is_valid &= self.digits_ahead() >= digits;
        let number = (0..digits).fold(0, |number, _| number * 10 + self.digit().unwrap_or(0));
        self.is_valid &= number <= most;
        number
    }

    fn word(&mut self) -> &'a [u8] {
        let start = self.rest;
        while self.take(|next| next.is_ascii_uppercase()).is_some() {}
        start.get(..start.len() - self.rest.len()).unwrap_or_default()
    }

    fn day(&mut self) -> i32 {
        let day = self.number(if self.digits_ahead() == 1 { 1 } else { 2 }, 31);
        self.skip(b'-');
        day
    }

    fn month(&mut self) -> i32 {
        let name = self.word();
        self.skip(b'-');
        let index = MONTHS.iter().position(|month| name.eq_ignore_ascii_case(month));
        self.is_valid &= index.is_some();
        index.unwrap_or(0) as i32 + 1
    }

    fn year(&mut self) -> i32 {
        let year = match self.digits_ahead() {
            2 => 1970 + (self.number(2, 99) + 30) % 100,
            _ => self.number(4, 9999),
        };
        self.skip(b' ');
        year
    }

    /// Milliseconds since midnight. Finer digits are dropped.
    fn time(&mut self) -> i32 {
        let mut seconds = self.number(2, 24) * HOUR;
        self.expect(b':');
        seconds += self.number(2, 59) * MINUTE;
        let mut millis = 0;
        if self.accept(b':') {
            seconds += self.number(2, 59);
            if self.accept(b'.') || self.accept(b',') {
                let mut weight = 100;
                while let Some(digit) = self.digit() {
                    millis += digit * weight;
                    weight /= 10;
                }
            }
        }
        millis += seconds * 1_000;
        // `24:00:00` is the end of a day, and nothing is later.
        self.is_valid &= millis <= DAY * 1_000;
        self.skip(b' ');
        millis
    }

    /// Seconds ahead of UTC. Outside RFC 2822 a name such as `CST` is refused, since it may mean China.
    fn zone(&mut self, is_iso: bool) -> i32 {
        let name = self.word();
        let mut offset = 0;
        if !["", "Z", "UT", "UTC", "GMT"].iter().any(|utc| name.eq_ignore_ascii_case(utc.as_bytes())) {
            match NAMED_ZONES.iter().find(|(zone, _)| name.eq_ignore_ascii_case(zone)) {
                Some(&(_, hours)) if !is_iso => offset = -i32::from(hours) * HOUR,
                _ => self.is_valid = false,
            }
        } else if let Some(sign) = self.take(|next| matches!(next, b'+' | b'-')) {
            offset = self.number(2, 23) * HOUR;
            if self.accept(b':') || self.digits_ahead() > 0 {
                offset += self.number(2, 59) * MINUTE;
            }
            if sign == b'-' {
                offset = -offset;
            }
        }
        self.skip(b' ');
        offset
    }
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
