//! One refund, and the sending of it, so that no crash, lost reply or race sends it twice.
//!
//! A refund is stored with its key before it is sent. While its first attempt is on its way, a refusal leaves no
//! trace of it. Once that answer is lost it is *in doubt*: it counts as gone, and is repeated only with its key.

use serde::{Deserialize, Serialize};

use crate::till::money::Sum;
use crate::till::reading::{Failure, FailureKind, RefundStatus};
use crate::till::settings::Keys;
use crate::till::time::{DAY, HOUR, LONGEST_CALL, MINUTE, Ms, SECOND, retry_gap};

/// How long an attempt waits for its turn.
pub const WAITS_FOR_TURN: Ms = 5 * SECOND;
const LONGEST_ATTEMPT: Ms = WAITS_FOR_TURN + LONGEST_CALL;
/// A repeat that is still refused at this attempt, with no word on the first, is put before a person.
const MOST_REFUSALS: u32 = 5;

/// Who made a refund.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Till,
    Outside,
    Provider,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Refund {
    /// The provider's, once it has named one.
    pub id: Option<String>,
    /// The idempotency key of one that the till has sent.
    pub key: Option<String>,
    pub amount: Sum,
    pub source: Source,
    pub status: RefundStatus,
    /// When the till learnt of it.
    pub at: Ms,
    pub url: Option<String>,
    /// For as long as its status is unknown.
    pub sending: Option<Sending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sending {
    pub destination: Option<String>,
    pub is_in_doubt: bool,
    pub attempts: u32,
    /// The attempts that may have sent the money.
    pub unanswered: u32,
    /// Until then, the latest attempt is left to finish by itself.
    pub in_flight_until: Option<Ms>,
    pub next_attempt_at: Ms,
    /// No attempt starts after this, since the provider may forget the key. It is `None` if that never happens.
    pub last_attempt_by: Option<Ms>,
    pub last_error: Option<String>,
    /// Whether a person must find out what became of it.
    pub is_stuck: bool,
}

impl Refund {
    pub fn new(source: Source, amount: Sum, status: RefundStatus, now: Ms) -> Self {
        Self { id: None, key: None, amount, source, status, at: now, url: None, sending: None }
    }

    /// One whose first attempt is about to be sent.
    pub fn to_send(key: String, amount: Sum, destination: Option<String>, keys: Keys, now: Ms) -> Self {
        let mut sending = Sending {
            destination,
            is_in_doubt: false,
            attempts: 0,
            unanswered: 0,
            in_flight_until: None,
            next_attempt_at: now,
            last_attempt_by: match keys {
                Keys::Ignored => Some(now),
                Keys::KeptFor(ms) => Some(now + ms - LONGEST_ATTEMPT),
                Keys::KeptForEver => None,
            },
            last_error: None,
            is_stuck: false,
        };
        sending.begin_attempt(now, now);
        Self {
            key: Some(key),
            sending: Some(sending),
            ..Self::new(Source::Till, amount, RefundStatus::Unknown, now)
        }
    }

    /// Whether its first attempt is on its way, so that it may yet turn out never to have been.
    pub fn is_tentative(&self) -> bool {
        self.sending.as_ref().is_some_and(|sending| !sending.is_in_doubt)
    }

    pub fn is_stuck(&self) -> bool {
        self.sending.as_ref().is_some_and(|sending| sending.is_stuck)
    }

    /// If it is stuck, something that changes with each repeat, since that may have sent what a person did not find.
    pub fn doubt(&self) -> Option<(u32, bool)> {
        let sending = self.sending.as_ref().filter(|sending| sending.is_stuck)?;
        Some((sending.unanswered, sending.in_flight_until.is_some()))
    }

    pub fn is_in_flight(&self, now: Ms) -> bool {
        self.sending.as_ref().is_some_and(|sending| sending.in_flight_until > Some(now))
    }

    /// Whether the buyer is still waiting for it.
    pub fn is_unsettled(&self) -> bool {
        matches!(self.status, RefundStatus::Unknown | RefundStatus::Pending) && !self.is_tentative()
    }

    /// How much of it counts as gone.
    pub fn gone(&self) -> Sum {
        if self.status == RefundStatus::Failed || self.is_tentative() {
            Sum::ZERO
        } else {
            self.amount.clone()
        }
    }

    pub fn is_due_for_repeat(&self, now: Ms) -> bool {
        let is_due = |sending: &Sending| {
            sending.is_in_doubt && now >= sending.next_attempt_at && sending.may_repeat_at(now)
        };
        self.sending.as_ref().is_some_and(is_due) && !self.is_in_flight(now)
    }

    /// Notes that it is about to be sent again, if it is in doubt.
    pub fn begin_repeat(&mut self, now: Ms) {
        if let Some(sending) = self.sending.as_mut().filter(|sending| sending.is_in_doubt) {
            sending.begin_attempt(self.at, now);
        }
    }

    /// When `reconcile` should repeat it, or find that it must go to a person.
    pub fn follow_up_at(&self) -> Option<Ms> {
        let sending = self.sending.as_ref()?;
        let attempt_at = sending.next_attempt_at.max(sending.in_flight_until.unwrap_or(0));
        if sending.is_in_doubt && sending.may_repeat_at(attempt_at) {
            return Some(attempt_at);
        }
        sending.in_flight_until.or(sending.last_attempt_by).filter(|_| !sending.is_stuck)
    }
}

impl Sending {
    fn may_repeat_at(&self, time: Ms) -> bool {
        self.last_attempt_by.is_none_or(|last| time < last)
    }

    fn begin_attempt(&mut self, first_at: Ms, now: Ms) {
        self.attempts += 1;
        self.unanswered += 1;
        self.in_flight_until = Some(now + LONGEST_ATTEMPT);
        self.next_attempt_at = now + retry_gap(5 * MINUTE / 2, self.attempts, now - first_at);
    }

    /// Records that the `attempt`th failed or, with no `failure`, was not made. Says whether no money can have gone.
    pub fn record_failure(&mut self, attempt: u32, failure: Option<&Failure>, now: Ms) -> bool {
        // A refusal says nothing of a repeat that began while it was being stored.
        let is_latest = attempt == self.attempts;
        self.in_flight_until.take_if(|_| is_latest);
        let did_nothing = failure.is_none_or(Failure::did_nothing);
        self.unanswered = self.unanswered.saturating_sub(did_nothing.into());
        if let Some(failure) = failure {
            self.last_error = Some(failure.message.clone());
            self.is_stuck |= failure.kind == FailureKind::Refused && self.attempts >= MOST_REFUSALS;
            self.next_attempt_at =
                self.next_attempt_at.max(now + failure.retry_after_ms.unwrap_or(0).min(HOUR));
        }
        self.unanswered == 0 || (is_latest && failure.is_some_and(|failure| failure.is_final))
    }

    pub fn stop_repeating(&mut self, why: &str, now: Ms) {
        if self.may_repeat_at(now) || self.last_error.is_none() {
            (self.last_attempt_by, self.last_error) = (Some(now), Some(why.into()));
        }
    }

    /// Finds it stuck once no repeat can settle it, or a day of them has not. A read may list it, so one comes first.
    pub fn reassess(&mut self, first_at: Ms, is_read_due: bool, now: Ms) {
        self.in_flight_until.take_if(|until| now >= *until);
        if let Some(last) = self.last_attempt_by.filter(|&last| now >= last) {
            // An attempt that was due in time, and was not made, is due no longer.
            self.next_attempt_at = self.next_attempt_at.max(last);
        }
        let is_hopeless = !self.may_repeat_at(now) || now >= first_at + DAY;
        self.is_stuck |= self.is_in_doubt && is_hopeless && self.in_flight_until.is_none() && !is_read_due;
    }
}
