//! Writes an amount as a buyer would type it into a wallet, by moving its decimal point.

use alloc::string::String;

use crate::parsers::whole_number;

/// The largest exponent that is expanded.
const MOST_PLACES: u32 = 100;

/// `text` divided by 10^`decimals`, with no exponent: `2.218E-5` is `0.00002218`, and `50000` with 8
/// decimals is `0.0005`. The result has no needless zero at either end.
///
/// It is `None` unless `text` is a number as JSON writes one (leading zeros allowed), and also if there is
/// nothing to do, with neither an exponent nor `decimals`.
pub(super) fn expand(text: &str, decimals: Option<u8>) -> Option<String> {
    let (is_negative, text) = strip_sign(text.as_bytes());
    let (whole, mut rest) = split_digits(text)?;
    let mut fraction: &[u8] = &[];
    if let [b'.', after_point @ ..] = rest {
        (fraction, rest) = split_digits(after_point)?;
    }
    let exponent = match rest {
        [b'e' | b'E', b'+', digits @ ..] => places(digits)?,
        [b'e' | b'E', b'-', digits @ ..] => -places(digits)?,
        [b'e' | b'E', digits @ ..] => places(digits)?,
        [] if decimals.is_some() => 0,
        _ => return None,
    };

    // Digits are numbered from 0 across `whole` and `fraction`, and there are zeros beyond both ends.
    let digit = |at: isize| {
        let at = at as usize;
        whole.get(at).or(fraction.get(at.wrapping_sub(whole.len()))).map_or(b'0', |&digit| digit)
    };
    let units = whole.len() as isize - 1 + exponent - isize::from(decimals.unwrap_or(0));
    let (mut first, mut last) = (units, units);
    for at in 0..(whole.len() + fraction.len()) as isize {
        if digit(at) != b'0' {
            (first, last) = (first.min(at), last.max(at));
        }
    }

    let mut plain = String::new();
    if is_negative {
        plain.push('-');
    }
    for at in first..last + 1 {
        if at == units + 1 {
            plain.push('.');
        }
        plain.push(char::from(digit(at)));
    }
    Some(plain)
}

/// Whether `text` begins with a minus, and what follows that.
fn strip_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [b'-', rest @ ..] => (true, rest),
        _ => (false, text),
    }
}

/// The digits that `text` begins with, of which there must be one at least, and the rest.
fn split_digits(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let count = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    text.split_at_checked(count).filter(|_| count > 0)
}

fn places(digits: &[u8]) -> Option<isize> {
    whole_number(digits).filter(|&places| places <= MOST_PLACES).map(|places| places as isize)
}
