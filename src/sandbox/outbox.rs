//! Webhook events, and when each is to be sent.

use std::collections::{BTreeMap, HashMap, VecDeque};

use serde::Serialize;

use super::Fault;
use crate::Millis;

/// How long a reordered event waits for a later one to overtake it.
const LONGEST_HOLD: Millis = 60_000.0;

/// A change of status that the merchant is told about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Event {
    /// The same in every delivery.
    pub id: String,
    /// Such as `payment.paid`.
    #[serde(rename = "type")]
    pub event_type: String,
    /// The id of the payment, or other resource, that changed.
    pub payment_id: String,
    /// The JSON that is delivered.
    pub body: String,
    /// The status that each delivery got, or `None` for no reply.
    pub attempts: Vec<Option<u16>>,
    /// Whether any delivery got a 2xx.
    pub delivered: bool,
    /// Deliveries that are queued or on their way.
    #[serde(skip)]
    outstanding: u32,
}

/// A webhook to sign and post.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Delivery {
    /// The event's id.
    pub event_id: String,
    /// Where to post it.
    pub url: String,
    /// The secret to sign it with.
    pub secret: String,
    /// The JSON to post.
    pub body: String,
}

/// When a delivery is due, then a serial number that keeps those due together in order.
type QueueKey = (u64, u64);

#[derive(Default)]
pub(super) struct Outbox {
    pub faults: VecDeque<Fault>,
    events: Vec<Event>,
    by_id: HashMap<String, usize>,
    by_payment: HashMap<String, Vec<usize>>,
    queue: BTreeMap<QueueKey, usize>,
    last_serial: u64,
    /// Where each reordered event is in `queue`, by its place in `events`.
    held: BTreeMap<usize, QueueKey>,
}

impl Outbox {
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn events_of(&self, payment_id: &str) -> impl Iterator<Item = &Event> {
        self.by_payment.get(payment_id).into_iter().flatten().map(|&place| &self.events[place])
    }

    pub fn add(&mut self, id: String, event_type: String, payment_id: &str, body: String, now: Millis) {
        let place = self.events.len();
        self.by_id.insert(id.clone(), place);
        self.by_payment.entry(payment_id.into()).or_default().push(place);
        let (payment_id, attempts) = (payment_id.into(), Vec::new());
        self.events.push(Event {
            id,
            event_type,
            payment_id,
            body,
            attempts,
            delivered: false,
            outstanding: 0,
        });
        match self.faults.pop_front() {
            Some(Fault::LostWebhook) => {}
            Some(Fault::ReorderWebhook) => {
                let key = self.enqueue(place, now + LONGEST_HOLD);
                self.held.insert(place, key);
            }
            fault => {
                self.enqueue(place, now);
                if fault == Some(Fault::DuplicateWebhook) {
                    self.enqueue(place, now);
                }
            }
        }
    }

    /// Sends an event once more, whatever became of it before.
    pub fn resend(&mut self, id: &str, now: Millis) -> Option<&Event> {
        let place = *self.by_id.get(id)?;
        self.enqueue(place, now);
        self.events.get(place)
    }

    fn enqueue(&mut self, place: usize, at: Millis) -> QueueKey {
        self.last_serial += 1;
        let key = (at as u64, self.last_serial);
        self.queue.insert(key, place);
        self.events[place].outstanding += 1;
        key
    }

    pub fn next_due(&self) -> Option<Millis> {
        self.queue.keys().next().map(|&(at, _)| at as Millis)
    }

    pub fn take_due(&mut self, url: &str, secret: &str, now: Millis) -> Option<Delivery> {
        self.next_due().filter(|&at| at <= now)?;
        let (_, place) = self.queue.pop_first()?;
        let Event { id, body, .. } = &self.events[place];
        Some(Delivery { event_id: id.clone(), url: url.into(), secret: secret.into(), body: body.clone() })
    }

    pub fn report(&mut self, id: &str, status: Option<u16>, delays: &[Millis], now: Millis) {
        let Some(&place) = self.by_id.get(id) else { return };
        let event = &mut self.events[place];
        let delay = delays.get(event.attempts.len());
        event.attempts.push(status);
        event.delivered |= matches!(status, Some(200..300));
        event.outstanding = event.outstanding.saturating_sub(1);
        if let Some(delay) = delay.filter(|_| !event.delivered && event.outstanding == 0) {
            self.enqueue(place, now + delay);
        }
        self.release_the_last_held_before(place, now);
    }

    /// Makes the newest held event before `place` due now. Its own report releases the next, so that
    /// held events arrive newest first.
    fn release_the_last_held_before(&mut self, place: usize, now: Millis) {
        while let Some((&held, &key)) = self.held.range(..place).next_back() {
            self.held.remove(&held);
            if self.queue.remove(&key).is_some() {
                self.queue.insert((now as u64, key.1), held);
                return;
            }
        }
    }
}
