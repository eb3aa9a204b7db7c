//! One request for the status, from `fetch` to the end of its body.

use js_sys::{Date, Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::AbortController;

use super::page;
use super::{Host, Signal};
use crate::Millis;
use crate::http::{parse_date, retry_after};
use crate::parsers::unsigned_decimal;
use crate::wasm::payment::{ParsedReply, get};
use crate::watch::countdown::Arrival;
use crate::watch::{Failure, Input, MAX_BODY_BYTES};

#[wasm_bindgen]
extern "C" {
    /// A promise, with a `then` that takes plain functions; that of js-sys takes Rust closures.
    type Thenable;

    #[wasm_bindgen(method)]
    fn then(this: &Thenable, fulfilled: Function, rejected: Function);

    /// A response's headers, or whatever a custom `fetch` put in their place.
    type Headers;

    #[wasm_bindgen(method, catch)]
    fn get(this: &Headers, name: &str) -> Result<JsValue, JsValue>;
}

/// A request in flight. Dropping it before its body has ended aborts it.
pub(super) struct Request {
    controller: AbortController,
    has_ended: bool,
    /// `None` for a held request, whose time in flight says nothing of how old its reply is.
    started: Option<Millis>,
    /// These two are known once the response has come.
    pub(super) status: u16,
    pub(super) arrival: Arrival,
}

impl Request {
    pub(super) fn start(host: &Host, serial: u32, held: bool) -> Option<Self> {
        let controller = AbortController::new().ok()?;
        signal_when_settled(host, host.request(controller.signal(), held), Signal::Response, serial);
        Some(Self {
            controller,
            has_ended: false,
            started: (!held).then(page::clock),
            status: 0,
            arrival: Arrival::default(),
        })
    }

    /// Returns the failure that the response's status is, or else starts to read its body.
    pub(super) fn take_response(&mut self, host: &Host, serial: u32, response: &JsValue) -> Option<Input> {
        let headers: Headers = get(response, "headers").unchecked_into();
        let header = |name| headers.get(name).ok()?.as_string();
        self.status = get(response, "status").as_f64().unwrap_or(0.0) as u16;
        self.arrival = Arrival {
            wall: Date::now(),
            latency: self.started.map_or(0.0, |started| page::clock() - started),
            date: header("date").and_then(|date| parse_date(&date)),
            age: header("age").and_then(|seconds| unsigned_decimal(&seconds)).unwrap_or(0.0) * 1_000.0,
        };
        if let Some(failure) = Failure::of_status(self.status) {
            let now = self.arrival.server_time().unwrap_or(self.arrival.wall);
            return Some(Input::Failed(
                failure,
                header("retry-after").and_then(|wait| retry_after(&wait, now)),
            ));
        }
        let body = host.read_body(response, MAX_BODY_BYTES, self.controller.signal());
        signal_when_settled(host, body, Signal::Body, serial);
        None
    }

    /// Takes what [`Host::read_body`] resolved with.
    pub(super) fn take_body<'a>(&mut self, body: &'a JsValue) -> Option<&'a ParsedReply> {
        self.has_ended = !body.is_undefined();
        self.has_ended.then(|| body.unchecked_ref())
    }
}

impl Drop for Request {
    fn drop(&mut self) {
        if !self.has_ended {
            self.controller.abort();
        }
    }
}

fn signal_when_settled(host: &Host, promise: Promise, fulfilled: Signal, serial: u32) {
    let callback = |signal| host.callback(signal, serial);
    promise.unchecked_into::<Thenable>().then(callback(fulfilled), callback(Signal::NetworkError));
}
