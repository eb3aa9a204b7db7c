//! One request for the status, from `fetch` to the last byte of its body.

use alloc::string::String;
use alloc::vec::Vec;

use js_sys::{Date, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, Headers, ReadableStreamDefaultReader, TextDecoder};

use super::page::{self, member};
use super::{Host, Signal};
use crate::Millis;
use crate::http::retry_after;
use crate::parsers::Parsers;
use crate::wasm::payment::Js;
use crate::watch::{Failure, MAX_BODY_BYTES, Skew};

#[wasm_bindgen]
extern "C" {
    /// A promise, with a `then` that takes plain functions; that of js-sys takes Rust closures.
    type Thenable;

    #[wasm_bindgen(method)]
    fn then(this: &Thenable, fulfilled: Function, rejected: Function);

    /// A body, which a custom `fetch` may have left out, locked, or made of something else.
    type Body;

    #[wasm_bindgen(method, catch, js_name = getReader)]
    fn get_reader(this: &Body) -> Result<ReadableStreamDefaultReader, JsValue>;
}

/// How a request ended.
pub(super) enum Progress {
    Complete(u16, String),
    Failed(Failure, Option<Millis>),
}

/// A request in flight. Dropping it before its body has ended aborts it.
pub(super) struct Request {
    controller: Option<AbortController>,
    started: Millis,
    status: u16,
    reader: Option<ReadableStreamDefaultReader>,
    body: Vec<u8>,
}

impl Request {
    pub(super) fn start(host: &Host, serial: u32) -> Option<Self> {
        let controller = AbortController::new().ok()?;
        await_progress(host, serial, host.request(controller.signal()));
        Some(Self {
            controller: Some(controller),
            started: page::clock(),
            status: 0,
            reader: None,
            body: Vec::new(),
        })
    }

    /// Takes the response, then each piece of its body. Returns `None` while there is more to come.
    pub(super) fn advance(
        &mut self,
        host: &Host,
        serial: u32,
        value: JsValue,
        skew: &mut Skew,
    ) -> Option<Progress> {
        let end = if self.reader.is_none() { self.take_head(&value, skew) } else { self.take_piece(&value) };
        if end.is_none() {
            await_progress(host, serial, self.reader.as_ref()?.read());
        }
        end
    }

    fn take_head(&mut self, response: &JsValue, skew: &mut Skew) -> Option<Progress> {
        self.status = member(response, "status").as_f64().unwrap_or(0.0) as u16;
        let headers: Headers = member(response, "headers").unchecked_into();
        let header = |name| headers.get(name).ok().flatten();
        let wall = Date::now();
        let date = header("date").and_then(|date| Js::date(&date));
        if let Some(failure) = Failure::of_status(self.status) {
            let wait =
                header("retry-after").and_then(|value| retry_after::<Js>(&value, date.unwrap_or(wall)));
            return Some(Progress::Failed(failure, wait));
        }
        if let Some(date) = date {
            skew.observe(date, wall, page::clock() - self.started);
        }
        self.reader = member(response, "body").unchecked_into::<Body>().get_reader().ok();
        self.reader.is_none().then(|| self.unreadable())
    }

    fn take_piece(&mut self, result: &JsValue) -> Option<Progress> {
        let piece = member(result, "value");
        if piece.is_undefined() {
            self.controller = None;
            let text = TextDecoder::new().and_then(|decoder| decoder.decode_with_u8_array(&self.body));
            return Some(Progress::Complete(self.status, text.unwrap_or_default()));
        }
        let piece: Uint8Array = piece.unchecked_into();
        if piece.length() as usize > MAX_BODY_BYTES - self.body.len() {
            return Some(self.unreadable());
        }
        self.body.extend_from_slice(&piece.to_vec());
        None
    }

    fn unreadable(&self) -> Progress {
        Progress::Failed(Failure::Reply(self.status), None)
    }
}

impl Drop for Request {
    fn drop(&mut self) {
        if let Some(controller) = &self.controller {
            controller.abort();
        }
    }
}

fn await_progress(host: &Host, serial: u32, promise: Promise) {
    let (progress, rejected) =
        (host.callback(Signal::Progress, serial), host.callback(Signal::Rejected, serial));
    promise.unchecked_into::<Thenable>().then(progress, rejected);
}
