//! Runs the watch machine on fetch, timers and page events.
//!
//! Every timer, promise and event comes back through a callback that the [`Host`] made for one
//! [`Signal`]. So the driver needs no shared ownership, and TypeScript knows when Rust has returned and
//! it is safe to call a user's listener.
//!
//! An exception that passed through Rust would leave the driver borrowed for good. So whatever a user
//! supplies is touched only inside a promise, or through an import that catches.

mod page;
mod request;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

use js_sys::{Date, Function, Math, Promise};
use wasm_bindgen::prelude::*;
use web_sys::AbortSignal;

use self::page::{Listeners, Timer};
use self::request::{Body, Request};
use super::payment::{self, Record};
use crate::Millis;
use crate::watch::countdown::Countdown;
use crate::watch::{Action, Config, Failure, Input, Machine, Moment, State};

#[wasm_bindgen]
extern "C" {
    /// What `js/watch/session.ts` lends the driver for the length of one call.
    #[wasm_bindgen(typescript_type = "import('../../../js/watch/session.js').Host")]
    pub type Host;

    /// A function that calls [`Driver::handle`] with `signal`, `serial` and its own argument.
    #[wasm_bindgen(method)]
    fn callback(this: &Host, signal: Signal, serial: u32) -> Function;

    /// Fetches the status URL, and resolves with the response.
    #[wasm_bindgen(method)]
    fn request(this: &Host, signal: AbortSignal) -> Promise;

    /// Resolves with the response's [`Body`], or with nothing if it has none within `limit` bytes.
    #[wasm_bindgen(method, js_name = readBody)]
    fn read_body(this: &Host, response: &JsValue, limit: usize, signal: AbortSignal) -> Promise;

    /// Is told of a field whose path matches nothing in the reply, or whose function threw.
    #[wasm_bindgen(method)]
    fn warn(this: &Host, field: &str);

    /// Makes a `WatchError`.
    #[wasm_bindgen(method)]
    fn error(this: &Host, code: &str, http_status: JsValue, server_asked_to_wait: bool) -> JsValue;

    #[wasm_bindgen(catch, js_namespace = JSON)]
    fn stringify(payment: &Record) -> Result<JsValue, JsValue>;
}

/// Why the driver is called.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Signal {
    /// The first subscriber came.
    Resume = "resume",
    /// The last subscriber left.
    Suspend = "suspend",
    /// `refresh()` was called.
    Refresh = "refresh",
    /// The page fired an event that may be a wake-up.
    PageEvent = "event",
    /// The timer fired.
    Timer = "timer",
    /// A response's status and headers came.
    Response = "response",
    /// Its body came.
    Body = "body",
    /// The connection failed before either.
    NetworkError = "network",
}

/// One watch. Dropping it aborts its request, and removes its timer and listeners.
#[wasm_bindgen]
pub struct Driver {
    machine: Machine,
    request: Option<Request>,
    /// Tells the request in flight from those that it replaced, whose promises may still settle.
    serial: u32,
    timer: Option<Timer>,
    listeners: Option<Listeners>,
    countdown: Countdown,
    /// The last `Payment` that was read, and its JSON text.
    payment: JsValue,
    content: JsValue,
    /// The state in the last snapshot, unless the payment has changed since.
    shown: Option<State>,
}

#[wasm_bindgen]
impl Driver {
    /// A watch with no subscriber yet. An argument that is left out has the default of [`Config`].
    #[wasm_bindgen(constructor)]
    pub fn new(
        max_backoff: Option<f64>,
        timeout: Option<f64>,
        adaptive: Option<bool>,
        least_interval: Option<f64>,
        most_interval: Option<f64>,
    ) -> Self {
        let default = Config::default();
        Self {
            machine: Machine::new(Config {
                interval: least_interval.zip(most_interval).map_or(default.interval, <[Millis; 2]>::from),
                max_backoff: max_backoff.unwrap_or(default.max_backoff),
                timeout: timeout.unwrap_or(default.timeout),
                adaptive: adaptive.unwrap_or(default.adaptive),
            }),
            request: None,
            serial: 0,
            timer: None,
            listeners: None,
            countdown: Countdown::default(),
            content: JsValue::NULL,
            payment: JsValue::NULL,
            shown: None,
        }
    }

