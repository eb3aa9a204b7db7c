//! An order's record, and the state that follows from it.

use serde::{Deserialize, Serialize};

use super::create::Create;
use super::payment::{Outcome, Payment};
use super::problem::{Alarm, ProblemId};
use super::verdict::{Verdict, is_positive, parse_money};
use super::{MINUTE, Ms, Record, Refusal};

/// How long `onPaid` may fail before a person is told.
const FULFIL_WITHIN: Ms = 10 * MINUTE;

/// What the merchant says an order is. It never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    pub id: String,
    pub amount: String,
    pub currency: String,
    pub return_url: Option<String>,
    /// The merchant's own, as JSON text.
    pub data: String,
}

impl Terms {
    pub(super) fn has_currency(&self, currency: &str) -> bool {
        self.currency.eq_ignore_ascii_case(currency)
    }

    /// Checks terms that were just given, against the `stored` ones if the order exists.
    pub(super) fn check(&self, stored: Option<&Self>) -> Result<(), Refusal> {
        if !is_positive(&self.amount) {
            return Err(Refusal("order.amount must be a decimal above zero, such as '19.90'".into()));
        }
        match stored {
            Some(Self { id, amount, currency, .. })
                if parse_money(amount) != parse_money(&self.amount) || !self.has_currency(currency) =>
            {
                Err(Refusal(format!(
                    "the order {id} is for {amount} {currency}; another amount or currency needs another id"
                )))
            }
            _ => Ok(()),
        }
    }
}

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

/// How far `onPaid` has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Fulfilment {
    pub first_tried_at: Option<Ms>,
    pub last_error: Option<String>,
    /// The problem `unfulfilled`.
    pub overdue: Alarm,
    pub done: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Order {
    pub terms: Terms,
    pub token: String,
    /// The account of the till that made it, which no other may act for.
    pub account: String,
    pub created_at: Ms,
    /// Oldest first.
    pub payments: Vec<Payment>,
    /// The payment that is being made.
    pub create: Option<Create>,
    /// Why the reply to the last create named no payment, until a person has seen to it.
    pub unidentified: Option<String>,
    /// The payment that paid for it. Money on any other is a second payment.
    pub paid_by: Option<String>,
    /// Whether a person has decided to fulfil it.
    pub approved: bool,
    pub fulfilment: Fulfilment,
    /// The present problems for which `onProblem` has succeeded.
    pub reported: Vec<ProblemId>,
    /// When `onPaid` or `onProblem` was last tried, so that those that keep failing take turns.
    pub hooks_tried_at: Ms,
}

impl Record for Order {}

impl Order {
    pub fn new(terms: Terms, token: String, account: String, now: Ms) -> Self {
        Self {
            terms,
            token,
            account,
            created_at: now,
            payments: Vec::new(),
            create: None,
            unidentified: None,
            paid_by: None,
            approved: false,
            fulfilment: Fulfilment::default(),
            reported: Vec::new(),
            hooks_tried_at: now,
        }
    }

    pub fn state(&self) -> State {
        if self.fulfilment.done {
            return State::Fulfilled;
        }
        if self.is_paid() {
            return State::Paid;
        }
        if self.needs_review() {
            return State::Review;
        }
        match self.live_payment() {
            Some(payment) if !payment.confirmed => State::Queued,
            Some(payment) if payment.reading.outcome == Outcome::Pending => State::Waiting,
            Some(_) => State::Checking,
            // A new payment beside a withheld one that is still open would make two that can be paid.
            None if self.payments.iter().any(Payment::is_open) => State::Review,
            None if self.create.is_some() => State::Queued,
            None => State::Ended,
        }
    }

    pub fn is_paid(&self) -> bool {
        let covers = |payment: &Payment| payment.verdict(&self.terms) == Verdict::Covers;
        self.fulfilment.done || self.approved || self.paying_payment().is_some_and(covers)
    }

    fn needs_review(&self) -> bool {
        let is_troubled =
            |payment: &Payment| payment.awaits_decision(&self.terms) || payment.mispriced.message().is_some();
        self.unidentified.is_some() || self.payments.iter().any(is_troubled)
    }

    /// The open payment that the buyer should be told about: one with money on its way, or else the latest.
    pub fn live_payment(&self) -> Option<&Payment> {
        let live = self.payments.iter().filter(|payment| payment.is_open() && !payment.withheld);
        live.max_by_key(|payment| payment.reading.outcome != Outcome::Pending)
    }

    pub fn paying_payment(&self) -> Option<&Payment> {
        self.payment(self.paid_by.as_ref()?)
    }

    pub fn payment(&self, id: &str) -> Option<&Payment> {
        self.payments.iter().find(|payment| payment.id == id)
    }

    pub fn payment_mut(&mut self, id: &str) -> Option<&mut Payment> {
        self.payments.iter_mut().find(|payment| payment.id == id)
    }

    /// Brings everything that depends on the payments, or on the time, up to date. Every step ends with it.
    pub fn reassess(&mut self, now: Ms) {
        self.withhold_mispriced();
        self.find_paying_payment();
        let takes_no_more_money = self.is_paid() || self.needs_review();
        for payment in self.payments.iter_mut().filter(|payment| payment.is_open()) {
            payment.withheld |= takes_no_more_money;
        }
        let needs_payment = !takes_no_more_money && !self.payments.iter().any(Payment::is_open);
        self.create = self.create.take().and_then(|create| create.reassess(needs_payment, now));
        self.raise_if_unfulfilled(now);
        // A problem that has gone is forgotten, so that `onProblem` hears of it again if it comes back.
        let present: Vec<_> = self.problems().iter().map(|problem| problem.id()).collect();
        self.reported.retain(|id| present.contains(id));
    }

    /// Keeps from the buyer a new payment that asks for too little, or for another currency.
    fn withhold_mispriced(&mut self) {
        for payment in &mut self.payments {
            let is_about_to_be_shown = payment.confirmed && !payment.seen && !payment.withheld;
            if is_about_to_be_shown
                && payment.reading.outcome == Outcome::Pending
                && let Some(fault) = payment.price_fault(&self.terms)
            {
                payment.mispriced.raise(fault);
                payment.withheld = true;
            }
        }
    }

    /// Sets `paid_by` once a payment covers the order.
    fn find_paying_payment(&mut self) {
        if self.paying_payment().is_some_and(|payment| payment.is_reversed() && !payment.is_dismissed()) {
            // The person approved money that has since gone.
            self.approved = false;
        }
        let covers =
            |payment: &&Payment| payment.verdict(&self.terms) == Verdict::Covers && !payment.is_dismissed();
        if !self.is_paid()
            && let Some(payment) = self.payments.iter().find(covers)
        {
            self.paid_by = Some(payment.id.clone());
        }
    }

    fn raise_if_unfulfilled(&mut self, now: Ms) {
        let is_owed = self.state() == State::Paid;
        let Fulfilment { first_tried_at, last_error, overdue, .. } = &mut self.fulfilment;
        if !is_owed {
            (*first_tried_at, *last_error, *overdue) = (None, None, Alarm::Quiet);
        } else if first_tried_at.is_some_and(|first| now >= first + FULFIL_WITHIN) {
            let cause = last_error.as_deref().unwrap_or("it has never finished");
            overdue.raise(format!("The order is paid, but onPaid has not succeeded in ten minutes: {cause}"));
        }
    }
}
