//! Builds messages without `format!`, whose machinery would otherwise be in every Worker's upload.

use alloc::string::String;

/// The `parts`, one after another.
pub(crate) fn concat(parts: &[&str]) -> String {
    parts.iter().fold(String::new(), |text, part| text + part)
}

/// Adds `item` to a `list` whose items are set apart by `separator`.
pub(super) fn append(list: String, separator: &str, item: &str) -> String {
    if list.is_empty() { list + item } else { list + separator + item }
}
