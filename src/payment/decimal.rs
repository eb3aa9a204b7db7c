//! Writes an amount as a buyer would type it into a wallet, by moving its decimal point.

use alloc::string::String;

use crate::parsers::Cursor;

/// The largest exponent that is expanded.
const MOST_PLACES: i32 = 100;

/// `text` divided by 10^`decimals`, with no exponent: `2.218E-5` is `0.00002218`, and `50000` with 8
/// decimals is `0.0005`. The result has no needless zero at either end.
///
/// It is `None` unless `text` is a number as JSON writes one (leading zeros allowed), and also if there is
/// nothing to do, with neither an exponent nor `decimals`.
pub(super) fn expand(text: &str, decimals: Option<u8>) -> Option<String> {
    // Find where the digits start, where their point is and where they end, and read the exponent.
    let mut cursor = Cursor::new(text);
    let is_negative = cursor.accept(b'-');
    let start = cursor.position() as i32;
    cursor.number();
    let point = cursor.position() as i32;
    if cursor.accept(b'.') {
        cursor.number();
    }
    let end = cursor.position() as i32;
    let mut exponent = 0;
    if cursor.accept(b'E') {
        let is_exponent_negative = !cursor.accept(b'+') && cursor.accept(b'-');
        let places = cursor.number();
        cursor.require(places <= MOST_PLACES);
        exponent = if is_exponent_negative { -places } else { places };
    } else {
        cursor.require(decimals.is_some());
    }
    if !cursor.is_complete() {
        return None;
    }

    // Digits are numbered by where they stand in `text`, not counting its point, and beyond both ends are
    // zeros. In `2.218E-5` the digits 2, 2, 1 and 8 are numbers 0 to 3, and the point comes before number 1.
    // The exponent moves it to before number -4. So numbers -5 to 3 are written, which gives `0.00002218`.
    let digit = |number: i32| {
        let at = number + i32::from(number >= point);
        text.get(at as usize..(at + 1) as usize).filter(|_| start <= at && at < end).unwrap_or("0")
    };
    let new_point = point + exponent - i32::from(decimals.unwrap_or(0));
    // The digit before the point is always written. The range then grows to hold every digit that is not zero.
    let mut to_write = new_point - 1..new_point;
    let mut sign = "";
    for number in start..end {
        if digit(number) != "0" {
            // The sign is set only once such a digit is found, so that `-0.0` becomes `0`.
            sign = if is_negative { "-" } else { "" };
            to_write = to_write.start.min(number)..to_write.end.max(number + 1);
        }
    }
    let mut plain = String::new();
    plain.push_str(sign);
    for number in to_write {
        plain.push_str(if number == new_point { "." } else { "" });
        plain.push_str(digit(number));
    }
    Some(plain)
}
