//! The payment reader's bindings, for servers.

use wasm_bindgen::prelude::*;

use crate::payment::{self, Amount};
use crate::wasm::payment::{Js, to_js};

#[wasm_bindgen(js_name = readPayment)]
pub fn read_payment(reply: &str, layout: &str) -> Option<js_sys::Array> {
    payment::read::<Js>(reply, layout).map(to_js)
}

#[wasm_bindgen(js_name = compareAmounts)]
pub fn compare_amounts(a: &str, b: &str) -> Option<i8> {
    Some(Amount::parse(a)?.cmp(&Amount::parse(b)?) as i8)
}
