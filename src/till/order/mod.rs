//! An order's record, and the state that follows from it.
//!
//! This file says what an order is. The others each add one thing that is done with it.

pub mod books;
pub mod decide;
mod movements;
mod news;
mod objections;
mod problems;
mod reassess;
pub mod refunds;
mod schedule;
pub mod status;
pub mod view;

use serde::{Deserialize, Serialize};

use super::create::Create;
use super::history::History;
use super::hooks::{Ending, Fulfilment, Run, Tries};
use super::payment::verdict::Verdict;
use super::payment::{Past, Payment, Phase};
use super::problem::{ProblemId, ProblemKind};
use super::reading::PaymentKey;
use super::record::Record;
use super::settings::Settings;
use super::terms::Terms;
use super::time::Ms;
use crate::payment::Outcome;

/// After so many payments in a row that were over before the buyer saw them, the till makes no more by itself.
const MOST_UNSEEN: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum State {
    Queued,
    Waiting,
    Checking,
    Paid,
    Fulfilled,
    Review,
    Ended,
}

impl State {
    pub fn name(self) -> &'static str {
        match self {
            Self::Queued => "queued",
            Self::Waiting => "waiting",
            Self::Checking => "checking",
            Self::Paid => "paid",
            Self::Fulfilled => "fulfilled",
            Self::Review => "review",
            Self::Ended => "ended",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Order {
    pub terms: Terms,
    pub token: String,
    pub created_at: Ms,
    pub revision: u32,
    pub history: History,

    /// By number. Old ones that ended empty have moved to records of their own.
    pub payments: Vec<Payment>,
    /// The payment that is being made.
    pub create: Option<Create>,
    /// The `number` of the next payment. The three members below it are values that it once had.
    pub next_number: u32,
    /// Earlier payments were for terms that have been amended.
    pub outdated_below: u32,
    /// `onEnded` has released what was held for earlier payments.
    pub released_below: u32,
    /// When a person last dismissed money.
    pub dismissed_below: Option<u32>,
    /// Why the reply to the last create named no payment, until a person has seen to it.
    pub unidentified: Option<String>,
    /// How many payments in a row were over before the buyer saw them.
    pub unseen: u32,
    /// Whether the last was one of those, and a buyer who is still there gets another without asking.
    pub is_owed_replacement: bool,

    /// The payment that paid for it. Money on any other is a second payment.
    pub paid_by: Option<PaymentKey>,
    /// Whether a person has decided to fulfil it.
    pub is_approved: bool,
    pub is_cancelled: bool,
    pub is_forgotten: bool,
    /// The latest restore of the store that it has come through unfulfilled. Decisions about it may have been lost.
    pub restored_at: Option<Ms>,

    pub fulfilment: Fulfilment,
    pub ending: Ending,
    pub run: Option<Run>,
    /// The tries at `onRefund` and at `onProblem` since each last succeeded.
    pub refund_tries: Tries,
    pub problem_tries: Tries,
    /// The present problems for which `onProblem` has succeeded.
    pub reported: Vec<ProblemId>,
    /// When a visit last took the lease on its hooks.
    pub leased_at: Ms,
    /// Since when there has been nothing more to do.
    pub finished_at: Option<Ms>,
    /// Whether its record is in an earlier format or names a former account, and so must be stored again.
    #[serde(skip)]
    pub is_outdated: bool,
}

impl Record for Order {
    const FORMAT: u32 = 3;
}

impl Order {
    pub fn new(terms: Terms, token: String, now: Ms) -> Self {
        Self {
            terms,
            token,
            created_at: now,
            revision: 0,
            history: History::default(),
            payments: Vec::new(),
            create: None,
            next_number: 0,
            outdated_below: 0,
            released_below: 0,
            dismissed_below: None,
            unidentified: None,
            unseen: 0,
            is_owed_replacement: false,
            paid_by: None,
            is_approved: false,
            is_cancelled: false,
            is_forgotten: false,
            restored_at: None,
            fulfilment: Fulfilment::NotOwed,
            ending: Ending::NotOwed,
            run: None,
            refund_tries: Tries::default(),
            problem_tries: Tries::default(),
            reported: Vec::new(),
            leased_at: now,
            finished_at: None,
            is_outdated: false,
        }
    }

    /// The account in whose queues it is listed: one that the till has, unless the order cannot go on without another.
    pub fn home(&self, settings: &Settings) -> &str {
        if let Some(foreign) = self.foreign_account(settings) {
            return foreign;
        }
        let others = self.payments.iter().map(|payment| &payment.key.account);
        let mut accounts =
            self.paid_by.iter().map(|key| &key.account).chain([&self.terms.account]).chain(others);
        accounts.find(|account| settings.has(account)).unwrap_or(&self.terms.account)
    }

    /// The account that it cannot go on without, if the till does not have that.
    pub fn foreign_account(&self, settings: &Settings) -> Option<&str> {
        let account = match self.state() {
            State::Paid => &self.paid_by.as_ref()?.account,
            State::Queued | State::Waiting | State::Checking => {
                self.awaited_payment().map_or(&self.terms.account, |payment| &payment.key.account)
            }
            State::Fulfilled | State::Review | State::Ended => return None,
        };
        (!settings.has(account)).then_some(account)
    }

    pub fn state(&self) -> State {
        if self.is_fulfilled() {
            return State::Fulfilled;
        }
        if self.is_paid() {
            return State::Paid;
        }
        if self.needs_review() {
            return State::Review;
        }
        match self.awaited_payment() {
            Some(payment) if payment.phase == Phase::Unconfirmed => State::Queued,
            Some(payment) if payment.reading.outcome == Outcome::Pending => State::Waiting,
            Some(_) => State::Checking,
            None if self.create.is_some() => State::Queued,
            None => State::Ended,
        }
    }

    pub fn is_fulfilled(&self) -> bool {
        matches!(self.fulfilment, Fulfilment::Done { .. })
    }

    pub fn is_paid(&self) -> bool {
        self.is_fulfilled()
            || self.is_approved
            || (self.terms.is_free() && !self.is_cancelled)
            || self.paying_payment().is_some_and(|payment| self.is_paid_by(payment))
    }

    fn is_paid_by(&self, payment: &Payment) -> bool {
        self.bar(payment).is_none() && payment.verdict() == Verdict::Covers
    }

    fn needs_review(&self) -> bool {
        let is_troubled =
            |payment: &Payment| payment.mispriced.is_raised() || self.money_problem(payment).is_some();
        self.unidentified.is_some() || self.payments.iter().any(is_troubled)
    }

    /// Why no money on `payment` can pay the order by itself: the problem that it would be, and the end of its message.
    fn bar(&self, payment: &Payment) -> Option<(ProblemKind, &'static str)> {
        let releasing_below = if let Some(Run::OnEnded { below }) = self.run { below } else { 0 };
        if payment.past == Some(Past::Recovered) {
            Some((ProblemKind::Recovered, "had no record of this payment, as after a restore"))
        } else if self.restored_at.is_some() {
            Some((
                ProblemKind::Recovered,
                "was restored from a backup, and may have been shipped or refunded since",
            ))
        } else if self.is_cancelled {
            Some((ProblemKind::PaidCancelled, "is cancelled"))
        } else if payment.past == Some(Past::Refunded) {
            Some((ProblemKind::Refunded, "was left short by a refund"))
        } else if payment.number < self.outdated_below {
            Some((ProblemKind::PaidOutdated, "has been changed since that payment was made"))
        } else if payment.number < self.released_below.max(releasing_below) || self.is_forgotten {
            Some((ProblemKind::PaidLate, "had ended"))
        } else if self.is_disputed() {
            Some((ProblemKind::Disputed, "has a disputed payment"))
        } else {
            None
        }
    }

    fn is_disputed(&self) -> bool {
        self.payments.iter().any(|payment| payment.funds.unseen_disputes().next().is_some())
    }

    /// The open payment that the buyer should be told about: one with money on its way, or else the latest.
    pub fn awaited_payment(&self) -> Option<&Payment> {
        let awaited = self.payments.iter().filter(|payment| payment.is_awaited());
        awaited.max_by_key(|payment| payment.reading.outcome != Outcome::Pending)
    }

    /// The payment that a buyer who asks now is told to pay.
    pub fn payable(&self, now: Ms) -> Option<&Payment> {
        self.awaited_payment().filter(|payment| now < payment.deadline() && self.state() == State::Waiting)
    }

    pub fn paying_payment(&self) -> Option<&Payment> {
        self.payment(self.paid_by.as_ref()?)
    }

    pub fn payment(&self, key: &PaymentKey) -> Option<&Payment> {
        self.payments.iter().find(|payment| payment.key == *key)
    }

    pub fn payment_mut(&mut self, key: &PaymentKey) -> Option<&mut Payment> {
        self.payments.iter_mut().find(|payment| payment.key == *key)
    }

    pub fn take_number(&mut self) -> u32 {
        self.next_number += 1;
        self.next_number - 1
    }

    /// Puts a payment in its place, unless the order has it already.
    pub fn insert(&mut self, payment: Payment) {
        if self.payment(&payment.key).is_none() {
            let index = self.payments.partition_point(|other| other.number <= payment.number);
            self.payments.insert(index, payment);
        }
    }

    fn withhold_all(&mut self, now: Ms) {
        self.payments.iter_mut().for_each(|payment| payment.withhold(now));
    }
}
