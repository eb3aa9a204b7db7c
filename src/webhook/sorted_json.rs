//! JSON as JavaScript writes it once the members of every object have been sorted by name.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

/// How many arrays and objects may be inside one another.
pub(crate) const MAX_DEPTH: usize = 64;

/// Gives the sorted form of a body, or nothing if it is not JSON. The bindings use JavaScript's own `JSON`.
pub(crate) type SortJson = fn(&[u8]) -> Option<Vec<u8>>;

/// The [`SortJson`] of native programs.
pub(super) fn native(body: &[u8]) -> Option<Vec<u8>> {
    let text = String::from_utf8_lossy(body);
    let document = serde_json::from_str(text.strip_prefix('\u{feff}').unwrap_or(&text)).ok()?;
    sorted(document, MAX_DEPTH).map(String::into_bytes)
}

fn sorted(value: &RawValue, depth_left: usize) -> Option<String> {
    let source = value.get();
    Some(match source.bytes().next()? {
        b'[' | b'{' if depth_left == 0 => return None,
        b'[' => {
            let items: Vec<&RawValue> = serde_json::from_str(source).ok()?;
            let items: Option<Vec<_>> = items.into_iter().map(|item| sorted(item, depth_left - 1)).collect();
            format!("[{}]", items?.join(","))
        }
        b'{' => {
            let mut members =
                Vec::from_iter(serde_json::from_str::<BTreeMap<String, &RawValue>>(source).ok()?);
            members.sort_by_cached_key(|(name, _)| rank(name));
            let write =
                |(name, value): (String, _)| Some(quoted(name) + ":" + &sorted(value, depth_left - 1)?);
            format!("{{{}}}", members.into_iter().map(write).collect::<Option<Vec<_>>>()?.join(","))
        }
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
