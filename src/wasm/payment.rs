//! Reads payments with JavaScript's JSON parser and layouts, and makes JavaScript objects of them.

use alloc::string::String;
use core::cell::Cell;

use wasm_bindgen::prelude::*;

use crate::parsers::Parsers;
use crate::payment::layout::JsonLayout;
use crate::payment::reader::{Mapping, Reader, Source};
use crate::payment::{Field, Outcome};
use crate::{Millis, json};

#[wasm_bindgen]
extern "C" {
    /// A plain object, which is filled in by name.
    #[wasm_bindgen(js_name = Object)]
    pub type Record;

    #[wasm_bindgen(constructor, js_class = Object)]
    pub(super) fn new() -> Record;

    #[wasm_bindgen(method, indexing_setter)]
    pub(super) fn set(this: &Record, name: &str, value: JsValue);

    #[wasm_bindgen(js_namespace = Math)]
    pub(super) fn round(number: f64) -> f64;
}

impl Record {
    pub(super) fn set_text(&self, name: &str, text: Option<&str>) {
        self.set(name, text.map_or(JsValue::NULL, JsValue::from));
    }

    /// Sets epoch milliseconds, which JavaScript programs expect to be whole.
    pub(super) fn set_time(&self, name: &str, time: Option<Millis>) {
        self.set(name, time.map_or(JsValue::NULL, |time| round(time).into()));
    }
}

/// `JSON.parse`.
pub(super) struct Js;

impl Parsers for Js {
    type Json = JsValue;

    fn json(text: &str) -> Option<JsValue> {
        js_sys::JSON::parse(text).ok()
    }

    fn json_string(literal: &str) -> Option<String> {
        Self::json(literal)?.as_string()
    }
}

/// What `layoutFor` in `js/common/payment.ts` writes for one reply. It is a JSON layout in which each field's
/// function has been replaced by `{ "value": … }`, or by `{ "threw": true }`.
struct JsLayout<'a, F> {
    json: JsonLayout<'a>,
    has_thrown: Cell<bool>,
    on_mistake: F,
}

impl<F: Fn(Field)> Mapping for JsLayout<'_, F> {
    fn source<P: Parsers>(&self, field: Field, _reply: &str) -> Source {
        let Some(entry) = self.json.entry::<P>(field) else { return Source::Default };
        if json::find::<P>(entry, "threw").is_some() {
            self.has_thrown.set(true);
            (self.on_mistake)(field);
        }
        P::json_string(entry).map_or_else(|| Source::Computed(json::text::<P>(entry, "value")), Source::Path)
    }

    fn lists<P: Parsers>(&self, outcome: Outcome, status: &str) -> bool {
        self.json.lists::<P>(outcome, status)
    }

    fn decimals<P: Parsers>(&self) -> Option<u8> {
        self.json.decimals::<P>()
    }

    fn unmatched(&self, field: Field) {
        (self.on_mistake)(field);
    }
}

/// Makes the `Payment` of `js/common/payment.ts`, or returns `None` if the reply is unreadable.
///
/// `layout` is a [`JsLayout`]. `on_mistake` is told of each field whose path matches nothing or whose function
/// threw. `expiry` makes `expiresAt` out of the reply's date and its time left.
pub(super) fn read(
    reply: &str,
    layout: &str,
    on_mistake: impl Fn(Field),
    expiry: impl FnOnce(Option<Millis>, Option<Millis>) -> Option<Millis>,
) -> Option<(Outcome, Record)> {
    use Field::*;

    let body = Js::json(reply)?;
    let layout = JsLayout { json: JsonLayout(layout), has_thrown: Cell::new(false), on_mistake };
    let reader = Reader::<Js, _>::new(reply, &layout);
    let outcome = reader.outcome(&reader.text(Status)?);
    let payment = Record::new();
    payment.set_text("outcome", Some(outcome.name()));
    for field in &[Status, Amount, Received, Currency, Network, Address, Memo, Uri] {
        payment.set_text(field.name(), reader.text(*field).as_deref());
    }
    let (date, left) = (reader.expires_at(), reader.expires_in());
    if layout.has_thrown.get() {
        return None;
    }
    payment.set_time(ExpiresAt.name(), expiry(date, left));
    payment.set("body", body);
    Some((outcome, payment))
}
