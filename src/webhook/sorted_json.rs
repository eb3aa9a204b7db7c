//! JSON as JavaScript writes it once the members of every object have been sorted by name.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde_json::value::RawValue;

/// How many arrays and objects may be inside one another.
pub(crate) const MAX_DEPTH: usize = 64;

/// How arrays are written. NOWPayments' SDK keeps them, and the sample in its docs turns each into an object.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Arrays {
    /// `[7]`
    Kept,
    /// `{"0":7}`
    AsObjects,
}

/// Gives the sorted form of a body, or nothing if it is not JSON. The bindings use JavaScript's own `JSON`.
pub(crate) type SortJson<'a> = &'a dyn Fn(&[u8], Arrays) -> Option<Vec<u8>>;

/// The [`SortJson`] of native programs.
pub(super) fn native(body: &[u8], arrays: Arrays) -> Option<Vec<u8>> {
    sorted(serde_json::from_str(&text_of(body)).ok()?, arrays, MAX_DEPTH).map(String::into_bytes)
}

/// A body as JavaScript's `TextDecoder` reads it: without a byte order mark, and with U+FFFD for what is not UTF-8.
pub(super) fn text_of(body: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body))
}

fn sorted(value: &RawValue, arrays: Arrays, depth_left: usize) -> Option<String> {
    let inner = |value: &RawValue| sorted(value, arrays, depth_left - 1);
    let object = |members: BTreeMap<String, &RawValue>| {
        let mut members = Vec::from_iter(members);
        members.sort_by_cached_key(|(name, _)| rank(name));
        let write = |(name, value)| Some(quoted(name) + ":" + &inner(value)?);
        Some(format!("{{{}}}", members.into_iter().map(write).collect::<Option<Vec<_>>>()?.join(",")))
    };
    let source = value.get();
    Some(match source.bytes().next()? {
        b'[' | b'{' if depth_left == 0 => return None,
        b'[' => {
            let items = serde_json::from_str::<Vec<&RawValue>>(source).ok()?.into_iter();
            match arrays {
                Arrays::Kept => format!("[{}]", items.map(inner).collect::<Option<Vec<_>>>()?.join(",")),
                Arrays::AsObjects => {
                    object(items.enumerate().map(|(at, item)| (at.to_string(), item)).collect())?
                }
            }
        }
        b'{' => object(serde_json::from_str(source).ok()?)?,
        b'"' => quoted(serde_json::from_str(source).ok()?),
        b't' | b'f' | b'n' => source.into(),
        _ => number(source.parse().ok()?),
    })
}

/// JavaScript compares names by their UTF-16, but always lists those that are array indexes first, by value.
fn rank(name: &str) -> (u32, Vec<u16>) {
    let index = name.parse().ok().filter(|index: &u32| index.to_string() == name);
    (index.unwrap_or(u32::MAX), name.encode_utf16().collect())
}

fn quoted(text: String) -> String {
    serde_json::Value::String(text).to_string()
}

fn number(value: f64) -> String {
    if value.is_finite() { ryu_js::Buffer::new().format_finite(value).into() } else { "null".into() }
}
