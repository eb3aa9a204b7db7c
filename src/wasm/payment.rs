//! Reads payments out of JavaScript values, and makes JavaScript objects of them.

use alloc::string::String;
use core::cell::Cell;

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::Millis;
use crate::json::Node;
use crate::payment::reader::{Location, Mapping, Reader};
use crate::payment::{Field, Outcome};

#[wasm_bindgen]
extern "C" {
    /// A reply that has been parsed, with the layout to read it by. `js/common/payment.ts` describes each member.
    #[wasm_bindgen(typescript_type = "import('../../../js/common/payment.js').ParsedReply")]
    pub type ParsedReply;

    #[wasm_bindgen(method, catch)]
    fn compute(this: &ParsedReply, field: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn report(this: &ParsedReply, field: &str, exception: JsValue);

    /// A plain object, which is filled in by name.
    #[wasm_bindgen(js_name = Object)]
    pub type Record;

    #[wasm_bindgen(constructor, js_class = Object)]
    fn new() -> Record;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Record, name: &str, value: JsValue);

    #[wasm_bindgen(catch, js_namespace = Reflect, js_name = get)]
    fn reflect_get(object: &JsValue, name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = Math)]
    fn round(number: f64) -> f64;
}

/// `object[name]`, or `undefined` if that is no object or its getter throws.
pub(super) fn get(object: &JsValue, name: &str) -> JsValue {
    reflect_get(object, name).unwrap_or(JsValue::UNDEFINED)
}

impl Record {
    fn set_text(&self, name: &str, text: Option<&str>) {
        self.set(name, text.map_or(JsValue::NULL, JsValue::from));
    }
}

/// Parsed JSON in which each number is a string.
impl Node for JsValue {
    fn length(&self) -> Option<usize> {
        Array::is_array(self).then(|| self.unchecked_ref::<Array>().length() as usize)
    }

    fn item(&self, index: usize) -> Option<Self> {
        Some(self.unchecked_ref::<Array>().get(index as u32))
    }

    fn member(&self, name: &str) -> Option<Self> {
        Some(get(self, name)).filter(|member| !member.is_undefined())
    }

    fn scalar(&self) -> Option<String> {
        let spelled = self.as_bool().map(|flag| Self::from(if flag { "true" } else { "false" }));
        spelled.as_ref().unwrap_or(self).as_string().filter(|text| !text.is_empty())
    }
}

/// The layout of a [`ParsedReply`].
struct JsLayout<'a> {
    reply: &'a ParsedReply,
    has_thrown: Cell<bool>,
}

impl Mapping<JsValue> for JsLayout<'_> {
    fn locate(&self, field: Field, _reply: &JsValue) -> Location {
        let Some(path_or_function) = get(self.reply, "fields").member(field.name()) else {
            return Location::Default;
        };
        if let Some(path) = path_or_function.as_string() {
            return Location::Path(path);
        }
        Location::Computed(match self.reply.compute(field.name()) {
            Ok(value) => value.scalar(),
            Err(exception) => {
                self.has_thrown.set(true);
                self.reply.report(field.name(), exception);
                None
            }
        })
    }

    fn lists(&self, outcome: Outcome, status: &str) -> bool {
        let names = get(&get(self.reply, "statuses"), outcome.name());
        let is_at = |index| {
            names
                .item(index)
                .and_then(|name| name.scalar())
                .is_some_and(|name| name.eq_ignore_ascii_case(status))
        };
        (0..names.length().unwrap_or(0)).any(is_at)
    }

    fn decimals(&self) -> Option<u8> {
        Some(get(self.reply, "decimals").as_f64()? as u8)
    }

    fn unmatched(&self, field: Field) {
        self.reply.report(field.name(), JsValue::UNDEFINED);
    }
}

/// Makes the `Payment` of `js/common/payment.ts`, or returns `None` if the reply is unreadable.
///
/// `expiry` makes `expiresAt` out of the reply's date and its time left.
pub(super) fn read(
    reply: &ParsedReply,
    expiry: impl FnOnce(Option<Millis>, Option<Millis>) -> Option<Millis>,
) -> Option<(Outcome, Record)> {
    use Field::*;

    let layout = JsLayout { reply, has_thrown: Cell::new(false) };
    let reader = Reader::new(get(reply, "exact"), &layout);
    let status = reader.text(Status)?;
    let outcome = reader.outcome(&status);
    let payment = Record::new();
    payment.set_text("outcome", Some(outcome.name()));
    payment.set_text(Status.name(), Some(&status));
    for field in &[Amount, Received, Currency, Network, Address, Memo, Uri] {
        payment.set_text(field.name(), reader.text(*field).as_deref());
    }
    let (date, left) = (reader.expires_at(), reader.expires_in());
    if layout.has_thrown.get() {
        return None;
    }
    payment.set(ExpiresAt.name(), expiry(date, left).map_or(JsValue::NULL, |time| round(time).into()));
    payment.set("body", get(reply, "body"));
    Some((outcome, payment))
}
