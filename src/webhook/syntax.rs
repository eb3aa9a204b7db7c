//! How headers are written, and how much of one is read.

use alloc::vec::Vec;

use crate::text::split;

pub(super) const MAX_HEADER_BYTES: usize = 8 * 1024;
pub(super) const MAX_SIGNATURES: usize = 32;
/// How HTTP joins the values of a header that was sent twice.
pub(super) const REPEATED: &str = ", ";

/// The items of a header that lists them, or that was sent more than once.
pub(super) fn items<'a>(value: &'a str, separator: &str) -> Vec<&'a str> {
    let mut items = Vec::new();
    for list in split(value, REPEATED) {
        for item in split(list, separator) {
            items.push(item.trim_ascii());
        }
    }
    items
}
