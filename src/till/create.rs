//! Making one payment, so that however many attempts it takes the buyer is never given two.
//!
//! An attempt is stored as unanswered before it is sent, and stays so unless the provider has certainly done
//! nothing with it. While any is unanswered the create is *in doubt*: the payment may exist, so the request is
//! repeated as it was. A provider with no keys would make a second payment, so there the request is given up
//! instead. That is safe, since no buyer can have seen the first.

use serde::{Deserialize, Serialize};

use super::money::Money;
use super::problem::Alarm;
use super::reading::Failure;
use super::settings::Keys;
use super::time::{HOUR, LONGEST_CALL, MINUTE, Ms, SECOND, SHORT_GAPS_FOR, doubled};
use super::turns::Ticket;

/// How many new requests are tried after a clash, before the order waits for the other payment to end.
const MOST_CLASHES: u32 = 3;
const LONGEST_PAUSE: Ms = 30 * SECOND;
/// Preparing is seldom slow, and doing it twice is harmless, so a visit that has died is not waited for long.
const PREPARED_WITHIN: Ms = 5 * SECOND;

/// What every attempt sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct CreateRequest {
    /// The account that it goes to.
    #[serde(default)]
    pub account: String,
    pub key: String,
    pub prepared: Option<String>,
    /// The order's price, or the shop's quote for it.
    pub asked: Money,
    pub method: Option<String>,
    pub serial: u64,
    /// The `number` that its payment will have.
    pub number: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Phase {
    /// The payment that it replaces must be read again first: it may have been paid late.
    Checking { payment_id: String },
    /// It needs a turn, and then a request.
    Wanted,
    /// A visit is making its request.
    Preparing { until: Ms },
    /// The provider has certainly made nothing of this request.
    Ready { request: CreateRequest },
    InDoubt {
        request: CreateRequest,
        /// The attempts that may have made the payment.
        unanswered: u32,
        /// When the provider may forget the key. A repeat after that could make a second payment.
        key_expires_at: Ms,
        /// Until then, the latest attempt is left to finish by itself.
        in_flight_until: Option<Ms>,
    },
}

/// Who is working on a create, from the least pressing to the most.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Caller {
    Reconcile,
    Page,
    Checkout,
}

/// No attempt until then by this caller, or a less pressing one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pause(pub Ms, pub Caller);

/// What has gone wrong so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Trouble {
    pub since: Ms,
    pub failures: u32,
    pub clashes: u32,
    pub last_error: Option<String>,
}

/// A payment that an order needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Create {
    pub phase: Phase,
    /// When its buyer last asked for it, to within ten minutes.
    pub asked_at: Ms,
    pub ticket: Option<Ticket>,
    pub pause: Option<Pause>,
    /// From the first attempt on.
    pub trouble: Option<Trouble>,
    pub stuck: Alarm,
}

impl Create {
    pub fn new(replaces: Option<String>, now: Ms) -> Self {
        let phase = replaces.map_or(Phase::Wanted, |payment_id| Phase::Checking { payment_id });
        Self { phase, asked_at: now, ticket: None, pause: None, trouble: None, stuck: Alarm::Quiet }
    }

    pub fn request(&self) -> Option<&CreateRequest> {
        let (Phase::Ready { request } | Phase::InDoubt { request, .. }) = &self.phase else { return None };
        Some(request)
    }

    pub fn request_mut(&mut self) -> Option<&mut CreateRequest> {
        let (Phase::Ready { request } | Phase::InDoubt { request, .. }) = &mut self.phase else {
            return None;
        };
        Some(request)
    }

    pub fn waits_for_reading_of(&self, id: &str) -> bool {
        matches!(&self.phase, Phase::Checking { payment_id } if payment_id == id)
    }

    pub fn is_in_doubt(&self) -> bool {
        matches!(self.phase, Phase::InDoubt { .. })
    }

    /// Whether it may never be sent again, so that only a person can find out what became of it.
    pub fn has_outlived_key(&self, keys: Keys, now: Ms) -> bool {
        let Phase::InDoubt { key_expires_at, .. } = self.phase else { return false };
        matches!(keys, Keys::KeptFor(_)) && now >= key_expires_at
    }

    /// Whether a reply that names its payment may still come, to this attempt or to a repeat.
    pub fn may_yet_answer(&self, keys: Keys, now: Ms) -> bool {
        let may_repeat = keys != Keys::Ignored && !self.has_outlived_key(keys, now);
        self.is_in_doubt() && (may_repeat || self.busy_until() > Some(now))
    }

    /// Until when another visit is at work on it.
    pub fn busy_until(&self) -> Option<Ms> {
        match self.phase {
            Phase::Preparing { until, .. } => Some(until),
            Phase::InDoubt { in_flight_until, .. } => in_flight_until,
            _ => None,
        }
    }

    pub fn paused_until(&self, caller: Caller) -> Option<Ms> {
        self.pause.filter(|Pause(_, up_to)| caller <= *up_to).map(|Pause(until, _)| until)
    }

    /// Whether nothing was ever tried for it, and its buyer has not asked after it for an hour.
    pub fn is_abandoned(&self, now: Ms) -> bool {
        self.trouble.is_none() && now >= self.asked_at + HOUR
    }

    pub fn note_buyer(&mut self, now: Ms) {
        if now >= self.asked_at + 10 * MINUTE {
            self.asked_at = now;
        }
    }

    /// `reconcile` could not take it forward, and leaves it for the next run.
    pub fn pass_over(&mut self, now: Ms) {
        if self.paused_until(Caller::Reconcile) <= Some(now) {
            self.pause = Some(Pause(now + MINUTE / 2, Caller::Reconcile));
        }
    }

