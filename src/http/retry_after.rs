use super::parse_date;
use crate::Millis;
use crate::parsers::unsigned_decimal;

/// The wait that a `Retry-After` header asks for, in seconds or as an HTTP date in any of its three forms.
///
/// `now` is in epoch milliseconds. Take it from the reply's `Date` header where that is readable, so
/// that a wrong local clock does not matter. The wait is never negative, and has no upper bound.
pub fn retry_after(header: &str, now: Millis) -> Option<Millis> {
    let header = header.trim_ascii();
    match header.as_bytes() {
        // An HTTP date begins with its weekday, but some servers leave that out.
        [b'A'..=b'Z', ..] | [.., b'G', b'M', b'T'] => Some((parse_date(header)? - now).max(0.0)),
        _ => Some(unsigned_decimal(header)? * 1_000.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOON: Millis = 1_799_582_400_000.0;

    #[test]
    fn it_reads_seconds() {
        assert_eq!(retry_after(" 17 ", NOON), Some(17_000.0));
        assert_eq!(retry_after("1.5", NOON), Some(1_500.0));
    }

    #[test]
    fn a_date_counts_from_now_and_never_backwards() {
        assert_eq!(retry_after("Sun, 10 Jan 2027 12:00:30 GMT", NOON), Some(30_000.0));
        assert_eq!(retry_after("Sun, 10 Jan 2027 11:00:00 GMT", NOON), Some(0.0));
    }

    #[test]
    fn the_obsolete_date_forms_are_honoured() {
        for header in ["Sunday, 10-Jan-27 12:00:30 GMT", "Sun Jan 10 12:00:30 2027"] {
            assert_eq!(retry_after(header, NOON), Some(30_000.0), "{header}");
        }
    }

    #[test]
    fn anything_else_is_no_answer() {
        for header in ["", ".", "-1", "soon", "1e3", "NaN", "1.2.3", "5 GMT"] {
            assert_eq!(retry_after(header, NOON), None, "{header}");
        }
    }
}
