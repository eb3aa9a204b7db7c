//! JavaScript's own `JSON`, in place of a parser and a number formatter that would be large.

use alloc::string::String;
use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use super::js::{self, Members};
use crate::parsers::Parsers;
use crate::webhook::sorted_json::{Arrays, MAX_DEPTH};

pub(super) struct Js;

impl Parsers for Js {
    type Json = JsValue;

    fn json(text: &str) -> Option<JsValue> {
        js::parse(text).ok()
    }

    fn json_string(literal: &str) -> Option<String> {
        // Most names hold no escape, and a call into JavaScript for each would outlast the hashing.
        let inside = literal.strip_prefix('"')?.strip_suffix('"')?;
        if inside.bytes().all(|byte| byte >= b' ' && byte != b'\\' && byte != b'"') {
            return Some(inside.into());
        }
        Self::json(literal)?.as_string()
    }
}

/// The [`SortJson`](crate::webhook::sorted_json::SortJson) of the bindings.
pub(super) fn sort(body: &[u8], arrays: Arrays) -> Option<Vec<u8>> {
    let text = String::from_utf8_lossy(body);
    let document = Js::json(text.strip_prefix('\u{feff}').unwrap_or(&text))?;
    Some(js::stringify(&sorted(document, arrays, MAX_DEPTH)?).into_bytes())
}

fn sorted(value: JsValue, arrays: Arrays, depth_left: usize) -> Option<JsValue> {
    if !value.is_object() {
        return Some(value);
    }
    let depth_left = depth_left.checked_sub(1)?;
    let members: &Members = value.unchecked_ref();
    // An array's items are replaced where they are. With no prototype, `__proto__` is a name like any other.
    let result = if value.is_array() && arrays == Arrays::Kept {
        value.clone().unchecked_into()
    } else {
        js::object_with_prototype(JsValue::NULL)
    };
    for name in js::keys(members).sort().items() {
        result.set(&name, sorted(members.get(&name), arrays, depth_left)?);
    }
    Some(result.into())
}