    pub fn begin_preparing(&mut self, now: Ms) {
        self.phase = Phase::Preparing { until: now + PREPARED_WITHIN };
    }

    /// Notes that an attempt at `request` is about to be sent.
    pub fn begin_attempt(&mut self, request: CreateRequest, keys: Keys, now: Ms) {
        let retention = if let Keys::KeptFor(ms) = keys { ms } else { SHORT_GAPS_FOR };
        let (unanswered, key_expires_at) = match self.phase {
            Phase::InDoubt { unanswered, key_expires_at, .. } => (unanswered + 1, key_expires_at),
            _ => (1, now + retention),
        };
        let wait =
            if keys == Keys::Ignored { LONGEST_CALL } else { doubled(2 * SECOND, unanswered, LONGEST_PAUSE) };
        self.phase =
            Phase::InDoubt { request, unanswered, key_expires_at, in_flight_until: Some(now + wait) };
        self.trouble(now);
    }

    /// Notes a failure before anything was sent, such as one of `quote`. It may mend, and if not, a person is told.
    pub fn record_hitch(&mut self, cause: String, now: Ms) {
        let trouble = self.trouble(now);
        trouble.last_error = Some(cause);
        if let Phase::Preparing { .. } = self.phase {
            self.phase = Phase::Wanted;
            self.back_off(now);
        }
        self.pass_over(now);
    }

    /// Records a failed attempt, and says whether the provider would refuse the request again.
    pub fn record_failure(&mut self, failure: &Failure, keys: Keys, now: Ms) -> bool {
        self.trouble(now).last_error = Some(failure.message.clone());
        let did_nothing = failure.did_nothing();
        if let Phase::InDoubt { request, unanswered, in_flight_until, .. } = &mut self.phase {
            *in_flight_until = None;
            *unanswered = if failure.is_final { 0 } else { unanswered.saturating_sub(did_nothing.into()) };
            if *unanswered == 0 {
                self.phase = Phase::Ready { request: request.clone() };
            }
        }
        if failure.clashes && !self.is_in_doubt() {
            self.avoid_clash(now);
        } else if keys == Keys::Ignored && self.is_in_doubt() {
            self.give_up_request(now);
        } else {
            self.back_off(now);
        }
        if let Some(wait) = failure.retry_after_ms {
            self.pause = Some(Pause(now + wait.min(HOUR), Caller::Checkout));
        }
        !failure.is_temporary() && !failure.clashes
    }

    fn trouble(&mut self, now: Ms) -> &mut Trouble {
        self.trouble.get_or_insert(Trouble { since: now, failures: 0, clashes: 0, last_error: None })
    }

    /// After one failure the next visit may try at once. More suggest an outage, so the pauses grow.
    fn back_off(&mut self, now: Ms) {
        let trouble = self.trouble(now);
        let earlier = trouble.failures;
        trouble.failures += 1;
        self.pause =
            (earlier > 0).then(|| Pause(now + doubled(2 * SECOND, earlier, LONGEST_PAUSE), Caller::Page));
    }

    /// Each request that is given up may leave a payment behind, so even a checkout waits before the next.
    fn give_up_request(&mut self, now: Ms) {
        let trouble = self.trouble(now);
        trouble.failures += 1;
        let pause = doubled(SECOND, trouble.failures, MINUTE);
        (self.phase, self.pause) = (Phase::Wanted, Some(Pause(now + pause, Caller::Checkout)));
    }

    /// Drops the request, so that one with another serial is made. Once those are used up, it waits instead.
    fn avoid_clash(&mut self, now: Ms) {
        let trouble = self.trouble(now);
        if trouble.clashes < MOST_CLASHES {
            trouble.clashes += 1;
            self.phase = Phase::Wanted;
        } else {
            self.pause = Some(Pause(now + LONGEST_PAUSE, Caller::Page));
        }
    }

    /// Reports the create as stuck if it has taken too long. Returns `None` once the order can forget it.
    pub fn reassess(mut self, is_needed: bool, keys: Keys, now: Ms) -> Option<Self> {
        if keys == Keys::Ignored && self.is_in_doubt() && self.busy_until() <= Some(now) {
            self.give_up_request(now);
        }
        let has_outlived_key = self.has_outlived_key(keys, now);
        if let Some(Trouble { since, last_error, .. }) = &self.trouble {
            let cause = last_error.as_deref().unwrap_or("no reply was recorded");
            if let Some(CreateRequest { key, .. }) = self.request().filter(|_| has_outlived_key) {
                self.stuck.raise(format!(
                    "A payment may have been made with the idempotency key {key}, but it is too late to ask again: {cause}"
                ));
            } else if now >= since + HOUR {
                self.stuck.raise(format!("No payment could be made in an hour: {cause}"));
            }
        }
        // A payment that may exist is asked after even if it is no longer needed, so that it can be cancelled.
        let is_kept = self.stuck != Alarm::Dismissed && (is_needed || self.is_in_doubt());
        is_kept.then_some(self)
    }

    /// When `reconcile` should take it forward, if its buyer has not.
    pub fn follow_up_at(&self, keys: Keys, now: Ms) -> Option<Ms> {
        let is_left_to_people = self.stuck.is_raised()
            && match self.phase {
                Phase::InDoubt { key_expires_at, .. } if keys == Keys::KeptForEver => {
                    now >= key_expires_at + SHORT_GAPS_FOR
                }
                Phase::InDoubt { key_expires_at, .. } => now >= key_expires_at,
                _ => true,
            };
        let waits = [Some(self.asked_at), self.busy_until(), self.paused_until(Caller::Reconcile)];
        waits.into_iter().max().flatten().filter(|_| !is_left_to_people)
    }
}
