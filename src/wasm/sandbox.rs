//! The sandbox, for `js/sandbox/`, which has checked the options already.

use serde::Serialize;
use serde_wasm_bindgen::{Error, Serializer, from_value};
use wasm_bindgen::prelude::*;

use crate::Millis;
use crate::sandbox::{Request, Sandbox};

fn to_js(value: impl Serialize) -> Result<JsValue, Error> {
    value.serialize(&Serializer::json_compatible())
}

#[wasm_bindgen]
pub struct Gateway(Sandbox);

#[wasm_bindgen]
impl Gateway {
    #[wasm_bindgen(constructor)]
    pub fn new(provider: JsValue, config: JsValue) -> Result<Self, Error> {
        Ok(Self(Sandbox::new(from_value(provider)?, from_value(config)?)))
    }

    pub fn handle(
        &mut self,
        method: String,
        target: String,
        headers: JsValue,
        body: Vec<u8>,
        address: String,
        now: Millis,
    ) -> Result<JsValue, Error> {
        to_js(self.0.handle(&Request { method, target, headers: from_value(headers)?, body, address }, now))
    }

    #[wasm_bindgen(js_name = hangUp)]
    pub fn hang_up(&mut self, address: &str) {
        self.0.hang_up(address);
    }

    #[wasm_bindgen(js_name = failNext)]
    pub fn fail_next(&mut self, fault: JsValue) -> Result<(), Error> {
        self.0.fail_next(from_value(fault)?);
        Ok(())
    }

    pub fn keys(&self) -> Result<JsValue, Error> {
        to_js(self.0.keys())
    }

    #[wasm_bindgen(js_name = rotateKeys)]
    pub fn rotate_keys(&mut self) {
        self.0.rotate_keys();
    }

    #[wasm_bindgen(js_name = setAccount)]
    pub fn set_account(&mut self, account: JsValue) -> Result<(), Error> {
        *self.0.account_mut() = from_value(account)?;
        Ok(())
    }

    pub fn resources(&mut self, now: Millis) -> Result<JsValue, Error> {
        self.0.advance(now);
        to_js(self.0.resources())
    }

    pub fn events(&mut self, now: Millis) -> Result<JsValue, Error> {
        self.0.advance(now);
        to_js(self.0.events())
    }

    /// Like `pay` and `expire`, it returns why it could not, if so.
    pub fn check(&mut self, id: &str, now: Millis) -> Option<String> {
        Some(self.0.check(id, now).err()?.to_string())
    }

    pub fn pay(&mut self, id: &str, amount: Option<String>, now: Millis) -> Option<String> {
        Some(self.0.pay(id, amount.as_deref(), now).err()?.to_string())
    }

    pub fn expire(&mut self, id: &str, now: Millis) -> Option<String> {
        Some(self.0.expire(id, now).err()?.to_string())
    }

    #[wasm_bindgen(js_name = nextDelivery)]
    pub fn next_delivery(&mut self, now: Millis) -> Result<JsValue, Error> {
        to_js(self.0.next_delivery(now))
    }

    pub fn report(&mut self, event_id: &str, status: Option<u16>, now: Millis) {
        self.0.report(event_id, status, now);
    }

    #[wasm_bindgen(js_name = nextWake)]
    pub fn next_wake(&self) -> Option<Millis> {
        self.0.next_wake()
    }
}
