//! An order as its buyer sees it.

use std::ops::Not;

use serde::Serialize;

use super::{MOST_UNSEEN, Order, State};
use crate::payment::Outcome;
use crate::till::links::is_harmless;
use crate::till::money::{Money, Sum};
use crate::till::payment::verdict::Verdict;
use crate::till::payment::{Payment, Phase};
use crate::till::reading::Reading;
use crate::till::record::print;
use crate::till::settings::Settings;
use crate::till::time::{Ms, SECOND};

/// What the buyer is waiting for, when that is the shop and not the provider.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Queued,
    Review,
}

/// Why the usual advice after an end would be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// The order is called off, and can get no new payment.
    Cancelled,
    /// The shop has dealt with the money that came, so the buyer may pay afresh.
    Dismissed,
    /// A transfer was on its way, and the provider has not said what became of it.
    TransferSeen,
    /// All the money has gone back, or is to.
    Refunded,
    Disputed,
    /// The shop has erased the order, which can get no new payment.
    Erased,
}

/// The buyer is in line for a payment, for about so many minutes if that can be told.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, serde::Deserialize)]
pub struct InLine {
    pub minutes: Option<Ms>,
}

/// The reply of `till.status`. Anyone with the token can read it, so it holds only what the panel shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StatusReply {
    pub format: &'static str,
    pub status: Outcome,
    pub stage: Option<Stage>,
    pub amount: Sum,
    pub currency: String,
    pub price: Sum,
    pub price_currency: String,
    pub received: Option<Sum>,
    pub network: Option<String>,
    pub address: Option<String>,
    pub memo: Option<String>,
    pub uri: Option<String>,
    pub payment_url: Option<String>,
    pub expires_in: Option<Ms>,
    pub return_url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    #[serde(skip_serializing_if = "Not::not")]
    pub still_open: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub earlier_transfer: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub unfulfilled: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub stale: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refunded: Option<Sum>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refunded_currency: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    pub refund_pending: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refund_url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extra: Option<Sum>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extra_currency: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_line: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wait_minutes: Option<Ms>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold_ms: Option<Ms>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<String>,
}

impl Order {
    pub fn status_reply(&self, settings: &Settings, now: Ms) -> StatusReply {
        let mut reply = self.where_it_stands(settings, now);
        let is_open = matches!(self.state(), State::Queued | State::Waiting);
        reply.earlier_transfer = is_open && self.has_lost_sight_of_transfer();
        reply.stale = self.stale_at().is_some_and(|at| now >= at);
        (reply.refunded, reply.refunded_currency) = self.total(|payment| payment.funds.gone());
        (reply.extra, reply.extra_currency) = self.total(|payment| self.extra_on(payment));
        for currency in [&mut reply.refunded_currency, &mut reply.extra_currency].into_iter().flatten() {
            if currency.eq_ignore_ascii_case(&reply.currency) {
                currency.clone_from(&reply.currency);
            }
        }
        let mut refunds = self.payments.iter().flat_map(|payment| &payment.funds.refunds);
        reply.refund_pending = refunds.clone().any(|refund| refund.is_unsettled());
        reply.refund_url = refunds.find_map(|refund| refund.url.clone());
        reply
    }

    /// From when the buyer must be told that the payment which they may have paid cannot be read.
    pub fn stale_at(&self) -> Option<Ms> {
        let latest = || {
            self.payments.last().filter(|last| last.is_shown && !matches!(last.phase, Phase::Closed { .. }))
        };
        self.awaited_payment().or_else(latest).filter(|_| !self.is_paid())?.reads.stale_at()
    }

    /// Adds up a sum over the payments. Currencies cannot be added, so it takes that of the latest which has any.
    fn total(&self, sum_on: impl Fn(&Payment) -> Sum) -> (Option<Sum>, Option<String>) {
        let sums = self.payments.iter().map(|payment| payment.funds.money(sum_on(payment)));
        let sums: Vec<Money> = sums.filter(|money| money.amount.is_positive()).collect();
        let Some(Money { currency, .. }) = sums.last() else { return (None, None) };
        let alike = sums.iter().filter(|money| money.is_in(currency));
        (Some(alike.map(|money| &money.amount).sum()), Some(currency.clone()))
    }

