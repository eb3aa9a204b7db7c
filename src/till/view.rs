//! An order as the merchant sees it, and as its buyer does.

use serde::Serialize;

use super::order::{Order, State, Terms};
use super::payment::{Outcome, Payment, Reading, Received};
use super::problem::Problem;
use super::verdict::{Verdict, is_positive, parse_money};
use super::{Ms, SECOND};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct OrderView {
    pub terms: Terms,
    pub token: String,
    pub state: State,
    /// The latest last.
    pub payments: Vec<PaymentView>,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct PaymentView {
    pub id: String,
    pub reading: Reading,
}

/// What the buyer is waiting for, when that is the shop and not the provider.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Queued,
    Review,
}

/// The reply of `till.status`. Anyone with the token can read it, so it holds only what the panel shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StatusReply {
    pub format: String,
    pub status: Outcome,
    pub stage: Option<Stage>,
    pub amount: String,
    pub currency: String,
    pub received: Option<String>,
    pub network: Option<String>,
    pub address: Option<String>,
    pub memo: Option<String>,
    pub uri: Option<String>,
    pub payment_url: Option<String>,
    pub expires_in: Option<Ms>,
    pub return_url: Option<String>,
}

impl Order {
    pub(super) fn view(&self) -> OrderView {
        let mut shown: Vec<_> = (self.payments.iter())
            .filter(|payment| payment.confirmed && payment.mispriced.message().is_none())
            .collect();
        // The live one counts as the latest, even if an older one was adopted after it.
        let live_id = self.live_payment().map(|payment| &payment.id);
        shown.sort_by_key(|payment| Some(&payment.id) == live_id);
        OrderView {
            terms: self.terms.clone(),
            token: self.token.clone(),
            state: self.state(),
            payments: shown.into_iter().map(Payment::view).collect(),
            problems: self.problems(),
        }
    }

    /// The payment that a buyer who asks now is told to pay.
    pub(super) fn payable(&self, now: Ms) -> Option<&Payment> {
        // One that ran out before the buyer ever saw it is about to be replaced.
        self.live_payment()
            .filter(|payment| self.state() == State::Waiting && (payment.seen || now < payment.deadline()))
    }

    pub(super) fn status_reply(&self, now: Ms) -> StatusReply {
        let reply = |status, stage| StatusReply {
            format: "tillwatch-status/1".into(),
            status,
            stage,
            amount: self.terms.amount.clone(),
            currency: self.terms.currency.clone(),
            received: None,
            network: None,
            address: None,
            memo: None,
            uri: None,
            payment_url: None,
            expires_in: None,
            return_url: self.terms.return_url.clone(),
        };
        if let Some(payment) = self.payable(now) {
            let pending = self.with_amounts(reply(Outcome::Pending, None), Some(payment));
            return pending.with_way_to_pay(&payment.reading, now);
        }
        match self.state() {
            State::Queued if self.create.as_ref().is_some_and(|create| create.has_outlived_key(now)) => {
                reply(Outcome::Failed, None)
            }
            State::Queued | State::Waiting => reply(Outcome::Pending, Some(Stage::Queued)),
            State::Checking => {
                let payment = self.live_payment();
                let status = payment.map_or(Outcome::Checking, |payment| payment.reading.outcome);
                self.with_amounts(reply(status, None), payment)
            }
            State::Paid | State::Fulfilled => {
                let mut paid = self.with_amounts(reply(Outcome::Paid, None), self.paying_payment());
                // The shop has accepted what came, so the buyer must not be told that any is missing.
                if paid.received.as_deref().and_then(parse_money) < parse_money(&paid.amount) {
                    paid.received = None;
                }
                paid
            }
            State::Review => self
                .with_amounts(reply(Outcome::Checking, Some(Stage::Review)), self.only_payment_in_review()),
            State::Ended => reply(self.how_it_ended(), None),
        }
    }

    /// With money on several payments, or money that has gone, one payment's amounts would misstate what is missing.
    fn only_payment_in_review(&self) -> Option<&Payment> {
        let mut in_review = self.payments.iter().filter(|payment| payment.awaits_decision(&self.terms));
        in_review.next().filter(|first| in_review.next().is_none() && !first.is_reversed())
    }

    /// How the payment ended that the buyer last saw. Failing that, a person called it off or it could not be made.
    fn how_it_ended(&self) -> Outcome {
        match self.payments.last() {
            Some(last) if last.seen && last.verdict(&self.terms) == Verdict::Empty => last.reading.outcome,
            _ if self.payments.iter().any(Payment::is_dismissed) => Outcome::Cancelled,
            _ => Outcome::Failed,
        }
    }

    /// Adds what `payment` asks for and what has come, unless that is in another currency.
    fn with_amounts(&self, mut reply: StatusReply, payment: Option<&Payment>) -> StatusReply {
        let in_our_currency =
            |reading: &&Reading| reading.currency.as_ref().is_some_and(|name| self.terms.has_currency(name));
        if let Some(reading) = payment.map(|payment| &payment.reading).filter(in_our_currency) {
            if let Some(asked) =
                reading.amount.as_ref().filter(|asked| parse_money(asked) >= parse_money(&self.terms.amount))
            {
                reply.amount = asked.clone();
            }
            if let Received::Text(received) = &reading.received {
                reply.received = Some(received.clone()).filter(|received| is_positive(received));
            }
        }
        reply
    }
}

impl Payment {
    fn view(&self) -> PaymentView {
        let mut reading = self.reading.clone();
        if self.withheld && self.is_open() {
            reading = Reading { address: None, memo: None, uri: None, url: None, reply: None, ..reading };
        }
        PaymentView { id: self.id.clone(), reading }
    }
}

impl StatusReply {
    fn with_way_to_pay(self, reading: &Reading, now: Ms) -> Self {
        let Reading { network, address, memo, uri, url, expires_at, .. } = reading.clone();
        let payment_url = url.filter(|_| address.is_none() && uri.is_none());
        let expires_in = expires_at.map(|time| (time - now).max(0) / SECOND);
        Self { network, address, memo, uri, payment_url, expires_in, ..self }
    }
}
