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
        let is_down = !cursor.accept(b'+') && cursor.accept(b'-');
        let places = cursor.number();
        cursor.require(places <= MOST_PLACES);
        exponent = if is_down { -places } else { places };
    } else {
        cursor.require(decimals.is_some());
    }
    if !cursor.is_complete() {
        return None;
    }

    // Digits are numbered by where they stand in `text`, not counting its point. Beyond both ends are zeros.
    let digit = |number: i32| {
        let at = number + i32::from(number >= point);
        text.get(at as usize..(at + 1) as usize).filter(|_| start <= at && at < end).unwrap_or("0")
    };
    let new_point = point + exponent - i32::from(decimals.unwrap_or(0));
    let mut needed = new_point - 1..new_point;
    let mut sign = "";
    for number in start..end {
        if digit(number) != "0" {
            // Only here, since zero has no sign.
            sign = if is_negative { "-" } else { "" };
            needed = needed.start.min(number)..needed.end.max(number + 1);
        }
    }
    let mut plain = String::new();
    plain.push_str(sign);
    for number in needed {
        plain.push_str(if number == new_point { "." } else { "" });
        plain.push_str(digit(number));
    }
    Some(plain)
}