    /// Takes one signal, does what the machine decides, and returns the snapshot if that has changed.
    #[wasm_bindgen(unchecked_return_type = "import('../../../js/watch/types.js').Snapshot | undefined")]
    pub fn handle(&mut self, host: &Host, signal: Signal, serial: u32, value: JsValue) -> Option<Record> {
        let input = self.input(host, signal, serial, &value)?;
        let moment = Moment { clock: page::clock(), hidden: page::is_hidden(), random: Math::random() };
        if let Some(action) = self.machine.handle(input, moment) {
            self.request = None;
            if action == Action::Request {
                self.serial = self.serial.wrapping_add(1);
                self.request = Request::start(host, self.serial);
            }
        }
        let callback = |signal| host.callback(signal, self.serial);
        self.timer = self.machine.deadline().map(|due| Timer::set(&callback(Signal::Timer), due.delay()));
        if self.machine.is_active() != self.listeners.is_some() {
            self.listeners = self.machine.is_active().then(|| Listeners::add(callback(Signal::PageEvent)));
        }
        let state = self.machine.state();
        (self.shown.replace(state) != Some(state)).then(|| self.snapshot(host, state))
    }
}

impl Driver {
    /// What a signal means to the machine, if anything.
    fn input(&mut self, host: &Host, signal: Signal, serial: u32, value: &JsValue) -> Option<Input> {
        match signal {
            Signal::Resume => Some(Input::Resume),
            Signal::Suspend => Some(Input::Suspend),
            Signal::Refresh => Some(Input::Refresh),
            Signal::Timer => Some(Input::Timer),
            Signal::PageEvent => page::is_wake_up(value).then_some(Input::WakeUp),
            _ if serial != self.serial => None,
            Signal::Response => {
                let failed = self.request.as_mut()?.take_response(host, serial, value)?;
                self.request = None;
                Some(failed)
            }
            Signal::Body => {
                let mut request = self.request.take()?;
                let read = request.take_body(value).and_then(|body| self.read(host, body, &request));
                Some(read.unwrap_or(Input::Failed(Failure::Reply(request.status), None)))
            }
            _ => self.request.take().map(|_| Input::Failed(Failure::Network, None)),
        }
    }

    fn read(&mut self, host: &Host, body: &Body, request: &Request) -> Option<Input> {
        let (outcome, payment) = payment::read(
            &body.text().as_string()?,
            &body.layout().as_string()?,
            |field| host.warn(field.name()),
            |date, left| self.countdown.update(date, left, &request.arrival),
        )?;
        // Listeners are told only of changes, and most replies repeat the last.
        let content = stringify(&payment).ok()?;
        if content != self.content {
            (self.payment, self.content, self.shown) = (payment.into(), content, None);
        }
        Some(Input::Read(outcome))
    }

    /// Makes the `Snapshot` of `js/watch/types.ts`.
    fn snapshot(&self, host: &Host, state: State) -> Record {
        let http_status = match state.failure {
            // A response that the browser keeps from the page has the status 0.
            Some(Failure::Reply(status @ 1..)) => status.into(),
            _ => JsValue::UNDEFINED,
        };
        let error =
            state.error_code().map(|code| host.error(code, http_status, self.machine.server_asked_to_wait()));
        let snapshot = Record::new();
        snapshot.set_text("phase", Some(state.phase.name()));
        snapshot.set("payment", self.payment.clone());
        snapshot.set("error", error.unwrap_or(JsValue::NULL));
        snapshot.set_time("retryAt", state.retry_at.map(|at| Date::now() + at - self.machine.now()));
        snapshot
    }
}
