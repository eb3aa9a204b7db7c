//! Schemes as the JavaScript objects that users write.

use alloc::string::String;

use wasm_bindgen::prelude::*;

use super::js::Members;
use crate::webhook::{Encoding, Hash, KeyForm, Scheme, TimeUnit};

/// A part of a scheme, which JavaScript always gives as text.
trait Part {
    /// Takes on the value that `text` names. The options' rules have refused any other text.
    fn read(&mut self, text: String);
    fn text(&self) -> &str;
}

impl Part for String {
    fn read(&mut self, text: String) {
        *self = text;
    }

    fn text(&self) -> &str {
        self
    }
}

macro_rules! named_variants {
    ($type:ty: $($variant:ident = $name:literal),*) => {
        impl Part for $type {
            fn read(&mut self, text: String) {
                match text.as_str() {
                    $($name => *self = Self::$variant,)*
                    _ => {}
                }
            }

            fn text(&self) -> &str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

named_variants!(Encoding: Hex = "hex", Base64 = "base64");
named_variants!(Hash: Sha256 = "sha256", Sha512 = "sha512");
named_variants!(KeyForm: Utf8 = "utf8", Hex = "hex", Base64 = "base64", Sha256 = "sha256");
named_variants!(TimeUnit: Seconds = "s", Milliseconds = "ms");

/// Each part under its name in JavaScript. The pattern stops the build if one is left out.
#[inline(never)]
fn parts(scheme: &mut Scheme) -> [(&'static str, &mut dyn Part); 13] {
    let Scheme {
        header,
        prefix,
        encoding,
        hash,
        key,
        content,
        separator,
        timestamp_prefix,
        timestamp_header,
        timestamp_unit,
        id_header,
        id_field,
        header_alias,
    } = scheme;
    [
        ("header", header),
        ("prefix", prefix),
        ("encoding", encoding),
        ("hash", hash),
        ("key", key),
        ("content", content),
        ("separator", separator),
        ("timestampPrefix", timestamp_prefix),
        ("timestampHeader", timestamp_header),
        ("timestampUnit", timestamp_unit),
        ("idHeader", id_header),
        ("idField", id_field),
        ("headerAlias", header_alias),
    ]
}

/// The scheme that `object` describes. It must have no prototype.
pub(super) fn from_js(object: &Members) -> Scheme {
    let mut scheme = Scheme::default();
    for (name, part) in &mut parts(&mut scheme) {
        if let Some(text) = object.get(&(*name).into()).as_string() {
            part.read(text);
        }
    }
    scheme
}

/// A scheme as a person would write it, without the parts that it does not use.
pub(super) fn to_js(mut scheme: Scheme) -> Members {
    let counts_seconds = scheme.timestamp_unit == TimeUnit::Seconds;
    let object = Members::new();
    for (name, part) in &parts(&mut scheme) {
        let is_unused = part.text().is_empty() || (*name == "timestampUnit" && counts_seconds);
        if !is_unused {
            object.set_text(name, part.text());
        }
    }
    object
}

/// The preset of this name, as an object.
#[wasm_bindgen]
pub fn preset(name: &str) -> Option<Members> {
    Scheme::preset(name).map(to_js)
}
