//! One payment of an order: what the provider last said about it, and what the till has done with it.

pub mod bill;
pub mod reads;
pub mod ruling;
mod schedule;
pub mod verdict;

use serde::{Deserialize, Serialize};

use self::bill::{Bill, Pricing};
use self::reads::{LastRead, Reads};
use self::ruling::Ruling;
use super::funds::Funds;
use super::funds::ledger::Stamp;
use super::money::{Money, Sum};
use super::problem::Alarm;
use super::reading::{Details, Failure, FailureKind, PaymentKey, Reading};
use super::record::Record;
use super::settings::{Leeway, Settings, Traits};
use super::time::{DAY, HOUR, MINUTE, Ms};
use crate::payment::Outcome;

/// No payment is waited for longer than this, whatever its provider says.
const LONGEST_LIFE: Ms = 30 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Phase {
    /// Only a reply that may be old has described it, so it is shown to nobody.
    Unconfirmed,
    /// The buyer may pay it, until its deadline.
    Offered,
    /// It is open at the provider, but is never offered again. `cancel_at` is when to ask for it to be cancelled.
    Withheld { since: Ms, cancel_at: Option<Ms> },
    /// It would not end, and a person has stopped waiting for it.
    GivenUp { since: Ms },
    /// It is paid, or has ended.
    Closed { since: Ms },
}

/// Something in a payment's past that its money does not show.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Past {
    /// A person approved its order on the strength of it, and it let them down. `onPaid` may have run by then.
    LetDown,
    /// A refund left its order short. It pays only if a person says so, even if that refund fails.
    Refunded,
    /// The store had lost it, and with it the terms that it was made for. It pays only if a person says so.
    Recovered,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Payment {
    pub key: PaymentKey,
    /// Its place among all the payments that its order has had.
    pub number: u32,
    pub method: Option<String>,
    pub added_at: Ms,
    /// How far later replies may move its deadline.
    pub latest_deadline: Ms,
    pub phase: Phase,
    pub pricing: Pricing,
    pub reading: Reading,
    pub reads: Reads,
    pub funds: Funds,
    /// When the provider first said that it was checking a transfer.
    pub checking_since: Option<Ms>,
    /// Whether the provider has ever called it paid.
    pub was_paid: bool,
    /// Whether the buyer has been given it.
    pub is_shown: bool,
    pub ruling: Option<Ruling>,
    pub past: Option<Past>,
    /// It does not ask for what it should.
    pub mispriced: Alarm,
    /// It has not ended long after its deadline, or cannot be read.
    pub stuck: Alarm,
    /// What the shop has been warned of in its replies, so that it hears of each thing once.
    pub warned: Vec<String>,
}

/// A payment that has moved out of its order's record has one of its own.
impl Record for Payment {
    const FORMAT: u32 = 3;
}

impl Payment {
    /// A payment for `asked`. It is taken to be open and empty until its details say otherwise.
    pub fn new(
        key: PaymentKey,
        number: u32,
        asked: Money,
        method: Option<String>,
        reading: Reading,
        now: Ms,
    ) -> Self {
        Self {
            key,
            number,
            method,
            added_at: now,
            latest_deadline: now + LONGEST_LIFE,
            phase: Phase::Unconfirmed,
            pricing: Pricing::Unchecked(asked),
            reading: Reading {
                outcome: Outcome::Pending,
                received: None,
                other_money: None,
                unreadable: None,
                ..reading
            },
            reads: Reads::new(now),
            funds: Funds::default(),
            checking_since: None,
            was_paid: false,
            is_shown: false,
            ruling: None,
            past: None,
            mispriced: Alarm::Quiet,
            stuck: Alarm::Quiet,
            warned: Vec::new(),
        }
    }

