//! Finds values in a body, with JavaScript's own `JSON` in place of a parser that would be large.

use alloc::string::String;

use wasm_bindgen::prelude::*;

use super::js;
use crate::json::{self, Node, Source};
use crate::parsers::Parsers;

struct Js;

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

/// The string or number at this path in a JSON body.
#[wasm_bindgen(js_name = eventId, unchecked_return_type = "string | undefined")]
pub fn event_id(body: &str, id_field: &str) -> JsValue {
    json::text::<Js>(body, id_field).into()
}

/// The string, number or boolean at this path in a JSON body.
#[wasm_bindgen(unchecked_return_type = "string | undefined")]
pub fn field(body: &str, path: &str) -> JsValue {
    Source::<Js>::new(body).at(path).and_then(|value| value.scalar()).into()
}