    /// What the shop holds on `payment` that buys nothing.
    fn extra_on(&self, payment: &Payment) -> Sum {
        if self.is_cancelled && !self.is_fulfilled() {
            payment.funds.counted()
        } else if !self.is_paid() {
            Sum::ZERO
        } else if self.paid_by.as_ref() == Some(&payment.key) {
            payment.excess()
        } else if payment.is_accepted() {
            // A person has counted it towards the order.
            Sum::ZERO
        } else {
            payment.funds.kept()
        }
    }

    fn where_it_stands(&self, settings: &Settings, now: Ms) -> StatusReply {
        let reply = |status, stage| self.bare_reply(status, stage);
        let ended = |ending| StatusReply { ending: Some(ending), ..reply(Outcome::Cancelled, None) };
        let (awaited, keys) = (self.awaited_payment(), settings.traits(&self.terms.account).keys);
        if let Some(ending) = self.how_all_went_back() {
            return ended(ending);
        }
        match self.state() {
            State::Review | State::Ended if self.is_cancelled => {
                let takes_money = |payment: &Payment| {
                    payment.is_shown
                        && payment.reading.outcome == Outcome::Pending
                        && now < payment.deadline()
                };
                StatusReply { still_open: self.payments.iter().any(takes_money), ..ended(Ending::Cancelled) }
            }
            State::Ended if self.is_forgotten => ended(Ending::Erased),
            State::Queued
                if self.create.as_ref().is_some_and(|create| create.has_outlived_key(keys, now)) =>
            {
                reply(Outcome::Checking, Some(Stage::Review))
            }
            State::Queued => reply(Outcome::Pending, Some(Stage::Queued)),
            State::Waiting => {
                let pending = reply(Outcome::Pending, None).with_amounts(awaited);
                match self.payable(now) {
                    Some(payment) => pending.with_way_to_pay(payment, now),
                    None if awaited.is_some_and(|payment| payment.is_shown) => {
                        StatusReply { expires_in: Some(0), ..pending }
                    }
                    // It ran out before the buyer ever saw it, and is about to be replaced.
                    None => reply(Outcome::Pending, Some(Stage::Queued)),
                }
            }
            State::Checking => {
                reply(awaited.map_or(Outcome::Checking, |payment| payment.reading.outcome), None)
                    .with_amounts(awaited)
            }
            State::Paid | State::Fulfilled => {
                let mut paid = reply(Outcome::Paid, None).with_amounts(self.paying_payment());
                // The shop has accepted what came, so the buyer must not be told that any is missing.
                paid.received.take_if(|received| *received < paid.amount);
                StatusReply { unfulfilled: !self.is_fulfilled(), ..paid }
            }
            State::Review => {
                reply(Outcome::Checking, Some(Stage::Review)).with_amounts(self.only_payment_in_review())
            }
            State::Ended => {
                let (status, ending) = self.how_it_ended();
                StatusReply { ending, ..reply(status, None) }
            }
        }
    }

    fn bare_reply(&self, status: Outcome, stage: Option<Stage>) -> StatusReply {
        StatusReply {
            format: "tillwatch-status/1",
            status,
            stage,
            amount: self.terms.amount.clone(),
            currency: self.terms.currency.clone(),
            price: self.terms.amount.clone(),
            price_currency: self.terms.currency.clone(),
            received: None,
            network: None,
            address: None,
            memo: None,
            uri: None,
            payment_url: None,
            expires_in: None,
            return_url: self.terms.return_url.clone().filter(|url| is_harmless(url)),
            ending: None,
            still_open: false,
            earlier_transfer: false,
            unfulfilled: false,
            stale: false,
            refunded: None,
            refunded_currency: None,
            refund_pending: false,
            refund_url: None,
            extra: None,
            extra_currency: None,
            in_line: None,
            wait_minutes: None,
            hold_ms: None,
            mark: None,
        }
    }

    /// With money on several payments, in several coins or gone, one payment's amounts would misstate what is missing.
    fn only_payment_in_review(&self) -> Option<&Payment> {
        let mut in_review = self.payments.iter().filter(|payment| self.money_problem(payment).is_some());
        let only = in_review.next().filter(|_| in_review.next().is_none());
        only.filter(|payment| !payment.is_reversed() && payment.reading.other_money.is_none())
    }

