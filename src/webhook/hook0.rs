//! Hook0's two signatures, which Coinbase's developer platform sends: `t=…,v0=…,h=name name,v1=…`.
//!
//! `v0` signs the timestamp and the body. `v1` also signs the headers that `h` lists. A delivery may have
//! either or both, and Hook0's own SDK goes by `v1` wherever there is one.

use alloc::string::String;

use super::error::Refusal;
use super::syntax::MAX_HEADER_BYTES;
use crate::text::{concat, is_header_name, split};

/// What comes before a signature that covers headers too.
pub(super) const PREFIX: &str = "v1=";

/// The names that `h` lists, if the signature header has a `v1` among its `items`.
pub(super) fn signed_names<'a>(items: &[&'a str]) -> Option<&'a str> {
    let find = |prefix| items.iter().find_map(|item| item.strip_prefix(prefix));
    find(PREFIX).map(|_| find("h=").unwrap_or_default())
}

/// What `v1` signs between the timestamp and the body: `names`, then each one's value, all followed by dots.
pub(super) fn signed_text(names: &str, lookup: &dyn Fn(&str) -> Option<String>) -> Result<String, Refusal> {
    let mut text = concat(&[names, "."]);
    for name in split(names, " ") {
        // The sender chose these names, and a host's lookup may throw for one that is not valid.
        let value = is_header_name(name).then(|| lookup(&name.to_ascii_lowercase())).flatten();
        text = concat(&[&text, value.unwrap_or_default().trim_ascii(), "."]);
        if text.len() > MAX_HEADER_BYTES {
            return Err(Refusal::Oversized);
        }
    }
    Ok(text)
}
