//! Runs the watch machine on fetch, timers and page events.
//!
//! Every timer, promise and event comes back through one JavaScript function, `Host::send`, bound to
//! a [`Signal`]. So the driver needs no shared ownership, and TypeScript knows when Rust has returned
//! and it is safe to call a user's listener.

mod page;
mod request;
#[cfg(not(feature = "std"))]
mod runtime;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

use alloc::string::String;

use js_sys::{Array, Date, Function, Math, Promise};
use wasm_bindgen::prelude::*;
use web_sys::AbortSignal;

use self::page::{Listeners, Timer};
use self::request::{Progress, Request};
use super::payment::{self, Js};
use crate::Millis;
use crate::watch::{Action, Config, Failure, Input, Machine, Moment, Skew, State};

#[wasm_bindgen]
extern "C" {
    /// What `js/watch/session.ts` lends the driver for the length of one call.
    pub type Host;

    /// Calls [`Driver::handle`] with its arguments.
    #[wasm_bindgen(method, getter)]
    fn send(this: &Host) -> Function;

    /// Fetches the status URL.
    #[wasm_bindgen(method)]
    fn request(this: &Host, signal: AbortSignal) -> Promise;

    /// Takes the list that `toPayment` names, when the payment has changed.
    #[wasm_bindgen(method)]
    fn payment(this: &Host, payment: Array);

    /// Takes the state, when it or the payment has changed. A status of 0 or a NaN time is none.
    #[wasm_bindgen(method)]
    fn state(this: &Host, phase: u8, code: &str, status: u16, retry_at: Millis);
}

impl Host {
    /// A function that sends `signal`, about the request with this `serial`, with its argument.
    fn callback(&self, signal: Signal, serial: u32) -> Function {
        self.send().bind2(&JsValue::NULL, &(signal as u32).into(), &serial.into()).unchecked_into()
    }
}

/// Why the driver is called. TypeScript sends the first three, by number.
#[derive(Clone, Copy)]
enum Signal {
    Resume,
    Suspend,
    Refresh,
    PageEvent,
    Timer,
    Progress,
    Rejected,
}

const SIGNALS: [Signal; 7] = [
    Signal::Resume,
    Signal::Suspend,
    Signal::Refresh,
    Signal::PageEvent,
    Signal::Timer,
    Signal::Progress,
    Signal::Rejected,
];

/// One watch. Dropping it aborts its request, and removes its timer and listeners.
#[wasm_bindgen]
pub struct Driver {
    machine: Machine,
    layout: String,
    request: Option<Request>,
    /// Tells the request in flight from those that it replaced, whose promises may still settle.
    serial: u32,
    timer: Option<Timer>,
    listeners: Option<Listeners>,
    skew: Skew,
    shown_state: Option<State>,
    shown_reply: (String, Skew),
}

#[wasm_bindgen]
impl Driver {
    /// A watch with no subscriber yet. `layout` is the JSON that [`crate::payment::read`] takes.
    #[wasm_bindgen(constructor)]
    pub fn new(
        layout: String,
        least: Millis,
        most: Millis,
        max_backoff: Millis,
        timeout: Millis,
        adaptive: bool,
    ) -> Self {
        Self {
            machine: Machine::new(Config { interval: [least, most], max_backoff, timeout, adaptive }),
            layout,
            request: None,
            serial: 0,
            timer: None,
            listeners: None,
            skew: Skew::default(),
            shown_state: None,
            shown_reply: Default::default(),
        }
    }

    /// Takes one signal, does what the machine decides, and tells `host` of any change.
    pub fn handle(&mut self, host: &Host, signal: usize, serial: u32, value: JsValue) {
        let Some(input) = SIGNALS.get(signal).and_then(|&signal| self.input(host, signal, serial, value))
        else {
            return;
        };
        let moment = Moment { clock: page::clock(), hidden: page::is_hidden(), random: Math::random() };
        if let Some(action) = self.machine.handle(input, moment) {
            self.request = None;
            if action == Action::Request {
                self.serial = self.serial.wrapping_add(1);
                self.request = Request::start(host, self.serial);
            }
        }
        self.timer =
            self.machine.deadline().map(|due| Timer::set(&host.callback(Signal::Timer, 0), due.delay()));
        if self.machine.is_active() != self.listeners.is_some() {
            self.listeners =
                self.machine.is_active().then(|| Listeners::add(host.callback(Signal::PageEvent, 0)));
        }
        self.show(host);
    }
}

impl Driver {
    fn input(&mut self, host: &Host, signal: Signal, serial: u32, value: JsValue) -> Option<Input> {
        let progress = match signal {
            Signal::Resume => return Some(Input::Resume),
            Signal::Suspend => return Some(Input::Suspend),
            Signal::Refresh => return Some(Input::Refresh),
            Signal::Timer => return Some(Input::Timer),
            Signal::PageEvent => return page::is_wake_up(value).then_some(Input::WakeUp),
            _ if serial != self.serial => return None,
            Signal::Rejected => Progress::Failed(Failure::Network, None),
            Signal::Progress => self.request.as_mut()?.advance(host, serial, value, &mut self.skew)?,
        };
        self.request.take()?;
        Some(match progress {
            Progress::Failed(failure, retry_after) => Input::Failed(failure, retry_after),
            Progress::Complete(status, text) => {
                self.read(host, text).unwrap_or(Input::Failed(Failure::Reply(status), None))
            }
        })
    }

    fn read(&mut self, host: &Host, text: String) -> Option<Input> {
        let mut payment = crate::payment::read::<Js>(&text, &self.layout)?;
        let input = Input::Read(payment.outcome);
        let reply = (text, self.skew);
        if reply != self.shown_reply {
            payment.expires_at = payment.expires_at.map(|time| self.skew.on_device(time));
            host.payment(payment::to_js(payment));
            self.shown_reply = reply;
            self.shown_state = None;
        }
        Some(input)
    }

    fn show(&mut self, host: &Host) {
        let state = self.machine.state();
        if self.shown_state.replace(state) != Some(state) {
            let status = if let Some(Failure::Reply(status)) = state.failure { status } else { 0 };
            let retry_at = state.retry_at.map_or(Millis::NAN, |at| Date::now() + at - self.machine.now());
            host.state(state.phase as u8, state.error_code().unwrap_or(""), status, retry_at);
        }
    }
}