    /// The ending of an order that cannot be paid again, if money came for it and none is left.
    fn how_all_went_back(&self) -> Option<Ending> {
        let is_closed = self.is_cancelled || (self.is_fulfilled() && self.paid_by.is_some());
        let is_relevant =
            |payment: &&Payment| self.is_cancelled || self.paid_by.as_ref() == Some(&payment.key);
        let last = self.payments.iter().filter(is_relevant).rfind(|payment| payment.has_all_gone_back())?;
        let ending =
            if last.funds.charged_back().is_positive() { Ending::Disputed } else { Ending::Refunded };
        let is_any_kept =
            |payment: &Payment| payment.has_money() && (self.is_cancelled || payment.is_accepted());
        (is_closed && !self.payments.iter().any(is_any_kept)).then_some(ending)
    }

    /// Whether a transfer was on its way to a payment that has ended empty, and no person has looked into that.
    fn has_lost_sight_of_transfer(&self) -> bool {
        let mut undecided =
            self.payments.iter().filter(|payment| Some(payment.number) >= self.dismissed_below);
        undecided.any(|payment| payment.checking_since.is_some() && payment.verdict() == Verdict::Empty)
    }

    fn how_it_ended(&self) -> (Outcome, Option<Ending>) {
        if self.dismissed_below == Some(self.next_number) {
            return (Outcome::Cancelled, Some(Ending::Dismissed));
        }
        let outcome = match self.payments.last() {
            // A later payment could not be made.
            Some(last) if last.number + 1 < self.next_number || self.unseen >= MOST_UNSEEN => Outcome::Failed,
            Some(last) if last.reading.outcome == Outcome::Expired => Outcome::Expired,
            Some(last) if last.is_shown && !matches!(last.phase, Phase::Closed { .. }) => Outcome::Cancelled,
            Some(last) if last.is_shown && last.reading.outcome == Outcome::Cancelled => Outcome::Cancelled,
            _ => Outcome::Failed,
        };
        (outcome, self.has_lost_sight_of_transfer().then_some(Ending::TransferSeen))
    }
}

impl StatusReply {
    /// Adds what `payment` asks for, and what has come in that currency.
    fn with_amounts(mut self, payment: Option<&Payment>) -> Self {
        let Some((payment, bill)) = payment.and_then(|payment| Some((payment, payment.bill()?))) else {
            return self;
        };
        let Money { amount, currency } = bill.asks(&payment.reading);
        self.amount = amount;
        if !currency.eq_ignore_ascii_case(&self.currency) {
            self.currency = currency;
        }
        let is_reported = payment.reading.received.is_some()
            && payment.reading.total().is_some()
            && bill.shown.is_in(payment.currency());
        self.received = Some(payment.funds.counted()).filter(|counted| is_reported && counted.is_positive());
        self
    }

    fn with_way_to_pay(self, payment: &Payment, now: Ms) -> Self {
        let Reading { network, address, memo, uri, url, expires_at, .. } = payment.reading.clone();
        let payment_url = url.filter(|_| address.is_none() && uri.is_none());
        let expires_in = expires_at.map(|_| (payment.deadline() - now) / SECOND);
        Self { network, address, memo, uri, payment_url, expires_in, ..self }
    }

    /// Whether a page that shows `other` has anything new to learn from this.
    pub fn is_news_after(&self, other: &Self) -> bool {
        self.without_countdown() != other.without_countdown()
    }

    fn without_countdown(&self) -> Self {
        Self { expires_in: None, ..self.clone() }
    }

    /// Adds what only the visit knows, and then the mark: a hash (FNV-1a) of all that it says but the countdown.
    pub fn finished(mut self, line: Option<InLine>, hold_ms: Option<Ms>) -> Self {
        if let Some(InLine { minutes }) = line.filter(|_| self.stage == Some(Stage::Queued)) {
            (self.in_line, self.wait_minutes) = (Some(true), minutes);
        }
        let mark = hold_ms.map(|_| {
            let text = print(&self.without_countdown());
            let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
        });
        Self { hold_ms, mark, ..self }
    }
}
