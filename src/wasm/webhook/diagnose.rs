//! Finds the scheme of a captured delivery.

use alloc::string::String;
use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use super::js::Members;
use super::options::{HeaderLookup, OwnedSecret};
use super::scheme;
use crate::webhook::{self, Capture, Match};

/// A preset's name or a custom scheme, or else a list of the likely causes of the mismatch.
#[wasm_bindgen(unchecked_return_type = "string | object | string[]")]
pub fn diagnose(
    #[wasm_bindgen(unchecked_param_type = "string[]")] names: &Members,
    headers: &HeaderLookup,
    body: &[u8],
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] secret: JsValue,
    url: Option<String>,
    from_file: bool,
) -> JsValue {
    let mut pairs = Vec::new();
    for name in names.items().filter_map(|name| name.as_string()) {
        let value = headers.get(&name).unwrap_or_default();
        pairs.push((name, value));
    }
    let capture = Capture { headers: &pairs, body, url: &url.unwrap_or_default(), from_file };
    match webhook::diagnose(capture, OwnedSecret::new(&secret).borrow()) {
        Ok(Match { preset: Some(name), .. }) => name.into(),
        Ok(Match { scheme, .. }) => scheme::to_js(scheme).into(),
        Err(hints) => Members::array_of(hints.iter().map(|hint| hint.message().into())).into(),
    }
}
