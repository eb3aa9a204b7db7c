//! The sandbox, for `js/sandbox/`, which has checked the options already.
//!
//! `Ts<T>` is a JavaScript value whose TypeScript type is generated from the Rust type `T`.

use serde::{Deserialize, Serialize};
use tsify::{Error, Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Millis;
use crate::sandbox::{
    Account, Change, Config, Delivery, Event, Fault, Keys, MAX_BODY_BYTES, Provider, Reply, Request,
    Resource, Sandbox, Wallet,
};

#[wasm_bindgen(typescript_custom_section)]
const MILLIS: &str = "export type Millis = number;";

/// A request without its body, which crosses as bytes.
#[derive(Deserialize, Tsify)]
pub struct RequestHead {
    method: String,
    target: String,
    headers: Vec<(String, String)>,
    address: String,
}

/// Both gateways refuse a body that is longer than this.
#[wasm_bindgen(js_name = maxBodyBytes)]
pub fn max_body_bytes() -> usize {
    MAX_BODY_BYTES
}

/// The header of Dedyx's rotation secret, unless the config names another.
#[wasm_bindgen(js_name = defaultRotationHeader)]
pub fn default_rotation_header() -> String {
    Config::default().rotation_header
}

fn list<T: Serialize + Tsify>(items: &[T]) -> Result<Vec<Ts<T>>, Error> {
    items.iter().map(Ts::from_rust).collect()
}

#[wasm_bindgen]
pub struct Gateway(Sandbox);

#[wasm_bindgen]
impl Gateway {
    #[wasm_bindgen(constructor)]
    pub fn new(provider: Ts<Provider>, config: Ts<Config>, wallet: Ts<Wallet>) -> Result<Self, JsError> {
        Ok(Self(Sandbox::new(provider.to_rust()?, config.to_rust()?).with_wallet(wallet.to_rust()?)))
    }

    pub fn handle(
        &mut self,
        head: Ts<RequestHead>,
        body: Vec<u8>,
        now: Millis,
    ) -> Result<Ts<Reply>, JsError> {
        let RequestHead { method, target, headers, address } = head.to_rust()?;
        Ok(self.0.handle(&Request { method, target, headers, body, address }, now).into_ts()?)
    }

    #[wasm_bindgen(js_name = hangUp)]
    pub fn hang_up(&mut self, address: &str) {
        self.0.hang_up(address);
    }

    #[wasm_bindgen(js_name = failNext)]
    pub fn fail_next(&mut self, fault: Ts<Fault>) -> Result<(), JsError> {
        self.0.fail_next(fault.to_rust()?);
        Ok(())
    }

    pub fn keys(&self) -> Result<Ts<Keys>, JsError> {
        Ok(self.0.keys().into_ts()?)
    }

    #[wasm_bindgen(js_name = rotateKeys)]
    pub fn rotate_keys(&mut self) {
        self.0.rotate_keys();
    }

    #[wasm_bindgen(js_name = setAccount)]
    pub fn set_account(&mut self, account: Ts<Account>) -> Result<(), JsError> {
        *self.0.account_mut() = account.to_rust()?;
        Ok(())
    }

    pub fn resource(&mut self, id: &str, now: Millis) -> Result<Option<Ts<Resource>>, JsError> {
        self.0.advance(now);
        Ok(self.0.resource(id).map(Ts::from_rust).transpose()?)
    }

    pub fn resources(&mut self, now: Millis) -> Result<Vec<Ts<Resource>>, JsError> {
        self.0.advance(now);
        Ok(list(self.0.resources())?)
    }

    pub fn events(&mut self, now: Millis) -> Result<Vec<Ts<Event>>, JsError> {
        self.0.advance(now);
        Ok(list(self.0.events())?)
    }

    /// Returns why the change could not be made, or nothing if it was made.
    pub fn change(&mut self, id: &str, change: Ts<Change>, now: Millis) -> Result<Option<String>, JsError> {
        Ok(self.0.change(id, change.to_rust()?, now).err().map(|why| why.to_string()))
    }

    #[wasm_bindgen(js_name = nextDelivery)]
    pub fn next_delivery(&mut self, now: Millis) -> Result<Option<Ts<Delivery>>, JsError> {
        Ok(self.0.next_delivery(now).as_ref().map(Ts::from_rust).transpose()?)
    }

    pub fn report(&mut self, event_id: &str, status: Option<u16>, now: Millis) {
        self.0.report(event_id, status, now);
    }

    #[wasm_bindgen(js_name = nextWake)]
    pub fn next_wake(&self) -> Option<Millis> {
        self.0.next_wake()
    }
}
