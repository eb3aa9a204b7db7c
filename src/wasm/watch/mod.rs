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

use js_sys::{Function, Math, Promise};
use wasm_bindgen::prelude::*;
use web_sys::AbortSignal;

use self::page::{Listeners, Timer};
use self::request::Request;
use super::payment::{self, ParsedReply, Record, get};
use crate::Millis;
use crate::watch::countdown::Countdown;
use crate::watch::{Action, Config, Failure, Input, Machine, Moment, TillReply};

#[wasm_bindgen]
extern "C" {
    /// What the driver needs from JavaScript. `js/watch/session.ts` passes it in with each call.
    #[wasm_bindgen(typescript_type = "import('../../../js/watch/session.js').Host")]
    pub type Host;

    /// A function that calls [`Driver::handle`] with `signal`, `serial` and its own argument.
    #[wasm_bindgen(method)]
    fn callback(this: &Host, signal: Signal, serial: u32) -> Function;

    /// Fetches the status URL, with the latest reply's mark if the request is `held`, and resolves with the response.
    #[wasm_bindgen(method)]
    fn request(this: &Host, signal: AbortSignal, held: bool) -> Promise;

    /// Resolves with a [`ParsedReply`], or with nothing if the body is not JSON within `limit` bytes.
    #[wasm_bindgen(method, js_name = readBody)]
    fn read_body(this: &Host, response: &JsValue, limit: usize, signal: AbortSignal) -> Promise;

    /// Takes the `Payment` that was read from `reply`. If a till sent it, returns the members of a [`TillReply`].
    #[wasm_bindgen(method, js_name = takePayment)]
    fn take_payment(this: &Host, payment: Record, reply: &ParsedReply) -> JsValue;

    /// What [`Machine::listen_on`] is to be told.
    #[wasm_bindgen(method, getter, js_name = listensOn)]
    fn listens_on(this: &Host) -> bool;

    /// Takes the state after each input. `retry_at` and `now` are on the machine's clock.
    #[wasm_bindgen(method, js_name = takeState)]
    fn take_state(
        this: &Host,
        now: Millis,
        phase: &str,
        retry_at: Option<f64>,
        error_code: Option<&str>,
        http_status: Option<u16>,
        server_asked_to_wait: bool,
    );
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
        }
    }

    /// Takes one signal, does what the machine decides, and tells `host` the state.
    pub fn handle(&mut self, host: &Host, signal: Signal, serial: u32, value: JsValue) {
        let Some(input) = self.input(host, signal, serial, &value) else { return };
        let moment = Moment { clock: page::clock(), hidden: page::is_hidden(), random: Math::random() };
        self.machine.listen_on(host.listens_on());
        if let Some(action) = self.machine.handle(input, moment) {
            self.request = None;
            if action == Action::Request {
                self.serial = self.serial.wrapping_add(1);
                self.request = Request::start(host, self.serial, self.machine.is_holding());
            }
        }
        let callback = |signal| host.callback(signal, self.serial);
        self.timer = self.machine.deadline().map(|due| Timer::set(&callback(Signal::Timer), due.delay()));
        if self.machine.is_active() != self.listeners.is_some() {
            self.listeners = self.machine.is_active().then(|| Listeners::add(callback(Signal::PageEvent)));
        }
        self.show(host);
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
            // This is `NetworkError`. wasm-bindgen adds a hidden variant, so the match needs a wildcard.
            _ => self.request.take().map(|_| Input::Failed(Failure::Network, None)),
        }
    }

    fn read(&mut self, host: &Host, reply: &ParsedReply, request: &Request) -> Option<Input> {
        let (outcome, payment) =
            payment::read(reply, |date, left| self.countdown.update(date, left, &request.arrival))?;
        let till = host.take_payment(payment, reply);
        let hold = get(&till, "hold").as_f64();
        let flag = |name| get(&till, name).as_bool();
        let unsettled = flag("unsettled") == Some(true);
        Some(Input::Read(outcome, flag("changed").map(|changed| TillReply { hold, changed, unsettled })))
    }

    fn show(&self, host: &Host) {
        let state = self.machine.state();
        let http_status = if let Some(Failure::Reply(status)) = state.failure { Some(status) } else { None };
        let must_wait = self.machine.server_asked_to_wait();
        host.take_state(
            self.machine.now(),
            state.phase.name(),
            state.retry_at,
            state.error_code(),
            http_status,
            must_wait,
        );
    }
}