    /// Whether it is the order's to offer, now or once it has been read.
    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Unconfirmed | Phase::Offered)
    }

    /// Whether its order waits for its end: it is live, or money is on its way to it all the same.
    pub fn is_awaited(&self) -> bool {
        let is_withheld = matches!(self.phase, Phase::Withheld { .. });
        self.is_live() || (is_withheld && self.reading.outcome == Outcome::Checking)
    }

    pub fn is_confirmed(&self) -> bool {
        !matches!(self.pricing, Pricing::Unchecked(_))
    }

    pub fn bill(&self) -> Option<&Bill> {
        if let Pricing::Fixed(bill) = &self.pricing { Some(bill) } else { None }
    }

    /// When it should have ended. One with no expiry is given a day.
    pub fn deadline(&self) -> Ms {
        if self.phase == Phase::Unconfirmed {
            return self.added_at;
        }
        self.reading.expires_at.unwrap_or(self.added_at + DAY).min(self.latest_deadline)
    }

    /// When it becomes a problem if it is still awaited.
    pub fn stuck_at(&self, traits: Traits) -> Ms {
        let has_had_its_day = self.reading.expires_at.is_none() && self.phase != Phase::Unconfirmed;
        let checking_since = self.checking_since.filter(|_| self.reading.outcome == Outcome::Checking);
        let checked_by = checking_since.map_or(0, |since| since + traits.checking_window);
        checked_by.max(self.deadline() + if has_had_its_day { 0 } else { HOUR })
    }

    pub fn withhold(&mut self, now: Ms) {
        if self.is_live() {
            self.phase = Phase::Withheld { since: now, cancel_at: Some(now) };
            if !self.is_awaited() {
                self.stuck = Alarm::Quiet;
            }
        }
    }

    pub fn give_up(&mut self, now: Ms) {
        self.phase = Phase::GivenUp { since: now };
        self.stuck = Alarm::Quiet;
        self.reads.note_answer(LastRead::NotFound, now);
    }

    /// Takes `self.reading` to be true: fixes the price if that is still to do, and checks it.
    pub fn confirm(&mut self, leeway: Leeway, now: Ms) {
        let fault = match &self.pricing {
            Pricing::Unchecked(asked) => {
                let (pricing, fault) = bill::fix(asked, &self.reading, leeway);
                self.pricing = pricing;
                let first_deadline = self.reading.expires_at.unwrap_or(self.added_at);
                self.latest_deadline = self.latest_deadline.min(first_deadline.max(now) + DAY);
                fault
            }
            // Its address may now be that of another coin.
            Pricing::Fixed(Bill { shown, .. }) => (self.reading.currency.as_ref())
                .is_some_and(|currency| !shown.is_in(currency))
                .then(|| bill::mismatch(shown, &self.reading)),
            Pricing::Untrusted(_) => None,
        };
        if self.phase == Phase::Unconfirmed {
            self.phase = Phase::Offered;
        }
        if let Some(fault) = fault.filter(|_| self.is_live()) {
            if self.reading.outcome == Outcome::Pending {
                self.mispriced.raise(fault);
            }
            self.withhold(now);
        }
        self.reads.note_answer(LastRead::Recorded, now);
    }

    /// What to write on the ledger entries that are made now, for an order of this price.
    pub fn stamp(&self, price: Money, now: Ms) -> Stamp {
        Stamp { now, account: self.key.account.clone(), price }
    }

    /// Whether `details` tell nothing new of its money.
    pub fn agrees_with(&self, details: &Details) -> bool {
        details.reading.agrees_on_money(&self.reading) && self.funds.knows(details)
    }

    /// Records a read that no other has overlapped.
    pub fn record(&mut self, details: Details, settings: &Settings, stamp: &Stamp) {
        let (now, outcome) = (stamp.now, details.reading.outcome);
        let has_changed = !details.reading.agrees_on_money(&self.reading);
        self.funds.take_in(&details, stamp);
        self.reading = details.reading;
        self.was_paid |= outcome == Outcome::Paid;
        if outcome == Outcome::Checking {
            self.checking_since.get_or_insert(now);
        }
        // A status that goes to and fro must not bring on later looks for ever, so `since` stays as it is.
        self.phase = match (self.phase, outcome.is_final()) {
            (Phase::Unconfirmed | Phase::Offered, true) => Phase::Closed { since: now },
            (Phase::Withheld { since, .. }, true) => Phase::Closed { since },
            (Phase::GivenUp { since }, true) if has_changed => Phase::Closed { since },
            (Phase::Closed { since }, false) => Phase::Withheld { since, cancel_at: None },
            (phase, _) => phase,
        };
        self.confirm(settings.leeway, now);
        self.note_whether_stuck(format!("its status is {}", self.reading.status), settings, now);
    }

    /// Records the failure of a read that was asked for at `asked_at`.
    pub fn record_failure(&mut self, failure: &Failure, settings: &Settings, asked_at: Ms, now: Ms) {
        match failure.kind {
            FailureKind::NotFound => self.reads.note_answer(LastRead::NotFound, now),
            _ => self.reads.note_failure(failure, asked_at, now),
        }
        self.note_whether_stuck(format!("reading it failed: {}", failure.message), settings, now);
    }

    fn note_whether_stuck(&mut self, latest: String, settings: &Settings, now: Ms) {
        let is_stalled = self.reads.stalled_at().is_some();
        let is_overdue = now >= self.stuck_at(settings.traits(&self.key.account));
        let message = if self.is_awaited() && (is_overdue || is_stalled) {
            let held = Some(self.funds.kept()).filter(|kept| kept.is_positive());
            let held = held.map_or(String::new(), |kept| format!(" holds {kept} {} and", self.currency()));
            Some(format!("The payment{held} should have ended by now, but {latest}"))
        } else if self.reads.is_wanted && is_stalled {
            Some(format!("There was news of the payment three days ago, but {latest}"))
        } else {
            None
        };
        self.stuck = message.map_or(Alarm::Quiet, Alarm::Raised);
    }

    /// When to ask the provider to cancel it. Money that is on its way must not be cancelled.
    pub fn cancel_at(&self) -> Option<Ms> {
        let Phase::Withheld { cancel_at, .. } = self.phase else { return None };
        cancel_at.filter(|_| self.reading.outcome == Outcome::Pending)
    }

    /// A cancel that may yet work is tried again until the payment has run out by itself.
    pub fn record_cancel(&mut self, failure: Option<&Failure>, now: Ms) {
        let tries_again = failure.is_some_and(Failure::is_temporary) && now < self.deadline();
        if let Phase::Withheld { cancel_at, .. } = &mut self.phase {
            *cancel_at = tries_again.then_some(now + MINUTE / 2);
        }
        // A refusal may mean that it has just been paid.
        self.reads.is_wanted |= !tries_again;
    }

    /// A sum in its currency, as its provider writes that.
    pub fn money_as_written(&self, amount: Sum) -> Money {
        Money {
            amount,
            currency: self.reading.currency.clone().unwrap_or_else(|| self.funds.ledger.currency.clone()),
        }
    }

    pub fn currency(&self) -> &str {
        self.reading.currency.as_deref().unwrap_or("")
    }
}
