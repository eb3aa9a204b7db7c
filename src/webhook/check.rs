//! Refuses a scheme that could never verify, or that would trust something unsigned.

use alloc::string::String;

use super::content::{ID, TIMESTAMP};
use super::error::SetupError;
use super::scheme::Scheme;
use super::syntax::REPEATED;
use crate::text::{contains, is_header_name};

pub(super) fn check(scheme: &Scheme) -> Result<(), SetupError> {
    let is_set = |text: &String| !text.is_empty();
    let names = [&scheme.header, &scheme.timestamp_header, &scheme.id_header, &scheme.header_alias];
    let repeats_a_name = |(at, name): (usize, &&String)| {
        is_set(name) && names[..at].iter().any(|earlier| earlier.eq_ignore_ascii_case(name))
    };
    let has_timestamp = is_set(&scheme.timestamp_header) || is_set(&scheme.timestamp_prefix);
    let (signs_timestamp, signs_id) = (contains(&scheme.content, TIMESTAMP), contains(&scheme.content, ID));
    let prefixes = [&scheme.prefix, &scheme.timestamp_prefix];
    let faults = [
        (!is_set(&scheme.header), "scheme.header is required"),
        (
            !names.iter().all(|name| name.is_empty() || is_header_name(name)),
            "scheme.header, timestampHeader, idHeader and headerAlias must be names of HTTP headers",
        ),
        (
            names.iter().enumerate().any(repeats_a_name),
            "scheme.header, timestampHeader and idHeader must name different headers",
        ),
        (
            !prefixes.into_iter().all(|prefix| can_begin_item(prefix, &scheme.separator)),
            "scheme.prefix and timestampPrefix must be ASCII, hold no separator and begin with no space",
        ),
        (
            scheme.separator.bytes().any(|byte| !is_printable(byte) || scheme.encoding.uses(byte)),
            "scheme.separator must be ASCII punctuation or a space that no signature can hold",
        ),
        (
            contains(&scheme.separator, REPEATED) && scheme.separator != REPEATED,
            "scheme.separator must not hold a comma and a space with more, since those join repeated headers",
        ),
        (
            is_set(&scheme.timestamp_prefix) && !is_set(&scheme.separator),
            "scheme.timestampPrefix needs scheme.separator",
        ),
        (
            is_set(&scheme.timestamp_prefix) && signature_may_begin_with(scheme, &scheme.timestamp_prefix),
            "scheme.timestampPrefix must not be something that a signature, with its prefix, can begin with",
        ),
        (
            is_set(&scheme.timestamp_prefix) && is_set(&scheme.timestamp_header),
            "scheme takes timestampHeader or timestampPrefix, not both",
        ),
        (
            has_timestamp && !signs_timestamp,
            "scheme.content must sign {timestamp}, or anyone could change the timestamp",
        ),
        (
            signs_timestamp && !has_timestamp,
            "scheme.content signs {timestamp}, so it needs timestampHeader or timestampPrefix",
        ),
        (
            is_set(&scheme.id_header) && !signs_id,
            "scheme.content must sign {id}, or anyone could change idHeader",
        ),
        (signs_id && !is_set(&scheme.id_header), "scheme.content signs {id}, so it needs idHeader"),
    ];
    match faults.iter().find(|(found, _)| *found) {
        Some((_, fault)) => Err(SetupError::Scheme(fault)),
        None => Ok(()),
    }
}

/// Whether an item that holds a signature could begin with `text`, and so be taken for the timestamp.
///
/// Base64 has `=` only as padding at its end, so no signature begins with `t=`.
fn signature_may_begin_with(scheme: &Scheme, text: &str) -> bool {
    let is_digit = |byte| byte != b'=' && scheme.encoding.uses(byte);
    scheme.prefix.starts_with(text)
        || text
            .strip_prefix(&scheme.prefix)
            .is_some_and(|rest| rest.bytes().take(scheme.hash.mac_len()).all(is_digit))
}

fn is_printable(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
}

/// Whether `prefix` would still be whole once a header is divided into items and each is trimmed.
fn can_begin_item(prefix: &str, separator: &str) -> bool {
    prefix.bytes().all(is_printable)
        && !prefix.starts_with(' ')
        && !contains(prefix, REPEATED)
        && !contains(prefix, separator)
}
