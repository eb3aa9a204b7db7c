//! One payment of an order: what the provider last said about it, and what the till has done with it.

use serde::{Deserialize, Serialize};

use super::problem::Alarm;
use super::protocol::Failure;
use super::verdict::Dismissal;
use super::{DAY, HOUR, Ms};

/// What a provider's status means. These are the reader's outcomes, under the names that are stored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Pending,
    Checking,
    Paid,
    Expired,
    Cancelled,
    Failed,
    Unknown,
}

/// What a reply holds where the merchant said to find the amount received.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Received {
    /// Some text, which need not be a number.
    Text(String),
    /// JSON's `null`, which means that nothing has come.
    Null,
    /// No value at all, which may mean that the merchant's path is wrong.
    Missing,
    /// The merchant says that this provider never reports it.
    NotReported,
}

/// A payment as one reply described it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub outcome: Outcome,
    pub status: String,
    pub amount: Option<String>,
    pub currency: Option<String>,
    pub received: Received,
    /// Where `received` was looked for, unless a function read it.
    pub received_path: Option<String>,
    pub network: Option<String>,
    pub address: Option<String>,
    pub memo: Option<String>,
    pub uri: Option<String>,
    pub url: Option<String>,
    pub expires_at: Option<Ms>,
    /// The whole reply, unless it is too long to keep.
    pub reply: Option<String>,
}

impl Reading {
    fn agrees_on_money(&self, other: &Self) -> bool {
        (self.outcome, &self.amount, &self.currency, &self.received)
            == (other.outcome, &other.amount, &other.currency, &other.received)
    }

    /// Keeps what only an `earlier` reply gave: a create's reply may say how to pay, and the details not.
    fn fill_in(&mut self, earlier: &Self, now: Ms) {
        for (value, earlier) in [
            (&mut self.network, &earlier.network),
            (&mut self.address, &earlier.address),
            (&mut self.memo, &earlier.memo),
            (&mut self.uri, &earlier.uri),
            (&mut self.url, &earlier.url),
        ] {
            *value = value.take().or_else(|| earlier.clone());
        }
        // A deadline read from "0 seconds left" would otherwise move with every reading.
        let has_passed = |time: Option<Ms>| time.is_some_and(|time| time <= now);
        if self.expires_at.is_none() || (has_passed(self.expires_at) && has_passed(earlier.expires_at)) {
            self.expires_at = earlier.expires_at;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Payment {
    pub id: String,
    pub added_at: Ms,
    pub reading: Reading,
    /// How many times its details have been recorded.
    pub readings: u32,
    /// When the provider last answered about it, if only with a 404.
    pub answered_at: Ms,
    /// When it was last asked about, with or without an answer.
    pub asked_at: Ms,
    /// The reads that have failed since the last that did not.
    pub failures: u32,
    /// Whether `reading` may be out of date for a reason other than its age.
    pub needs_reading: bool,
    /// When it was first found paid or ended.
    pub closed_at: Option<Ms>,
    pub was_paid: bool,
    /// Whether a reply that was not a replay has described it. Until then it is shown to nobody.
    pub confirmed: bool,
    /// Whether the buyer has been given it.
    pub seen: bool,
    /// Whether it must never be offered again, although it may still be open.
    pub withheld: bool,
    pub cancel_attempts: u32,
    /// Whether there are to be no more attempts at cancelling it.
    pub cancel_done: bool,
    /// It asks for less than the order's amount, or for another currency.
    pub mispriced: Alarm,
    /// It is still open long after its deadline.
    pub stuck: Alarm,
    pub dismissal: Option<Dismissal>,
}

impl Payment {
    /// A payment that is taken to be open and empty until its details say otherwise.
    pub fn new(id: String, reading: Reading, now: Ms) -> Self {
        Self {
            id,
            added_at: now,
            reading: Reading { outcome: Outcome::Pending, received: Received::Null, ..reading },
            readings: 0,
            answered_at: now,
            asked_at: now,
            failures: 0,
            needs_reading: false,
            closed_at: None,
            was_paid: false,
            confirmed: false,
            seen: false,
            withheld: false,
            cancel_attempts: 0,
            cancel_done: false,
            mispriced: Alarm::Quiet,
            stuck: Alarm::Quiet,
            dismissal: None,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.reading.outcome, Outcome::Pending | Outcome::Checking | Outcome::Unknown)
    }

    /// When it should have ended. One with no expiry is given a day.
    pub fn deadline(&self) -> Ms {
        self.reading.expires_at.unwrap_or(self.added_at + DAY)
    }

    /// When it becomes a problem if it is still open.
    pub fn stuck_at(&self) -> Ms {
        self.deadline() + if self.reading.expires_at.is_some() { HOUR } else { 0 }
    }

    /// Records a reading, and returns `false` if the payment must be read again instead. `readings_before` is
    /// what `readings` was when this one was asked for.
    ///
    /// Two reads that overlap can reach the provider in either order, and no clock can tell which.
    /// So if another was recorded meanwhile and the two disagree, only a third can settle it.
    pub fn record(&mut self, mut reading: Reading, readings_before: u32, now: Ms) -> bool {
        if readings_before != self.readings {
            let agrees = reading.agrees_on_money(&self.reading);
            self.needs_reading |= !agrees;
            return agrees;
        }
        reading.fill_in(&self.reading, now);
        self.was_paid |= reading.outcome == Outcome::Paid;
        self.reading = reading;
        self.readings += 1;
        (self.answered_at, self.asked_at, self.failures) = (now, now, 0);
        (self.confirmed, self.needs_reading) = (true, false);
        if self.is_open() {
            self.closed_at = None;
            self.raise_if_stuck(format!("its status is {}", self.reading.status), now);
        } else {
            self.closed_at.get_or_insert(now);
            self.stuck = Alarm::Quiet;
        }
        true
    }

    pub fn record_failure(&mut self, failure: &Failure, now: Ms) {
        self.asked_at = now;
        self.failures += 1;
        if self.is_open() {
            self.raise_if_stuck(format!("reading it failed: {}", failure.message), now);
        } else if failure.status == Some(404) {
            // The provider has forgotten a payment that was over, so it will have no more news of it.
            (self.answered_at, self.needs_reading) = (now, false);
        }
    }

    fn raise_if_stuck(&mut self, latest: String, now: Ms) {
        if now >= self.stuck_at() {
            self.stuck.raise(format!("The payment should have ended by now, but {latest}"));
        }
    }

    /// Money that is on its way must not be cancelled, so this is only for one that is still pending.
    pub fn awaits_cancelling(&self) -> bool {
        self.withheld && self.reading.outcome == Outcome::Pending && !self.cancel_done
    }

    pub fn record_cancel(&mut self, failure: Option<&Failure>, now: Ms) {
        const MOST_ATTEMPTS: u32 = 5;
        self.cancel_attempts += 1;
        self.cancel_done =
            !failure.is_some_and(Failure::is_temporary) || self.cancel_attempts >= MOST_ATTEMPTS;
        self.needs_reading |= failure.is_none();
        self.asked_at = now;
    }
}
