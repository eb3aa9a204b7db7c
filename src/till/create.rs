//! Making one payment, so that however many attempts it takes there is never a second.
//!
//! Before an attempt is sent, it is added to a stored count of unanswered attempts. It is taken off again
//! only if the provider has certainly done nothing with it. While the count is above zero the create is
//! *in doubt*: the payment may exist, so the key and the body must not change.

use serde::{Deserialize, Serialize};

use super::line::PLACE_KEPT_FOR;
use super::problem::Alarm;
use super::protocol::Failure;
use super::{HOUR, MINUTE, Ms, SECOND, doubled};

/// The one 409 that a different body can avoid, in the words of Dedyx's documentation.
pub(super) const ADDRESS_BUSY: &str = "Finish the current payment with this amount on this address first";
/// How many new bodies are tried after that 409, before the order waits for the address.
const MOST_NEW_BODIES: u32 = 3;
const LONGEST_PAUSE: Ms = 30 * SECOND;

/// What every attempt sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct CreateRequest {
    pub key: String,
    pub body: String,
}

/// A payment that an order needs, and the attempts at making it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Create {
    /// When the order came to need it.
    pub wanted_at: Ms,
    /// The payment that it replaces, until that has been read again: it may have been paid late.
    pub check_first: Option<String>,
    /// When the line lets it be sent.
    pub turn_at: Option<Ms>,
    pub request: Option<CreateRequest>,
    /// The attempts that may have made the payment.
    pub unanswered: u32,
    /// While it is in doubt, when the provider may forget the key. A repeat after that could make a second payment.
    pub key_expires_at: Option<Ms>,
    /// Until then, the latest attempt is left to finish by itself.
    pub in_flight_until: Option<Ms>,
    /// Until then, only a new checkout tries again.
    pub paused_until: Option<Ms>,
    /// When it last could not be got ready to send. `reconcile` then leaves it for the next run.
    pub passed_over_at: Option<Ms>,
    pub failures: u32,
    /// How many times the body has been replaced because its address was busy.
    pub new_bodies: u32,
    pub first_tried_at: Option<Ms>,
    pub last_error: Option<String>,
    pub stuck: Alarm,
}

/// What a failed attempt leads to.
#[derive(Debug, PartialEq)]
pub(super) enum Setback {
    /// It will be tried again.
    Delay,
    /// The provider would refuse it again.
    Refusal,
}

impl Create {
    pub fn new(check_first: Option<String>, now: Ms) -> Self {
        Self { wanted_at: now, check_first, ..Self::default() }
    }

    pub fn is_in_doubt(&self) -> bool {
        self.unanswered > 0
    }

    /// Whether it may never be sent again, so that only a person can find out what became of it.
    pub fn has_outlived_key(&self, now: Ms) -> bool {
        self.key_expires_at.is_some_and(|expiry| now >= expiry)
    }

    /// Whether it must join the line. A repeat need not, since it had its turn before those that wait now.
    pub fn needs_place(&self, now: Ms) -> bool {
        !self.is_in_doubt() && self.turn_at.is_none_or(|turn| now > turn + PLACE_KEPT_FOR)
    }

    /// Whether nothing was ever tried for it, and its buyer has not asked after it for an hour.
    pub fn is_abandoned(&self, now: Ms) -> bool {
        self.first_tried_at.is_none() && now >= self.turn_at.unwrap_or(self.wanted_at) + HOUR
    }

    /// Notes that an attempt is about to be sent.
    pub fn begin_attempt(&mut self, key_retention: Ms, now: Ms) {
        self.unanswered += 1;
        self.key_expires_at.get_or_insert(now + key_retention);
        self.first_tried_at.get_or_insert(now);
        self.in_flight_until = Some(now + doubled(2 * SECOND, self.unanswered, LONGEST_PAUSE));
    }

    /// Notes that an attempt was not sent, or that the provider did nothing with it.
    pub fn withdraw_attempt(&mut self) {
        self.unanswered = self.unanswered.saturating_sub(1);
        self.in_flight_until = None;
        if !self.is_in_doubt() {
            self.key_expires_at = None;
        }
    }

    pub fn record_failure(&mut self, failure: &Failure, now: Ms) -> Setback {
        self.last_error = Some(failure.message.clone());
        if failure.leaves_doubt() {
            self.in_flight_until = None;
        } else {
            self.withdraw_attempt();
        }
        if let Some(wait) = failure.retry_after_ms {
            self.turn_at = Some(now + wait.min(HOUR));
        }
        if failure.found_no_turn() {
            return Setback::Delay;
        }
        let is_address_busy = failure.status == Some(409) && failure.message.contains(ADDRESS_BUSY);
        if is_address_busy && !self.is_in_doubt() {
            self.avoid_address(now);
            return Setback::Delay;
        }
        // After one failure the next visit may try at once. More suggest an outage, so the pauses grow.
        self.paused_until =
            (self.failures > 0).then(|| now + doubled(2 * SECOND, self.failures, LONGEST_PAUSE));
        self.failures += 1;
        if failure.is_temporary() || is_address_busy { Setback::Delay } else { Setback::Refusal }
    }

    /// Drops the request, so that a new key and body are made. Once those are used up, it waits instead.
    fn avoid_address(&mut self, now: Ms) {
        if self.new_bodies < MOST_NEW_BODIES {
            self.new_bodies += 1;
            (self.request, self.turn_at) = (None, Some(now));
        } else {
            (self.turn_at, self.paused_until) = (None, Some(now + LONGEST_PAUSE));
        }
    }

    /// Reports the create as stuck if it has taken too long. Returns `None` once the order can forget it.
    pub fn reassess(mut self, is_needed: bool, now: Ms) -> Option<Self> {
        let has_outlived_key = self.has_outlived_key(now);
        let cause = self.last_error.as_deref().unwrap_or("no reply was recorded");
        if has_outlived_key {
            let key = self.request.as_ref().map_or("", |request| &request.key);
            self.stuck.raise(format!(
                "A payment may have been made with the idempotency key {key}, but it is too late to ask again: {cause}"
            ));
        } else if self.first_tried_at.is_some_and(|first| now >= first + HOUR) {
            self.stuck.raise(format!("No payment could be made in an hour: {cause}"));
        }
        let is_dismissed = self.stuck == Alarm::Dismissed;
        let can_be_forgotten = if self.is_in_doubt() {
            // Its payment may exist, so it stays until it cannot be repeated and a person has seen to it.
            has_outlived_key && is_dismissed
        } else {
            !is_needed || is_dismissed
        };
        (!can_be_forgotten).then_some(self)
    }

    /// When `reconcile` should take it forward, if its buyer has not.
    pub fn follow_up_at(&self, now: Ms) -> Option<Ms> {
        let is_left_to_people =
            self.has_outlived_key(now) || (!self.is_in_doubt() && self.stuck != Alarm::Quiet);
        // A buyer who is still there comes back for the turn, so `reconcile` waits until the place has lapsed.
        let after_its_turn =
            self.turn_at.map(|turn| if self.failures > 0 { turn } else { turn + PLACE_KEPT_FOR });
        let waits = [
            Some(self.wanted_at),
            after_its_turn.filter(|_| self.in_flight_until.is_none()),
            self.in_flight_until,
            self.paused_until,
            self.passed_over_at.map(|time| time + MINUTE / 2),
        ];
        waits.into_iter().flatten().max().filter(|_| !is_left_to_people)
    }
}
